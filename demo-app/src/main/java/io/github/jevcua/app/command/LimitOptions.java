package io.github.jevcua.app.command;

import io.github.jevcua.core.Risk;
import io.github.jevcua.runtime.JevRuntime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that bound each subtask. */
final class LimitOptions {
    @Option(
            names = "--allow-risk",
            paramLabel = "KIND",
            split = ",",
            description = "send, submit, delete, overwrite, close, purchase or position.")
    List<String> risks = new ArrayList<>();

    @Option(names = "--max-actions", paramLabel = "N", description = "The action budget; 30 unless configured.")
    @Nullable
    Integer maxActions;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time limit; 180 unless configured.")
    @Nullable
    Double timeout;

    @Option(
            names = "--confidence-gate",
            arity = "0..1",
            fallbackValue = "0.5",
            paramLabel = "MINIMUM",
            description = "Hand back when a decision's probability is below this; 0.5 if no number is given.")
    @Nullable
    Double confidenceGate;

    JevRuntime.Builder applyTo(JevRuntime.Builder runtime) {
        risks.forEach(risk -> runtime.allowRisks(Risk.parse(risk)));
        Optional.ofNullable(maxActions).ifPresent(runtime::maxActions);
        Optional.ofNullable(timeout)
                .ifPresent(seconds -> runtime.timeout(Duration.ofMillis(Math.round(seconds * 1000))));
        Optional.ofNullable(confidenceGate).ifPresent(runtime::confidenceGate);
        return runtime;
    }
}
