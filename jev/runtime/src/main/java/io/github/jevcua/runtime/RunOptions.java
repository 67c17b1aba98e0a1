package io.github.jevcua.runtime;

import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.core.internal.Ordered;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.runtime.internal.session.CallOptions;
import io.github.jevcua.runtime.internal.session.RunLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the caller sets for one run. Budgets can only narrow the host's. */
public final class RunOptions {
    final CallOptions call;

    private RunOptions(Builder builder) {
        call = new CallOptions(
                new RunLimits(builder.maxActions, builder.timeout, 0, builder.dryRun),
                builder.cancellation.signal,
                Ordered.copyOf(builder.context),
                List.copyOf(builder.listeners),
                Ordered.copyOf(builder.inputs),
                builder.watch);
    }

    public static RunOptions defaults() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder {
        private int maxActions = Integer.MAX_VALUE;
        private Duration timeout = RunLimits.NONE.timeout();
        private boolean dryRun;
        private Cancellation cancellation = new Cancellation();
        private final Map<String, String> context = new LinkedHashMap<>();
        private final List<RunListener> listeners = new ArrayList<>();

        private final Map<String, String> inputs = new LinkedHashMap<>();

        private StepWatch watch = StepWatch.NONE;

        private Builder() {}

        public Builder maxActions(int maxActions) {
            this.maxActions = RunLimits.checkedMaxActions(maxActions);
            return this;
        }

        public Builder timeout(Duration timeout) {
            this.timeout = RunLimits.checkedTimeout(timeout);
            return this;
        }

        /** Finds or launches the window and decides the first action, but sends no input. */
        public Builder dryRun(boolean dryRun) {
            this.dryRun = dryRun;
            return this;
        }

        public Builder cancellation(Cancellation cancellation) {
            this.cancellation = cancellation;
            return this;
        }

        /** Tells approvers and listeners whose run this is: the user, the conversation. No model sees it. */
        public Builder context(String name, String value) {
            context.put(name, value);
            return this;
        }

        /** Text for a native action to name. A subtask has its own inputs. */
        public Builder input(String name, String value) {
            inputs.put(name, value);
            return this;
        }

        public Builder listener(RunListener listener) {
            listeners.add(listener);
            return this;
        }

        /** For this library's flows. Like its parameter, it is outside the promise of compatibility. */
        public Builder watch(StepWatch watch) {
            this.watch = watch;
            return this;
        }

        public RunOptions build() {
            return new RunOptions(this);
        }
    }
}
