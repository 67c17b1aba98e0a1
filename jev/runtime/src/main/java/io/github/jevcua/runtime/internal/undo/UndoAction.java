package io.github.jevcua.runtime.internal.undo;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.WordList;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import io.github.jevcua.runtime.internal.screen.WindowView;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The one action that takes a step back, where that loses nothing.
 *
 * @param text what to put back into a field, under the input name {@link #PREVIOUS}
 * @param restored whether a later screen shows that it worked
 */
public record UndoAction(Action action, String text, Predicate<Snapshot> restored) {
    static final String PREVIOUS = "previous text";

    /** Back ends may cut a longer value, and putting that back would lose the rest. */
    private static final int LONGEST_TEXT = 200;

    private static final WordList CANCEL = WordList.load(UndoAction.class, "undo.txt", "cancel");
    private static final Set<Role> FIELDS = Roles.with(Roles.FIELDS, Role.SLIDER);
    private static final Set<Role> TOGGLES = EnumSet.of(Role.CHECKBOX, Role.SWITCH, Role.TOGGLE_BUTTON);
    private static final Set<Role> POP_UPS = EnumSet.of(Role.DIALOG, Role.MENU, Role.LIST);

    static Optional<UndoAction> of(SentAction sent, Step step, Snapshot now) {
        if (!sent.verdict().isHarmless() || sent.hasUnknownOutcome()) {
            return Optional.empty();
        }
        if (step.action() instanceof Action.Insert
                || (step.action() instanceof Action.Pointed pointed
                        && !pointed.modifiers().isEmpty())) {
            return Optional.empty();
        }
        Optional<Element> target = step.target();
        if (step.action() instanceof Action.Entry entry) {
            return target.filter(field -> showsItsRealText(field, sent.before()))
                    .flatMap(field -> retyping(entry, field));
        }
        Optional<Element> clicked = target.filter(any -> step.action() instanceof Action.Click);
        return clicked.flatMap(control -> toggling(control, step))
                .or(() -> clicked.flatMap(control -> choosingAgain(control, step)))
                .or(() -> closing(step, now));
    }

    private static boolean showsItsRealText(Element field, WindowView view) {
        return view.raw()
                .find(field.id())
                .filter(raw -> Objects.equals(raw.value(), field.value()))
                .isPresent();
    }

    /** A cell may hold a formula, and a document formatting, that its text would not bring back. */
    private static Optional<UndoAction> retyping(Action.Entry entry, Element field) {
        String text = field.value();
        boolean sets = entry instanceof Action.SetValue;
        if (text == null
                || !FIELDS.contains(field.role())
                || field.cell() != null
                || text.length() > LONGEST_TEXT
                || text.contains("${")
                || (text.isEmpty() ? sets : field.is(State.MULTILINE))) {
            return Optional.empty();
        }
        return Optional.of(new UndoAction(
                sets ? new Action.SetValue(field.id(), PREVIOUS) : new Action.Type(field.id(), PREVIOUS),
                text,
                screen -> isAsItWas(field, screen)));
    }

    /** "Select all" also sets other boxes, which a second click would not put back as they were. */
    private static Optional<UndoAction> toggling(Element control, Step step) {
        boolean flips = TOGGLES.contains(control.role())
                && !control.is(State.MIXED)
                && flipped(step, State.CHECKED).equals(List.of(control));
        return flips ? Optional.of(clicking(control)) : Optional.empty();
    }

    private static Optional<UndoAction> choosingAgain(Element control, Step step) {
        State chosen = control.role() == Role.TAB ? State.SELECTED : State.CHECKED;
        List<Element> earlier = flipped(step, chosen).stream()
                .filter(other -> other.role() == control.role() && other.is(chosen))
                .toList();
        return (control.role() == Role.TAB || control.role() == Role.RADIO) && earlier.size() == 1
                ? Optional.of(clicking(earlier.get(0)))
                : Optional.empty();
    }

    private static UndoAction clicking(Element control) {
        return new UndoAction(new Action.Click(control.id()), "", screen -> isAsItWas(control, screen));
    }

    /** As they were before the step. */
    private static List<Element> flipped(Step step, State state) {
        return step.changes().stream()
                .filter(change -> change.before() != null
                        && change.after() != null
                        && change.before().is(state) != change.after().is(state))
                .map(Change::before)
                .toList();
    }

    /** Closing takes back only a step that opened a menu or dialog and did nothing else. */
    private static Optional<UndoAction> closing(Step step, Snapshot now) {
        Optional<ElementId> earlier = step.before().modal().map(Element::id);
        return now.modal()
                .filter(popUp -> POP_UPS.contains(popUp.role())
                        && step.before()
                                .find(popUp.id())
                                .filter(then -> then.is(State.MODAL) && !then.is(State.OFFSCREEN))
                                .isEmpty())
                .filter(popUp -> step.changes().stream().allMatch(change -> comesWith(popUp, change, now)))
                .map(popUp -> new UndoAction(
                        wayOut(popUp, now),
                        "",
                        screen -> !screen.closed()
                                && screen.modal().map(Element::id).equals(earlier)));
    }

    /** A dialog's own Cancel is surer than a key, which the focused control may keep for itself. */
    private static Action wayOut(Element popUp, Snapshot now) {
        List<Element> cancels = now.descendants(popUp).stream()
                .filter(button ->
                        button.role() == Role.BUTTON && button.can(Operation.CLICK) && CANCEL.has(button.name()))
                .toList();
        return popUp.role() == Role.DIALOG && cancels.size() == 1
                ? new Action.Click(cancels.get(0).id())
                : new Action.Press(Chord.of(Key.ESCAPE));
    }

    private static boolean comesWith(Element popUp, Change change, Snapshot now) {
        Element before = change.before();
        Element after = change.after();
        if (after == null) {
            return false;
        }
        return ControlContext.nearest(after, now, popUp::equals).isPresent()
                || (before != null
                        && before.text().equals(after.text())
                        && before.is(State.CHECKED) == after.is(State.CHECKED));
    }

    private static boolean isAsItWas(Element control, Snapshot screen) {
        return screen.find(control.id())
                .filter(now -> now.meansTheSameAs(control) && (control.role() != Role.TAB || now.is(State.SELECTED)))
                .isPresent();
    }
}
