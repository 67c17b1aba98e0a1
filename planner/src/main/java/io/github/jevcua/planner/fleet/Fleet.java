package io.github.jevcua.planner.fleet;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * A server that keeps tasks, and hands each to one desktop at a time. It only carries a task's log, which it never reads:
 * the flow engine runs on the desktop. Give one to {@code Tasks.Builder}, or {@link #offer} it desktops. It is safe to share.
 */
public interface Fleet extends AutoCloseable {
    /** Offers a kind of fleet through {@link ServiceLoader}. */
    interface Connector {
        Fleet connect(String address, Map<String, String> settings);
    }

    /** Whether the server still runs a task. */
    enum Phase {
        OPEN,
        /** In the queue, or between two desktops, so that its log may be an older one. */
        MOVING,
        CLOSED,
        /** Closed by other means, so that its log may lack its last actions. */
        LOST
    }

    /** A task as the server has it. */
    record Stored(String log, Phase phase) {}

    /** What a desktop says when it lets go of a task. */
    enum Next {
        CLOSE,
        WAIT,
        /** It was cut off, and another desktop is to go on. */
        MOVE
    }

    /** @param pause which of the task's pauses it is at, counted from 1 */
    record Handback(String log, Next next, int pause) {}

    /** One desktop's hold on a task. It lapses unless {@link #save} is called every few seconds. */
    interface Lease {
        /**
         * Returns once the server has the log.
         *
         * @return false if the task has been cancelled
         * @throws IOException if the server does not have it, or the task is no longer this desktop's
         */
        boolean save(String log) throws IOException;

        /** The answer to that pause, if one has come. */
        Optional<String> answer(int pause);
    }

    /** Runs tasks, one at a time. {@code Tasks.Builder} makes one. */
    interface Desktop {
        Handback work(String id, String log, Lease lease);
    }

    /**
     * Connects to Temporal, which needs {@code jev-planner-temporal} on the class path.
     *
     * @param address {@code HOST:PORT}
     * @param settings variables such as {@code TEMPORAL_NAMESPACE} and {@code TEMPORAL_API_KEY}; usually the environment
     */
    static Fleet connect(String address, Map<String, String> settings) {
        return ServiceLoader.load(Connector.class)
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("A fleet needs jev-planner-temporal. Add it to the class path."))
                .connect(address, settings);
    }

    /** False if there has been a task with that id, which is then left as it is. */
    boolean submit(String id, String log);

    Optional<Stored> find(String id);

    /** Returns once the server has it. Of several answers to one pause, the first counts. */
    void answer(String id, int pause, String answer);

    void cancel(String id);

    /** Ids, newest first. */
    List<String> latest(int most);

    /** Takes tasks for these desktops until the fleet is closed. Call it once. */
    void offer(List<Desktop> desktops);

    @Override
    void close();
}
