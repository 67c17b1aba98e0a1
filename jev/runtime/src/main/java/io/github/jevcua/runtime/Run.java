package io.github.jevcua.runtime;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.Approval;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One subtask from start to result: finds the window, runs the {@link Loop}, and turns every ending into a result. */
final class Run {
    private static final System.Logger LOG = System.getLogger(Run.class.getName());

    private final Session session;
    private final Subtask subtask;
    private final RunOptions options;
    private final Journal journal;
    private final Visit visit;
    private Subtask masked;
    private @Nullable Workbench bench;
    private @Nullable Loop loop;

    Run(Session session, Subtask subtask, RunOptions options) {
        this.session = session;
        this.subtask = subtask;
        this.masked = subtask;
        this.options = options;
        this.journal = new Journal(Journal.newTraceId(), session.runtime.decider(), session.runtime.settings, options);
        this.visit = new Visit(session, options, journal);
    }

    SubtaskResult start() {
        return toEnd(() -> {
            Secrets secrets = session.secrets;
            secrets.noteInputsOf(subtask);
            secrets.teach(journal.redactor);
            masked = journal.redactor.mask(subtask);
            journal.started(masked);
            secrets.requireKnown(subtask);
        });
    }

    /** Goes on from the question that it handed back on, with the time and actions that it had left. */
    SubtaskResult resume(Approval answer) {
        return toEnd(() -> visit.approvals.answerDeferred(answer));
    }

    private SubtaskResult toEnd(Runnable first) {
        Halt ending = new Halt(ReasonCode.VERIFIED, "Every criterion was confirmed on screen.");
        try (visit) {
            first.run();
            session.workIn(Mode.SUBTASK, visit.turn, () -> {
                visit.turn.begin();
                visit.sitOutPause();
                attach().toSuccess();
                return true;
            });
        } catch (Halt halt) {
            ending = halt;
        } catch (RuntimeException bug) {
            // The planner must still learn which actions were sent. The message may hold screen text, so it is masked.
            LOG.log(
                    System.Logger.Level.ERROR,
                    "Run {0} failed: {1} at {2}",
                    journal.traceId,
                    journal.redactor.mask(bug.toString()),
                    Arrays.toString(bug.getStackTrace()));
            ending = new Halt(
                    ReasonCode.DESKTOP_ERROR, "The runtime failed (" + bug + "). Check the app before any retry.");
        }
        boolean waits = ending.code == ReasonCode.NEEDS_APPROVAL && visit.approvals.hasDeferred();
        return journal.finish(
                ending,
                masked,
                bench == null ? null : bench.trail(),
                waits ? session.runtime.tickets.issue(this) : null);
    }

    private Loop attach() {
        WindowFinder finder = new WindowFinder(visit, subtask.allowedRisks());
        if (loop != null && bench != null) {
            finder.again(bench.eyes().window());
            return loop;
        }
        Eyes eyes = new Eyes(visit, session.attach(finder, subtask.app()));
        Noise noise = new Noise();
        View first = eyes.firstLook();
        Trail trail = visit.watch.looksOnly() ? Trail.asFound(first, noise) : new Trail(first, noise);
        eyes.onLook(trail::glimpse);
        journal.attached(trail.view().shown());
        Gate gate = finder.gateFor(eyes.window().app());
        Function<Subtask, Hands> handsFor = inputs -> new Hands(visit, eyes, noise, gate, inputs);
        bench = new Workbench(visit.turn, eyes, handsFor.apply(subtask), handsFor, noise, trail, journal);
        loop = new Loop(session.runtime, options, masked, bench);
        return loop;
    }
}
