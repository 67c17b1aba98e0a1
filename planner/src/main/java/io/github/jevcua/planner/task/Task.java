package io.github.jevcua.planner.task;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.model.chat.ChatModel;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.PlannerException;
import io.github.jevcua.runtime.JevRuntime;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One task that this program holds. It has a thread while it runs, and none while it is paused. */
final class Task {
    private static final System.Logger LOG = System.getLogger(Task.class.getName());

    final String id;
    final TaskLog log;
    private final JevRuntime runtime;
    private final @Nullable ChatModel model;
    private final @Nullable TaskFile file;
    private final Hand hand;
    private final Whereabouts whereabouts;
    private final Map<String, String> secrets = new ConcurrentHashMap<>();

    private volatile boolean cancelled;
    private volatile boolean working;
    private boolean released;
    private @Nullable CompletableFuture<Approval> question;

    /** @param file held by the caller, and this task's to close */
    Task(String id, JevRuntime runtime, @Nullable ChatModel model, @Nullable TaskFile file, List<Entry> earlier) {
        this.id = id;
        this.runtime = runtime;
        this.model = model;
        this.file = file;
        this.log = new TaskLog(earlier, file == null ? entry -> {} : file::append);
        this.hand = new Hand(runtime, log, this::isCancelled);
        this.whereabouts = new Whereabouts(hand);
        if (!earlier.isEmpty() && log.halted().isEmpty()) {
            log.take(new Entry.Halted(TaskLog.interrupted(null), null, log.clockMs()));
        }
    }

    synchronized void start(TaskRequest request, Budget ceiling) {
        hand.learn(request.facts);
        log.append(new Entry.Started(
                Entry.VERSION,
                Instant.now().toString(),
                request.request == null ? null : hand.mask(request.request),
                request.output,
                request.budget.within(ceiling),
                request.context));
        supply(request.facts);
        if (request.flow != null) {
            log.append(new Entry.Planned(request.flow.toJson()));
        }
        run();
    }

    synchronized void resume(TaskReply reply) {
        Pause pause = paused(TaskCall.CONTINUE);
        Facts inputs = Replies.inputs(reply, pause, log);
        hand.learn(inputs);
        supply(inputs);
        Replies.consequence(reply, pause).ifPresent(log::append);
        run();
    }

    synchronized void approve(Approval answer) {
        Pause pause = paused(TaskCall.APPROVE);
        if (answer == Approval.GRANT) {
            hand.approve(pause.approval());
            run();
        } else if (answer == Approval.DENY) {
            halt(
                    Pause.of(
                            TaskState.FAILED,
                            "The user declined the action at step " + pause.step() + ", so the task ended there.",
                            pause.step()),
                    null);
        }
    }

    synchronized void cancel() {
        Optional<Pause> pause = log.halted().map(Entry.Halted::pause);
        if (pause.filter(Pause::hasEnded).isEmpty()) {
            cancelled = true;
            hand.stop();
            pause.ifPresent(waiting -> halt(waiting, null));
        }
    }

    /** Stops it as a crash would, so that another program can continue it. */
    void stop() {
        hand.stop();
    }

    /** A walk that still waits for a chat model gives the file up when it ends. */
    void release() {
        if (working) {
            log.awaitHalt(Deadline.after(Duration.ofSeconds(2)));
        }
        synchronized (this) {
            released = true;
            withdrawQuestion();
            if (file != null && !working) {
                file.close();
            }
        }
    }

    private Pause paused(TaskCall call) {
        if (isCancelled()) {
            cancel();
        }
        TaskView view = log.view(id, true);
        if (!view.next().contains(call)) {
            throw new IllegalArgumentException("The task is " + view.state() + ", so there is nothing to " + call
                    + ". What can be called now: " + view.next() + ".");
        }
        return log.halted().orElseThrow().pause();
    }

    private void supply(Facts facts) {
        facts.secret.forEach((name, value) -> secrets.put(Text.letters(name), value));
        Map<String, String> open = new LinkedHashMap<>();
        List<String> secret = new ArrayList<>(facts.secret.keySet());
        facts.open.forEach((name, value) -> {
            // One that repeats a secret is one.
            if (hand.mask(value).equals(value)) {
                open.put(name, value);
            } else {
                secrets.put(Text.letters(name), value);
                secret.add(name);
            }
        });
        if (!facts.names().isEmpty()) {
            log.append(new Entry.Supplied(open, secret));
        }
    }

