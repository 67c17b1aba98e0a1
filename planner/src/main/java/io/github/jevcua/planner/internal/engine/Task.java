package io.github.jevcua.planner.internal.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.model.chat.ChatModel;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.WriteFailures;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import io.github.jevcua.planner.internal.drafting.DraftException;
import io.github.jevcua.planner.internal.drafting.FlowWriter;
import io.github.jevcua.planner.internal.drafting.OpenWindows;
import io.github.jevcua.planner.internal.flow.Facts;
import io.github.jevcua.planner.internal.flow.FlowCheck;
import io.github.jevcua.planner.internal.flow.FlowDefinition;
import io.github.jevcua.planner.internal.flow.RowsCheck;
import io.github.jevcua.planner.internal.flow.StepPath;
import io.github.jevcua.planner.internal.store.Ceiling;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.Pause;
import io.github.jevcua.planner.internal.store.TaskLog;
import io.github.jevcua.planner.internal.store.TaskStorage;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One task that this program holds. It has a thread while it runs, and none while it is paused. */
public final class Task {
    private static final System.Logger LOG = System.getLogger(Task.class.getName());

    final String id;
    public final TaskLog log;
    private final JevRuntime runtime;
    private final @Nullable ChatModel model;
    private final TaskStorage storage;
    private final AcceptedAlerts alerts;
    private final TaskSession session;
    private final WindowTracker windows;
    private final Map<String, String> secrets = new ConcurrentHashMap<>();

    private final List<Facts> given = new CopyOnWriteArrayList<>();
    private volatile boolean cancelled;
    private volatile boolean working;
    private boolean released;
    private @Nullable CompletableFuture<Approval> question;

    /** @param storage held by the caller, and this task's to close */
    public Task(String id, JevRuntime runtime, @Nullable ChatModel model, TaskStorage storage) {
        this.id = id;
        this.runtime = runtime;
        this.model = model;
        this.storage = storage;
        this.log = new TaskLog(storage);
        this.alerts = new AcceptedAlerts(log);
        this.session = new TaskSession(runtime, log, alerts, this::isCancelled);
        this.windows = new WindowTracker(session, log);
        if (log.hasBegun() && log.halted().isEmpty()) {
            log.take(new LogEntry.Halted(Pause.interrupted(null), null, log.clockMs()));
        }
    }

    /** Says that what the log holds was done on another desktop. */
    public void moved() {
        windows.moved();
    }

    /** Has it load its pages in the tabs of a task that is done. */
    public void takeTabsOf(Task done) {
        session.takeTabsOf(done.session);
    }

    synchronized void start(TaskSpec spec, Ceiling ceiling) {
        session.learn(spec.facts());
        spec.rows().forEach((name, table) -> RowsCheck.requireNoSecret(name, table, session::mask));
        log.append(spec.started(spec.budgetUnder(ceiling), session::mask));
        supply(spec.facts());
        spec.work().forEach(log::append);
        run();
    }

    TaskKeeper.Found found() {
        return new TaskKeeper.Found(id, log, true);
    }

    /** After a cancellation that another program has asked for. */
    TaskKeeper.Found asItStands() {
        if (isCancelled()) {
            cancel();
        }
        return found();
    }

    synchronized void exclusively(Consumer<Task> change) {
        change.accept(this);
    }

    public synchronized void answer(TaskKeeper.Answer answer) {
        if (answer.approval() != null) {
            approve(answer.approval());
            return;
        }
        session.learn(answer.inputs());
        supply(answer.inputs());
        Optional.ofNullable(answer.consequence()).ifPresent(log::append);
        run();
    }

    private synchronized void approve(Approval answer) {
        Pause pause = log.halted().orElseThrow().pause();
        if (answer == Approval.GRANT) {
            session.approve(pause.approval());
            run();
        } else if (answer == Approval.DENY) {
            halt(
                    Pause.of(
                            Pause.Kind.FAILED,
                            "The user declined the action at step " + pause.step() + ", so the task ended there.",
                            pause.step()),
                    null);
        }
    }

    public synchronized void cancel() {
        Optional<Pause> pause = log.halted().map(LogEntry.Halted::pause);
        if (pause.filter(Pause::hasEnded).isEmpty()) {
            cancelled = true;
            session.stop();
            pause.ifPresent(waiting -> halt(waiting, null));
        }
    }

    /** Stops it as a crash would, so that another program can continue it. */
    public void stop() {
        session.stop();
    }

    /** Gives up the file. A task that still waits for a chat model does so when that call ends. */
    public void release() {
        if (working) {
            log.awaitHalt(Deadline.after(Duration.ofSeconds(2)));
        }
        synchronized (this) {
            released = true;
            withdrawQuestion();
            if (!working) {
                storage.close();
            }
        }
    }

    private void supply(Facts facts) {
        given.add(facts);
        facts.secret.forEach((name, value) -> secrets.put(Text.letters(name), value));
        Map<String, String> open = new LinkedHashMap<>();
        List<String> secret = new ArrayList<>(facts.secret.keySet());
        facts.open.forEach((name, value) -> {
            // A fact that repeats a secret is a secret too.
            if (session.mask(value).equals(value)) {
                open.put(name, value);
            } else {
                secrets.put(Text.letters(name), value);
                secret.add(name);
            }
        });
        if (!facts.names().isEmpty()) {
            log.append(new LogEntry.Supplied(open, secret));
        }
    }

    private void run() {
        withdrawQuestion();
        log.append(new LogEntry.Resumed());
        session.startClock();
        working = true;
        DaemonThreads.start("jev-task-" + id, this::work);
    }

