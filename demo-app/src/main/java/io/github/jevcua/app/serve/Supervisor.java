package io.github.jevcua.app.serve;

import io.github.jevcua.app.config.RuntimeBuilders;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import io.github.jevcua.runtime.AvailableApp;
import io.github.jevcua.runtime.Cancellation;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Observation;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One session as the page sees it: what it is doing, what it has done, and what it asks. */
public final class Supervisor {
    private static final int KEPT_EVENTS = 500;

    record Entry(long number, String type, RunEvent event) {}

    record Question(String id, ApprovalRequest request) {}

    /**
     * @param version grows with every change, so that the page can wait for the next
     * @param maxActions the ceiling on one subtask's actions
     */
    record Status(
            long version,
            Session.Phase phase,
            boolean running,
            String decider,
            int maxActions,
            @Nullable Question question,
            List<Entry> events) {}

    private final JevRuntime runtime;
    private final Deque<Entry> events = new ArrayDeque<>();
    private final Map<Question, CompletableFuture<Approval>> questions = new LinkedHashMap<>();
    private final Session session;
    private final int maxActions;

    /** Stop cancels the work and keeps the session, which knows the window and the secrets that it may show. */
    private Cancellation stop = new Cancellation();

    private @Nullable WindowLook lastLook;
    private int attachments;
    private boolean running;
    private long version = 1;

    public Supervisor(JevRuntime.Builder builder, int maxActions) {
        this.maxActions = maxActions;
        runtime = RuntimeBuilders.start(
                builder.maxActions(maxActions).listener(this::record).approver(this::ask));
        session = runtime.open(SessionOptions.defaults());
    }

    /** Waits up to {@code limit} for something after {@code seen}. */
    synchronized Status status(long seen, Duration limit) throws InterruptedException {
        Deadline deadline = Deadline.after(limit);
        while (version == seen && !deadline.expired()) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline.remaining().toNanos());
        }
        return new Status(
                version,
                stop.isCancelled() ? Session.Phase.STOPPED : session.phase(),
                running,
                runtime.decider(),
                maxActions,
                questions.keySet().stream().findFirst().orElse(null),
                events.stream().filter(entry -> entry.number > seen).toList());
    }

    List<AvailableApp> apps() {
        return runtime.apps();
    }

    /** The session to look through. While a run has the desktop, a look would only wait in line. */
    synchronized Session idleSession() {
        if (runHasDesktop()) {
            throw new IllegalStateException("A subtask is running. Pause it to look at the window.");
        }
        return session;
    }

    private synchronized boolean runHasDesktop() {
        return running && session.phase() == Session.Phase.ACTIVE && questions.isEmpty();
    }

    /** The window as it is; or, while a run has the desktop, as it was last seen. */
    WindowLook look() {
        int before;
        synchronized (this) {
            if (runHasDesktop()) {
                return lastLook == null ? WindowLook.without(WindowLook.State.IN_USE, "") : lastLook.inUse();
            }
            // With no window of its own, the session would take the front one, or launch an app.
            if (attachments == 0) {
                return WindowLook.without(WindowLook.State.NONE, "");
            }
            before = attachments;
        }
        WindowLook look = WindowLook.through(session);
        synchronized (this) {
            // A run that began meanwhile may have moved to another window.
            if (attachments == before) {
                lastLook = look;
            }
        }
        return look;
    }

    Observation open(AppSpec app) {
        Observation opened = session.observe(app, nextWork());
        attached(opened.snapshot().application(), opened.snapshot().window());
        return opened;
    }

    synchronized void start(Subtask subtask) {
        RunOptions options = nextWork();
        running = true;
        changed();
        DaemonThreads.start("jev-serve-run", () -> {
            try {
                session.run(subtask, options);
            } finally {
                finished();
            }
        });
    }

    synchronized void control(Consumer<Session> change) {
        if (!stop.isCancelled()) {
            change.accept(session);
            changed();
        }
    }

    synchronized void stop() {
        stop.cancel();
        // A pause ends with the run that it held.
        session.resume();
        changed();
    }

    synchronized void answer(String id, Approval approval) {
        questions.entrySet().stream()
                .filter(open -> open.getKey().id.equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("That question is no longer open."))
                .getValue()
                .complete(approval);
    }

    private synchronized RunOptions nextWork() {
        if (running) {
            throw new IllegalStateException("A subtask is running. Wait for it, or stop it.");
        }
        if (stop.isCancelled()) {
            stop = new Cancellation();
            changed();
        }
        return RunOptions.builder().cancellation(stop).build();
    }

    private synchronized void attached(String application, String window) {
        attachments++;
        if (lastLook != null && !lastLook.isOf(application, window)) {
            lastLook = null;
        }
        changed();
    }

    private synchronized CompletionStage<Approval> ask(ApprovalRequest request) {
        Question question = new Question(UUID.randomUUID().toString(), request);
        CompletableFuture<Approval> answer = new CompletableFuture<>();
        questions.put(question, answer);
        changed();
        var unused = answer.whenComplete((approval, withdrawn) -> close(question));
        return answer;
    }

    private synchronized void close(Question question) {
        questions.remove(question);
        changed();
    }

    private synchronized void record(RunEvent event) {
        if (event instanceof RunEvent.Attached attached) {
            attached(attached.application(), attached.window());
        }
        changed();
        events.add(new Entry(version, event.getClass().getSimpleName().toLowerCase(Locale.ROOT), event));
        if (events.size() > KEPT_EVENTS) {
            events.remove();
        }
    }

    private synchronized void finished() {
        running = false;
        changed();
    }

    private void changed() {
        version++;
        notifyAll();
    }
}
