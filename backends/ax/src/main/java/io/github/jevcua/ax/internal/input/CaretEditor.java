package io.github.jevcua.ax.internal.input;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.AxApi;
import io.github.jevcua.ax.internal.ffi.UiElement;
import io.github.jevcua.ax.internal.tree.Control;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.support.ReadBack;
import io.github.jevcua.core.backend.support.Typing;

/** Selects text, and types at the caret, so that the text takes the format and the place of what is there. */
final class CaretEditor {
    private final ActionAttempt attempt;
    private final GuardedInput input;

    CaretEditor(ActionAttempt attempt, GuardedInput input) {
        this.attempt = attempt;
        this.input = input;
    }

    void insert(Control control, String text) {
        Element element = control.element();
        boolean isField = Typing.keepsFocus(element);
        if (element.parent() != null && element.role() != Role.DIALOG) {
            input.focus(control);
        }
        UiElement window = input.activate();
        input.type(
                text,
                Chord.of(Key.ENTER),
                Chord.of(Key.TAB),
                () -> isField ? input.hasFocus(control) : input.isActive(window));
        if (isField && element.value() != null) {
            ReadBack.requireText(attempt.await(() -> attempt.look()
                    .find(element.id())
                    .filter(now -> ReadBack.showsInserted(now.element(), text))
                    .isPresent()));
        }
    }

    void select(Control control, String text, int occurrence) {
        UiElement field = control.ui();
        int start = Typing.indexOf(attempt.value(field).text(Attribute.VALUE), text, occurrence);
        AxApi.Range wanted = new AxApi.Range(start, text.length());
        // First, as a field that takes the focus selects all of its text.
        input.focus(control);
        ReadBack.requireSelection(attempt.set(field, Attribute.SELECTED_RANGE, wanted)
                && attempt.await(
                        () -> attempt.ax.read(field, Attribute.SELECTED_RANGE).has(Attribute.SELECTED_RANGE, wanted)));
    }
}
