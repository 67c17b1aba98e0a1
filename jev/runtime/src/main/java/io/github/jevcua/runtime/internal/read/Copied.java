package io.github.jevcua.runtime.internal.read;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.language.internal.criteria.ReadRequest;

/** A value, and where it came from. */
public record Copied(Value value, Value.Source source) {
    /** Copies one text, or the characters of it that are asked for. */
    public static Copied text(Element element, ReadRequest range, int most, Snapshot screen) {
        String whole = TableRow.text(element, screen);
        int start = boundary(whole, Math.min(whole.length(), range.first() - 1));
        int wanted = boundary(whole, Math.max(start, Math.min(whole.length(), range.last())));
        int end = boundary(whole, Math.min(wanted, start + most));
        String missing = end < wanted
                ? "It has " + whole.length() + " characters: read the rest with \"from character " + (end + 1) + "\"."
                : element.hints().cut() && range.last() > whole.length()
                        ? element.role() == Role.DOCUMENT && !element.can(Operation.TYPE_TEXT)
                                ? "The app gives only the paragraphs in view. If there are more, scroll and read again."
                                : "The app gives only its first " + whole.length() + " characters."
                        : null;
        return new Copied(
                new Value.Single(whole.substring(start, end) + (missing == null ? "" : "…"), missing != null),
                new Value.Source(element.label(), missing));
    }

    private static int boundary(String text, int index) {
        return index > 0 && index < text.length() && Character.isLowSurrogate(text.charAt(index)) ? index - 1 : index;
    }
}
