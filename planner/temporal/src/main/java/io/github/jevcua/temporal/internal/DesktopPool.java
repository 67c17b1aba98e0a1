package io.github.jevcua.temporal.internal;

import com.google.protobuf.ByteString;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.planner.fleet.Fleet;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityInfo;
import io.temporal.api.workflowservice.v1.RecordActivityTaskHeartbeatRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;

/** A worker's desktops. It is given as many turns at once as it has of them. */
final class DesktopPool implements DesktopTurn {
    private static final Duration TO_RETRY = Duration.ofMillis(250);

    private final WorkflowClient client;
    private final Queue<Fleet.Desktop> free;

    DesktopPool(WorkflowClient client, List<Fleet.Desktop> desktops) {
        this.client = client;
        free = new ConcurrentLinkedQueue<>(desktops);
    }

    @Override
    public Fleet.Handback take(String id, String log, Map<Integer, String> answers) {
        Fleet.Desktop desktop = free.remove();
        try {
            return desktop.work(
                    id, log, new HeartbeatLease(Activity.getExecutionContext().getInfo(), answers));
        } finally {
            free.add(desktop);
        }
    }

    private final class HeartbeatLease implements Fleet.Lease {
        private final ActivityInfo turn;
        private final Map<Integer, String> known;

        HeartbeatLease(ActivityInfo turn, Map<Integer, String> known) {
            this.turn = turn;
            this.known = known;
        }

        /** Not the SDK's own heartbeat, which returns before the server has it. A server that restarts is waited for. */
        @Override
        public boolean save(String log) throws IOException {
            RecordActivityTaskHeartbeatRequest beat = RecordActivityTaskHeartbeatRequest.newBuilder()
                    .setNamespace(client.getOptions().getNamespace())
                    .setIdentity(client.getOptions().getIdentity())
                    .setTaskToken(ByteString.copyFrom(turn.getTaskToken()))
                    .setDetails(client.getOptions()
                            .getDataConverter()
                            .toPayloads(log)
                            .orElseThrow())
                    .build();
            Deadline limit = Deadline.after(turn.getHeartbeatTimeout());
            while (true) {
                try {
                    return !client.getWorkflowServiceStubs()
                            .blockingStub()
                            .recordActivityTaskHeartbeat(beat)
                            .getCancelRequested();
                } catch (StatusRuntimeException e) {
                    if (e.getStatus().getCode() == Status.Code.NOT_FOUND
                            || limit.expired()
                            || Thread.currentThread().isInterrupted()) {
                        throw new IOException("the server has given the task up, or cannot be reached", e);
                    }
                    LockSupport.parkNanos(TO_RETRY.toNanos());
                }
            }
        }

        @Override
        public Optional<String> answer(int pause) {
            try {
                return Optional.ofNullable(known.get(pause))
                        .or(() -> Optional.of(client.newWorkflowStub(TaskWorkflow.class, turn.getWorkflowId())
                                .answerTo(pause)))
                        .filter(answer -> !answer.isEmpty());
            } catch (WorkflowException unreachable) {
                // It is asked again in a moment.
                return Optional.empty();
            }
        }
    }
}
