package io.github.jevcua.core;

/** Why a run ended. */
public enum ReasonCode {
    VERIFIED(Status.SUBTASK_COMPLETE),
    /** A field needs text that is not among the inputs. */
    NEEDS_INPUT(Status.NEEDS_AGENT),
    /** The next action is risky, and the host has not allowed it. */
    NEEDS_APPROVAL(Status.NEEDS_AGENT),
    LOW_CONFIDENCE(Status.NEEDS_AGENT),
    /** The decider does not understand the goal, or finds no control that serves it. */
    NO_MATCH(Status.NEEDS_AGENT),
    /** Several controls or windows fit equally well. */
    AMBIGUOUS(Status.NEEDS_AGENT),
    /** The screen does not show a criterion, a check or a value to read. */
    NOT_VERIFIED(Status.NEEDS_AGENT),
    BUDGET(Status.NEEDS_AGENT),
    TIMEOUT(Status.NEEDS_AGENT),
    /** The screen kept changing between a decision and its action. */
    STALE(Status.NEEDS_AGENT),
    /** An action may have taken effect, so it was not sent again. */
    UNKNOWN_OUTCOME(Status.NEEDS_AGENT),
    /** The decider chose something that was not offered. */
    ILLEGAL_ACTION(Status.NEEDS_AGENT),
    PROVIDER_ERROR(Status.NEEDS_AGENT),
    WINDOW_CLOSED(Status.NEEDS_AGENT),
    STOPPED(Status.NEEDS_AGENT),
    /** In native mode, the host has paused the session. */
    PAUSED(Status.NEEDS_AGENT),
    DRY_RUN(Status.NEEDS_AGENT),
    /** Actions changed nothing, or went round in a circle. */
    STALLED(Status.BLOCKED),
    /** The app stands in the way: a disabled control, an error message. */
    OBSTACLE(Status.BLOCKED),
    /** The platform cannot send the action. */
    ACTION_FAILED(Status.BLOCKED),
    /** The host's rules or its approver refused the action. */
    DENIED(Status.BLOCKED),
    APP_NOT_ALLOWED(Status.BLOCKED),
    APP_NOT_FOUND(Status.BLOCKED),
    /** Another program is driving this desktop. */
    DESKTOP_BUSY(Status.BLOCKED),
    /** There is no desktop, no permission or no accessibility tree, or the app does not answer. */
    DESKTOP_ERROR(Status.BLOCKED);

    private final Status status;

    ReasonCode(Status status) {
        this.status = status;
    }

    public Status status() {
        return status;
    }
}
