package io.github.jevcua.runtime;

import io.github.jevcua.core.internal.flow.StepWatch;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;

/** One caller's stay at the desktop, for a run or a single call: its turn, its record and its questions to the host. */
final class Visit implements AutoCloseable {
    final Session session;
    final Settings settings;
    final Turn turn;
    final Journal journal;
    final Approvals approvals;
    final StepWatch watch;

    Visit(Session session, RunOptions options, Journal journal) {
        this.session = session;
        this.settings = session.runtime.settings;
        Duration asked = Objects.requireNonNullElse(options.timeout, settings.timeout());
        this.turn = new Turn(
                session.runtime.desk,
                asked.compareTo(settings.timeout()) < 0 ? asked : settings.timeout(),
                session.stopped,
                options.cancellation);
        this.journal = journal;
        this.watch = options.watch;
        this.approvals = new Approvals(turn, settings, watch, journal, session.granted.getAndSet(null));
    }

    /** Waits out a pause, and says whether there was one, after which the screen may be anything. */
    boolean sitOutPause() {
        boolean paused = false;
        while (!session.resumed().isDone()) {
            if (session.mode() == Mode.NATIVE) {
                throw session.pausedHalt();
            }
            paused = true;
            try {
                turn.standAside(session.resumed(), Duration.ofDays(1));
            } catch (ExecutionException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
        return paused;
    }

    /** Returns once something that is no action on a control may be done. */
    void clear(Gate.Verdict verdict, String application, String what) {
        approvals.require(Question.about(application, what, verdict));
        sitOutPause();
    }

    @Override
    public void close() {
        turn.close();
    }
}
