package io.github.jevcua.runtime;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.host.Approver;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** Puts one run's questions to the host. An approval is for one action on one screen, and is used once. */
final class Approvals {
    private static final System.Logger LOG = System.getLogger(Approvals.class.getName());

    /** @param binding equal only for the same action on the same screen */
    record Question(String application, String window, String action, Gate.Verdict verdict, Object binding) {}

    private final Turn turn;
    private final @Nullable Approver approver;
    private final Duration patience;
    private final Journal journal;
    private @Nullable Question deferred;
    private @Nullable Object granted;

    Approvals(Turn turn, @Nullable Approver approver, Duration patience, Journal journal) {
        this.turn = turn;
        this.approver = approver;
        this.patience = patience;
        this.journal = journal;
    }

    /** Returns if the verdict asks nothing or the host grants it, and otherwise ends the run. */
    void require(Question question) {
        String reason = question.verdict.question();
        if (reason == null) {
            return;
        }
        Approval answer = question.binding.equals(granted) ? Approval.GRANT : ask(question, reason);
        granted = null;
        deferred = answer == Approval.DEFER ? question : null;
        journal.planned(answer == Approval.GRANT ? null : question.action);
        if (answer != Approval.GRANT) {
            throw refusal(question, answer);
        }
    }

    /** Takes the host's late answer to the question that was deferred. */
    void answerDeferred(Approval answer) {
        Question question = Objects.requireNonNull(deferred);
        if (answer != Approval.GRANT) {
            throw refusal(question, answer);
        }
        deferred = null;
        granted = question.binding;
        journal.planned(null);
    }

    boolean hasDeferred() {
        return deferred != null;
    }

    private static Halt refusal(Question question, Approval answer) {
        return answer == Approval.DENY
                ? new Halt(
                        ReasonCode.DENIED,
                        question.action + " was declined, as " + question.verdict.question()
                                + ". Do not try it another way.")
                : new Halt(
                        ReasonCode.NEEDS_APPROVAL,
                        question.action + " was not sent, as " + question.verdict.question()
                                + ". Ask the user to approve it or to do it.");
    }

    private Approval ask(Question question, String reason) {
        Approver approver = this.approver;
        if (approver == null) {
            return Approval.DEFER;
        }
        ApprovalRequest request = new ApprovalRequest(
                journal.traceId,
                question.application,
                Titles.safe(question.window),
                journal.redactor.mask(question.action),
                question.verdict.risks(),
                reason,
                journal.context);
        // On its own thread, so that an approver that blocks on a prompt holds neither the desktop nor a stop.
        CompletableFuture<CompletionStage<Approval>> asked =
                CompletableFuture.supplyAsync(() -> approver.review(request), Approvals::onNewThread);
        try {
            return turn.standAside(asked.thenCompose(stage -> stage), patience).orElse(Approval.DEFER);
        } catch (ExecutionException failed) {
            LOG.log(System.Logger.Level.WARNING, "The approver failed, which counts as a refusal", failed.getCause());
            return Approval.DENY;
        } finally {
            // Tells the approver that an answer is no longer wanted, so that it can take its prompt down.
            var unused = asked.thenAccept(stage -> stage.toCompletableFuture().cancel(false));
        }
    }

    private static void onNewThread(Runnable task) {
        Thread thread = new Thread(task, "jev-approval");
        thread.setDaemon(true);
        thread.start();
    }
}
