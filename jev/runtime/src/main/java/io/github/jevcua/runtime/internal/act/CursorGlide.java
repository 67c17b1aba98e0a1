package io.github.jevcua.runtime.internal.act;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.runtime.internal.desktop.DesktopLease;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Glides the drawn cursor to where an action will go, and waits for it to arrive. */
public final class CursorGlide {
    private final DesktopLease lease;
    private final WindowRef window;
    private final Duration travel;

    /** @param travel zero for no cursor */
    public CursorGlide(DesktopLease lease, WindowRef window, Duration travel) {
        this.lease = lease;
        this.window = window;
        this.travel = travel;
    }

    /** A key has no place on screen, and nor has an item of a closed menu. */
    void at(Action action, Snapshot screen) {
        ControlContext.target(action, screen)
                .filter(target -> !target.is(State.OFFSCREEN))
                .map(Element::bounds)
                .ifPresent(bounds -> at(bounds.centerX(), bounds.centerY()));
    }

    void at(int x, int y) {
        if (travel.isZero()) {
            return;
        }
        Outcome drawn = lease.call(window, (backend, own, deadline) -> backend.showCursor(own, x, y, travel, deadline));
        if (drawn.effect() == Effect.CONFIRMED) {
            // Nothing completes this: only the time, or a stop, ends the wait.
            lease.await(new CompletableFuture<Void>(), lease.deadline().atMost(travel));
        }
    }
}
