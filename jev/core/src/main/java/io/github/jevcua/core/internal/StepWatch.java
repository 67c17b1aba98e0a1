package io.github.jevcua.core.internal;

import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.host.Approver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a flow adds to the run of one of its steps. It can only narrow what the host allows. */
public interface StepWatch {
    StepWatch NONE = new StepWatch() {};

    /** The criterion of a step that states none. It is judged in code, by what was sent and what came of it. */
    String CARRIED_OUT = "Every step of the goal was carried out";

    /** Whether the run only waits and scrolls, and takes the screen as it finds it, old messages included. */
    default boolean looksOnly() {
        return false;
    }

    /** Whether a page that this session has open already is loaded again. */
    default boolean reloads() {
        return false;
    }

    /** The part of the window that the decider is shown. */
    default Snapshot narrow(Snapshot masked) {
        return masked;
    }

    default boolean allowsKeys() {
        return true;
    }

    /** A control with any of these phrases in its label is pressed only with approval. */
    default List<String> guardedLabels() {
        return List.of();
    }

    /** Whether every click, key and entry needs approval. */
    default boolean asksFirst() {
        return false;
    }

    /** Whether each question ends the run, unasked. A watch can hold an action back, and cannot let one through. */
    default boolean defersQuestions() {
        return false;
    }

    /**
     * Called with each question that it deferred.
     *
     * @param digest the same only for the same action on a screen that says the same, also after a restart
     * @param host the host's approver, which has not been asked
     */
    default void deferred(ApprovalRequest request, String digest, @Nullable Approver host) {}

    /** Called just before input goes out. If it throws, nothing is sent. */
    default void sending(String action) {}
}
