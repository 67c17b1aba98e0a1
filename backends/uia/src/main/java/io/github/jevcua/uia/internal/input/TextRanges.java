package io.github.jevcua.uia.internal.input;

import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.uia.internal.com.ComMethod;
import io.github.jevcua.uia.internal.com.ComObject;
import io.github.jevcua.uia.internal.com.ControlPattern;
import io.github.jevcua.uia.internal.com.Variants;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.tree.AutomationClient;
import io.github.jevcua.uia.internal.tree.Node;

/** The caret and the selection of a control that has the text pattern. */
final class TextRanges implements AutoCloseable {
    private static final int FALSE = 0;

    private final ComObject pattern;

    TextRanges(Node field) {
        pattern = AutomationClient.pattern(field.element(), ControlPattern.TEXT);
    }

    void moveCaretToEnd() {
        try (ComObject range = whole()) {
            startAfter(range, range);
            range.call(ComMethod.IUIAutomationTextRange_Select);
        }
    }

    /** The app does the search, since its idea of a character and of a line break may not be ours. */
    ComObject find(String text, int occurrence, Variants variants) {
        try (ComObject rest = whole()) {
            for (int passed = 0; ; passed++) {
                ComObject found = variants.withString(
                                text,
                                string -> rest.find(ComMethod.IUIAutomationTextRange_FindText, string, FALSE, FALSE))
                        .orElseThrow(Typing::noSuchText);
                if (passed == occurrence) {
                    return found;
                }
                try (found) {
                    startAfter(rest, found);
                }
            }
        }
    }

    boolean isSelected(ComObject range) {
        try (ComObject selections = pattern.get(ComMethod.IUIAutomationTextPattern_GetSelection)) {
            if (selections.integer(ComMethod.IUIAutomationTextRangeArray_get_Length) != 1) {
                return false;
            }
            try (ComObject only = selections.get(ComMethod.IUIAutomationTextRangeArray_GetElement, 0)) {
                return only.integer(ComMethod.IUIAutomationTextRange_Compare, range) != FALSE;
            }
        }
    }

    @Override
    public void close() {
        pattern.close();
    }

    private ComObject whole() {
        return pattern.get(ComMethod.IUIAutomationTextPattern_get_DocumentRange);
    }

    private static void startAfter(ComObject range, ComObject other) {
        range.call(
                ComMethod.IUIAutomationTextRange_MoveEndpointByRange,
                Win.TextPatternRangeEndpoint_Start,
                other,
                Win.TextPatternRangeEndpoint_End);
    }
}
