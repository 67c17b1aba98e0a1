package io.github.jevcua.runtime;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.WindowRef;

/** Looks at one window. */
final class Eyes {
    private final Turn turn;
    private final WindowRef window;
    private final Redactor redactor;

    Eyes(Turn turn, WindowRef window, Redactor redactor) {
        this.turn = turn;
        this.window = window;
        this.redactor = redactor;
    }

    WindowRef window() {
        return window;
    }

    View look() {
        return view(turn.call((backend, deadline) -> backend.observe(window, deadline)));
    }

    View lookAfresh() {
        return view(turn.call((backend, deadline) -> backend.observeAfresh(window, deadline)));
    }

    /** The revision once it has passed {@code since}, or {@code since} if {@code until} comes first. */
    long awaitChange(long since, Deadline until) {
        return turn.call((backend, deadline) -> backend.awaitChange(window, since, deadline.atMost(until.remaining())));
    }

    private View view(Snapshot raw) {
        Snapshot judged = NeighbourLabels.apply(raw);
        return new View(raw, judged, redactor.mask(judged));
    }
}
