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
import io.github.jevcua.core.internal.screen.Canvases;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

    private static final Set<Role> CONTENT =
            Set.of(Role.TEXT, Role.HEADING, Role.IMAGE, Role.CELL, Role.ROW, Role.LIST_ITEM, Role.TABLE, Role.LIST);

    private final Snapshot snapshot;
    /** Null where no modal blocks anything, so that a space costs next to nothing to make. */
    private final @Nullable Set<ElementId> unblocked;

    private final Set<String> inputs;
    private final Set<Chord> chords;
    private final Set<Action> banned;
    private final boolean open;
    private final boolean undo;
    private final Predicate<Action> risky;

    private ActionSpace(Subtask subtask, Snapshot snapshot, Set<Chord> extraChords) {
        this.snapshot = snapshot;
        unblocked = snapshot.modal()
                .map(modal -> within(modal, snapshot).stream().map(Element::id).collect(Collectors.toSet()))
                .orElse(null);
        inputs = subtask.inputs().keySet();
        chords = new LinkedHashSet<>();
        if (!snapshot.closed()) {
            chords.addAll(COMMON_CHORDS);
            chords.addAll(extraChords);
            chords.addAll(subtask.shortcuts().keySet());
        }
        banned = Set.of();
        open = true;
        undo = false;
        risky = action -> false;
    }

    private ActionSpace(Snapshot snapshot) {
        this.snapshot = snapshot;
        unblocked = null;
        inputs = Set.of();
        chords = Set.of();
        banned = Set.of();
        open = false;
        undo = false;
        risky = action -> false;
    }

    private ActionSpace(ActionSpace base, Set<Action> banned, boolean undo, Predicate<Action> risky) {
        this.snapshot = base.snapshot;
        this.unblocked = base.unblocked;
        this.inputs = base.inputs;
        this.chords = base.chords;
        this.banned = banned;
        this.open = base.open;
        this.undo = undo;
        this.risky = risky;
    }

    public static ActionSpace of(Subtask subtask, Snapshot snapshot) {
        return of(subtask, snapshot, Set.of());
    }

    /** @param extraChords the platform's own default keys */
    public static ActionSpace of(Subtask subtask, Snapshot snapshot, Set<Chord> extraChords) {
        return new ActionSpace(subtask, snapshot, extraChords);
    }

    /** This space, no longer offering these actions. Their controls and keys are still listed. */
    public ActionSpace without(Set<Action> actions) {
        return new ActionSpace(
                this, Stream.concat(banned.stream(), actions.stream()).collect(Collectors.toSet()), undo, risky);
    }

    /** A space that offers nothing to do, for a decider that is asked only for evidence. */
    public static ActionSpace none(Snapshot snapshot) {
        return new ActionSpace(snapshot);
    }

    /** Whether any action is on offer. */
    public boolean isOpen() {
        return open;
    }

    /** This space, with {@link Decision#undo} on offer. */
    public ActionSpace withUndo() {
        return new ActionSpace(this, banned, true, risky);
    }

    /** This space, knowing which of its actions are risky. */
    public ActionSpace withRisks(Predicate<Action> isRisky) {
        return new ActionSpace(this, banned, undo, isRisky);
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
        return snapshot.elements().stream().filter(this::isReachable).toList();
    }

    /** The legal targets of an operation, in tree order. */
    public List<Element> targets(Operation operation) {
        if (!open || (ENTRIES.contains(operation) && inputs.isEmpty())) {
            return List.of();
        }
        return snapshot.elements().stream()
                .filter(this::isReachable)
                .filter(element -> element.can(operation))
                .toList();
    }

    /** Where a drag may end. */
    public List<Element> destinations() {
        return snapshot.elements().stream()
                .filter(this::isReachable)
                .filter(element -> open && element.is(State.ACCEPTS_DROP))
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
        if (!open
                || banned.contains(action)
                || (action instanceof Action.Entry entry && !inputs.contains(entry.input()))) {
            return false;
        }
        if (action instanceof Action.Press press) {
            return chords.contains(press.chord());
        }
        if (action instanceof Action.Drag drag) {
            // Few apps say what can be dragged, or where to.
            return reaches(drag.target(), source -> source.can(Operation.DRAG_TO) || isPointable(source))
                    && reaches(drag.destination(), end -> end.is(State.ACCEPTS_DROP) || isPointable(end));
        }
        return !(action instanceof Action.Targeted targeted)
                || reaches(targeted.target(), target -> switch (action.operation()) {
                    case HOVER -> isPointable(target);
                    case DOUBLE_CLICK, RIGHT_CLICK -> target.can(action.operation()) || isContentOfAPage(target);
                    case INSERT_TEXT -> takesKeys(target);
                    case SELECT_TEXT -> target.value() != null;
                    default -> target.can(action.operation());
                });
    }

    private static boolean isPointable(Element element) {
        return element.bounds() != null && element.parent() != null;
    }

    /** A page does not say which of its texts open an editor or a menu. The words on a control stand for that control. */
    private boolean isContentOfAPage(Element element) {
        return snapshot.application().startsWith("http")
                && CONTENT.contains(element.role())
                && isPointable(element)
                && snapshot.ancestors(element).stream()
                        .allMatch(up -> !up.can(Operation.CLICK) || CONTENT.contains(up.role()));
    }

    /** On a button or a menu, letters and spaces would press things that the gate has not judged. */
    private boolean takesKeys(Element element) {
        if (element.parent() == null) {
            return element.role() == Role.WINDOW
                    && snapshot.focused()
                            .filter(focused -> focused.parent() != null)
                            .isEmpty();
        }
        return element.can(Operation.TYPE_TEXT)
                || element.role() == Role.TABLE
                || Canvases.isCanvas(element, snapshot)
                || (element.role() == Role.CELL && !element.is(State.CHECKABLE));
    }

    /** Whether the last step can be taken back safely. */
    public boolean offersUndo() {
        return undo;
    }

    /** Whether the gate sees a risk in an action, or would ask or refuse. A policy may want to be surer of such a one. */
    public boolean isRisky(Action action) {
        return offers(action) && risky.test(action);
    }

    private boolean reaches(ElementId id, Predicate<Element> fit) {
        return snapshot.find(id).filter(this::isReachable).filter(fit).isPresent();
    }

    private boolean isReachable(Element element) {
        return !element.is(State.DISABLED) && (unblocked == null || unblocked.contains(element.id()));
    }
}
