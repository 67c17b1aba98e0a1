package io.github.jevcua.runtime;

import java.time.Duration;

/** How a drawn cursor shows a watcher where the next action goes. It takes no focus or input. */
public enum Cursor {
    OFF(0),
    BRISK(150),
    NATURAL(400),
    CALM(900);

    final Duration travel;

    Cursor(int millis) {
        travel = Duration.ofMillis(millis);
    }
}
