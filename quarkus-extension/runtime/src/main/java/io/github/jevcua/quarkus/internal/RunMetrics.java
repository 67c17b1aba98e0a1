package io.github.jevcua.quarkus.internal;

import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.host.RunListener;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.concurrent.TimeUnit;

/** Meters for subtasks, decisions and actions. No tag holds text from an app or a user. */
@Singleton
public final class RunMetrics implements RunListener {

    private final MeterRegistry registry;

    RunMetrics(MeterRegistry registry) {
        this.registry = registry;
    }

    @Override
    public void on(RunEvent event) {
        if (event instanceof RunEvent.Decided decided) {
            registry.timer("cua.decisions").record(decided.latencyMs(), TimeUnit.MILLISECONDS);
        } else if (event instanceof RunEvent.Acted acted) {
            registry.counter(
                            "cua.actions",
                            "operation",
                            acted.item().action().name(),
                            "effect",
                            acted.item().effect().name())
                    .increment();
        } else if (event instanceof RunEvent.Finished finished) {
            SubtaskResult result = finished.result();
            registry.timer(
                            "cua.subtasks",
                            "status",
                            result.status().name(),
                            "reason",
                            result.reasonCode().name(),
                            "decider",
                            result.decider())
                    .record(result.elapsedMs(), TimeUnit.MILLISECONDS);
        }
    }
}
