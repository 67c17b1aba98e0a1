package io.github.jevcua.temporal.internal;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.planner.fleet.Fleet;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.temporal.api.common.v1.Memo;
import io.temporal.api.common.v1.Payload;
import io.temporal.api.enums.v1.WorkflowIdReusePolicy;
import io.temporal.api.workflowservice.v1.DescribeWorkflowExecutionResponse;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowException;
import io.temporal.client.WorkflowExecutionAlreadyStarted;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.client.WorkflowOptions;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The tasks of one queue, on one Temporal server. */
final class TemporalFleet implements Fleet {
    private final WorkflowClient client;
    private final String queue;
    private final int leaseSeconds;
    private final WorkerFactory workers;

    TemporalFleet(WorkflowClient client, String queue, int leaseSeconds) {
        this.client = client;
        this.queue = queue;
        this.leaseSeconds = leaseSeconds;
        workers = WorkerFactory.newInstance(client);
    }

    @Override
    public boolean submit(String id, String log) {
        WorkflowOptions options = WorkflowOptions.newBuilder()
                .setTaskQueue(queue)
                .setWorkflowId(workflowId(id))
                .setWorkflowIdReusePolicy(WorkflowIdReusePolicy.WORKFLOW_ID_REUSE_POLICY_REJECT_DUPLICATE)
                .setMemo(Map.of(TaskWorkflow.LOG, log, TaskWorkflow.WAITS, false))
                .build();
        return call(() -> {
            try {
                client.newUntypedWorkflowStub(TaskWorkflow.TYPE, options).start(id, log, leaseSeconds);
                return true;
            } catch (WorkflowExecutionAlreadyStarted known) {
                return false;
            }
        });
    }

    @Override
    public Optional<Stored> find(String id) {
        return call(() -> {
            try {
                return Optional.of(stored(
                        client.newUntypedWorkflowStub(workflowId(id)).describe().getRawDescription()));
            } catch (WorkflowNotFoundException unknown) {
                return Optional.empty();
            }
        });
    }

    private Stored stored(DescribeWorkflowExecutionResponse task) {
        Memo memo = task.getWorkflowExecutionInfo().getMemo();
        Optional<Payload> atWork = task.getPendingActivitiesList().stream()
                .flatMap(turn -> turn.getHeartbeatDetails().getPayloadsList().stream())
                .findFirst();
        boolean waits = read(memo.getFieldsOrThrow(TaskWorkflow.WAITS), Boolean.class);
        Phase phase = switch (task.getWorkflowExecutionInfo().getStatus()) {
            case WORKFLOW_EXECUTION_STATUS_RUNNING -> waits || atWork.isPresent() ? Phase.OPEN : Phase.MOVING;
            case WORKFLOW_EXECUTION_STATUS_COMPLETED, WORKFLOW_EXECUTION_STATUS_CANCELED -> Phase.CLOSED;
            default -> Phase.LOST;
        };
        return new Stored(read(atWork.orElseGet(() -> memo.getFieldsOrThrow(TaskWorkflow.LOG)), String.class), phase);
    }

    private <T> T read(Payload payload, Class<T> type) {
        return client.getOptions().getDataConverter().fromPayload(payload, type, type);
    }

    @Override
    public void answer(String id, int pause, String answer) {
        call(() -> {
            client.newWorkflowStub(TaskWorkflow.class, workflowId(id)).answer(pause, answer);
            return id;
        });
    }

    @Override
    public void cancel(String id) {
        call(() -> {
            try {
                client.newUntypedWorkflowStub(workflowId(id)).cancel();
            } catch (WorkflowNotFoundException expected) {
                // It has ended meanwhile.
            }
            return id;
        });
    }

    @Override
    public List<String> latest(int most) {
        return call(() -> client.listExecutions(
                        "WorkflowType = '" + TaskWorkflow.TYPE + "' AND TaskQueue = '" + queue + "'")
                .limit(most)
                .map(task -> task.getExecution()
                        .getWorkflowId()
                        .substring(workflowId("").length()))
                .toList());
    }

    @Override
    public void offer(List<Desktop> desktops) {
        Worker worker = workers.newWorker(
                queue,
                WorkerOptions.newBuilder()
                        .setMaxConcurrentActivityExecutionSize(desktops.size())
                        .setMaxConcurrentActivityTaskPollers(desktops.size())
                        .setMaxConcurrentWorkflowTaskPollers(2)
                        // The usual second is too short on a machine that is busy with browsers.
                        .setDefaultDeadlockDetectionTimeout(8_000)
                        .build());
        worker.registerWorkflowImplementationTypes(TaskHandover.class);
        worker.registerActivitiesImplementations(new DesktopPool(client, desktops));
        call(() -> {
            workers.start();
            return workers;
        });
    }

    /** A desktop that is at work stops, and hands its task back for another to go on with. */
    @Override
    public void close() {
        if (workers.isStarted()) {
            workers.shutdownNow();
            workers.awaitTermination(5, TimeUnit.SECONDS);
        }
        client.getWorkflowServiceStubs().shutdownNow();
    }

    private String workflowId(String id) {
        return queue + "-" + id;
    }

    private <T> T call(Supplier<T> work) {
        try {
            return work.get();
        } catch (StatusRuntimeException | WorkflowException e) {
            throw unreachable(client.getWorkflowServiceStubs().getOptions().getTarget(), e);
        }
    }

    static DesktopException unreachable(@Nullable String address, RuntimeException cause) {
        Status status = Status.fromThrowable(cause);
        String remedy = switch (status.getCode()) {
            case UNAUTHENTICATED, PERMISSION_DENIED -> "Check TEMPORAL_API_KEY, or the client's certificate.";
            case NOT_FOUND -> "Check TEMPORAL_NAMESPACE.";
            default -> "Check that it runs, its address, and whether it wants TLS.";
        };
        return new DesktopException(
                ReasonCode.DESKTOP_ERROR,
                "Temporal" + (address == null ? "" : " at " + address) + " did not take the call ("
                        + status.getCode().name().toLowerCase(Locale.ROOT).replace('_', ' ') + "). " + remedy,
                cause);
    }
}
