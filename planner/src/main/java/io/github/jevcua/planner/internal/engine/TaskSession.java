package io.github.jevcua.planner.internal.engine;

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
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.core.internal.flow.ActionRecord;
import io.github.jevcua.planner.internal.flow.Facts;
import io.github.jevcua.planner.internal.flow.StepPath;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.Narrowing;
import io.github.jevcua.planner.internal.store.Pause;
import io.github.jevcua.planner.internal.store.TaskBudget;
import io.github.jevcua.planner.internal.store.TaskLog;
import io.github.jevcua.runtime.Cancellation;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A task's session. It keeps to the task's budget, and pauses the task for every approval, a payment's included. */
final class TaskSession {
    /** A run that waits for approval. If that comes before its ticket expires, it goes on where it stopped. */
    private record Held(String ticket, TaskStepWatch watch) {}

    /** @param host the runtime's own approver */
    record Question(ApprovalRequest request, Approver host) {}

    private final TaskLog log;
    private final AcceptedAlerts alerts;
    private final JevRuntime runtime;
    private final BooleanSupplier askedToCancel;
    private final Session session;
    private final AtomicReference<@Nullable String> approved = new AtomicReference<>();

    private @Nullable Held held;
    private @Nullable Question question;
    private volatile Cancellation cancellation = new Cancellation();
    private volatile boolean stopped;

    /** Why the run under way was stopped from inside. Thrown there, it would be taken for a fault of the runtime. */
    private volatile @Nullable RuntimeException obstacle;

    private long clockStartNanos;
    private volatile boolean hasOpenedAnApp;

    /** Whether the decider did not understand the latest subtask. */
    volatile boolean notUnderstood;

    TaskSession(JevRuntime runtime, TaskLog log, AcceptedAlerts alerts, BooleanSupplier askedToCancel) {
        this.runtime = runtime;
        this.log = log;
        this.alerts = alerts;
        this.askedToCancel = askedToCancel;
        this.session = runtime.open(SessionOptions.defaults());
    }

    void takeTabsOf(TaskSession finished) {
        runtime.handTabsOn(finished.session, session);
    }

    void startClock() {
        clockStartNanos = System.nanoTime() - TimeUnit.MILLISECONDS.toNanos(log.clockMs());
        question = null;
    }

