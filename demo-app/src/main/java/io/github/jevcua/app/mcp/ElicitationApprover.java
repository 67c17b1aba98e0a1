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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Puts an approval to the person through their MCP client. With a client that cannot ask, the run hands back. */
public final class ElicitationApprover implements Approver {
    private static final String FIELD = "approve";

    /** A box to tick, since some clients accept a form with no fields unasked. */
    private static final Map<String, Object> BOX =
            Map.of("type", "boolean", "title", "Allow this once", "default", false);

    private static final Map<String, Object> FORM =
            Map.of("type", "object", "properties", Map.of(FIELD, BOX), "required", List.of(FIELD));

    private volatile @Nullable McpSyncServerExchange client;

    /** Standard input has one client, so any call's exchange reaches it. */
    void use(McpSyncServerExchange exchange) {
        client = exchange;
    }

    @Override
    public CompletionStage<Approval> review(ApprovalRequest request) {
        McpSyncServerExchange exchange = client;
        if (exchange == null
                || exchange.getClientCapabilities() == null
                || exchange.getClientCapabilities().elicitation() == null) {
            return CompletableFuture.completedFuture(Approval.DEFER);
        }
        McpSchema.ElicitResult answer =
                exchange.createElicitation(McpSchema.ElicitFormRequest.builder(TerminalApprover.question(request), FORM)
                        .build());
        boolean ticked =
                answer.content() != null && Objects.equals(answer.content().get(FIELD), true);
        return CompletableFuture.completedFuture(
                switch (answer.action()) {
                    case ACCEPT -> ticked ? Approval.GRANT : Approval.DENY;
                    case DECLINE -> Approval.DENY;
                    case CANCEL -> Approval.DEFER;
                });
    }
}
