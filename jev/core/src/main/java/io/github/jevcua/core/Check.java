package io.github.jevcua.core;

import io.github.jevcua.core.internal.Text;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A condition that code judges. Names are compared whole, ignoring case and decoration; values exactly.
 *
 * @param container the name of any of the element's ancestors
 * @param states states that must hold (true) or must not (false)
 * @param absent no such element may exist
 * @param changed the element must differ from how it was when the run began
 */
public record Check(
        @Nullable Role role,
        @Nullable String name,
        @Nullable String container,
        @Nullable String value,
        Map<State, Boolean> states,
        boolean absent,
        boolean changed) {

    public Check {
        name = Text.stripToNull(name);
        container = Text.stripToNull(container);
        states = Collections.unmodifiableMap(new TreeMap<>(states));
        if (role == null && name == null && value == null) {
            throw new IllegalArgumentException("A check names no element. Give its role, name or value.");
        }
        if (absent && changed) {
            throw new IllegalArgumentException("A check cannot be both absent and changed. Give only one of them.");
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder {
        private @Nullable Role role;
        private @Nullable String name;
        private @Nullable String container;
        private @Nullable String value;
        private final Map<State, Boolean> states = new EnumMap<>(State.class);
        private boolean absent;
        private boolean changed;

        private Builder() {}

        public Builder role(@Nullable Role role) {
            this.role = role;
            return this;
        }

        public Builder name(@Nullable String name) {
            this.name = name;
            return this;
        }

        public Builder container(@Nullable String container) {
            this.container = container;
            return this;
        }

        public Builder value(@Nullable String value) {
            this.value = value;
            return this;
        }

        public Builder state(State state, boolean holds) {
            states.put(state, holds);
            return this;
        }

        public Builder absent(boolean absent) {
            this.absent = absent;
            return this;
        }

        public Builder changed(boolean changed) {
            this.changed = changed;
            return this;
        }

        public Check build() {
            return new Check(role, name, container, value, states, absent, changed);
        }
    }
}