    private void run() {
        withdrawQuestion();
        log.append(new Entry.Resumed());
        hand.startClock();
        working = true;
        daemon(this::work);
    }

    private void work() {
        Pause pause;
        try {
            pause = walk();
        } catch (Pause.Raised raised) {
            pause = raised.pause;
        } catch (PlannerException | DesktopException e) {
            pause = Pause.of(TaskState.FAILED, String.valueOf(e.getMessage()), null)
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
                    TaskState.FAILED,
                    "It failed unexpectedly (" + bug.getClass().getSimpleName() + "): check the app before any retry.",
                    null);
        }
        synchronized (this) {
            halt(pause, hand.clockMs());
            working = false;
            if (released) {
                release();
            } else if (!isCancelled()) {
                hand.question().ifPresent(this::ask);
            }
        }
    }

    private Pause walk() {
        Flow flow = flow();
        while (true) {
            Scope scope = new Scope(flow, log, secrets);
            Rescue rescue = model == null ? null : new Rescue(model, runtime, hand::mask, log, flow, scope);
            try {
                new Walk(hand, scope, whereabouts, new Setbacks(hand, rescue), new Stops(flow, scope)).through(flow);
                return Pause.of(TaskState.DONE, "Every step is done" + reservations() + ".", null);
            } catch (Walk.FromTheTop again) {
                hand.checkpoint(Place.START);
            }
        }
    }

    private String reservations() {
        List<String> unproven = log.settledByCaller();
        List<String> replaced = log.replacedByModel();
        return (unproven.isEmpty() ? "" : ", with step " + String.join(", ", unproven) + " on the caller's word")
                + (replaced.isEmpty() ? "" : ", with a model's steps in place of step " + String.join(", ", replaced));
    }

    private Flow flow() {
        if (log.all(Entry.Planned.class).isEmpty()) {
            if (model == null) {
                throw new PlannerException(
                        "The task has no flow yet, and there is no chat model to write one. Configure a planner.");
            }
            Flow written = FlowWriter.write(
                    model, runtime, log, flow -> FlowCheck.against(flow, secrets.keySet(), hand::mask));
            log.append(new Entry.Planned(written.toJson()));
        }
        return Flow.parse(log.all(Entry.Planned.class).get(0).flow());
    }

    private void halt(Pause asRaised, @Nullable Long clockMs) {
        withdrawQuestion();
        Pause pause = isCancelled() && asRaised.state() != TaskState.DONE
                ? Pause.of(
                        TaskState.FAILED, "It was cancelled, and the report shows what it had done.", asRaised.step())
                : asRaised;
        JsonNode output = null;
        if (pause.state() == TaskState.DONE || pause.state() == TaskState.CHECKPOINT) {
            OutputShape shape = new OutputShape(log);
            output = shape.fill();
            if (pause.state() == TaskState.DONE && !shape.missing().isEmpty()) {
                pause = pause.saying(pause.summary().replaceFirst("\\.$", "") + ", but nothing that was read fits "
                        + String.join(", ", shape.missing()) + ".");
            }
        }
        long clock = Objects.requireNonNullElse(clockMs, log.clockMs());
        if (pause.hasEnded() && pause.outcomes().isEmpty()) {
            secrets.clear();
        }
        try {
            log.append(new Entry.Halted(pause.saying(Text.plain(pause.summary())), output, clock));
        } catch (UncheckedIOException e) {
            log.take(new Entry.Halted(unstored(e), null, clock));
        }
    }

    private static Pause unstored(UncheckedIOException failure) {
        return Pause.of(
                        TaskState.FAILED,
                        "Its log cannot be written (" + failure.getCause() + "), so it stopped: make room on the disk.",
                        null)
                .settledBy(null, List.of());
    }

    /** The host's approver is asked as it would be in any run, and whoever answers first decides. */
    private void ask(Hand.Question waiting) {
        CompletableFuture<Approval> asked = new CompletableFuture<>();
        question = asked;
        daemon(() -> {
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
        return cancelled || (file != null && file.isAskedToCancel());
    }

    private void daemon(Runnable work) {
        Thread thread = new Thread(work, "jev-task-" + id);
        thread.setDaemon(true);
        thread.start();
    }
}
