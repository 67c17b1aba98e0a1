package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.act.ActionExecutor;
import io.github.jevcua.runtime.internal.apps.WindowFinder;
import io.github.jevcua.runtime.internal.desktop.BackendRouter;
import io.github.jevcua.runtime.internal.desktop.PageAccess;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.observe.Settling;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.observe.WindowScope;
import io.github.jevcua.runtime.internal.outline.Outline;
import io.github.jevcua.runtime.internal.safety.GateVerdict;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import io.github.jevcua.runtime.internal.screen.Titles;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.session.CallFactory;
import io.github.jevcua.runtime.internal.session.SessionState;
import io.github.jevcua.runtime.internal.trace.RunJournal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A session's single calls: observations that hand out a state id, and actions that spend it. */
final class NativeCalls {
    private static final Duration STATE_LIFETIME = Duration.ofMinutes(1);

    /** An observation that one action may be sent on, until it expires. */
    private record IssuedState(StateId id, WindowScope scope, WindowView view, Deadline expiry) {}

    final String traceId = RunJournal.newTraceId();
    final SessionState session;
    private final CallFactory calls;
    private final TickFilter ticks = new TickFilter();
    private final AtomicReference<@Nullable IssuedState> issued = new AtomicReference<>();
    private final AtomicInteger steps = new AtomicInteger();

    NativeCalls(CallFactory calls, SessionState session) {
        this.calls = calls;
        this.session = session;
    }

    Observation observe(@Nullable AppSpec app, RunOptions options) {
        return read(options, call -> {
            WindowObserver observer = call.attach(call.finder(null), app);
            return issue(observer, observer.firstLook());
        });
    }

    /** @param page 0 for the overview */
    String outline(@Nullable AppSpec app, String find, int page, RunOptions options) {
        return read(options, call -> {
            WindowObserver observer = call.attach(call.finder(null), app);
            WindowView view = Settling.untilLoaded(observer.firstLook(), observer);
            Outline outline = new Outline(Titles.safe(view.shown()), session.ids.in(observer.window()));
            return page == 0 && find.isBlank() ? outline.overview() : outline.page(find, Math.max(1, page));
        });
    }

    PageAccess pageAccess() {
        return calls.access.pages();
    }

    List<AvailableApp> apps() {
        return read(RunOptions.defaults(), call -> call.finder(null).available()).stream()
                .map(app -> new AvailableApp(app.name(), app.windows()))
                .toList();
    }

    ActResult act(StateId state, Action action, RunOptions options) {
        return spend(state, action, options, (executor, view) -> executor.send(action, view));
    }

    ActResult clickAt(StateId state, int x, int y, RunOptions options) {
        return spend(state, null, options, (executor, view) -> executor.clickAt(x, y, view));
    }

    private ActResult spend(
            StateId state,
            @Nullable Action action,
            RunOptions options,
            BiFunction<ActionExecutor, WindowView, Optional<SentAction>> send) {
        Subtask.Builder offer = Subtask.builder().goal("A native action").verify("None");
        options.call.inputs().forEach(offer::input);
        if (action instanceof Action.Press press) {
            offer.shortcut(press.chord().toString(), "A key that the caller chose");
        }
        Subtask subtask = offer.build();
        session.secrets.noteInputsOf(subtask);
        return write(options, call -> {
            IssuedState from = redeem(state);
            WindowFinder finder = call.finder(null);
            finder.again(from.scope().window());
            WindowObserver observer = call.observer(from.scope());
            SentAction sent = send.apply(call.executor(finder, observer, subtask), from.view())
                    .orElseThrow(NativeCalls::stateChanged);
            ScreenHistory history = new ScreenHistory(from.view(), ticks);
            history.add(sent, "");
            call.journal.sent(sent, subtask, "native", 1, 0);
            String unsettled = "";
            try {
                history.see(Settling.after(sent, observer).toTheEnd());
                if (sent.action() instanceof Action.Click click) {
                    history.see(Settling.untilReleased(click.target(), history.view(), observer));
                }
            } catch (Halt halt) {
                // The action went out, so this is no refusal.
                unsettled = halt.reason();
            }
            call.journal.settled(history, steps.incrementAndGet());
            return new ActResult(
                    sent.outcome().effect(),
                    null,
                    call.journal.safe((sent.outcome().detail() + " " + unsettled).strip()),
                    ticks.relevant(from.view().shown(), history.view().shown()),
                    unsettled.isEmpty() ? issue(observer, history.view()) : null);
        });
    }

