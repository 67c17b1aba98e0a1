package io.github.jevcua.runtime;

/** How a drawn cursor shows a watcher where the next action goes. It takes no focus or input. */
public enum Cursor {
    OFF,
    BRISK,
    NATURAL,
    CALM
}
