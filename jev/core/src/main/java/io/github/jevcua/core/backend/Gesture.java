package io.github.jevcua.core.backend;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import java.util.Set;

/**
 * Input by pointer and keys that names no control, for apps that have no tree. Points are in the coordinates of the
 * elements. A back end refuses a point that is outside the window or covered by another.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "gesture")
public sealed interface Gesture {
    /** @param kind {@code CLICK}, {@code DOUBLE_CLICK} or {@code RIGHT_CLICK} */
    record Click(int x, int y, Operation kind) implements Gesture {}

    /** @param kind as for a click, or {@code HOVER} */
    record Point(int x, int y, Operation kind, Set<Modifier> modifiers) implements Gesture {}

    record Drag(int fromX, int fromY, int toX, int toY) implements Gesture {
        /** Where the pointer is after that many equal steps. An app knows a drag only by the moves on its way. */
        public int xAt(int step, int steps) {
            return fromX + (toX - fromX) * step / steps;
        }

        public int yAt(int step, int steps) {
            return fromY + (toY - fromY) * step / steps;
        }
    }

    record Wheel(int x, int y, Direction direction) implements Gesture {}

    /** Typed into whatever has the focus in the window. */
    record Keystrokes(String text) implements Gesture {
        @Override
        public String toString() {
            return "Keystrokes";
        }
    }

    /** How often the button goes down for that kind of {@link Point}. */
    static int clicks(Operation kind) {
        return switch (kind) {
            case HOVER -> 0;
            case DOUBLE_CLICK -> 2;
            default -> 1;
        };
    }
}
