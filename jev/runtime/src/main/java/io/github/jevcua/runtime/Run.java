package io.github.jevcua.runtime;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One subtask from start to result: finds the window, runs the {@link Loop}, and turns every ending into a result. */
final class Run {
    private static final System.Logger LOG = System.getLogger(Run.class.getName());

    private final Session session;
    private final Turn turn;
    private final Subtask subtask;
    private final RunOptions options;
    private final Journal journal;
    private @Nullable Trail trail;

    Run(Session session, Turn turn, Subtask subtask, RunOptions options) {
        this.session = session;
        this.turn = turn;
        this.subtask = subtask;
        this.options = options;
        this.journal = new Journal(subtask, session.runtime.decider(), session.runtime.settings, options);
    }

    SubtaskResult toEnd() {
        try {
            prepare().toSuccess();
            return journal.finish(ReasonCode.VERIFIED, "Every criterion was confirmed on screen.", trail);
        } catch (Halt halt) {
            return journal.finish(halt.code, halt.reason(), trail);
        } catch (RuntimeException bug) {
            // The planner must still learn which actions were sent. The message may hold screen text, so it is masked.
            LOG.log(
                    System.Logger.Level.ERROR,
                    "Run {0} failed: {1} at {2}",
                    journal.traceId,
                    journal.redactor.mask(bug.toString()),
                    Arrays.toString(bug.getStackTrace()));
            return journal.finish(
                    ReasonCode.DESKTOP_ERROR,
                    "The runtime failed (" + bug + "). Check the app before any retry.",
                    trail);
        }
    }

    private Loop prepare() {
        Secrets secrets = session.runtime.secrets;
        secrets.noteInputsOf(subtask);
        secrets.teach(journal.redactor);
        Subtask masked = journal.redactor.mask(subtask);
        journal.started(masked);
        secrets.requireKnown(subtask);
        turn.begin();
        session.sitOutPause(turn);
        Eyes eyes = new Eyes(turn, session.attach(turn, subtask.app()), journal.redactor);
        Noise noise = new Noise();
        Trail started = new Trail(eyes.firstLook(), noise);
        trail = started;
        journal.attached(started.view().shown());
        Hands hands = new Hands(session, turn, eyes, noise, journal, subtask);
        return new Loop(session.runtime, options, masked, new Workbench(turn, eyes, hands, noise, started, journal));
    }
}
