package io.github.jevcua.planner.task;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.host.Approver;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.Cancellation;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Observation;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A task's one way to the runtime. It holds the session, keeps to the budget, and never lets money move unasked. */
final class Hand {
    /** A run that waits for approval, and goes on from the middle if that comes in time. */
    private record Held(String ticket, Watch watch) {}

    /** @param host the runtime's own approver */
    record Question(ApprovalRequest request, Approver host) {}

    final TaskLog log;
    final AcceptedAlerts alerts;
    private final JevRuntime runtime;
    private final BooleanSupplier askedToCancel;
    private final Session session;
    private final Cancellation cancellation = new Cancellation();
    private final AtomicReference<@Nullable String> approved = new AtomicReference<>();
    private final AtomicInteger actions;

    private @Nullable Held held;
    private @Nullable Question question;
    private long clockStartNanos;

    Hand(JevRuntime runtime, TaskLog log, BooleanSupplier askedToCancel) {
        this.runtime = runtime;
        this.log = log;
        this.alerts = new AcceptedAlerts(log);
        this.askedToCancel = askedToCancel;
        this.session = runtime.open(SessionOptions.defaults());
        this.actions = new AtomicInteger(log.all(Entry.Sending.class).size());
    }

    void startClock() {
        clockStartNanos = System.nanoTime() - TimeUnit.MILLISECONDS.toNanos(log.clockMs());
        question = null;
    }

