package io.github.jevcua.swingagent.internal;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs the work of one request on Swing's thread. Work that has not begun when the host gives up never begins. */
final class EventThread {
    /** How long the app may work on an action before the host is told that it has it. */
    private static final long ACTION_MILLIS = 500;

    private final long endNanos;
    private volatile boolean sent;

    EventThread(long limitMillis) {
        endNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(limitMillis);
    }

    boolean hasSent() {
        return sent;
    }

    /** To be called, on Swing's thread, just before the app is changed. */
    void willSend() {
        sent = true;
    }

    <T> T read(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        EventQueue.invokeLater(task);
        try {
            return task.get(endNanos - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException | InterruptedException e) {
            task.cancel(false);
            throw new Refused("The app is busy. Wait, and try again.");
        } catch (ExecutionException e) {
            throw failure(e);
        }
    }

    /** Returns once the work is done, or waits in a modal dialog that it opened, or has kept the app busy for a while. */
    void act(Runnable work) {
        AtomicBoolean claimed = new AtomicBoolean();
        CountDownLatch begun = new CountDownLatch(1);
        FutureTask<Boolean> task = new FutureTask<>(work, true);
        EventQueue.invokeLater(() -> {
            if (claimed.compareAndSet(false, true)) {
                begun.countDown();
                task.run();
            }
        });
        if (!await(begun, endNanos - System.nanoTime()) && claimed.compareAndSet(false, true)) {
            throw new Refused("The app is busy. Wait, and try again.");
        }
        drain();
        try {
            if (task.isDone()) {
                task.get();
            }
        } catch (ExecutionException | InterruptedException e) {
            throw failure(e);
        }
    }

    /** Hands the app an event as the system would, and lets what it causes be queued before the next. */
    void post(AWTEvent event) {
        willSend();
        Toolkit.getDefaultToolkit().getSystemEventQueue().postEvent(event);
        drain();
    }

    /** A modal dialog goes on taking events, so this returns while one is open. */
    private static void drain() {
        CountDownLatch reached = new CountDownLatch(1);
        EventQueue.invokeLater(reached::countDown);
        await(reached, TimeUnit.MILLISECONDS.toNanos(ACTION_MILLIS));
    }

    private static boolean await(CountDownLatch latch, long nanos) {
        try {
            return latch.await(nanos, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            throw failure(e);
        }
    }

    /** An exception's own message may hold what was typed. */
    private static Refused failure(Exception e) {
        Throwable cause = e.getCause() == null ? e : e.getCause();
        return cause instanceof Refused
                ? (Refused) cause
                : new Refused("The app failed with " + cause.getClass().getName() + ". Look at it again.");
    }

    /** False too if the app is still at work on what it was last given. */
    boolean hasQuickly(Callable<Boolean> condition) {
        try {
            return new EventThread(ACTION_MILLIS).read(condition);
        } catch (Refused busy) {
            return false;
        }
    }
}
