package io.github.jevcua.core;

/** Where the view moves: {@code DOWN} brings later content into sight. */
public enum Direction {
    UP,
    DOWN,
    LEFT,
    RIGHT
}
