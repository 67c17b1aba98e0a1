package io.github.jevcua.runtime.internal.desktop;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Tells its listeners once that they must stop, from any thread. */
public final class StopSignal {
    private final Set<Runnable> listeners = ConcurrentHashMap.newKeySet();
    private volatile boolean raised;

    public void raise() {
        raised = true;
        listeners.forEach(Runnable::run);
    }

    public boolean isRaised() {
        return raised;
    }

    void add(Runnable listener) {
        listeners.add(listener);
        if (raised) {
            listener.run();
        }
    }

    void remove(Runnable listener) {
        listeners.remove(listener);
    }
}
