package io.github.jevcua.core.policy;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One element that appeared ({@code before} is null), went ({@code after} is null), or says something else. */
public record Change(@Nullable Element before, @Nullable Element after) {
    private static final List<State> TELLING =
            List.of(State.DISABLED, State.SELECTED, State.CHECKED, State.MIXED, State.EXPANDED, State.OFFSCREEN);

    public Change {
        if (before == null && after == null) {
            throw new IllegalArgumentException("A change needs an element");
        }
    }

    /** Ignores focus and position. */
    public static List<Change> between(Snapshot earlier, Snapshot later) {
        List<Change> changes = new ArrayList<>();
        for (Element now : later.elements()) {
            Element then = earlier.find(now.id()).orElse(null);
            if (then == null || differ(then, now)) {
                changes.add(new Change(then, now));
            }
        }
        for (Element then : earlier.elements()) {
            if (later.find(then.id()).isEmpty()) {
                changes.add(new Change(then, null));
            }
        }
        return changes;
    }

    private static boolean differ(Element then, Element now) {
        if (!then.name().equals(now.name()) || !Objects.equals(then.value(), now.value())) {
            return true;
        }
        for (State state : TELLING) {
            if (then.is(state) != now.is(state)) {
                return true;
            }
        }
        return false;
    }

    /** The element as it was last seen. */
    public Element element() {
        return Objects.requireNonNull(after != null ? after : before);
    }

    /** For people and models: {@code text field "Name" now reads "Ada"}. */
    public String summary() {
        if (before == null || after == null) {
            return element().label() + (before == null ? " appeared" : " is gone");
        }
        if (!before.name().equals(after.name())) {
            return before.label() + " now reads " + Text.quote(after.name());
        }
        if (!Objects.equals(before.value(), after.value())) {
            return after.label() + " now reads " + Text.quote(Objects.requireNonNullElse(after.value(), ""));
        }
        StringJoiner states = new StringJoiner(", ", after.label() + " is now ", "");
        for (State state : TELLING) {
            if (before.is(state) != after.is(state)) {
                states.add((after.is(state) ? "" : "not ") + state.name().toLowerCase(Locale.ROOT));
            }
        }
        return states.toString();
    }
}
