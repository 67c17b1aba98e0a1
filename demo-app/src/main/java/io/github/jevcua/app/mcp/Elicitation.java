package io.github.jevcua.app.mcp;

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
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts an approval to the person through their MCP client. With a client that cannot ask, the run hands back. */
public final class Elicitation implements Approver {
    private static final String FIELD = "approve";

    private final Function<ApprovalRequest, String> wording;
    private volatile @Nullable McpSyncServerExchange client;

    public Elicitation(Function<ApprovalRequest, String> wording) {
        this.wording = wording;
    }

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
        // A box to tick, since some clients accept a form with no fields unasked.
        McpSchema.ElicitResult answer = exchange.createElicitation(McpSchema.ElicitFormRequest.builder(
                        wording.apply(request),
                        Map.of(
                                "type", "object",
                                "properties",
                                        Map.of(
                                                FIELD,
                                                Map.of(
                                                        "type",
                                                        "boolean",
                                                        "title",
                                                        "Allow this once",
                                                        "default",
                                                        false)),
                                "required", List.of(FIELD)))
                .build());
        return CompletableFuture.completedFuture(
                switch (answer.action()) {
                    case ACCEPT ->
                        answer.content() != null
                                        && Objects.equals(answer.content().get(FIELD), true)
                                ? Approval.GRANT
                                : Approval.DENY;
                    case DECLINE -> Approval.DENY;
                    case CANCEL -> Approval.DEFER;
                });
    }
}