    private void work() {
        Pause pause;
        try {
            pause = runFlow();
        } catch (Pause.Raised raised) {
            pause = raised.pause;
        } catch (DraftException | DesktopException e) {
            pause = Pause.of(Pause.Kind.FAILED, String.valueOf(e.getMessage()), null)
                    .settledBy(null, List.of());
        } catch (UncheckedIOException e) {
            pause = unstored(e);
        } catch (RuntimeException bug) {
            LOG.log(
                    System.Logger.Level.ERROR,
                    "Task {0} failed: {1} at {2}",
                    id,
                    bug.getClass(),
                    Arrays.toString(bug.getStackTrace()));
            pause = Pause.of(
                    Pause.Kind.FAILED,
                    "It failed unexpectedly (" + bug.getClass().getSimpleName() + "): check the app before any retry.",
                    null);
        }
        synchronized (this) {
            halt(pause, session.clockMs());
            working = false;
            if (released) {
                release();
            } else if (!isCancelled()) {
                session.question().ifPresent(this::ask);
            }
        }
    }

    private Pause runFlow() {
        FlowDefinition flow = flow();
        while (true) {
            TaskVariables scope = new TaskVariables(flow, log, secrets);
            RescuePlanner rescue = model == null ? null : new RescuePlanner(model, runtime, session, log, flow, scope);
            try {
                new TaskStepRunner(flow, session, log, scope, windows, new FailureHandler(session, log, alerts, rescue))
                        .runFlow();
                return Pause.of(Pause.Kind.DONE, doneSummary(List.of()), null);
            } catch (RestartFromTop again) {
                session.requireRunning(StepPath.START);
            }
        }
    }

    /** @param unfilled the fields of the output that were left null */
    private String doneSummary(List<String> unfilled) {
        List<String> unproven = log.settledByCaller();
        List<String> replaced = log.replacedByModel();
        return "Every step is done"
                + (unproven.isEmpty() ? "" : ", with step " + String.join(", ", unproven) + " on the caller's word")
                + (replaced.isEmpty() ? "" : ", with a model's steps in place of step " + String.join(", ", replaced))
                + (unfilled.isEmpty() ? "." : ", but nothing that was read fits " + String.join(", ", unfilled) + ".");
    }

    private FlowDefinition flow() {
        if (log.all(LogEntry.Planned.class).isEmpty()) {
            if (model == null) {
                throw new DraftException(
                        "The task has no flow yet, and there is no chat model to write one. Configure a planner.");
            }
            FlowDefinition written = FlowWriter.write(
                    model,
                    runtime,
                    log,
                    openWindows(),
                    flow -> FlowCheck.against(flow, secrets.keySet(), session::mask));
            log.append(new LogEntry.Planned(written.json()));
        }
        return FlowDefinition.parse(log.all(LogEntry.Planned.class).get(0).flow());
    }

    /** After a restart a window may show a secret that is no longer known, and so could not be masked. */
    private String openWindows() {
        if (log.secretNames().stream().anyMatch(name -> !secrets.containsKey(Text.letters(name)))) {
            return "";
        }
        Session looking = runtime.open(SessionOptions.defaults());
        given.forEach(facts -> facts.maskIn(looking));
        return OpenWindows.outlines(String.valueOf(log.start().request()), runtime.apps(), looking);
    }

    private void halt(Pause asRaised, @Nullable Long clockMs) {
        withdrawQuestion();
        Pause pause = isCancelled() && asRaised.state() != Pause.Kind.DONE
                ? Pause.of(
                        Pause.Kind.FAILED, "It was cancelled, and the report shows what it had done.", asRaised.step())
                : asRaised;
        JsonNode output = null;
        if (pause.state() == Pause.Kind.DONE || pause.state() == Pause.Kind.CHECKPOINT) {
            OutputShape shape = new OutputShape(log);
            output = shape.fill();
            if (pause.state() == Pause.Kind.DONE) {
                pause = pause.saying(doneSummary(shape.missing()));
            }
        }
        long clock = Objects.requireNonNullElse(clockMs, log.clockMs());
        if (pause.hasEnded() && !pause.takesOutcome()) {
            secrets.clear();
            given.clear();
        }
        try {
            log.append(new LogEntry.Halted(pause.saying(Text.plain(pause.summary())), output, clock));
        } catch (UncheckedIOException e) {
            log.take(new LogEntry.Halted(unstored(e), null, clock));
        }
    }

    private static Pause unstored(UncheckedIOException failure) {
        return Pause.of(
                        Pause.Kind.FAILED,
                        "Its log cannot be written (" + WriteFailures.why(failure.getCause())
                                + "), so it stopped: put that right, and continue with the outcome again.",
                        null)
                .settledBy(null, List.of());
    }

    /** The host's approver is asked as it would be in any run, and whoever answers first decides. */
    private void ask(TaskSession.Question waiting) {
        CompletableFuture<Approval> asked = new CompletableFuture<>();
        question = asked;
        DaemonThreads.start("jev-task-" + id, () -> {
            Approval answer;
            try {
                CompletableFuture<Approval> review =
                        waiting.host().review(waiting.request()).toCompletableFuture();
                var unused = asked.whenComplete((none, withdrawn) -> review.cancel(false));
                answer = review.join();
            } catch (RuntimeException failed) {
                answer = Approval.DENY;
            }
            synchronized (this) {
                if (!asked.isDone() && !isCancelled()) {
                    approve(answer);
                }
            }
        });
    }

    private synchronized void withdrawQuestion() {
        if (question != null) {
            question.cancel(false);
        }
    }

    private boolean isCancelled() {
        return cancelled || storage.isAskedToCancel();
    }
}
