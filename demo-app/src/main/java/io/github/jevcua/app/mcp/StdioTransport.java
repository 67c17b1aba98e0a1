package io.github.jevcua.app.mcp;

import io.github.jevcua.core.internal.Json;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.System.Logger.Level;
import java.nio.charset.StandardCharsets;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** One message a line. The SDK's own transport tells a tool neither that its request was cancelled nor that the client has gone. */
final class StdioTransport implements McpServerTransportProvider, McpServerTransport {
    private static final System.Logger LOG = System.getLogger(StdioTransport.class.getName());
    private static final int LONGEST_MESSAGE = 16 << 20;
    private static final int MOST_ANSWERED = 64;
    private static final String CANCELLED = "cancelled";
    private static final String UNREADABLE = """
            {"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"Send each JSON-RPC message on one line, of at most 16 MiB."}}""";

    private final McpJsonMapper json;
    private final OutputStream out;

    /** By its id as JSON, whether each request that has no answer yet was cancelled. */
    private final Map<String, AtomicBoolean> open = new ConcurrentHashMap<>();

    /** The same of the latest that have one. A cancellation can cross the answer, which the client then drops. */
    private final Deque<Map.Entry<String, AtomicBoolean>> answered = new ConcurrentLinkedDeque<>();

    private @Nullable McpServerSession session;

    StdioTransport(McpJsonMapper json, OutputStream out) {
        this.json = json;
        this.out = out;
    }

    static boolean isCancelled(McpSyncServerExchange request) {
        return request.transportContext().get(CANCELLED) instanceof AtomicBoolean cancelled && cancelled.get();
    }

    /** Returns when the client has gone. */
    void read(InputStream input) throws IOException {
        InputStream in = new BufferedInputStream(input);
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = in.read(); next >= 0; next = in.read()) {
            if (next == '\n') {
                receive(line.toString(StandardCharsets.UTF_8));
                line.reset();
            } else if (line.size() < LONGEST_MESSAGE) {
                line.write(next);
            }
        }
    }

    private void receive(String line) throws IOException {
        if (line.isBlank()) {
            return;
        }
        McpSchema.JSONRPCMessage message;
        try {
            message = McpSchema.deserializeJsonRpcMessage(json, line);
        } catch (IOException | RuntimeException broken) {
            write(UNREADABLE);
            return;
        }
        AtomicBoolean cancelled = new AtomicBoolean();
        if (message instanceof McpSchema.JSONRPCRequest request) {
            open.put(Json.write(request.id()), cancelled);
        } else if (message instanceof McpSchema.JSONRPCNotification notice
                && "notifications/cancelled".equals(notice.method())) {
            String id = Json.MAPPER.readTree(line).at("/params/requestId").toString();
            flagOf(id).ifPresent(flag -> flag.set(true));
            return;
        }
        McpTransportContext context = McpTransportContext.create(Map.of(CANCELLED, cancelled));
        Objects.requireNonNull(session)
                .handle(message)
                .contextWrite(outer -> outer.put(McpTransportContext.KEY, context))
                .subscribe(null, failure -> LOG.log(Level.WARNING, "An MCP message was not handled", failure));
    }

    @Override
    public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
        return Mono.fromCallable(() -> {
            // The protocol asks that a cancelled request get no answer.
            if (!(message instanceof McpSchema.JSONRPCResponse response && closeRequest(Json.write(response.id())))) {
                write(json.writeValueAsString(message));
            }
            return null;
        });
    }

    private Optional<AtomicBoolean> flagOf(String id) {
        return Optional.ofNullable(open.get(id))
                .or(() -> answered.stream()
                        .filter(request -> request.getKey().equals(id))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    /** Says whether it was cancelled. */
    private boolean closeRequest(String id) {
        AtomicBoolean cancelled = open.getOrDefault(id, new AtomicBoolean());
        answered.addFirst(Map.entry(id, cancelled));
        open.remove(id);
        if (answered.size() > MOST_ANSWERED) {
            answered.pollLast();
        }
        return cancelled.get();
    }

    private synchronized void write(String message) throws IOException {
        out.write((message + "\n").getBytes(StandardCharsets.UTF_8));
        out.flush();
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session = factory.create(this);
    }

    @Override
    public Mono<Void> notifyClients(String method, Object parameters) {
        return Objects.requireNonNull(session).sendNotification(method, parameters);
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return json.convertValue(data, type);
    }

    @Override
    public List<String> protocolVersions() {
        return McpServerTransportProvider.super.protocolVersions();
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    @Override
    public void close() {
        // The streams are the caller's.
    }
}