    long clockMs() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - clockStartNanos);
    }

    void stop() {
        cancellation.cancel();
    }

    void approve(@Nullable String fingerprint) {
        approved.set(fingerprint);
    }

    void learn(Facts facts) {
        facts.teach(session);
    }

    String mask(String text) {
        return session.mask(text);
    }

    /** Passes on the user's approval, if it was for this step. The step may look more than once before it acts. */
    private void offerApproval(Watch watch) {
        Optional.ofNullable(approved.get())
                .flatMap(watch::digestIn)
                .ifPresent(digest -> runtime.grantDeferred(session, digest));
    }

    private void spendApproval(Watch watch) {
        approved.updateAndGet(fingerprint ->
                fingerprint == null || watch.digestIn(fingerprint).isPresent() ? null : fingerprint);
    }

    Optional<Question> question() {
        return Optional.ofNullable(question);
    }

    /** Whether this step's run is still there to go on with, so that what it sent is in no doubt. */
    boolean holds(Place place) {
        return held != null && held.watch.place.key().equals(place.key()) && approved.get() != null;
    }

    /** Returns any ending but one that waits for approval. Empty if a held run has expired, so that nothing ran. */
    Optional<SubtaskResult> run(
            String summary, Subtask subtask, Place place, Watch.Manner manner, @Nullable OneRow row) {
        alerts.before(subtask);
        Held earlier = holds(place) ? held : null;
        held = null;
        Watch watch = earlier != null ? earlier.watch : new Watch(this, place, manner, row);
        RunOptions options = options(watch).build();
        SubtaskResult result;
        if (earlier == null) {
            // What a model improvised gets none of the host's standing allowances, and nothing gets payment.
            Set<Risk> risks = place.rescued() ? Set.of() : EnumSet.complementOf(EnumSet.of(Risk.PURCHASE));
            offerApproval(watch);
            result = session.run(subtask.toBuilder().allowedRisks(risks).build(), options);
        } else {
            String fingerprint = approved.getAndSet(null);
            try {
                result = runtime.answer(earlier.ticket, Approval.GRANT);
            } catch (IllegalArgumentException expired) {
                approved.set(fingerprint);
                return Optional.empty();
            }
        }
        if (!watch.looksOnly()) {
            spendApproval(watch);
        }
        log.append(new Entry.Ran(
                new TaskReport.Step(
                        place.key(),
                        safe(summary),
                        result.reasonCode(),
                        result.reason(),
                        result.riskyActions(),
                        result.traceId()),
                result.decisions(),
                clockMs()));
        if (result.reasonCode() == ReasonCode.NEEDS_APPROVAL) {
            String ticket = result.ticket();
            held = ticket == null ? null : new Held(ticket, watch);
            throw awaitApproval(watch);
        }
        return Optional.of(result);
    }

    /** The session's window as it is now. */
    Snapshot look(Place place) {
        return visit(place, Watch.Manner.LOOK, options -> session.observe(null, options.build()));
    }

    /** @param onLaunch runs if the app had to be started, or the page loaded */
    Snapshot attach(AppSpec app, boolean afresh, Place place, Runnable onLaunch) {
        RunListener launches = event -> {
            if (event instanceof RunEvent.Handled handled) {
                if (handled.approved()) {
                    approved.set(null);
                }
                onLaunch.run();
            }
        };
        return visit(
                place,
                afresh ? Watch.Manner.RELOAD : Watch.Manner.LOOK,
                options -> session.observe(app, options.listener(launches).build()));
    }

    private Snapshot visit(Place place, Watch.Manner manner, Function<RunOptions.Builder, Observation> call) {
        Watch watch = new Watch(this, place, manner, null);
        try {
            RunOptions.Builder options = options(watch);
            offerApproval(watch);
            return call.apply(options).snapshot();
        } catch (DesktopException e) {
            throw e.code() == ReasonCode.NEEDS_APPROVAL ? awaitApproval(watch) : new Setback(e.code(), e.getMessage());
        }
    }

    void sending(Place place, String action) {
        if (askedToCancel.getAsBoolean()) {
            cancellation.cancel();
            return;
        }
        log.append(new Entry.Sending(place.key(), action));
        actions.incrementAndGet();
    }

    /** Ends the walk if the task was stopped, or has spent its time. */
    void checkpoint(Place place) {
        if (cancellation.isCancelled() || askedToCancel.getAsBoolean()) {
            throw TaskLog.interrupted(place.key()).raise();
        }
        Budget budget = log.start().budget();
        if (clockMs() >= budget.millis() || log.isFull()) {
            throw spent(log.isFull() ? "100,000 log entries" : budget.millis() / 1000 + " s", place);
        }
    }

    String safe(String text) {
        return Text.plain(mask(text));
    }

    private RunOptions.Builder options(Watch watch) {
        checkpoint(watch.place);
        Budget budget = log.start().budget();
        RunOptions.Builder options = RunOptions.builder()
                .watch(watch)
                .cancellation(cancellation)
                .timeout(Duration.ofMillis(Math.max(1, budget.millis() - clockMs())));
        log.start().context().forEach(options::context);
        if (!watch.looksOnly()) {
            requireActions(watch.place);
            options.maxActions(budget.actions() - actions.get());
        }
        return options;
    }

    void requireActions(Place place) {
        if (actions.get() >= log.start().budget().actions()) {
            throw spent(log.start().budget().actions() + " actions", place);
        }
    }

    private static Pause.Raised spent(String budget, Place place) {
        return Pause.of(
                        TaskState.FAILED,
                        "Its budget of " + budget + " ran out at step " + place.key()
                                + ": hand over the rest as another task.",
                        place.key())
                .raise();
    }

    private Pause.Raised awaitApproval(Watch watch) {
        ApprovalRequest request = Objects.requireNonNull(watch.asked);
        String step = watch.place.key();
        boolean pays = request.risks().contains(Risk.PURCHASE);
        String action = request.action() + " in " + request.application();
        String stakes = request.stakes().isEmpty() ? "" : " " + String.join(". ", request.stakes()) + ".";
        approved.set(null);
        if (pays || watch.stopsAt(request)) {
            return Pause.of(
                            TaskState.CHECKPOINT,
                            "It stopped before " + action + (pays ? ", which would spend money" : "")
                                    + ", and left the window open for the user to finish." + stakes,
                            step)
                    .settledBy(step, null)
                    .approving(watch.fingerprint())
                    .raise();
        }
        Approver host = watch.host;
        question = host == null ? null : new Question(request, host);
        return Pause.of(
                        TaskState.NEEDS_APPROVAL,
                        action + " needs the user's approval, as " + request.reason() + "." + stakes,
                        step)
                .settledBy(watch.looksOnly() ? null : step, null)
                .approving(watch.fingerprint())
                .raise();
    }
}