    private Observation issue(WindowObserver observer, WindowView view) {
        StateId id = new StateId("s" + RunJournal.newTraceId().substring(0, 8));
        issued.set(new IssuedState(id, observer.scope(), view, observer.after(STATE_LIFETIME)));
        return new Observation(id, view.shown());
    }

    /** Any attempt spends the state, so after a refusal only a new observation is accepted. */
    private IssuedState redeem(StateId state) {
        IssuedState latest = issued.getAndSet(null);
        if (latest == null || !latest.id().equals(state) || latest.expiry().expired()) {
            throw new Halt(
                    ReasonCode.STALE,
                    "The state id is spent, expired or another session's, so nothing was sent. Observe again.");
        }
        return latest;
    }

    private static Halt stateChanged() {
        return new Halt(
                ReasonCode.STALE, "The state changed since it was observed, so nothing was sent. Observe again.");
    }

    void forgetState() {
        issued.set(null);
    }

    /** A call that sends no input, in either mode. */
    <T> T read(RunOptions options, Function<CallFactory.Call, T> work) {
        try (CallFactory.Call call = calls.newCall(session, options.call, ticks, traceId, "native")) {
            try {
                return begin(call, work);
            } catch (Halt halt) {
                throw new DesktopException(halt.code, call.journal.safe(halt.reason()));
            }
        }
    }

    /** A call that does, in native mode. A refusal is recorded, and comes back as a result. */
    ActResult write(RunOptions options, Function<CallFactory.Call, ActResult> work) {
        try (CallFactory.Call call = calls.newCall(session, options.call, ticks, traceId, "native")) {
            try {
                return session.control.work(
                        true,
                        call.lease,
                        () -> begin(call, unused -> {
                            call.lease.sitOutPause();
                            if (call.limits.dryRun()) {
                                throw new Halt(ReasonCode.DRY_RUN, "This is a dry run, so nothing was sent.");
                            }
                            return work.apply(call);
                        }));
            } catch (Halt halt) {
                Effect effect = halt.code == ReasonCode.STALE ? Effect.STALE : Effect.NOT_SENT;
                call.journal.refused(halt);
                return new ActResult(effect, halt.code, call.journal.safe(halt.reason()), List.of(), null);
            }
        }
    }

    private <T> T begin(CallFactory.Call call, Function<CallFactory.Call, T> work) {
        session.secrets.teach(call.journal.redactor);
        call.lease.begin();
        return work.apply(call);
    }

    /** Sends something that is no action on a control, once the gate and the host have agreed. */
    ActResult perform(
            CallFactory.Call call,
            GateVerdict verdict,
            String application,
            String what,
            BiFunction<BackendRouter, Deadline, Outcome> sending) {
        session.control.requireBudget();
        call.approvals.require(verdict, application, what);
        return performCleared(call, verdict, application, what, sending);
    }

    /** For a call whose verdict asks nothing, or has been granted. */
    ActResult performCleared(
            CallFactory.Call call,
            GateVerdict verdict,
            String application,
            String what,
            BiFunction<BackendRouter, Deadline, Outcome> sending) {
        session.control.requireBudget();
        call.lease.sitOutPause();
        Outcome outcome = requireSent(call.lease.send(sending));
        call.journal.handled(application, what, outcome, verdict);
        session.control.countAction();
        return ActResult.of(outcome.effect(), call.journal.safe(outcome.detail()));
    }

    static Outcome requireSent(Outcome outcome) {
        return switch (outcome.effect()) {
            case STALE -> throw new Halt(ReasonCode.STALE, outcome.detail());
            case NOT_SENT -> throw new Halt(ReasonCode.ACTION_FAILED, outcome.detail());
            case CONFIRMED, UNPROVEN -> outcome;
        };
    }
}
