package io.github.jevcua.temporal.internal;

import io.github.jevcua.planner.fleet.Fleet;
import io.temporal.activity.ActivityCancellationType;
import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.failure.ActivityFailure;
import io.temporal.failure.CanceledFailure;
import io.temporal.failure.TimeoutFailure;
import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;

/** Hands a task from desktop to desktop. Temporal retries nothing: each turn starts from the log that the last one left. */
public final class TaskHandover implements TaskWorkflow {
    private static final Duration LONGEST_TURN = Duration.ofDays(30);
    private static final Duration LONGEST_WAIT = Duration.ofDays(30);

    /** A task that so many desktops have died of would go on to take down the rest. */
    private static final int MOST_MOVES = 10;

    private final Map<Integer, String> answers = new TreeMap<>();

    @Override
    public void run(String id, String firstLog, int leaseSeconds) {
        DesktopTurn desktop = Workflow.newActivityStub(
                DesktopTurn.class,
                ActivityOptions.newBuilder()
                        .setStartToCloseTimeout(LONGEST_TURN)
                        .setHeartbeatTimeout(Duration.ofSeconds(leaseSeconds))
                        .setRetryOptions(
                                RetryOptions.newBuilder().setMaximumAttempts(1).build())
                        .setCancellationType(ActivityCancellationType.WAIT_CANCELLATION_COMPLETED)
                        .setDisableEagerExecution(true)
                        .build());
        String log = firstLog;
        for (int moves = 0; moves < MOST_MOVES; ) {
            Fleet.Handback back = turn(desktop, id, log);
            log = back.log();
            Workflow.upsertMemo(Map.of(LOG, log, WAITS, back.next() == Fleet.Next.WAIT));
            if (back.next() == Fleet.Next.CLOSE || CancellationScope.current().isCancelRequested()) {
                return;
            } else if (back.next() == Fleet.Next.MOVE) {
                moves++;
            } else if (Workflow.await(LONGEST_WAIT, () -> answers.containsKey(back.pause()))) {
                Workflow.upsertMemo(Map.of(WAITS, false));
            } else {
                return;
            }
        }
    }

    /** Any other failure leaves no log to trust, and so fails the workflow. */
    private Fleet.Handback turn(DesktopTurn desktop, String id, String log) {
        try {
            return desktop.take(id, log, new TreeMap<>(answers));
        } catch (ActivityFailure e) {
            if (e.getCause() instanceof TimeoutFailure lapsed) {
                boolean hasSaved = lapsed.getLastHeartbeatDetails().getSize() > 0;
                return new Fleet.Handback(
                        hasSaved ? lapsed.getLastHeartbeatDetails().get(String.class) : log, Fleet.Next.MOVE, 0);
            } else if (e.getCause() instanceof CanceledFailure) {
                // A desktop that had the task would have handed it back.
                return new Fleet.Handback(log, Fleet.Next.CLOSE, 0);
            }
            throw e;
        }
    }

    @Override
    public void answer(int pause, String answer) {
        answers.putIfAbsent(pause, answer);
    }

    @Override
    public String answerTo(int pause) {
        return answers.getOrDefault(pause, "");
    }
}
