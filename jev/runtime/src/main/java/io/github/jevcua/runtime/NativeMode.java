package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.backend.DesktopException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A session's single calls: observations that hand out a state id, and actions that spend it. */
final class NativeMode {
    private static final Duration STATE_LIFETIME = Duration.ofMinutes(1);

    private record Issued(StateId id, Binding binding, View view, Deadline expiry) {}

    final String traceId = Journal.newTraceId();
    private final Session session;
    private final Noise noise = new Noise();
    private final AtomicReference<@Nullable Issued> issued = new AtomicReference<>();
    private final AtomicInteger steps = new AtomicInteger();
    Duration stateLifetime = STATE_LIFETIME;

    NativeMode(Session session) {
        this.session = session;
    }

    Observation observe(@Nullable AppSpec app, RunOptions options) {
        return read(options, visit -> {
            Binding binding = session.attach(new WindowFinder(visit, null), app);
            return issue(binding, new Eyes(visit, binding).firstLook());
        });
    }

    ActResult act(StateId state, Action action, RunOptions options) {
        return spend(state, action, options, (hands, view) -> hands.send(action, view));
    }

    ActResult clickAt(StateId state, int x, int y, RunOptions options) {
        return spend(state, null, options, (hands, view) -> hands.clickAt(x, y, view));
    }

    private ActResult spend(
            StateId state, @Nullable Action action, RunOptions options, BiFunction<Hands, View, Optional<Sent>> send) {
        Subtask.Builder offer = Subtask.builder().goal("A native action").verify("None");
        options.inputs.forEach(offer::input);
        if (action instanceof Action.Press press) {
            offer.shortcut(press.chord().toString(), "A key that the caller chose");
        }
        Subtask subtask = offer.build();
        session.secrets.noteInputsOf(subtask);
        return write(options, visit -> {
            Issued from = redeem(state);
            WindowFinder finder = new WindowFinder(visit, null);
            finder.again(from.binding.window());
            Eyes eyes = new Eyes(visit, from.binding);
            Sent sent = send.apply(
                            new Hands(
                                    visit,
                                    eyes,
                                    noise,
                                    finder.gateFor(from.binding.window().app()),
                                    subtask),
                            from.view)
                    .orElseThrow(NativeMode::stateChanged);
            Trail trail = new Trail(from.view, noise);
            trail.add(sent, "");
            visit.journal.sent(sent, subtask, 1, 0);
            String unsettled = "";
            try {
                trail.see(Settling.after(sent.action(), sent.before(), eyes, noise)
                        .toTheEnd());
                if (sent.action() instanceof Action.Click click) {
                    trail.see(Settling.untilReleased(click.target(), trail.view(), eyes, noise));
                }
            } catch (Halt halt) {
                // The action went out, so this is no refusal.
                unsettled = halt.reason();
            }
            visit.journal.settled(trail, steps.incrementAndGet());
            return new ActResult(
                    sent.outcome().effect(),
                    null,
                    visit.journal.safe((sent.outcome().detail() + " " + unsettled).strip()),
                    noise.relevant(from.view.shown(), trail.view().shown()),
                    unsettled.isEmpty() ? issue(from.binding, trail.view()) : null);
        });
    }

    private Observation issue(Binding binding, View view) {
        StateId id = new StateId("s" + Journal.newTraceId().substring(0, 8));
        issued.set(new Issued(id, binding, view, Deadline.after(stateLifetime)));
        return new Observation(id, view.shown());
    }

    /** Any attempt spends the state, so after a refusal only a new observation is accepted. */
    private Issued redeem(StateId state) {
        Issued latest = issued.getAndSet(null);
        if (latest == null || !latest.id.equals(state) || latest.expiry.expired()) {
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
    <T> T read(RunOptions options, Function<Visit, T> work) {
        try (Visit visit = visit(options)) {
            try {
                return begin(visit, work);
            } catch (Halt halt) {
                throw new DesktopException(halt.code, visit.journal.safe(halt.reason()));
            }
        }
    }

    /** A call that does, in native mode. A refusal is recorded, and comes back as a result. */
    ActResult write(RunOptions options, Function<Visit, ActResult> work) {
        try (Visit visit = visit(options)) {
            try {
                return session.workIn(
                        Mode.NATIVE,
                        visit.turn,
                        () -> begin(visit, unused -> {
                            visit.sitOutPause();
                            if (options.dryRun || visit.settings.dryRun()) {
                                throw new Halt(ReasonCode.DRY_RUN, "This is a dry run, so nothing was sent.");
                            }
                            return work.apply(visit);
                        }));
            } catch (Halt halt) {
                Effect effect = halt.code == ReasonCode.STALE ? Effect.STALE : Effect.NOT_SENT;
                visit.journal.refused(halt);
                return new ActResult(effect, halt.code, visit.journal.safe(halt.reason()), List.of(), null);
            }
        }
    }

    private Visit visit(RunOptions options) {
        return new Visit(session, options, new Journal(traceId, "native", session.runtime.settings, options));
    }

    private <T> T begin(Visit visit, Function<Visit, T> work) {
        session.secrets.teach(visit.journal.redactor);
        visit.turn.begin();
        return work.apply(visit);
    }
}
