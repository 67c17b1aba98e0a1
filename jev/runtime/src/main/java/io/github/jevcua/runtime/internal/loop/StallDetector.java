package io.github.jevcua.runtime.internal.loop;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Notices a run that has stalled or goes round in a circle. */
final class StallDetector {
    private static final int TRIES = 2;
    private static final int WAITS = 5;
    private static final int ACTIONS_WITHOUT_NEWS = 12;

    private record Move(long screen, Action action) {}

    private record Focus(long screen, ElementId on) {}

    private final TickFilter ticks;
    private final Set<Long> screens = new HashSet<>();
    private final Set<Focus> focuses = new HashSet<>();
    private final Set<Action> entries = new HashSet<>();
    private final List<Move> sinceNews = new ArrayList<>();

    StallDetector(TickFilter ticks) {
        this.ticks = ticks;
    }

    /** Call before each action. */
    void require(Action next, Snapshot now) {
        long screen = ticks.fingerprint(now);
        Action last = sinceNews.isEmpty() ? null : sinceNews.get(sinceNews.size() - 1).action;
        boolean newFocus = now.focused()
                .map(focused -> focuses.add(new Focus(screen, focused.id())))
                .orElse(false);
        // A password leaves no trace on screen, and Tab only moves the focus.
        boolean news =
                (last instanceof Action.Entry && entries.add(last)) || (last instanceof Action.Press && newFocus);
        if (screens.add(screen) || news) {
            sinceNews.clear();
        }
        int tries = Collections.frequency(sinceNews, new Move(screen, next));
        if (tries >= (next instanceof Action.Wait ? WAITS : TRIES) || sinceNews.size() >= ACTIONS_WITHOUT_NEWS) {
            boolean circling = sinceNews.stream().anyMatch(move -> move.screen != screen);
            throw new Halt(
                    ReasonCode.STALLED,
                    "The last " + sinceNews.size() + " actions "
                            + (circling ? "went round in a circle" : "changed nothing")
                            + ". Try another way to the goal.");
        }
    }

    void sent(Action action, Snapshot before) {
        sinceNews.add(new Move(ticks.fingerprint(before), action));
    }
}
