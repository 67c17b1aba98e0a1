package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.runtime.internal.safety.Edits;
import io.github.jevcua.runtime.internal.verify.EntryLedger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A line of work in one window at a time, with the dialogs and menus that it owns. It is safe to share. */
public final class Session {
    /** Whether the session may send input. */
    public enum Phase {
        ACTIVE,
        PAUSED,
        /** Paused, with input under way abandoned, so that the person can use the app. */
        TAKEN_OVER,
        /** For good. */
        STOPPED
    }

    private static final int MOST_WINDOWS = 32;

    final JevRuntime runtime;
    final Secrets secrets;
    final Edits edits = new Edits();
    /** The digest of a deferred question that the host has granted, for the next call. */
    final AtomicReference<@Nullable String> granted = new AtomicReference<>();

    final Cancellation stopped = new Cancellation();
    /** The id of the window that was opened for each URL. */
    final Map<String, String> tabsByUrl = new ConcurrentHashMap<>();

    private final Map<String, EntryLedger> entries = new ConcurrentHashMap<>();
    private final SessionOptions options;
    final NativeMode nativeMode = new NativeMode(this);
    private final Set<Turn> turns = ConcurrentHashMap.newKeySet();
    private final AtomicInteger actionsTaken = new AtomicInteger();
    private volatile CompletableFuture<Boolean> resumed = CompletableFuture.completedFuture(true);
    private volatile boolean takenOver;
    private volatile Mode mode;
    private volatile @Nullable Binding binding;
    private int working;

    Session(JevRuntime runtime, SessionOptions options) {
        this.runtime = runtime;
        this.secrets = runtime.secrets.forSession();
        this.options = options;
        this.mode = options.mode;
    }

    public SubtaskResult run(Subtask subtask) {
        return run(subtask, RunOptions.defaults());
    }

    /** Runs on the caller's thread, once it is this caller's turn. Every failure comes back as a result. */
    public SubtaskResult run(Subtask subtask, RunOptions options) {
        edits.beginRun();
        return runtime.tracked(new Run(this, subtask, options)::start);
    }

    /**
     * The session's window, in either mode.
     *
     * @throws DesktopException if the app is not allowed, not found or cannot be read
     */
    public Observation observe() {
        return nativeMode.observe(null, RunOptions.defaults());
    }

    /** Like {@link #observe()}, after finding or launching any app that is given, which becomes the session's. */
    public Observation observe(@Nullable AppSpec app, RunOptions options) {
        return nativeMode.observe(app, options);
    }

    /** In native mode, sends one action through the gate. Text for it comes from {@link RunOptions.Builder#input}. */
    public ActResult act(StateId state, Action action, RunOptions options) {
        return nativeMode.act(state, action, options);
    }

    /** In native mode, clicks a point of the window. The host must have turned this on, and must approve it. */
    public ActResult clickAt(StateId state, int x, int y, RunOptions options) {
        return nativeMode.clickAt(state, x, y, options);
    }

    /** As {@link JevRuntime#mask}, and also masking what this session guessed to be secret, by its name. */
    public String mask(String text) {
        return secrets.mask(text);
    }

    /** Lets this session know the secret inputs of a subtask that has not run. Each keeps its name wherever it is typed. */
    public void learnSecrets(Subtask subtask) {
        secrets.introduce(subtask);
    }

    /** The window itself, its picture, the clipboard and notifications. */
    public Surround surround() {
        return new Surround(nativeMode);
    }

    /** The session's web page: going to another, its text, its downloads, and scripts. */
    public Page page() {
        return new Page(nativeMode);
    }

    /** A run sends nothing more, frees the desktop and stops its clock until {@link #resume()}. Returns at once. */
    public synchronized void pause() {
        if (resumed.isDone()) {
            resumed = new CompletableFuture<>();
        }
        nativeMode.forgetState();
    }

    /** Pauses, and also abandons input under way and releases every key. Returns at once. */
    public void takeOver() {
        synchronized (this) {
            pause();
            takenOver = true;
        }
        turns.forEach(Turn::haltInput);
    }

    /** A paused run looks at its window again and goes on, or ends if that window has closed. It attaches to no other. */
    public synchronized void resume() {
        takenOver = false;
        resumed.complete(true);
    }

    /** Ends the run and the session, releases every key, and leaves the app open. Returns at once. */
    public void stop() {
        stopped.cancel();
    }

    public Phase phase() {
        if (stopped.isCancelled()) {
            return Phase.STOPPED;
        }
        return resumed.isDone() ? Phase.ACTIVE : takenOver ? Phase.TAKEN_OVER : Phase.PAUSED;
    }

    public Mode mode() {
        return mode;
    }

    /**
     * Keeps the window and the count of actions.
     *
     * @throws IllegalStateException during a run or an action
     */
    public synchronized void mode(Mode next) {
        if (working > 0 && next != mode) {
            throw new IllegalStateException("The mode cannot change during a run. Wait for it to end, or stop it.");
        }
        mode = next;
    }

    /** In both modes together. */
    public int actionsTaken() {
        return actionsTaken.get();
    }

    /** The trace of this session's native actions. Each subtask has its own. */
    public String traceId() {
        return nativeMode.traceId;
    }

    /** The apps that may be used, with their open windows. */
    List<AvailableApp> apps() {
        return nativeMode.read(RunOptions.defaults(), visit -> new WindowFinder(visit, null).available());
    }

    /** Does work that sends input, which pins the mode. */
    <T> T workIn(Mode needed, Turn turn, Supplier<T> work) {
        synchronized (this) {
            if (mode != needed) {
                throw new Halt(
                        ReasonCode.DENIED,
                        "The session is in " + Wording.of(mode)
                                + " mode, and only the host can change that. Use that mode's tools.");
            }
            working++;
        }
        turns.add(turn);
        try {
            return work.get();
        } finally {
            turns.remove(turn);
            synchronized (this) {
                working--;
            }
        }
    }

    CompletableFuture<Boolean> resumed() {
        return resumed;
    }

    Halt pausedHalt() {
        return new Halt(
                ReasonCode.PAUSED, "The session is paused, and only the host can resume it. Wait for the user.");
    }

    void requireBudget() {
        if (actionsTaken.get() >= options.maxActions) {
            throw new Halt(
                    ReasonCode.BUDGET,
                    "The session's budget of " + options.maxActions
                            + " actions is spent. Only the host can open another session.");
        }
    }

    void countAction() {
        actionsTaken.incrementAndGet();
    }

    EntryLedger entriesIn(WindowRef window) {
        if (entries.size() > MOST_WINDOWS) {
            entries.values().removeIf(EntryLedger::isEmpty);
        }
        return entries.computeIfAbsent(window.id(), id -> new EntryLedger());
    }

    Optional<WindowRef> window() {
        return Optional.ofNullable(binding).map(Binding::window);
    }

    Binding attach(WindowFinder finder, @Nullable AppSpec wanted) {
        Binding current = binding;
        if (wanted == null && current != null) {
            finder.again(current.window());
            return current;
        }
        AppSpec spec = wanted != null ? wanted : options.app;
        String pane = spec == null ? null : spec.pane();
        Binding found = new Binding(
                finder.find(spec, current == null ? null : current.window()), pane == null ? null : new Pane(pane));
        binding = found;
        return found;
    }
}
