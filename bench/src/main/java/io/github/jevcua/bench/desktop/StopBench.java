package io.github.jevcua.bench.desktop;

import io.github.jevcua.bench.measure.Timings;
import io.github.jevcua.core.Action;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;

/** Times a stop while the run waits on a frozen app, and asks the thawed app whether any input followed. */
public final class StopBench {
    private static final Duration IN_THE_CALL = Duration.ofMillis(200);

    /** @param stop from the call to {@code stop()} until the run has returned its result */
    public record Report(int rounds, Timings stop, int inputsAfterStop) {}

    private StopBench() {}

    public static Report run(int rounds) throws IOException, InterruptedException, ExecutionException {
        List<Long> nanos = new ArrayList<>();
        int inputs = 0;
        try (Sandbox sandbox = Sandbox.start()) {
            for (int round = 0; round < rounds; round++) {
                Process app = sandbox.start(List.of("zenity", "--question", "--title=Frozen", "--text=Go on?"));
                try (JevRuntime watcher = runtime(sandbox).build()) {
                    awaitWindow(watcher);
                    nanos.add(timeStop(sandbox, app));
                    signal("CONT", app);
                    // Its buttons end it, so it would not outlive a click.
                    inputs += app.waitFor(IN_THE_CALL.toMillis(), TimeUnit.MILLISECONDS) ? 1 : 0;
                } finally {
                    app.destroyForcibly().waitFor();
                }
            }
        }
        return new Report(rounds, Timings.ofNanos(nanos), inputs);
    }

    private static long timeStop(Sandbox sandbox, Process app) throws InterruptedException, ExecutionException {
        CompletableFuture<Void> frozen = new CompletableFuture<>();
        DecisionPolicy freezeThenClick = (situation, deadline) -> {
            signal("STOP", app);
            frozen.complete(null);
            Element button = situation.space().targets(Operation.CLICK).stream()
                    .filter(element -> element.role() == Role.BUTTON)
                    .findFirst()
                    .orElseThrow();
            return CompletableFuture.completedFuture(Decision.act(new Action.Click(button.id()), 1));
        };
        try (JevRuntime jev = runtime(sandbox).policy(freezeThenClick).build()) {
            Session session = jev.open(SessionOptions.defaults());
            CompletableFuture<SubtaskResult> run = CompletableFuture.supplyAsync(() -> session.run(
                    Subtask.builder().goal("Answer").verify("It is closed").build()));
            CompletableFuture.anyOf(frozen, run).get();
            TimeUnit.MILLISECONDS.sleep(IN_THE_CALL.toMillis());
            long start = System.nanoTime();
            session.stop();
            SubtaskResult result = run.get();
            long nanos = System.nanoTime() - start;
            if (result.reasonCode() != ReasonCode.STOPPED) {
                throw new DesktopException(
                        result.reasonCode(), "The run ended before it could be stopped. " + result.reason());
            }
            return nanos;
        }
    }

    private static JevRuntime.Builder runtime(Sandbox sandbox) {
        return JevRuntime.builder().environment(sandbox.environment()).allowApps("zenity");
    }

    private static void awaitWindow(JevRuntime watcher) throws InterruptedException {
        for (Deadline patience = Deadline.after(Duration.ofSeconds(30));
                watcher.apps().get(0).windows().isEmpty() && !patience.expired(); ) {
            TimeUnit.MILLISECONDS.sleep(IN_THE_CALL.toMillis());
        }
    }

    private static void signal(String name, Process app) {
        try {
            new ProcessBuilder("kill", "-" + name, Long.toString(app.pid()))
                    .start()
                    .onExit()
                    .join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
