package io.github.jevcua.core.backend.support;

import io.github.jevcua.core.Element;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;

/** Numbers as controls show and take them. */
public final class ControlNumbers {
    private ControlNumbers() {}

    public static Optional<Double> parse(String text) {
        try {
            return Optional.of(new BigDecimal(text.strip()).doubleValue()).filter(Double::isFinite);
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** Twelve digits hide the noise of binary fractions, and a float's is hidden by reading it as one. */
    public static String format(double value) {
        BigDecimal decimal = value == (float) value && value != Math.rint(value)
                ? new BigDecimal(Float.toString((float) value))
                : new BigDecimal(value, new MathContext(12));
        return decimal.stripTrailingZeros().toPlainString();
    }

    /** @throws Refusal if the text is no number, or is outside the control's range */
    public static double acceptedBy(Element control, String text) {
        double number = parse(text)
                .orElseThrow(() -> new Refusal(control.label() + " takes a plain number, such as 5 or 2.5."));
        Element.Range range = control.range();
        if (range != null && (number < range.min() || number > range.max())) {
            throw new Refusal("%s takes a number from %s to %s."
                    .formatted(control.label(), format(range.min()), format(range.max())));
        }
        return number;
    }

    public static boolean same(double shown, double wanted) {
        return Math.abs(shown - wanted) <= 1e-6 * Math.max(1, Math.abs(wanted));
    }
}
