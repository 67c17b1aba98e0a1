package io.github.jevcua.runtime.internal.screen;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Change;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Tells a relevant change from a ticking clock, counter or progress bar. */
public final class TickFilter {
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern TIME = Pattern.compile("\\d:\\d\\d");

    private final Set<ElementId> ticking = ConcurrentHashMap.newKeySet();

    /** Notes that the numbers in this element changed with no action to explain it. */
    public void learn(Change unprompted) {
        if (unprompted.before() != null
                && unprompted.after() != null
                && ControlContext.MESSAGES.contains(unprompted.element().role())) {
            ticking.add(unprompted.element().id());
        }
    }

    public List<Change> relevant(Snapshot earlier, Snapshot later) {
        return Change.between(earlier, later).stream()
                .filter(change -> !isTick(change))
                .toList();
    }

    private boolean isTick(Change change) {
        Element before = change.before();
        Element after = change.after();
        return before != null
                && after != null
                && before.states().equals(after.states())
                && steadyText(before).equals(steadyText(after));
    }

    /** Its name and value, without the numbers that change by themselves. */
    public String steadyText(Element element) {
        String text = element.name() + '\n' + element.value();
        boolean ticks = ControlContext.MESSAGES.contains(element.role())
                && (ticking.contains(element.id()) || TIME.matcher(text).find());
        return ticks ? DIGITS.matcher(text).replaceAll("#") : text;
    }

    /** Equal for two screens that differ only in focus, position and noise. */
    public long fingerprint(Snapshot snapshot) {
        long hash = 0;
        for (Element element : snapshot.elements()) {
            hash = hash * 1_000_003 + steadyText(element).hashCode();
            for (State state : element.states()) {
                hash = state == State.FOCUSED ? hash : hash * 31 + state.hashCode();
            }
        }
        return hash;
    }
}
