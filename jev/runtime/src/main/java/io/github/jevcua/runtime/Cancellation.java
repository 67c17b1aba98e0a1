package io.github.jevcua.runtime;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Stops the runs that it was given to, from any thread. No input is sent afterwards. */
public final class Cancellation {
    private final Set<Runnable> listeners = ConcurrentHashMap.newKeySet();
    private volatile boolean cancelled;

    public void cancel() {
        cancelled = true;
        listeners.forEach(Runnable::run);
    }

    public boolean isCancelled() {
        return cancelled;
    }

    void add(Runnable listener) {
        listeners.add(listener);
        if (cancelled) {
            listener.run();
        }
    }

    void remove(Runnable listener) {
        listeners.remove(listener);
    }
}
