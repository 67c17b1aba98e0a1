package io.github.jevcua.core.backend.support;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.internal.Text;

/** Ends an action with a {@link Refusal} unless the control shows what was entered. Each takes whether it does. */
public final class ReadBack {
    private ReadBack() {}

    public static void requireText(boolean shown) {
        require(shown, "The field does not read back as typed. It may limit or reformat its text.");
    }

    /** An app may change the case, the quotes or the spacing of what is typed, so only letters and digits count. */
    public static boolean showsInserted(Element field, String text) {
        return field.hints().cut() || Text.letters(field.text()).contains(Text.letters(text));
    }

    public static void requireSelection(boolean shown) {
        require(shown, "The app does not show that text as selected. Select it with keys instead.");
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
