package io.github.jevcua.runtime.internal.act;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says whether an action that was decided on one screen still means the same on a later one. */
final class Freshness {
    private Freshness() {}

    static boolean holds(Action action, Snapshot decidedOn, Snapshot now, TickFilter ticks) {
        if (action instanceof Action.Wait) {
            return true;
        }
        if (!windows(decidedOn).equals(windows(now))) {
            return false;
        }
        if (action instanceof Action.Drag drag && !isSame(drag.destination(), decidedOn, now, ticks)) {
            return false;
        }
        if (action instanceof Action.Targeted targeted) {
            return isSame(targeted.target(), decidedOn, now, ticks);
        }
        Optional<ElementId> focus = decidedOn.focused().map(Element::id);
        return focus.equals(now.focused().map(Element::id))
                && focus.map(id -> isSame(id, decidedOn, now, ticks)).orElse(true)
                && selection(decidedOn).equals(selection(now));
    }

    private static boolean isSame(ElementId id, Snapshot decidedOn, Snapshot now, TickFilter ticks) {
        Element then = decidedOn.find(id).orElse(null);
        Element live = now.find(id).orElse(null);
        return then != null
                && live != null
                && then.meansTheSameAs(live)
                && context(then, decidedOn, ticks).equals(context(live, now, ticks));
    }

    /** A list that re-sorts can keep a "Remove" button and change whose it is. */
    private static List<String> context(Element element, Snapshot snapshot, TickFilter ticks) {
        List<Element> dialogText = ControlContext.dialog(element, snapshot)
                .map(dialog -> ControlContext.messages(dialog, snapshot))
                .orElse(List.of());
        return Stream.concat(
                        snapshot.ancestors(element).stream().map(Element::name),
                        Stream.concat(ControlContext.row(element, snapshot).stream(), dialogText.stream())
                                .map(ticks::steadyText))
                .toList();
    }

    private static List<ElementId> windows(Snapshot snapshot) {
        return snapshot.elements().stream()
                .filter(element -> element.parent() == null || element.is(State.MODAL))
                .map(Element::id)
                .toList();
    }

    /** A key acts on what is selected. */
    static List<String> selection(Snapshot snapshot) {
        return snapshot.elements().stream()
                .filter(element -> element.is(State.SELECTED))
                .map(element -> element.id() + element.text())
                .toList();
    }
}
