package io.github.jevcua.planner.internal.store;

import java.util.function.Consumer;

/** Where a task's log is kept by the program that holds the task. */
public interface TaskStorage {
    /** For a task that lasts only as long as its program. */
    TaskStorage NONE = entry -> {};

    /** @throws java.io.UncheckedIOException if it could not be kept, and so must not take effect */
    void append(LogEntry entry);

    /** Gives the entries that were there before, in order. */
    default void replay(Consumer<LogEntry> each) {}

    default boolean isAskedToCancel() {
        return false;
    }

    default void close() {}
}
