package io.github.jevcua.planner.internal.fleet;

import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.internal.engine.TaskSpec;
import io.github.jevcua.planner.internal.flow.Facts;
import io.github.jevcua.planner.internal.flow.FlowCheck;
import io.github.jevcua.planner.internal.flow.FlowDefinition;
import io.github.jevcua.planner.internal.flow.RowsCheck;
import io.github.jevcua.planner.internal.store.LogEntry;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Keeps secrets' values from a fleet's server, which stores a task as it is. */
final class SecretCheck {
    private final UnaryOperator<String> mask;

    /** @param mask changes a text that holds a secret */
    SecretCheck(UnaryOperator<String> mask) {
        this.mask = mask;
    }

    /** @throws IllegalArgumentException if the caller has given a secret, in any part of the task */
    void require(TaskSpec spec) {
        require(spec.facts());
        require(spec.started(spec.budget(), request -> request));
        spec.work().forEach(this::require);
    }

    void require(Facts facts) {
        facts.secret.keySet().stream().findFirst().ifPresent(name -> {
            throw new IllegalArgumentException(
                    "A fleet's server would keep the secret " + Text.quote(name)
                            + ". Configure it on the workers and write ${secret:NAME} in the flow, or enter it at the worker's desktop.");
        });
        require(new LogEntry.Supplied(facts.open, List.of()));
    }

    void require(LogEntry entry) {
        if (entry instanceof LogEntry.Started start) {
            requireIn("The request", start.request());
            requireIn("The output's shape", start.output());
            start.context().forEach((name, value) -> requireIn("The context " + Text.quote(name), value));
        } else if (entry instanceof LogEntry.Supplied given) {
            given.facts().forEach((name, value) -> requireIn("The fact " + Text.quote(name), value));
        } else if (entry instanceof LogEntry.Listed rows) {
            RowsCheck.requireNoSecret(rows.name(), rows.table(), mask);
        } else if (entry instanceof LogEntry.Planned flow) {
            FlowCheck.against(FlowDefinition.parse(flow.flow()), Set.of(), mask);
        }
    }

    private void requireIn(String what, @Nullable String text) {
        if (text != null && !mask.apply(text).equals(text)) {
            throw new IllegalArgumentException(what
                    + " holds a secret, and a fleet's server stores it as it is. Write ${secret:NAME} in the flow.");
        }
    }
}
