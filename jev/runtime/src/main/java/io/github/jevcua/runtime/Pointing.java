package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Glides the drawn cursor to where an action will go, and waits for it to arrive. */
final class Pointing {
    private final Turn turn;
    private final WindowRef window;
    private final Duration travel;

    Pointing(Visit visit, WindowRef window) {
        this.turn = visit.turn;
        this.window = window;
        this.travel = Duration.ofMillis(
                switch (visit.settings.cursor()) {
                    case OFF -> 0;
                    case BRISK -> 150;
                    case NATURAL -> 400;
                    case CALM -> 900;
                });
    }

    /** A key has no place on screen, and nor has an item of a closed menu. */
    void at(Action action, Snapshot screen) {
        if (action instanceof Action.Targeted targeted) {
            screen.find(targeted.target())
                    .filter(target -> !target.is(State.OFFSCREEN))
                    .map(Element::bounds)
                    .ifPresent(bounds -> at(bounds.centerX(), bounds.centerY()));
        }
    }

    void at(int x, int y) {
        if (travel.isZero()) {
            return;
        }
        Outcome drawn = turn.call((backend, deadline) -> backend.showCursor(window, x, y, travel, deadline));
        if (drawn.effect() == Effect.CONFIRMED) {
            // Nothing completes this: only the time, or a stop, ends the wait.
            turn.await(new CompletableFuture<Void>(), turn.deadline().atMost(travel));
        }
    }
}
