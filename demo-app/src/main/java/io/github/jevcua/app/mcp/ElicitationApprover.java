package io.github.jevcua.app.mcp;

import io.github.jevcua.app.output.TerminalApprover;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.host.Approver;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Puts an approval to the person through their MCP client. With a client that cannot ask, the run hands back. */
public final class ElicitationApprover implements Approver {
    private static final String FIELD = "approve";

    /** A box to tick, since some clients accept a form with no fields unasked. */
    private static final Map<String, Object> BOX =
            Map.of("type", "boolean", "title", "Allow this once", "default", false);

    private static final Map<String, Object> FORM =
            Map.of("type", "object", "properties", Map.of(FIELD, BOX), "required", List.of(FIELD));

    private final AtomicInteger open = new AtomicInteger();
    private volatile @Nullable McpSyncServerExchange client;

    /** Standard input has one client, so any call's exchange reaches it. */
    void use(McpSyncServerExchange exchange) {
        client = exchange;
    }

    @Override
    public CompletionStage<Approval> review(ApprovalRequest request) {
        return CompletableFuture.completedFuture(
                ask(TerminalApprover.question(request)).orElse(Approval.DEFER));
    }

    /** Waits for the person's answer. Empty if the client cannot show a form. */
    Optional<Approval> ask(String question) {
        McpSyncServerExchange exchange = client;
        if (exchange == null || !showsForms(exchange.getClientCapabilities())) {
            return Optional.empty();
        }
        McpSchema.ElicitResult answer;
        open.incrementAndGet();
        try {
            answer = exchange.createElicitation(
                    McpSchema.ElicitFormRequest.builder(question, FORM).build());
        } finally {
            open.decrementAndGet();
        }
        boolean ticked =
                answer.content() != null && Objects.equals(answer.content().get(FIELD), true);
        return Optional.of(
                switch (answer.action()) {
                    case ACCEPT -> ticked ? Approval.GRANT : Approval.DENY;
                    case DECLINE -> Approval.DENY;
                    case CANCEL -> Approval.DEFER;
                });
    }

    boolean isAsking() {
        return open.get() > 0;
    }

    /** A client that names neither kind of elicitation is from before there were two, and means forms. */
    private static boolean showsForms(McpSchema.@Nullable ClientCapabilities client) {
        McpSchema.ClientCapabilities.Elicitation kinds = client == null ? null : client.elicitation();
        return kinds != null && (kinds.form() != null || kinds.url() == null);
    }
}
