package io.github.jevcua.uia.internal.input;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.ReadBack;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.uia.internal.com.ComMethod;
import io.github.jevcua.uia.internal.com.ComObject;
import io.github.jevcua.uia.internal.com.ControlPattern;
import io.github.jevcua.uia.internal.tree.Control;
import io.github.jevcua.uia.internal.win32.FrameWindow;

/** Selects text, and types at the caret, so that the text takes the format and the place of what is there. */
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
        input.requireTypeable(text);
        Element element = control.element();
        boolean isField = Typing.keepsFocus(element);
        FrameWindow frame = element.parent() == null || element.role() == Role.DIALOG
                ? input.activate(control.frame())
                : clicker.focus(control);
        input.type(frame, text, Chord.of(Key.ENTER), GuardedInput.KEY_GAP, () -> !isField || clicker.hasFocus(control));
        if (isField && element.value() != null) {
            ReadBack.requireText(attempt.awaitThat(control, now -> ReadBack.showsInserted(now.element(), text)));
        }
    }

    void select(Control control, String text, int occurrence) {
        if (!control.node().can(ControlPattern.TEXT) || control.node().isPassword()) {
            throw new Refusal(control.element().label() + " does not let its text be selected. Select it with keys.");
        }
        try (TextRanges ranges = new TextRanges(control.node());
                ComObject range = ranges.find(text, occurrence, attempt.automation.variants())) {
            // First, as a field that takes the focus may select all of its text.
            clicker.focus(control);
            attempt.permit.willSend(Transport.NATIVE);
            range.call(ComMethod.IUIAutomationTextRange_Select);
            ReadBack.requireSelection(attempt.await(() -> ranges.isSelected(range)));
        }
    }
}
