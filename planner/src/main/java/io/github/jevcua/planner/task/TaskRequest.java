package io.github.jevcua.planner.task;

import io.github.jevcua.core.Risk;
import io.github.jevcua.core.internal.Ordered;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.internal.engine.OutputShape;
import io.github.jevcua.planner.internal.engine.TaskSpec;
import io.github.jevcua.planner.internal.flow.Facts;
import io.github.jevcua.planner.internal.flow.FlowDefinition;
import io.github.jevcua.planner.internal.flow.RowsCheck;
import io.github.jevcua.planner.internal.flow.SecretDetector;
import io.github.jevcua.planner.internal.rows.Table;
import io.github.jevcua.planner.internal.store.Narrowing;
import io.github.jevcua.planner.internal.store.TaskBudget;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A job to hand over: a flow, or plain words for a chat model to turn into one. */
public final class TaskRequest {
    private static final int MAX_REQUEST = 10_000;

    final TaskSpec spec;

    private TaskRequest(TaskSpec spec) {
        this.spec = spec;
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder {
        private @Nullable String request;
        private @Nullable FlowDefinition flow;
        private final Facts facts = new Facts();
        private final Map<String, Table> rows = new LinkedHashMap<>();
        private @Nullable String output;
        private TaskBudget budget = TaskBudget.WIDEST;
        private final Map<String, String> context = new LinkedHashMap<>();

        private Builder() {}

        /** In plain words. Beside a flow, it tells a rescue what the flow is for. */
        public Builder request(String words) {
            if (SecretDetector.holdsCardNumber(words)) {
                throw new IllegalArgumentException(
                        "The request holds a card's number, and is stored and shown to a model. Give that as a secret fact.");
            }
            this.request = Require.atMost(Require.text(words, "The request"), MAX_REQUEST, "The request");
            return this;
        }

        public Builder flow(Flow flow) {
            this.flow = flow.definition;
            return this;
        }

        /** One that is named like a password, or is a card's number, is secret anyway. A list or record is given as JSON. */
        public Builder fact(String name, String value) {
            facts.add(name, value, false);
            return this;
        }

        /** Only an {@code enter} step may use it. No model sees it, and it is never stored. */
        public Builder secretFact(String name, String value) {
            facts.add(name, value, true);
            return this;
        }

        /** A list for {@code for_each}. The task keeps a copy, so it may hold no secret. */
        public Builder rows(String name, Rows list) {
            RowsCheck.requireNoSecret(Require.text(name, "The rows' name"), list.table, text -> text);
            if (rows.put(name.strip(), list.table) != null) {
                throw new IllegalArgumentException("The rows " + Text.quote(name) + " are given twice. Keep one.");
            }
            return this;
        }

        /** The output's shape: a JSON Schema, or an example such as {@code {"price": 0, "who": "${name}"}}. */
        public Builder output(String shape) {
            this.output = OutputShape.checked(shape);
            return this;
        }

        /** This and the timeout can only narrow the host's. */
        public Builder maxActions(int maxActions) {
            budget = budget.withActions(maxActions);
            return this;
        }

        /** Pauses do not count. */
        public Builder timeout(Duration timeout) {
            budget = budget.withTime(timeout);
            return this;
        }

        /** Of the apps and origins that the host allows, only these, as the flow names them. */
        public Builder onlyApps(Collection<String> appsAndOrigins) {
            return context(Narrowing.APPS, String.join("\n", appsAndOrigins));
        }

        /** Of the risks that the host allows, only these. Any other needs approval. */
        public Builder onlyRisks(Collection<Risk> risks) {
            return context(Narrowing.RISKS, risks.stream().map(Risk::name).collect(Collectors.joining("\n")));
        }

        /** Tells approvers and listeners whose task this is. No model sees it. */
        public Builder context(String name, String value) {
            context.put(name, value);
            return this;
        }

        public TaskRequest build() {
            if (request == null && flow == null) {
                throw new IllegalArgumentException("The task has neither a request nor a flow. Give one of them.");
            }
            Facts names = facts.copy();
            rows.forEach((name, table) -> {
                // As a fact, it is refused if it has another's name.
                names.add(name, "", false);
                Optional.ofNullable(flow).ifPresent(given -> RowsCheck.against(given, name, table));
            });
            return new TaskRequest(new TaskSpec(
                    request, flow, facts.copy(), Ordered.copyOf(rows), output, budget, Ordered.copyOf(context)));
        }
    }
}
