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

    /** @param version grows with every change, so that the page can wait for the next */
    record Status(
            long version,
            Session.Phase phase,
            boolean running,
            String decider,
            @Nullable Question question,
            List<Entry> events) {}

    private final JevRuntime runtime;
    private final Deque<Entry> events = new ArrayDeque<>();
    private final Map<Question, CompletableFuture<Approval>> questions = new LinkedHashMap<>();
    private Session session;
    private boolean running;
    private long version = 1;

    public Supervisor(JevRuntime.Builder builder) {
        runtime = RuntimeBuilders.start(builder.listener(this::record).approver(this::ask));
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
                session.phase(),
                running,
                runtime.decider(),
                questions.keySet().stream().findFirst().orElse(null),
                events.stream().filter(entry -> entry.number > seen).toList());
    }

    List<AvailableApp> apps() {
        return runtime.apps();
    }

    /** The session to look through. While a run has the desktop, a look would only wait in line. */
    synchronized Session idleSession() {
        if (running && session.phase() == Session.Phase.ACTIVE && questions.isEmpty()) {
            throw new IllegalStateException("A subtask is running. Pause it to look at the window.");
        }
        return session;
    }

    Observation open(AppSpec app) {
        return freeSession().observe(app, RunOptions.defaults());
    }

    synchronized void start(Subtask subtask) {
        Session current = freeSession();
        running = true;
        changed();
        DaemonThreads.start("jev-serve-run", () -> {
            try {
                current.run(subtask);
            } finally {
                finished();
            }
        });
    }

    synchronized void control(Consumer<Session> change) {
        change.accept(session);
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

    private synchronized Session freeSession() {
        if (running) {
            throw new IllegalStateException("A subtask is running. Wait for it, or stop it.");
        }
        if (session.phase() == Session.Phase.STOPPED) {
            session = runtime.open(SessionOptions.defaults());
            changed();
        }
        return session;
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
