package io.github.jevcua.app.mcp;

import io.github.jevcua.core.Deadline;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Sends progress to a client that asked for it: when there is news, and often enough to keep its timer from running out. */
final class ClientRequest implements Calls.Request {
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(5);

    private final McpSyncServerExchange exchange;
    private final @Nullable Object token;
    private Deadline due = Deadline.after(LONGEST_SILENCE);
    private String said = "";
    private int sent;

    ClientRequest(McpSyncServerExchange exchange, @Nullable Object token) {
        this.exchange = exchange;
        this.token = token;
    }

    @Override
    public boolean isCancelled() {
        return StdioTransport.isCancelled(exchange);
    }

    @Override
    public void progress(String doing) {
        if (token != null && (!doing.equals(said) || due.expired())) {
            exchange.progressNotification(McpSchema.ProgressNotification.builder(token, ++sent)
                    .message(doing)
                    .build());
            said = doing;
            due = Deadline.after(LONGEST_SILENCE);
        }
    }
}
