package io.github.jevcua.core;

/** What a policy can ask for. It names an input and never holds text, so a policy cannot invent any. */
public sealed interface Action {
    Operation operation();

    /** An action on one element. */
    sealed interface Targeted extends Action {
        ElementId target();
    }

    /** An action that puts one of the subtask's inputs into an element. */
    sealed interface Entry extends Targeted {
        String input();
    }

    record Click(ElementId target) implements Targeted {
        @Override
        public Operation operation() {
            return Operation.CLICK;
        }
    }

    record DoubleClick(ElementId target) implements Targeted {
        @Override
        public Operation operation() {
            return Operation.DOUBLE_CLICK;
        }
    }

    record RightClick(ElementId target) implements Targeted {
        @Override
        public Operation operation() {
            return Operation.RIGHT_CLICK;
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
