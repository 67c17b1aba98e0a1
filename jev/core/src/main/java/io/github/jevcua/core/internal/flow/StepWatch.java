package io.github.jevcua.core.internal.flow;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.host.Approver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a flow adds to the run of one of its steps. It can only narrow what the host allows. */
public interface StepWatch {
    StepWatch NONE = new StepWatch() {};

    /** Whether the step states no criterion. It is then judged by what was sent, and what came of it. */
    default boolean judgedBySteps() {
        return false;
    }

    /** Whether a person has said that this alert, which the judge cannot read, is no bad news. */
    default boolean accepts(String alert) {
        return false;
    }

    /** Hears, each time that the step is judged, of any alert that alone keeps it from being done. */
    default void doubts(@Nullable String alert) {}

    /** Whether a value goes to a program, and may be longer than a model should be sent at once. */
    default boolean readsWhole() {
        return false;
    }

    /** Hears where a value was read. */
    default void copied(Element source, Snapshot screen) {}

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
     * @param action null for what is no action on a control, such as a launch
     * @param digest the same only for the same action on a screen that says the same, also after a restart
     * @param host the host's approver, which has not been asked
     */
    default void deferred(
            ApprovalRequest request, @Nullable ActionRecord action, String digest, @Nullable Approver host) {}

    /**
     * Called just before input goes out. If it throws, nothing is sent.
     *
     * @param description only for people and models to read
     */
    default void sending(ActionRecord action, String description) {}

    /** The decider gave up with no control to suggest, as it does on a goal that it does not understand. */
    default void notUnderstood() {}
}
