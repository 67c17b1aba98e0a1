package io.github.jevcua.atspi.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.dbus.BusMessage;
import io.github.jevcua.atspi.internal.dbus.MethodCall;
import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.DetailReader;
import io.github.jevcua.atspi.internal.tree.Node;
import io.github.jevcua.atspi.internal.tree.NodeKind;
import io.github.jevcua.atspi.internal.tree.Surface;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.ReadBack;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Typing;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Puts text into a control, commits it, and reads it back. */
final class TextEntry {
    private static final int MAX_KEYS = 10_000;

    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final Clicker clicker;

    TextEntry(ActionAttempt attempt, GuardedInput input, Clicker clicker) {
        this.attempt = attempt;
        this.input = input;
        this.clicker = clicker;
    }

    void type(Control control, String text, boolean append) {
        Node node = control.node();
        if (node.isSheetCell()) {
            editCell(control, text, append);
            return;
        }
        String expected = append ? Objects.toString(control.element().value(), "") + text : text;
        if (expected.length() > DetailReader.MAX_TEXT || (node.truncated && append)) {
            throw new Refusal(
                    "The field would hold more than " + DetailReader.MAX_TEXT + " characters, which is the limit.");
        }
        FieldCommitter committer = new FieldCommitter(attempt, input, clicker);
        if (isEditableNatively(attempt, node)) {
            setNatively(control, text, append);
        } else {
            typeKeys(control, text, append);
        }
        ReadBack.requireText(attempt.await(() -> holds(control, expected)));
        if (committer.commit(control)) {
            ReadBack.requireText(attempt.await(() -> holds(control, expected)));
        }
    }

    /** A browser may accept text that is set and drop it, and a page's scripts listen for keys. */
    static boolean isEditableNatively(ActionAttempt attempt, Node node) {
        return node.toolkit != Toolkit.CHROMIUM
                && !node.within(NodeKind.WEB_PAGE)
                && attempt.ask(node.ref, AtspiCalls.INTERFACES, reply -> {
                            Set<String> interfaces = new HashSet<>();
                            reply.each(4, () -> interfaces.add(reply.string()));
                            return interfaces.contains(AtspiCalls.EDITABLE_TEXT);
                        })
                        .orElse(false);
    }

    private void setNatively(Control control, String text, boolean append) {
        Node node = control.node();
        clicker.offerFocus(control);
        if (append) {
            attempt.perform(node, insertion(node, length(node), text));
        } else {
            attempt.perform(node, MethodCall.method(AtspiCalls.EDITABLE_TEXT, "SetTextContents", text));
        }
        attempt.invoke(node, AtspiCalls.caret(length(node)));
    }

    static MethodCall insertion(Node node, int offset, String text) {
        // Qt counts the new text in UTF-16 units, and the others in bytes.
        int size = node.toolkit == Toolkit.QT ? text.length() : text.getBytes(UTF_8).length;
        return MethodCall.method(AtspiCalls.EDITABLE_TEXT, "InsertText", offset, text, size);
    }

    private void typeKeys(Control control, String text, boolean append) {
        checkKeys(text);
        clicker.focus(control);
        Surface surface = control.surface();
        input.press(surface, Chord.of(append ? Key.END : Key.A, Modifier.CTRL));
        if (text.isEmpty() && !append) {
            input.press(surface, Chord.of(Key.BACKSPACE));
        }
        input.type(surface, text, () -> attempt.hasNow(control.node(), StateFlag.FOCUSED));
    }

    /** A cell keeps its old value until the edit is committed, so the edit is made as a person makes it. */
    private void editCell(Control control, String text, boolean append) {
        checkKeys(text);
        if (!input.seat().typesAnyCharacter()) {
            CheckedTyping.requireAscii(text);
        }
        Surface surface = control.surface();
        String before = Objects.toString(control.element().value(), "");
        input.activate(surface);
        attempt.invoke(control.node(), AtspiCalls.GRAB_FOCUS);
        Node sheet = requireNonNull(control.node().parent);
        if (!attempt.await(
                () -> attempt.hasNow(sheet, StateFlag.FOCUSED) && attempt.hasNow(control.node(), StateFlag.FOCUSED))) {
            throw new Refusal(
                    control.element().label() + " does not take the focus. Finish the edit that is under way.");
        }
        if (append) {
            input.press(surface, Chord.of(Key.F2));
        }
        input.type(surface, text, () -> true);
        // Removes any completion that the sheet proposes; with no text, empties the cell.
        input.press(surface, Chord.of(Key.DELETE));
        if (append || !text.isEmpty()) {
            input.press(surface, Chord.of(Key.ENTER));
        }
        String expected = append ? before + text : text;
        if (!attempt.awaitThat(control, cell -> shows(cell.text(), expected))) {
            throw new Refusal(
                    "The cell does not show the text as typed. The sheet may have reformatted or refused it.");
        }
        attempt.invoke(control.node(), AtspiCalls.GRAB_FOCUS);
    }

    private void checkKeys(String text) {
        input.seat().requireKeys();
        if (text.contains("\t") || text.length() > MAX_KEYS) {
            throw new Refusal("This control takes text only as keys: at most " + MAX_KEYS + " characters, and no tab.");
        }
    }

    private static boolean shows(String shown, String typed) {
        return Typing.isShownByCell(typed, shown) || (typed.startsWith("=") && !shown.isEmpty());
    }

    /** A password is never read, so only its length can be compared, and Qt withholds even that. */
    private boolean holds(Control control, String expected) {
        Node node = control.node();
        int length = length(node);
        if (control.element().is(State.PASSWORD)) {
            return length == expected.length()
                    || length == expected.codePointCount(0, expected.length())
                    || node.toolkit == Toolkit.QT;
        }
        return attempt.ask(node.ref, AtspiCalls.text(0, length), BusMessage::string)
                .map(text -> text.replace('\u2029', '\n'))
                .filter(expected::equals)
                .isPresent();
    }

    private int length(Node node) {
        return attempt.ask(node.ref, AtspiCalls.TEXT_LENGTH, BusMessage::integer)
                .orElse(0);
    }
}
