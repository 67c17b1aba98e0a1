package io.github.jevcua.core;

import io.github.jevcua.core.internal.Ordered;
import java.util.Set;

/** What a policy can ask for. Text to enter is named as an input and never held, so a policy cannot invent any. */
public sealed interface Action {
    Operation operation();

    /** An action on one element. */
    sealed interface Targeted extends Action {
        ElementId target();
    }

    /** An action of the pointer, with any keys that are held meanwhile. */
    sealed interface Pointed extends Targeted {
        Set<Modifier> modifiers();

        /** @param kind {@code CLICK}, {@code DOUBLE_CLICK}, {@code RIGHT_CLICK} or {@code HOVER} */
        static Pointed of(Operation kind, ElementId target, Set<Modifier> modifiers) {
            Set<Modifier> held = Ordered.copyOf(Modifier.class, modifiers);
            return switch (kind) {
                case CLICK -> new Click(target, held);
                case DOUBLE_CLICK -> new DoubleClick(target, held);
                case RIGHT_CLICK -> new RightClick(target, held);
                case HOVER -> new Hover(target, held);
                default -> throw new IllegalArgumentException(kind + " is no action of the pointer.");
            };
        }
    }

    /** An action that puts one of the subtask's inputs into an element. */
    sealed interface Entry extends Targeted {
        String input();
    }

    record Click(ElementId target, Set<Modifier> modifiers) implements Pointed {
        public Click(ElementId target) {
            this(target, Set.of());
        }

        @Override
        public Operation operation() {
            return Operation.CLICK;
        }
    }

    record DoubleClick(ElementId target, Set<Modifier> modifiers) implements Pointed {
        public DoubleClick(ElementId target) {
            this(target, Set.of());
        }

        @Override
        public Operation operation() {
            return Operation.DOUBLE_CLICK;
        }
    }

    record RightClick(ElementId target, Set<Modifier> modifiers) implements Pointed {
        public RightClick(ElementId target) {
            this(target, Set.of());
        }

        @Override
        public Operation operation() {
            return Operation.RIGHT_CLICK;
        }
    }

    record Hover(ElementId target, Set<Modifier> modifiers) implements Pointed {
        @Override
        public Operation operation() {
            return Operation.HOVER;
        }
    }

    /**
     * Types at the caret of the target, which may be the window itself for whatever has the focus there.
     *
     * @param part which piece of the input, from 0. Line breaks and tabs part the pieces, and are pressed as keys.
     */
    record Insert(ElementId target, String input, int part) implements Entry {
        @Override
        public Operation operation() {
            return Operation.INSERT_TEXT;
        }
    }

    /** @param occurrence which one in the field's text, from 0 */
    record SelectText(ElementId target, String text, int occurrence) implements Targeted {
        @Override
        public Operation operation() {
            return Operation.SELECT_TEXT;
        }
    }

    record Type(ElementId target, String input) implements Entry {
        @Override
        public Operation operation() {
            return Operation.TYPE_TEXT;
        }
    }

    record Append(ElementId target, String input) implements Entry {
        @Override
        public Operation operation() {
            return Operation.APPEND_TEXT;
        }
    }

    record SetValue(ElementId target, String input) implements Entry {
        @Override
        public Operation operation() {
            return Operation.SET_VALUE;
        }
    }

    /** A key or hotkey, sent to the focused control. */
    record Press(Chord chord) implements Action {
        @Override
        public Operation operation() {
            return chord.modifiers().isEmpty() ? Operation.PRESS_KEY : Operation.HOTKEY;
        }
    }

    /** Scrolls an element by a little less than one page. */
    record Scroll(ElementId target, Direction direction) implements Targeted {
        @Override
        public Operation operation() {
            return Operation.SCROLL;
        }
    }

    record Drag(ElementId target, ElementId destination) implements Targeted {
        @Override
        public Operation operation() {
            return Operation.DRAG_TO;
        }
    }

    /** Waits for the screen to change, two seconds at most. */
    record Wait() implements Action {
        @Override
        public Operation operation() {
            return Operation.WAIT;
        }
    }
}
