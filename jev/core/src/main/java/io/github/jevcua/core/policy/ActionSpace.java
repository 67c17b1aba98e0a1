package io.github.jevcua.core.policy;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The actions that are legal now. The runtime refuses any other, from any policy. */
public final class ActionSpace {
    private static final List<Chord> COMMON_CHORDS = Stream.of(
                    "ENTER",
                    "ESCAPE",
                    "TAB",
                    "SPACE",
                    "BACKSPACE",
                    "DELETE",
                    "ARROW_UP",
                    "ARROW_DOWN",
                    "ARROW_LEFT",
                    "ARROW_RIGHT",
                    "MOD+A",
                    "MOD+C",
                    "MOD+Z",
                    "MOD+SHIFT+Z",
                    "MOD+F")
            .map(Chord::parse)
            .toList();
    private static final Set<Operation> ENTRIES =
            Set.of(Operation.TYPE_TEXT, Operation.APPEND_TEXT, Operation.SET_VALUE);

    private final Map<ElementId, Element> reachable = new LinkedHashMap<>();
    private final Set<String> inputs;
    private final Set<Chord> chords = new LinkedHashSet<>();

    private ActionSpace(Subtask subtask, Snapshot snapshot, Set<Chord> extraChords) {
        inputs = subtask.inputs().keySet();
        for (Element element :
                snapshot.modal().map(modal -> within(modal, snapshot)).orElse(snapshot.elements())) {
            if (!element.is(State.DISABLED)) {
                reachable.put(element.id(), element);
            }
        }
        if (!snapshot.closed()) {
            chords.addAll(COMMON_CHORDS);
            chords.addAll(extraChords);
            chords.addAll(subtask.shortcuts().keySet());
        }
    }

    public static ActionSpace of(Subtask subtask, Snapshot snapshot) {
        return of(subtask, snapshot, Set.of());
    }

    /** @param extraChords the platform's own default keys */
    public static ActionSpace of(Subtask subtask, Snapshot snapshot, Set<Chord> extraChords) {
        return new ActionSpace(subtask, snapshot, extraChords);
    }

    /** The modal, and the pop-ups in front of it, which are later roots. */
    private static List<Element> within(Element modal, Snapshot snapshot) {
        List<Element> all = snapshot.elements();
        List<Element> scope = new ArrayList<>(List.of(modal));
        scope.addAll(snapshot.descendants(modal));
        for (Element later : all.subList(all.indexOf(modal) + 1, all.size())) {
            if (later.parent() == null && (later.role() == Role.MENU || later.role() == Role.LIST)) {
                scope.add(later);
                scope.addAll(snapshot.descendants(later));
            }
        }
        return scope;
    }

    /** The enabled elements that no modal blocks, labels included, in tree order. */
    public List<Element> reachable() {
        return List.copyOf(reachable.values());
    }

    /** The legal targets of an operation, in tree order. */
    public List<Element> targets(Operation operation) {
        if (ENTRIES.contains(operation) && inputs.isEmpty()) {
            return List.of();
        }
        return reachable.values().stream()
                .filter(element -> element.can(operation))
                .toList();
    }

    /** Where a drag may end. */
    public List<Element> destinations() {
        return reachable.values().stream()
                .filter(element -> element.is(State.ACCEPTS_DROP))
                .toList();
    }

    /** The names of the inputs. */
    public Set<String> inputs() {
        return inputs;
    }

    /** The common keys and hotkeys, and the subtask's shortcuts. */
    public Set<Chord> chords() {
        return Collections.unmodifiableSet(chords);
    }

    public boolean offers(Action action) {
        if (action instanceof Action.Press press) {
            return chords.contains(press.chord());
        }
        if (action instanceof Action.Entry entry && !inputs.contains(entry.input())) {
            return false;
        }
        if (action instanceof Action.Drag drag) {
            Element destination = reachable.get(drag.destination());
            if (destination == null || !destination.is(State.ACCEPTS_DROP)) {
                return false;
            }
        }
        if (action instanceof Action.Targeted targeted) {
            Element target = reachable.get(targeted.target());
            return target != null && target.can(action.operation());
        }
        return true;
    }
}
