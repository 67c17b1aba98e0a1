package io.github.jevcua.runtime;

/** Where the platform's back end runs. */
public enum Isolation {
    /** In a helper on Windows and macOS, and in this process on Linux. */
    AUTO,
    /** In a child JVM, so that a hang or a native crash becomes a result. */
    HELPER,
    IN_PROCESS
}
