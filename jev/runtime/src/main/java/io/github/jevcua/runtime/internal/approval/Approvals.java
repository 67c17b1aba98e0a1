package io.github.jevcua.runtime.internal.approval;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.host.Approver;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.desktop.DesktopLease;
import io.github.jevcua.runtime.internal.safety.Deed;
import io.github.jevcua.runtime.internal.safety.Gate;
import io.github.jevcua.runtime.internal.safety.GateVerdict;
import io.github.jevcua.runtime.internal.screen.Titles;
import io.github.jevcua.runtime.internal.trace.RunJournal;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts one run's questions to the host. An approval is for one action on one screen, and is used once. */
public final class Approvals {
    private static final System.Logger LOG = System.getLogger(Approvals.class.getName());

    private final DesktopLease lease;
    private final @Nullable Approver approver;
    private final Duration patience;
    private final StepWatch watch;
    private final RunJournal journal;
    private @Nullable ApprovalQuestion deferred;
    private @Nullable ApprovalQuestion granted;
    private @Nullable String grantedDigest;

    /** The host's approver, if it has one, and how long an answer is awaited. */
    public record Host(@Nullable Approver approver, Duration patience) {}

    /** @param grantedDigest that of a question which an earlier run deferred, and the host has granted since */
    public Approvals(
            DesktopLease lease, Host host, StepWatch watch, RunJournal journal, @Nullable String grantedDigest) {
        this.lease = lease;
        this.approver = host.approver;
        this.patience = host.patience;
        this.watch = watch;
        this.journal = journal;
        this.grantedDigest = grantedDigest;
    }

    /** Returns if the verdict asks nothing or the host grants it, and otherwise ends the run. */
    public void require(ApprovalQuestion question) {
        String reason = question.verdict().question();
        if (reason == null) {
            return;
        }
        boolean isGranted = (granted != null && granted.covers(question))
                || (grantedDigest != null && grantedDigest.equals(question.digest(journal.redactor)));
        granted = null;
        grantedDigest = null;
        Approval answer = isGranted ? Approval.GRANT : ask(question, reason);
        deferred = answer == Approval.DEFER ? question : null;
        journal.planned(answer == Approval.GRANT ? null : question.action());
        if (answer != Approval.GRANT) {
            throw refusal(question, answer);
        }
    }

    /** Returns once something that is no action on a control may be done. */
    public void require(GateVerdict verdict, String application, String what) {
        requireAndResume(ApprovalQuestion.about(application, what, verdict));
    }

    /** Starts an app or loads a page once the gate and the host have agreed, and records that. */
    public <T> T launch(Gate gate, String application, String what, Supplier<T> launching) {
        GateVerdict verdict = gate.judge(Deed.Kind.LAUNCH, Set.of());
        require(verdict, application, what);
        T launched = launching.get();
        journal.handled(application, what, Outcome.confirmed(Outcome.Transport.NATIVE), verdict);
        return launched;
    }

    /** The host may pause the session while it thinks, so this also waits for any pause to end. */
    public void requireAndResume(ApprovalQuestion question) {
        require(question);
        lease.sitOutPause();
    }

    /** Takes the host's late answer to the question that was deferred. */
    public void answerDeferred(Approval answer) {
        ApprovalQuestion question = Objects.requireNonNull(deferred);
        if (answer != Approval.GRANT) {
            throw refusal(question, answer);
        }
        deferred = null;
        granted = question;
        journal.planned(null);
    }

    public boolean hasDeferred() {
        return deferred != null;
    }

    private static Halt refusal(ApprovalQuestion question, Approval answer) {
        return answer == Approval.DENY
                ? new Halt(
                        ReasonCode.DENIED,
                        question.action() + " was declined, as "
                                + question.verdict().question() + ". Do not try it another way.")
                : new Halt(
                        ReasonCode.NEEDS_APPROVAL,
                        question.action() + " was not sent, as "
                                + question.verdict().question()
                                + ". Ask the user to approve it or to do it."
                                + (question.isNarrowed() ? "" : Text.furtherSentences(question.stakes())));
    }

    private Approval ask(ApprovalQuestion question, String reason) {
        ApprovalRequest request = new ApprovalRequest(
                journal.traceId,
                question.application(),
                Titles.safe(question.window()),
                journal.redactor.mask(question.action()),
                question.verdict().risks(),
                journal.redactor.mask(reason),
                journal.context,
                question.stakes());
        Approver approver = this.approver;
        if (watch.defersQuestions()) {
            watch.deferred(request, question.record(), question.digest(journal.redactor), approver);
            return Approval.DEFER;
        }
        if (approver == null) {
            return Approval.DEFER;
        }
        // On its own thread, so that an approver that blocks on a prompt holds neither the desktop nor a stop.
        CompletableFuture<CompletionStage<Approval>> asked = CompletableFuture.supplyAsync(
                () -> approver.review(request), task -> DaemonThreads.start("jev-approval", task));
        try {
            return lease.standAside(asked.thenCompose(stage -> stage), patience).orElse(Approval.DEFER);
        } catch (ExecutionException failed) {
            LOG.log(System.Logger.Level.WARNING, "The approver failed, which counts as a refusal", failed.getCause());
            return Approval.DENY;
        } finally {
            // Tells the approver that an answer is no longer wanted, so that it can take its prompt down.
            var unused = asked.thenAccept(stage -> stage.toCompletableFuture().cancel(false));
        }
    }
}
