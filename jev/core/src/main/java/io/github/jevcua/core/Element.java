package io.github.jevcua.core;

import io.github.jevcua.core.internal.Ordered;
import io.github.jevcua.core.internal.Text;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One control, as last read.
 *
 * @param parent the nearest ancestor that is in the same snapshot; null for a window, dialog or pop-up
 * @param name its label, from its own name, its label relation or its placeholder; empty if it has none
 * @param description its tooltip or help text; empty if it has none
 * @param value its text or number ({@code 5}, not {@code 5.0}); null if it has none, and always for a password
 * @param actions the targeted operations that the back end can perform on it, natively or by pointer and keys
 * @param range the limits of a slider, spin button or progress bar
 * @param cell the position of a cell or column header in its table
 * @param hints what the runtime's gate and judge may use, and no model is shown
 */
public record Element(
        ElementId id,
        @Nullable ElementId parent,
        Role role,
        String name,
        String description,
        @Nullable String value,
        Set<State> states,
        Set<Operation> actions,
        @Nullable Bounds bounds,
        @Nullable Range range,
        @Nullable Cell cell,
        Source source,
        Hints hints) {

    private static final Set<State> MEANING = Set.of(State.DISABLED, State.CHECKED, State.MIXED, State.PASSWORD);

    public record Range(double min, double max) {}

    /** Counted from 0 in the whole table, so it stays the same after scrolling. A column header's row is -1. */
    public record Cell(int row, int column, int rowSpan, int columnSpan) {
        public Cell(int row, int column) {
            this(row, column, 1, 1);
        }
    }

    public enum Source {
        ACCESSIBILITY,
        OCR
    }

    public Element {
        states = Ordered.copyOf(State.class, states);
        actions = Ordered.copyOf(Operation.class, actions);
        value = states.contains(State.PASSWORD) ? null : value;
    }

    public static Builder builder(ElementId id, Role role) {
        return new Builder(id, role);
    }

    public Builder toBuilder() {
        return new Builder(id, role)
                .parent(parent)
                .name(name)
                .description(description)
                .value(value)
                .states(states)
                .actions(actions)
                .bounds(bounds)
                .range(range)
                .cell(cell)
                .source(source)
                .hints(hints);
    }

    public boolean is(State state) {
        return states.contains(state);
    }

    public boolean can(Operation operation) {
        return actions.contains(operation);
    }

    /** What it shows: its value if it has one, else its name. */
    public String text() {
        return value != null ? value : name;
    }

    /** The freshness guard: whether acting on {@code live} means what acting on this reading would. */
    public boolean meansTheSameAs(Element live) {
        return id.equals(live.id)
                && role == live.role
                && name.equals(live.name)
                && Objects.equals(value, live.value)
                && MEANING.stream().allMatch(state -> is(state) == live.is(state));
    }

    /** For people and models: {@code button "Save"}. */
    public String label() {
        String kind = role.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        String called = name.isEmpty() ? description : name;
        return called.isEmpty() ? kind : kind + " " + Text.quote(called);
    }

    public static final class Builder {
        private final ElementId id;
        private Role role;
        private @Nullable ElementId parent;
        private String name = "";
        private String description = "";
        private @Nullable String value;
        private final Set<State> states = EnumSet.noneOf(State.class);
        private Set<Operation> actions = Set.of();
        private @Nullable Bounds bounds;
        private @Nullable Range range;
        private @Nullable Cell cell;
        private Source source = Source.ACCESSIBILITY;
        private Hints hints = Hints.NONE;

        private Builder(ElementId id, Role role) {
            this.id = id;
            this.role = role;
        }

        public Builder role(Role role) {
            this.role = role;
            return this;
        }

        public Builder parent(@Nullable ElementId parent) {
            this.parent = parent;
            return this;
        }

        public Builder name(String name) {
            this.name = name;
            return this;
        }

        public Builder description(String description) {
            this.description = description;
            return this;
        }

        public Builder value(@Nullable String value) {
            this.value = value;
            return this;
        }

        public Builder states(Collection<State> replacement) {
            states.clear();
            states.addAll(replacement);
            return this;
        }

        public Builder state(State state, boolean holds) {
            if (holds) {
                states.add(state);
            } else {
                states.remove(state);
            }
            return this;
        }

        public Builder actions(Collection<Operation> actions) {
            this.actions = Ordered.copyOf(Operation.class, actions);
            return this;
        }

        public Builder actions(Operation... actions) {
            return actions(List.of(actions));
        }

        public Builder bounds(@Nullable Bounds bounds) {
            this.bounds = bounds;
            return this;
        }

        public Builder range(@Nullable Range range) {
            this.range = range;
            return this;
        }

        public Builder cell(@Nullable Cell cell) {
            this.cell = cell;
            return this;
        }

        public Builder source(Source source) {
            this.source = source;
            return this;
        }

        public Builder hints(Hints hints) {
            this.hints = hints;
            return this;
        }

        public Element build() {
            return new Element(
                    id, parent, role, name, description, value, states, actions, bounds, range, cell, source, hints);
        }
    }
}
