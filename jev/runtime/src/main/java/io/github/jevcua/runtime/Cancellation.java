package io.github.jevcua.runtime;

import io.github.jevcua.runtime.internal.desktop.StopSignal;

/** Stops the runs that it was given to, from any thread. No input is sent afterwards. */
public final class Cancellation {
    final StopSignal signal = new StopSignal();

    public void cancel() {
        signal.raise();
    }

    public boolean isCancelled() {
        return signal.isRaised();
    }
}
