package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.dbus.BusMessage;
import io.github.jevcua.atspi.internal.dbus.MethodCall;
import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.Node;
import io.github.jevcua.atspi.internal.tree.Surface;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Types at the caret on a desktop that drops what the keyboard layout lacks. Each run of characters must show before the
 * next is sent. What is not ASCII is handed to the field itself, where it takes that.
 */
final class CheckedTyping {
    private static final Pattern RUN = Pattern.compile("[ -~]{1,16}|\\n|[^ -~\\n]+");
    private static final Pattern ASCII = Pattern.compile("[ -~\\n]*");

    private final ActionAttempt attempt;
    private final GuardedInput input;

    CheckedTyping(ActionAttempt attempt, GuardedInput input) {
        this.attempt = attempt;
        this.input = input;
    }

    static void requireAscii(String text) {
        if (!ASCII.matcher(text).matches()) {
            throw new Refusal("Wayland drops characters that the keyboard layout lacks, and this control does not show"
                    + " what arrives. Type only ASCII here, or use a text field.");
        }
    }

    void type(Surface surface, String text, BooleanSupplier stillFocused) {
        Optional<Control> field = Optional.empty();
        for (Matcher run = RUN.matcher(text); run.find(); ) {
            field = field.filter(known -> attempt.hasNow(known.node(), StateFlag.FOCUSED))
                    .or(() -> KeyNavigator.focused(attempt).filter(control -> caret(control.node()) >= 0));
            if (field.isEmpty()) {
                String rest = text.substring(run.start());
                requireAscii(rest);
                input.type(surface, rest, stillFocused);
                throw new Refusal(
                        "The keys were sent, but the control has no text that shows whether they arrived. Look again.");
            }
            typeRun(field.get(), run.group(), stillFocused);
        }
    }

    private void typeRun(Control field, String run, BooleanSupplier stillFocused) {
        Node node = field.node();
        List<Integer> replaced = selection(node);
        int start = replaced.get(0);
        if (ASCII.matcher(run).matches()
                || !TextEntry.isEditableNatively(attempt, node)
                || !stillFocused.getAsBoolean()) {
            input.type(field.surface(), run, stillFocused);
        } else {
            if (replaced.get(1) > start) {
                attempt.perform(
                        node, MethodCall.method(AtspiCalls.EDITABLE_TEXT, "DeleteText", start, replaced.get(1)));
            }
            int before = length(node);
            attempt.perform(node, TextEntry.insertion(node, start, run));
            attempt.invoke(node, AtspiCalls.caret(start + length(node) - before));
        }
        if (!attempt.await(() -> shows(field, start, run))) {
            throw new Refusal(
                    "Part of the text did not arrive as typed, so typing stopped. The keyboard layout may lack a"
                            + " character, Caps Lock may be on, or the app changed it. Look at what the field holds now.");
        }
    }

    /** A line break may start another paragraph, and a password shows only its length. */
    private boolean shows(Control field, int start, String run) {
        Node node = field.node();
        if (run.equals("\n")) {
            return caret(node) > start || !attempt.hasNow(node, StateFlag.FOCUSED);
        }
        if (field.element().is(State.PASSWORD)) {
            return caret(node) - start >= run.codePointCount(0, run.length());
        }
        int end = Math.min(length(node), start + run.length());
        return caret(node) > start
                && attempt.ask(node.ref, AtspiCalls.text(start, end), BusMessage::string)
                        .filter(shown -> shown.replace('\u00a0', ' ').startsWith(run.replace('\u00a0', ' ')))
                        .isPresent();
    }

    /** The start and end of what the next key replaces. */
    private List<Integer> selection(Node node) {
        int caret = caret(node);
        return attempt.ask(node.ref, AtspiCalls.SELECTION_RANGE, reply -> List.of(reply.integer(), reply.integer()))
                .filter(range -> range.get(0) >= 0 && range.get(1) > range.get(0))
                .orElse(List.of(caret, caret));
    }

    private int caret(Node node) {
        return attempt.ask(node.ref, AtspiCalls.CARET, BusMessage::integer).orElse(-1);
    }

    private int length(Node node) {
        return attempt.ask(node.ref, AtspiCalls.TEXT_LENGTH, BusMessage::integer)
                .orElse(0);
    }
}