    long clockMs() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - clockStartNanos);
    }

    synchronized void stop() {
        stopped = true;
        cancellation.cancel();
    }

    void approve(@Nullable String fingerprint) {
        approved.set(fingerprint);
    }

    void learn(Facts facts) {
        facts.maskIn(session);
    }

    String mask(String text) {
        return session.mask(text);
    }

    /** Passes on the user's approval, if it was for this step. The step may look more than once before it acts. */
    private void offerApproval(TaskStepWatch watch) {
        Optional.ofNullable(approved.get())
                .flatMap(watch::digestIn)
                .ifPresent(digest -> runtime.grantDeferred(session, digest));
    }

    private void spendApproval(TaskStepWatch watch) {
        approved.updateAndGet(fingerprint ->
                fingerprint == null || watch.digestIn(fingerprint).isPresent() ? null : fingerprint);
    }

    Optional<Question> question() {
        return Optional.ofNullable(question);
    }

    /** Whether this step's run is still there to go on with, so that what it sent is in no doubt. */
    boolean holds(StepPath stepPath) {
        return held != null && held.watch.stepPath.key().equals(stepPath.key()) && approved.get() != null;
    }

    /** Pauses the task if the run ends at an action that needs approval. Any other ending is returned. */
    SubtaskResult run(
            String summary,
            Subtask subtask,
            StepPath stepPath,
            TaskStepWatch.Purpose purpose,
            @Nullable PickedRow row) {
        alerts.before(subtask);
        notUnderstood = false;
        Held earlier = holds(stepPath) ? held : null;
        held = null;
        TaskStepWatch watch =
                earlier != null ? earlier.watch : new TaskStepWatch(this, log, alerts, stepPath, purpose, row);
        RunOptions options = options(watch).build();
        SubtaskResult result;
        if (earlier == null) {
            // What a model improvised gets none of the host's standing allowances, and nothing gets payment.
            Set<Risk> risks = stepPath.rescued() ? Set.of() : narrowing().risks();
            offerApproval(watch);
            result = session.run(subtask.toBuilder().allowedRisks(risks).build(), options);
        } else {
            String fingerprint = approved.getAndSet(null);
            try {
                result = runtime.answer(earlier.ticket, Approval.GRANT);
            } catch (IllegalArgumentException expired) {
                approved.set(fingerprint);
                throw new RestartFromTop();
            }
        }
        if (!watch.looksOnly()) {
            spendApproval(watch);
        }
        throwObstacle();
        log.append(new LogEntry.Ran(
                new LogEntry.Result(
                        stepPath.key(),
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
        return result;
    }

    /** The session's window as it is now. */
    Snapshot look(StepPath stepPath) {
        return visit(stepPath, TaskStepWatch.Purpose.LOOK, options -> session.observe(null, options.build()))
                .snapshot();
    }

    /** The session's window in words, for a model. Its first page, as an overview would fold the menus away. */
    String outline(StepPath stepPath) {
        return visit(stepPath, TaskStepWatch.Purpose.LOOK, options -> session.outline(null, "", 1, options.build()));
    }

    /** @param onLaunch runs if the app had to be started, or the page loaded */
    Snapshot attach(AppSpec app, boolean afresh, StepPath stepPath, Runnable onLaunch) {
        if (!narrowing().allows(app)) {
            throw new StepFailure(
                    ReasonCode.DENIED, "The task's caller has not allowed that app. Allow it, and start again.");
        }
        hasOpenedAnApp = true;
        RunListener launches = event -> {
            if (event instanceof RunEvent.Handled handled) {
                if (handled.approved()) {
                    approved.set(null);
                }
                onLaunch.run();
            }
        };
        return visit(
                        stepPath,
                        afresh ? TaskStepWatch.Purpose.RELOAD : TaskStepWatch.Purpose.LOOK,
                        options ->
                                session.observe(app, options.listener(launches).build()))
                .snapshot();
    }

    private <T> T visit(StepPath stepPath, TaskStepWatch.Purpose purpose, Function<RunOptions.Builder, T> call) {
        TaskStepWatch watch = new TaskStepWatch(this, log, alerts, stepPath, purpose, null);
        try {
            RunOptions.Builder options = options(watch);
            offerApproval(watch);
            T seen = call.apply(options);
            throwObstacle();
            return seen;
        } catch (DesktopException e) {
            throwObstacle();
            throw e.code() == ReasonCode.NEEDS_APPROVAL
                    ? awaitApproval(watch)
                    : new StepFailure(e.code(), e.getMessage());
        }
    }

    private Narrowing narrowing() {
        return new Narrowing(log.start().context());
    }

    /** A page can lead to another site, and a flow that opens nothing works in whatever is in front. */
    void requireAllowed(String application) {
        if ((Origins.of(application).isPresent() || !hasOpenedAnApp)
                && !narrowing().allows(application)) {
            throw new StepFailure(
                    ReasonCode.DENIED,
                    "The task's caller has not allowed " + Text.quote(application) + ". Allow it, and start again.");
        }
    }

    void sending(StepPath stepPath, ActionRecord action, String description) {
        if (askedToCancel.getAsBoolean()) {
            stop();
            return;
        }
        duringRun(() -> log.append(new LogEntry.Sending(stepPath.key(), description, action)));
        // A fleet tells of a cancellation as it takes the entry.
        if (askedToCancel.getAsBoolean()) {
            stop();
        }
    }

    /** If the work fails, the run sends nothing more, and the failure is thrown once it has ended. */
    void duringRun(Runnable work) {
        try {
            work.run();
        } catch (UncheckedIOException | StepFailure e) {
            obstacle = e;
            cancellation.cancel();
        }
    }

    private synchronized void throwObstacle() {
        RuntimeException found = obstacle;
        if (found != null) {
            obstacle = null;
            cancellation = stopped ? cancellation : new Cancellation();
            throw found;
        }
    }

    /** Pauses or ends the task if it was stopped, or has spent its time. */
    void requireRunning(StepPath stepPath) {
        if (stopped || askedToCancel.getAsBoolean()) {
            throw Pause.interrupted(stepPath.key()).raise();
        }
        TaskBudget budget = log.budget();
        if (log.isFull()) {
            throw Pause.of(
                            Pause.Kind.FAILED,
                            "It has run a million steps, which is the most: hand over the rest as another task.",
                            stepPath.key())
                    .raise();
        } else if (clockMs() >= budget.millis()) {
            throw spent(budget.millis() / 1000 + " s", "--timeout", stepPath);
        }
    }

    String safe(String text) {
        return Text.plain(mask(text));
    }

    private RunOptions.Builder options(TaskStepWatch watch) {
        requireRunning(watch.stepPath);
        TaskBudget budget = log.budget();
        RunOptions.Builder options = RunOptions.builder()
                .watch(watch)
                .cancellation(cancellation)
                .timeout(Duration.ofMillis(Math.max(1, budget.millis() - clockMs())));
        log.start().context().forEach(options::context);
        if (!watch.looksOnly()) {
            requireActions(watch.stepPath);
            options.maxActions(budget.actions() - log.actions());
        }
        return options;
    }

    void requireActions(StepPath stepPath) {
        if (log.actions() >= log.budget().actions()) {
            throw spent(log.budget().actions() + " actions", "--max-actions", stepPath);
        }
    }

    private static Pause.Raised spent(String budget, String flag, StepPath stepPath) {
        return Pause.of(
                        Pause.Kind.FAILED,
                        "Its budget of " + budget + " ran out at step " + stepPath.key() + ": its host can raise that ("
                                + flag + " on the command line), and continue with the outcome again.",
                        stepPath.key())
                .settledBy(null, List.of())
                .raise();
    }

    private Pause.Raised awaitApproval(TaskStepWatch watch) {
        ApprovalRequest request = Objects.requireNonNull(watch.asked);
        String step = watch.stepPath.key();
        boolean pays = request.risks().contains(Risk.PURCHASE);
        String action = request.action() + " in " + request.application();
        String stakes = Text.furtherSentences(request.stakes());
        approved.set(null);
        if (pays || watch.isAtStop()) {
            return Pause.of(
                            Pause.Kind.CHECKPOINT,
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
                        Pause.Kind.NEEDS_APPROVAL,
                        action + " needs the user's approval, as " + request.reason() + "." + stakes,
                        step)
                .settledBy(watch.looksOnly() ? null : step, null)
                .approving(watch.fingerprint())
                .raise();
    }
}
