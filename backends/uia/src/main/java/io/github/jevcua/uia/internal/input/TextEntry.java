package io.github.jevcua.uia.internal.input;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.ReadBack;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.uia.internal.com.ComFailure;
import io.github.jevcua.uia.internal.com.ComMethod;
import io.github.jevcua.uia.internal.com.ControlPattern;
import io.github.jevcua.uia.internal.com.ControlType;
import io.github.jevcua.uia.internal.com.Property;
import io.github.jevcua.uia.internal.com.Variants;
import io.github.jevcua.uia.internal.tree.Control;
import io.github.jevcua.uia.internal.tree.Node;
import io.github.jevcua.uia.internal.tree.NodeMapping;
import io.github.jevcua.uia.internal.win32.FrameWindow;
import java.time.Duration;
import java.util.Objects;

/** Puts text into a control, commits it, and reads it back. */
final class TextEntry {
    private static final Duration SLOW_GAP = Duration.ofMillis(40);
    /** Longer text is set at once where that is possible. */
    private static final int QUICK_TO_TYPE = 200;

    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final Clicker clicker;

    TextEntry(ActionAttempt attempt, GuardedInput input, Clicker clicker) {
        this.attempt = attempt;
        this.input = input;
        this.clicker = clicker;
    }

    void type(Control control, String text, boolean append) {
        Element element = control.element();
        if (append && element.value() == null) {
            throw new Refusal(element.label() + " does not show its text, so none can be added. Replace it instead.");
        }
        String expected = append ? before(control) + text : text;
        if (expected.length() >= Variants.MAX_TEXT) {
            throw new Refusal("The field would hold " + Variants.MAX_TEXT + " characters or more, which is the limit.");
        }
        FieldCommitter committer = new FieldCommitter(attempt, clicker);
        Node node = control.node();
        boolean settable = node.hasWritableValue() && !node.isChromium();
        // A line break would press a dialog's default button.
        boolean document = node.type() == ControlType.DOCUMENT && !isInDialog(node);
        if (element.role() == Role.CELL) {
            editCell(control, text);
        } else if (settable && !document) {
            set(control, expected);
        } else if (settable && !append && (text.length() > QUICK_TO_TYPE || text.contains("\t"))) {
            // A document does not count a value that was set as a change, and would close without saving it.
            FrameWindow frame = set(control, expected);
            input.type(frame, " ", lineBreak(control), GuardedInput.KEY_GAP, () -> clicker.hasFocus(control));
            input.press(frame, Chord.of(Key.BACKSPACE));
        } else {
            typeKeys(control, text, append, GuardedInput.KEY_GAP);
            if (!append && !text.contains("\n") && !readsBack(control, expected) && input.hasTimeFor(text, SLOW_GAP)) {
                typeKeys(attempt.reread(control), text, false, SLOW_GAP);
            }
        }
        ReadBack.requireText(readsBack(control, expected));
        if (element.role() != Role.CELL && committer.commit(control)) {
            placeCaret(control, control.frame());
            ReadBack.requireText(readsBack(control, expected));
        }
    }

    private FrameWindow set(Control control, String text) {
        FrameWindow frame = clicker.focus(control);
        attempt.setText(attempt.reread(control).node(), text.replace("\n", "\r\n"));
        placeCaret(control, frame);
        return frame;
    }

    /** A field that is set or focused has its caret at the start, or its text selected, where the next key would not belong. */
    private void placeCaret(Control control, FrameWindow frame) {
        attempt.reader.reread(control.element().id()).map(Control::node).ifPresent(node -> {
            try {
                if (node.can(ControlPattern.TEXT) && !node.isPassword()) {
                    try (TextRanges ranges = new TextRanges(node)) {
                        ranges.moveCaretToEnd();
                    }
                } else if (NodeMapping.isField(node)
                        && !control.element().is(State.FILE_ITEM)
                        && clicker.hasFocus(control)) {
                    input.navigate(frame, Chord.of(Key.END, Modifier.CTRL));
                }
            } catch (ComFailure | Refusal expected) {
                // The text is in; only the caret stays behind.
            }
        });
    }

    private void typeKeys(Control control, String text, boolean append, Duration gap) {
        input.requireTypeable(text);
        FrameWindow frame = clicker.focus(control);
        input.navigate(frame, Chord.of(append ? Key.END : Key.A, Modifier.CTRL));
        if (text.isEmpty() && !append) {
            input.press(frame, Chord.of(Key.BACKSPACE));
        }
        input.type(frame, text, lineBreak(control), gap, () -> clicker.hasFocus(control));
    }

    /** A cell keeps its old value until the edit is committed, so the edit is made as a person makes it. */
    private void editCell(Control cell, String text) {
        input.requireTypeable(text);
        if (cell.node().can(ControlPattern.SELECTION_ITEM)) {
            attempt.prepare(
                    cell.node().element(),
                    ControlPattern.SELECTION_ITEM,
                    ComMethod.IUIAutomationSelectionItemPattern_Select);
        }
        FrameWindow frame = clicker.focus(cell);
        if (text.isEmpty()) {
            attempt.setText(attempt.reread(cell).node(), "");
            return;
        }
        // The focus moves to the cell's editor at the first key.
        input.type(frame, text, lineBreak(cell), GuardedInput.KEY_GAP, () -> true);
        input.press(frame, Chord.of(Key.ENTER));
    }

    /** On a web page, Enter alone may send the message. */
    private static Chord lineBreak(Control control) {
        return control.node().isChromium() ? Chord.of(Key.ENTER, Modifier.SHIFT) : Chord.of(Key.ENTER);
    }

    private static boolean isInDialog(Node node) {
        return node.ancestors()
                .anyMatch(above -> above.is(Property.IS_DIALOG)
                        || above.isWindowsForms()
                        || above.text(Property.CLASS_NAME).equals("#32770"));
    }

    /** The text pattern ends a document with a paragraph mark, before which new text goes. */
    private static String before(Control control) {
        String shown = Objects.toString(control.element().value(), "");
        return control.node().can(ControlPattern.VALUE) || !shown.endsWith("\n")
                ? shown
                : shown.substring(0, shown.length() - 1);
    }

    /** A password is never read, so the app's acceptance is all that is known of it. */
    private boolean readsBack(Control control, String expected) {
        return control.element().is(State.PASSWORD)
                || attempt.awaitThat(control, now -> {
                    String shown = Objects.toString(now.element().value(), "");
                    return (now.element().value() != null && shown.equals(expected))
                            || (now.element().is(State.MULTILINE) && shown.equals(expected + "\n"))
                            || (now.element().role() == Role.CELL && isComputed(now, control, expected));
                });
    }

    private static boolean isComputed(Control now, Control before, String typed) {
        String shown = now.element().text();
        return (typed.startsWith("=") && !shown.equals(before.element().text())) || Typing.isShownByCell(typed, shown);
    }
}
