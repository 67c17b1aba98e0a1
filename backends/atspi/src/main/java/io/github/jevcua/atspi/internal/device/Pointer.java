package io.github.jevcua.atspi.internal.device;

import io.github.jevcua.core.Direction;
import java.time.Duration;

/** A pointer that the back end can move and press. Points are in the screen's coordinates. */
public interface Pointer {
    int LEFT = 1;
    int RIGHT = 3;

    Duration FRAME = Duration.ofMillis(20);
    int DRAG_STEPS = 16;

    /** A destination learns what is on offer at one movement, and accepts it at a later one. */
    int DRAG_REST = 4;

    /** Whether the pointer was last moved to this column. */
    boolean isAt(int x);

    void move(int x, int y);

    void click(int button, int times);

    void wheel(Direction direction, int notches);

    /** Presses the left button until {@link #release}. */
    void hold();

    /** Lets go of the button if it is held. Any thread may call it. */
    void release();

    /** Holds the button and moves in steps. {@code afterEach} must let a frame pass: apps start a drag, and accept a drop, only frames later. */
    default void drag(int fromX, int fromY, int toX, int toY, Runnable afterEach) {
        hold();
        try {
            for (int step = 1; step <= DRAG_STEPS + DRAG_REST; step++) {
                int done = Math.min(step, DRAG_STEPS);
                move(
                        fromX + (toX - fromX) * done / DRAG_STEPS + (step > DRAG_STEPS ? step % 2 : 0),
                        fromY + (toY - fromY) * done / DRAG_STEPS);
                afterEach.run();
            }
        } finally {
            release();
        }
    }
}
