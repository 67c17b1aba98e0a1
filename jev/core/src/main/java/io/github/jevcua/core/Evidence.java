package io.github.jevcua.core;

import org.jspecify.annotations.Nullable;

/**
 * The verdict on one criterion or check.
 *
 * @param element the control that shows it, such as {@code text field "Display"}; null if none does
 * @param detail what that control shows, or why the criterion is not met
 */
public record Evidence(
        String criterion, Verdict verdict, @Nullable String element, String detail) {
    public enum Verdict {
        SATISFIED,
        NOT_SATISFIED,
        UNKNOWN
    }

    public static Evidence of(String criterion, Verdict verdict, @Nullable Element element, String detail) {
        return new Evidence(criterion, verdict, element == null ? null : element.label(), detail);
    }

    public boolean satisfied() {
        return verdict == Verdict.SATISFIED;
    }
}
