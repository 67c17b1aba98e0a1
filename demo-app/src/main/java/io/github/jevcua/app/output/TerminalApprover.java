package io.github.jevcua.app.output;

import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.host.Approver;
import io.github.jevcua.core.internal.Text;
import java.io.Console;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Asks the person at the terminal. */
public final class TerminalApprover implements Approver {
    private final Console console;

    private TerminalApprover(Console console) {
        this.console = console;
    }

    /** Empty in a pipe, where nobody can answer. */
    public static Optional<Approver> ifInteractive() {
        return Terminal.console().map(TerminalApprover::new);
    }

    public static String question(ApprovalRequest request) {
        return Text.plain("Allow " + request.action() + " in " + request.application()
                + (request.window().isEmpty() ? "" : ", window " + Text.quote(request.window()))
                + "? It needs approval as " + request.reason() + "."
                + Text.furtherSentences(request.stakes()));
    }

    @Override
    public CompletionStage<Approval> review(ApprovalRequest request) {
        String answer = Objects.requireNonNullElse(console.readLine("%s [y/N] ", question(request)), "");
        return CompletableFuture.completedFuture(answer.strip().matches("(?i)y|yes") ? Approval.GRANT : Approval.DENY);
    }
}
