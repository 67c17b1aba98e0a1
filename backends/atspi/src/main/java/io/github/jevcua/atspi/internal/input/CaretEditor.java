package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.dbus.BusMessage;
import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.Node;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.ReadBack;
import io.github.jevcua.core.backend.support.Typing;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Selects text, and types at the caret as a person would, so that the text takes the format and the place of what is there. */
final class CaretEditor {
    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final Clicker clicker;

    CaretEditor(ActionAttempt attempt, GuardedInput input, Clicker clicker) {
        this.attempt = attempt;
        this.input = input;
        this.clicker = clicker;
    }

    void insert(Control control, String text) {
        Element element = control.element();
        boolean isField = Typing.keepsFocus(element);
        if (!control.surface().popUp()) {
            input.activate(control.surface());
        }
        if (element.parent() != null) {
            clicker.focus(control);
        }
        BooleanSupplier stillFocused = () -> !isField || attempt.hasNow(control.node(), StateFlag.FOCUSED);
        if (input.seat().typesAnyCharacter()) {
            input.type(control.surface(), text, stillFocused);
        } else {
            new CheckedTyping(attempt, input).type(control.surface(), text, stillFocused);
        }
        if (isField && element.value() != null) {
            ReadBack.requireText(attempt.awaitThat(control, now -> ReadBack.showsInserted(now, text)));
        }
    }

    void select(Control control, String text, int occurrence) {
        Node node = control.node();
        int length = attempt.ask(node.ref, AtspiCalls.TEXT_LENGTH, BusMessage::integer)
                .orElse(0);
        String content = attempt.ask(node.ref, AtspiCalls.text(0, length), BusMessage::string)
                .orElse("")
                .replace('\u2029', '\n');
        int start = Typing.indexOf(content, text, occurrence);
        // Some toolkits count in UTF-16 units, and others in characters.
        boolean inUnits = length == content.length();
        int from = inUnits ? start : content.codePointCount(0, start);
        int to = inUnits ? start + text.length() : content.codePointCount(0, start + text.length());
        // A paragraph takes the focus with the caret.
        input.activate(control.surface());
        attempt.invoke(node, AtspiCalls.caret(from));
        clicker.focus(control);
        attempt.invoke(node, AtspiCalls.CLEAR_SELECTION);
        attempt.invoke(node, AtspiCalls.caret(from));
        attempt.permit.willSend(Transport.NATIVE);
        attempt.invoke(node, AtspiCalls.addSelection(from, to));
        ReadBack.requireSelection(attempt.await(() -> isSelected(node, from, to)));
    }

    /** After an emoji, Chromium gives a selection's place too low, though not its length or the caret at its end. */
    private boolean isSelected(Node node, int from, int to) {
        return attempt.ask(node.ref, AtspiCalls.SELECTION_RANGE, reply -> List.of(reply.integer(), reply.integer()))
                .filter(range -> range.get(1) - range.get(0) == to - from)
                .filter(range -> range.get(1) == to
                        || attempt.ask(node.ref, AtspiCalls.CARET, BusMessage::integer)
                                .equals(Optional.of(to)))
                .isPresent();
    }
}
