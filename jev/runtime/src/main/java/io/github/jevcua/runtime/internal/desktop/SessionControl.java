package io.github.jevcua.runtime.internal.desktop;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.runtime.internal.Halt;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** The host's hold on one session: pausing, stopping, the mode and the budget of actions. It is safe to share. */
public final class SessionControl {
    /** One pause, told from the others by its number. */
    record Pause(int number, boolean takenOver) {}

    public final StopSignal stop = new StopSignal();
    private final int maxActions;
    private final Set<DesktopLease> working = new HashSet<>();
    private final AtomicInteger actionsTaken = new AtomicInteger();
    private volatile CompletableFuture<Boolean> resumed = CompletableFuture.completedFuture(true);
    private volatile Pause lastPause = new Pause(0, false);
    private volatile boolean takenOver;
    private volatile boolean nativeMode;

    public SessionControl(boolean nativeMode, int maxActions) {
        this.nativeMode = nativeMode;
        this.maxActions = maxActions;
    }

    public synchronized void pause() {
        if (resumed.isDone()) {
            lastPause = new Pause(lastPause.number + 1, false);
            resumed = new CompletableFuture<>();
        }
    }

    public void takeOver() {
        List<DesktopLease> driving;
        synchronized (this) {
            pause();
            takenOver = true;
            lastPause = new Pause(lastPause.number, true);
            driving = List.copyOf(working);
        }
        driving.forEach(DesktopLease::haltInput);
    }

    public synchronized void resume() {
        takenOver = false;
        resumed.complete(true);
    }

    public boolean isPaused() {
        return !resumed.isDone();
    }

    Pause lastPause() {
        return lastPause;
    }

    public boolean isTakenOver() {
        return takenOver;
    }

    /** Waits out a pause, and says whether there was one, after which the screen may be anything. */
    boolean sitOutPause(DesktopLease lease) {
        boolean paused = false;
        while (isPaused()) {
            if (nativeMode) {
                throw new Halt(
                        ReasonCode.PAUSED,
                        "The session is paused, and only the host can resume it. Wait for the user.");
            }
            paused = true;
            try {
                lease.standAside(resumed, Duration.ofDays(1));
            } catch (ExecutionException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
        return paused;
    }

    public boolean isNativeMode() {
        return nativeMode;
    }

    public synchronized void nativeMode(boolean next) {
        if (!working.isEmpty() && next != nativeMode) {
            throw new IllegalStateException("The mode cannot change during a run. Wait for it to end, or stop it.");
        }
        nativeMode = next;
    }

    /** Does work that sends input, during which the mode cannot change. */
    public <T> T work(boolean needsNativeMode, DesktopLease lease, Supplier<T> work) {
        synchronized (this) {
            if (nativeMode != needsNativeMode) {
                throw new Halt(
                        ReasonCode.DENIED,
                        "The session is in " + (nativeMode ? "native" : "subtask")
                                + " mode, and only the host can change that. Use that mode's tools.");
            }
            working.add(lease);
        }
        try {
            return work.get();
        } finally {
            synchronized (this) {
                working.remove(lease);
            }
        }
    }

    public int actionsTaken() {
        return actionsTaken.get();
    }

    public void requireBudget() {
        if (actionsTaken.get() >= maxActions) {
            throw new Halt(
                    ReasonCode.BUDGET,
                    "The session's budget of " + maxActions
                            + " actions is spent. Only the host can open another session.");
        }
    }

    public void countAction() {
        actionsTaken.incrementAndGet();
    }
}
