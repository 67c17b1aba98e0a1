package io.github.jevcua.core.host;

import java.util.concurrent.CompletionStage;

/** Decides on risky actions that the host has not allowed outright. */
@FunctionalInterface
public interface Approver {
    /** The run's clock stops, and the desktop is free for others, until the answer comes. A failure is a refusal. */
    CompletionStage<Approval> review(ApprovalRequest request);
}
