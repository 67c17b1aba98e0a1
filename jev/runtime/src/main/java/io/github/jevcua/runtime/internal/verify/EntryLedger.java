package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.TableRow;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.match.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The entries made in one window since the last action that committed something. It outlasts a subtask, as a flow fills
 * a form in one step and sends it in the next.
 */
public final class EntryLedger {
    private static final int MOST = 200;

    /** An entry, with what was wrong when its field was last in view. */
    private static final class Line {
        final Entry entry;
        Optional<String> fault;

        /** What the field held when the run was stopped for it. */
        @Nullable
        String reportedAt;

        Line(Entry entry) {
            this.entry = entry;
            this.fault = entry.effect() == Effect.CONFIRMED
                            || entry.field().is(State.PASSWORD)
                            || entry.field().source() == Element.Source.OCR
                    ? Optional.empty()
                    : Optional.of("went before it could be read back");
        }
    }

    private final Map<ElementId, Line> lines = new LinkedHashMap<>();
    private @Nullable Line latest;

    /** The screen on which a list or a calendar was opened by the last action. */
    private @Nullable Snapshot beforePopup;

    public synchronized void entered(Entry entry) {
        Line earlier = lines.remove(entry.field().id());
        lines.values()
                .removeIf(line -> line.entry
                        .fieldOn(entry.before())
                        .filter(field -> field.id().equals(entry.field().id()))
                        .isPresent());
        latest = new Line(entry);
        // To add to a text does not mend it.
        boolean keepsFault = earlier != null && entry.operation() == Operation.APPEND_TEXT && earlier.fault.isPresent();
        lines.put(entry.field().id(), keepsFault ? earlier : latest);
        if (lines.size() > MOST) {
            lines.remove(lines.keySet().iterator().next());
        }
    }

    public synchronized boolean isEmpty() {
        return lines.isEmpty();
    }

    /** Why this action must not be sent on this screen; empty if it may. */
    public synchronized Optional<String> against(Action action, Snapshot screen) {
        see(screen);
        return commits(action, screen) && picked(action, screen) == null ? fault(screen) : Optional.empty();
    }

    /** The first entry that its field does not hold. */
    public synchronized Optional<String> fault(Snapshot screen) {
        see(screen);
        for (Line line : List.copyOf(lines.values())) {
            if (line.fault.isPresent()) {
                Optional<Element> field = line.entry.fieldOn(screen);
                line.reportedAt = field.map(Element::text).orElse("");
                if (field.isEmpty()) {
                    lines.values().remove(line);
                }
                return Optional.of("The " + line.entry.field().label() + " " + line.fault.get());
            }
        }
        return Optional.empty();
    }

    private void see(Snapshot screen) {
        for (Line line : List.copyOf(lines.values())) {
            line.entry.fieldOn(screen).ifPresent(field -> {
                // Someone who was told of it has put something else there.
                if (line.reportedAt != null
                        && !line.reportedAt.equals(field.text())
                        && !field.text().isBlank()) {
                    lines.values().remove(line);
                }
                line.fault = line.entry.fault(field, screen);
            });
        }
    }

    /** Takes note of an action other than an entry. */
    public synchronized void sent(Action action, Snapshot screen) {
        if (action instanceof Action.Wait || action instanceof Action.Scroll) {
            return;
        }
        Optional<Element> target = target(action, screen);
        Line edited = picked(action, screen);
        Snapshot closed = beforePopup;
        boolean isInPopup = closed != null
                && target.filter(item -> closed.find(item.id()).isEmpty()
                                && !Lexer.read(item.name()).startsWith(Verb.COMMAND.wordings()))
                        .isPresent();
        if (edited != null) {
            lines.values().remove(edited);
        } else if ((commits(action, screen) && !isInPopup)
                || target.filter(Presses::backsOut).isPresent()) {
            lines.clear();
        }
        beforePopup = isInPopup
                ? closed
                : target.filter(Kind::opens).map(opener -> screen).orElse(null);
    }

    /** The entry that this action goes on to edit: by a key in its field, or by picking what its field suggests. */
    private @Nullable Line picked(Action action, Snapshot screen) {
        if (action instanceof Action.Press press) {
            return commits(action, screen) || press.chord().key() == Key.TAB
                    ? null
                    : screen.focused().map(focused -> lines.get(focused.id())).orElse(null);
        }
        Line line = latest;
        return line != null
                        && target(action, screen)
                                .filter(item -> item.role() == Role.OPTION
                                        || line.entry.before().find(item.id()).isEmpty())
                                .filter(item -> (item.role() == Role.OPTION && !isOfAnotherBox(item, line, screen))
                                        || (!line.entry.text().isBlank()
                                                && Text.letters(TableRow.text(item, screen))
                                                        .contains(Text.letters(line.entry.text()))
                                                && !isCommand(item)))
                                .isPresent()
                ? line
                : null;
    }

    private boolean isOfAnotherBox(Element option, Line line, Snapshot screen) {
        return beforePopup != null
                || screen.ancestors(option).stream()
                        .anyMatch(up -> Kind.COMBO.test(up)
                                && !up.id().equals(line.entry.field().id()));
    }

    private static boolean isCommand(Element item) {
        return Kind.BUTTON.test(item) && Lexer.read(item.name()).startsWith(Verb.COMMAND.wordings());
    }

    private static Optional<Element> target(Action action, Snapshot screen) {
        return action instanceof Action.Targeted targeted ? screen.find(targeted.target()) : Optional.empty();
    }

    /** Whether it may hand a form to the app. */
    public static boolean commits(Action action, Snapshot screen) {
        if (action instanceof Action.Press press) {
            Key key = press.chord().key();
            boolean isHeld = press.chord().modifiers().stream().anyMatch(modifier -> modifier != Modifier.SHIFT);
            return key == Key.ENTER
                    || key.name().matches("F\\d+")
                    || (isHeld && key.name().matches("[A-Z]") && !key.name().matches("[ACVXYZ]"))
                    || (key == Key.SPACE
                            && screen.focused()
                                    .filter(focused -> focused.role() == Role.BUTTON)
                                    .isPresent());
        }
        return (action instanceof Action.Click || action instanceof Action.DoubleClick)
                && target(action, screen)
                        .filter(control ->
                                !Kind.opens(control) && !Kind.isCheckable(control) && !Presses.backsOut(control))
                        .filter(control -> !(Kind.takesInput(control)
                                || Kind.TAB.or(Kind.ITEM).or(Kind.HEADER).test(control)
                                || control.role() == Role.MENU))
                        .isPresent();
    }
}
