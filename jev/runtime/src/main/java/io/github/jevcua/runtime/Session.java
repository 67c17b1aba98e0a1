package io.github.jevcua.runtime;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.DesktopException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A line of work in one window at a time, with the dialogs and menus that it owns. */
public final class Session {
    /** Whether the session may send input. */
    public enum Mode {
        ACTIVE,
        PAUSED,
        /** For good. */
        STOPPED
    }

    final JevRuntime runtime;
    private final @Nullable AppSpec firstApp;
    private final Cancellation stop = new Cancellation();
    private volatile CompletableFuture<Boolean> resumed = CompletableFuture.completedFuture(true);
    private volatile @Nullable Binding binding;

    Session(JevRuntime runtime, SessionOptions options) {
        this.runtime = runtime;
        this.firstApp = options.app;
    }

    public SubtaskResult run(Subtask subtask) {
        return run(subtask, RunOptions.defaults());
    }

    /** Runs on the caller's thread, once it is this caller's turn. Every failure comes back as a result. */
    public SubtaskResult run(Subtask subtask, RunOptions options) {
        try (Turn turn = turn(options)) {
            return new Run(this, turn, subtask, options).toEnd();
        }
    }

    /**
     * The session's window as a policy would see it.
     *
     * @throws DesktopException if the app is not allowed, not found or cannot be read
     */
    public Snapshot observe() {
        return briefly((turn, redactor) ->
                new Eyes(turn, attach(turn, null), redactor).firstLook().shown());
    }

    List<AvailableApp> apps() {
        return briefly((turn, redactor) -> new WindowFinder(turn, runtime.settings).available(redactor));
    }

    /** A run sends nothing more, frees the desktop and stops its clock until {@link #resume()}. Returns at once. */
    public synchronized void pause() {
        if (resumed.isDone()) {
            resumed = new CompletableFuture<>();
        }
    }

    /** A paused run looks at its window again, and goes on. */
    public synchronized void resume() {
        resumed.complete(true);
    }

    /** Ends the run and the session, releases every key, and leaves the app open. Returns at once. */
    public void stop() {
        stop.cancel();
    }

    public Mode mode() {
        if (stop.isCancelled()) {
            return Mode.STOPPED;
        }
        return resumed.isDone() ? Mode.ACTIVE : Mode.PAUSED;
    }

    /** Waits out a pause, and says whether there was one, after which the screen may be anything. */
    boolean sitOutPause(Turn turn) {
        boolean paused = false;
        while (!resumed.isDone()) {
            paused = true;
            try {
                turn.standAside(resumed, Duration.ofDays(1));
            } catch (ExecutionException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
        return paused;
    }

    Binding attach(Turn turn, @Nullable AppSpec wanted) {
        WindowFinder finder = new WindowFinder(turn, runtime.settings);
        Binding current = binding;
        if (wanted == null && current != null) {
            finder.again(current.window());
            return current;
        }
        AppSpec spec = wanted != null ? wanted : firstApp;
        String pane = spec == null ? null : spec.pane();
        Binding found = new Binding(
                finder.find(spec, current == null ? null : current.window()), pane == null ? null : new Pane(pane));
        binding = found;
        return found;
    }

    private Turn turn(RunOptions options) {
        Duration ceiling = runtime.settings.timeout();
        Duration asked = Objects.requireNonNullElse(options.timeout, ceiling);
        return new Turn(runtime.desk, asked.compareTo(ceiling) < 0 ? asked : ceiling, stop, options.cancellation);
    }

    private <T> T briefly(BiFunction<Turn, Redactor, T> work) {
        Redactor redactor = new Redactor();
        try (Turn turn = turn(RunOptions.defaults())) {
            runtime.secrets.teach(redactor);
            turn.begin();
            return work.apply(turn, redactor);
        } catch (Halt halt) {
            throw new DesktopException(halt.code, redactor.mask(halt.reason()));
        }
    }
}
