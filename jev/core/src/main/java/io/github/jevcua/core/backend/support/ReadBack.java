package io.github.jevcua.core.backend.support;

import io.github.jevcua.core.Element;

/** Ends an action with a {@link Refusal} unless the control shows what was entered. Each takes whether it does. */
public final class ReadBack {
    private ReadBack() {}

    public static void requireText(boolean shown) {
        require(shown, "The field does not read back as typed. It may limit or reformat its text.");
    }

    public static void requireNumber(Element control, boolean shown) {
        require(shown, control.label() + " did not keep that number. It may move in steps.");
    }

    public static void requireOption(Element comboBox, boolean shown) {
        require(shown, comboBox.label() + " does not show the option that was chosen. Look again.");
    }

    private static void require(boolean shown, String otherwise) {
        if (!shown) {
            throw new Refusal(otherwise);
        }
    }
}
