package io.github.jevcua.runtime.internal.loop;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.approval.Tickets;
import io.github.jevcua.runtime.internal.apps.WindowFinder;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.outline.RunNews;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.secrets.Secrets;
import io.github.jevcua.runtime.internal.session.CallFactory;
import io.github.jevcua.runtime.internal.session.CallOptions;
import io.github.jevcua.runtime.internal.session.SessionState;
import io.github.jevcua.runtime.internal.steps.StepInputs;
import io.github.jevcua.runtime.internal.trace.RunJournal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One subtask from start to result: finds the window, runs the {@link DecisionLoop}, and turns every ending into a result. */
public final class SubtaskRun {
    private static final System.Logger LOG = System.getLogger(SubtaskRun.class.getName());

    private final SessionState session;
    private final Subtask given;
    private final Subtask subtask;
    private final StepWatch watch;
    private final DeciderChain deciders;
    private final Tickets<SubtaskRun> tickets;
    private final CallFactory.Call call;
    private final RunJournal journal;
    private Subtask masked;
    private @Nullable WindowRef window;
    private @Nullable ScreenHistory history;
    private @Nullable DecisionLoop loop;
    private Supplier<List<String>> newWindows = List::of;

    public SubtaskRun(
            CallFactory calls,
            SessionState session,
            DeciderChain deciders,
            Tickets<SubtaskRun> tickets,
            Subtask subtask,
            CallOptions options) {
        this.session = session;
        this.given = subtask;
        this.subtask = StepInputs.apply(subtask, session.ids::labelOf);
        this.masked = this.subtask;
        this.watch = options.watch();
        this.deciders = deciders;
        this.tickets = tickets;
        this.call = calls.newCall(session, options, new TickFilter(), RunJournal.newTraceId(), deciders.name());
        this.journal = call.journal;
    }

    public SubtaskResult start() {
        session.edits.beginRun();
        return toEnd(() -> {
            Secrets secrets = session.secrets;
            secrets.noteInputsOf(given);
            secrets.noteInputsOf(subtask);
            secrets.teach(journal.redactor);
            masked = journal.redactor.mask(subtask);
            journal.started(masked);
            secrets.requireKnown(subtask);
        });
    }

    /** Goes on from the question that it handed back on, with the time and actions that it had left. */
    public SubtaskResult resume(Approval answer) {
        return toEnd(() -> call.approvals.answerDeferred(answer));
    }

    private SubtaskResult toEnd(Runnable first) {
        Halt ending = new Halt(ReasonCode.VERIFIED, "Every criterion was confirmed on screen.");
        try (call) {
            first.run();
            session.control.work(false, call.lease, () -> {
                call.lease.begin();
                call.lease.sitOutPause();
                try {
                    attach().toSuccess();
                } finally {
                    journal.news(news());
                }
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
        boolean waits = ending.code == ReasonCode.NEEDS_APPROVAL && call.approvals.hasDeferred();
        return journal.finish(
                ending,
                masked,
                history,
                window == null ? null : session.ids.in(window),
                waits ? tickets.issue(this) : null);
    }

    private DecisionLoop attach() {
        WindowFinder finder = call.finder(subtask.allowedRisks());
        if (loop != null && window != null) {
            finder.again(window);
            return loop;
        }
        WindowObserver observer = call.attach(finder, subtask.app());
        WindowView first = observer.firstLook();
        ScreenHistory seen = watch.looksOnly()
                ? ScreenHistory.asFound(first, observer.ticks)
                : new ScreenHistory(first, observer.ticks);
        observer.onLook(seen::glimpse);
        journal.attached(seen.view().shown());
        window = observer.window();
        history = seen;
        newWindows = watch.looksOnly() ? List::of : finder.watchForNewWindows(observer.window());
        loop = new DecisionLoop(
                masked,
                call.limits,
                watch,
                deciders,
                call.lease,
                observer,
                call.executor(finder, observer, subtask),
                seen,
                session.ids.in(observer.window()),
                journal);
        return loop;
    }

    private List<String> news() {
        if (history == null || window == null || history.lastAction().isEmpty()) {
            return List.of();
        }
        Optional<String> unsaved = RunNews.unsaved(
                session.entriesIn(window).unsent(),
                history.latest(),
                button -> call.gate()
                        .words()
                        .saves(button.name(), !button.hints().region().isEmpty()));
        return Stream.of(
                        RunNews.onScreen(history),
                        newWindows.get().stream()
                                .map(title -> "The window " + Text.quote(title)
                                        + " has opened. Name it in app to work there."),
                        unsaved.stream())
                .flatMap(lines -> lines)
                .toList();
    }
}
