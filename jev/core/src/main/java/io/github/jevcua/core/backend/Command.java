package io.github.jevcua.core.backend;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An {@link Action} as a back end gets it: with the text itself, and its target as the back end last reported it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "command")
public sealed interface Command {
    /** The control that the gate judged, which must still mean the same. */
    @Nullable
    Element target();

    /** Presses, toggles, selects or opens the control, as one click would. */
    record Click(Element target) implements Command {}

    /** Opens or activates an item. */
    record DoubleClick(Element target) implements Command {}

    record RightClick(Element target) implements Command {}

    /** Moves the pointer onto the control, and leaves it there. */
    record Hover(Element target) implements Command {}

    /** @param kind {@code CLICK}, {@code DOUBLE_CLICK}, {@code RIGHT_CLICK} or {@code HOVER} */
    record WithModifiers(Element target, Operation kind, Set<Modifier> modifiers) implements Command {}

    /**
     * Types at the caret, over any selection. A target that lacks the focus is given it first; a window or dialog stands
     * for whatever has the focus in it. The text has no line break or tab.
     */
    record Insert(Element target, String text) implements Command {
        @Override
        public String toString() {
            return "Insert[" + target.id() + "]";
        }
    }

    /** Selects one occurrence of the text, counted from 0, and leaves the focus there. */
    record SelectText(Element target, String text, int occurrence) implements Command {}

    /** Replaces the text, or adds to its end, and leaves the focus there. It presses no Enter, except to commit a cell. */
    record Type(Element target, String text, boolean append) implements Command {
        @Override
        public String toString() {
            return "Type[" + target.id() + "]";
        }
    }

    /** A number for a control with a range, refused when outside it; or the text of a combo box's option. */
    record SetValue(Element target, String value) implements Command {
        @Override
        public String toString() {
            return "SetValue[" + target.id() + "]";
        }
    }

    /** Goes to the window or its front dialog, never to another. The target, if any, must still have the focus. */
    record Press(@Nullable Element target, Chord chord) implements Command {}

    /** By a little less than one page, so that no row is skipped. */
    record Scroll(Element target, Direction direction) implements Command {}

    record Drag(Element target, Element destination) implements Command {}
}
