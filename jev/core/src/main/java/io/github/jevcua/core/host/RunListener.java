package io.github.jevcua.core.host;

/** Hears of each run as it goes, on the run's thread. One that throws is only logged. */
@FunctionalInterface
public interface RunListener {
    void on(RunEvent event);
}
