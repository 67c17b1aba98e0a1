package io.github.jevcua.ax.internal.input;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.AxApi;
import io.github.jevcua.ax.internal.ffi.CoreFoundation;
import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.tree.Control;
import io.github.jevcua.ax.internal.tree.NodeText;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.ReadBack;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.internal.backend.FieldCommit;
import java.util.Objects;

/** Puts text into a control, commits it, and reads it back. */
final class TextEntry {
    /** Of longer text, a native document gets one character as a key, and the rest as its value. */
    private static final int QUICK_TO_TYPE = 200;

    private final ActionAttempt attempt;
    private final GuardedInput input;

    TextEntry(ActionAttempt attempt, GuardedInput input) {
        this.attempt = attempt;
        this.input = input;
    }

    void type(Control control, String text, boolean append) {
        Element element = control.element();
        String expected = append ? Objects.toString(element.value(), "") + text : text;
        if (expected.length() >= CoreFoundation.MAX_TEXT) {
            throw new Refusal(
                    "The field would hold " + CoreFoundation.MAX_TEXT + " characters or more, which is the limit.");
        }
        boolean web = control.node().isWithin("AXWebArea");
        if (web && text.contains("\t")) {
            throw new Refusal("On a web page a tab would move the focus. Remove it.");
        }
        Snapshot before = attempt.look().snapshot();
        input.focus(control);
        if (web) {
            // A page's scripts do not notice a value that is set. Enter alone may send the message.
            typeKeys(control, text, append, Modifier.SHIFT);
        } else if (element.is(State.MULTILINE)) {
            editDocument(control, text, append, expected);
        } else {
            set(control, expected);
            if (control.node().isWithin("AXRow") || element.is(State.FILE_ITEM)) {
                confirm(control);
            }
        }
        ReadBack.requireText(readsBack(control, expected));
        if (commit(control, before, expected.length())) {
            ReadBack.requireText(readsBack(control, expected));
        }
    }

    /** By leaving the field, since AXConfirm would also act as Return. */
    private boolean commit(Control field, Snapshot before, int end) {
        Runnable comeBack = () -> {
            input.focus(field);
            attempt.prepare(field.ui(), Attribute.SELECTED_RANGE, new AxApi.Range(end, 0));
        };
        return FieldCommit.commit(
                field.element(),
                before,
                attempt::look,
                other -> attempt.ax.isSettable(other.ui(), Attribute.FOCUSED),
                stop -> leave(field, stop),
                comeBack);
    }

    private boolean leave(Control field, Control stop) {
        if (!input.hasFocus(field) || !attempt.prepare(stop.ui(), Attribute.FOCUSED, true)) {
            return false;
        }
        attempt.await(() -> !input.hasFocus(field));
        return true;
    }

    /**
     * A document does not count a value that was set as a change, and would close without saving it. Keys may be
     * autocorrected, though, so the value then puts that right.
     */
    private void editDocument(Control control, String text, boolean append, String expected) {
        boolean quick = append || text.length() <= QUICK_TO_TYPE;
        typeKeys(control, quick ? text : " ", append, Modifier.ALT);
        if (!readsBack(control, quick ? expected : " ") || !quick) {
            // Setting the whole value would cost the text that was there its formatting.
            if (!append && input.hasFocus(control)) {
                set(control, expected);
            }
        }
    }

    private void set(Control control, String text) {
        if (!attempt.set(control.ui(), Attribute.VALUE, text)) {
            throw new Refusal(control.element().label() + " is read-only.");
        }
        // The next key belongs after the text, which may now be selected.
        attempt.prepare(control.ui(), Attribute.SELECTED_RANGE, new AxApi.Range(text.length(), 0));
    }

    /** A cell keeps its old value until the edit is committed. */
    private void confirm(Control control) {
        if (!attempt.act(control.ui(), "AXConfirm") && input.hasFocus(control)) {
            input.press(Transport.KEYBOARD, Chord.of(Key.ENTER));
        }
    }

    private void typeKeys(Control control, String text, boolean append, Modifier literal) {
        int length = attempt.value(control.ui()).text(Attribute.VALUE).length();
        // A page accepts a selection that is set, but may apply it late or not at all.
        boolean selected = !control.node().isWithin("AXWebArea")
                && length <= CoreFoundation.MAX_TEXT
                && attempt.prepare(
                        control.ui(),
                        Attribute.SELECTED_RANGE,
                        append ? new AxApi.Range(length, 0) : new AxApi.Range(0, length));
        if (!selected) {
            input.press(Transport.NONE, Chord.of(append ? Key.ARROW_DOWN : Key.A, Modifier.MOD));
        }
        if (text.isEmpty() && !append) {
            input.press(Transport.KEYBOARD, Chord.of(Key.BACKSPACE));
        }
        input.type(text, Chord.of(Key.ENTER, literal), Chord.of(Key.TAB, literal), () -> input.hasFocus(control));
    }

    /** A password is never read, so the app's acceptance is all that is known of it. */
    private boolean readsBack(Control control, String expected) {
        return control.element().is(State.PASSWORD)
                || attempt.await(() -> {
                    Node now = attempt.value(control.ui());
                    return now.has(Attribute.ROLE) && NodeText.shown(now).equals(expected);
                });
    }
}
