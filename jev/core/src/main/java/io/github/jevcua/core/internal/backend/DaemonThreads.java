package io.github.jevcua.core.internal.backend;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Threads that never keep a JVM alive. */
public final class DaemonThreads {
    private DaemonThreads() {}

    public static ExecutorService single(String name) {
        return Executors.newSingleThreadExecutor(task -> create(name, task));
    }

    public static void start(String name, Runnable task) {
        create(name, task).start();
    }

    public static Thread create(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }
}
