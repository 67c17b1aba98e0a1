package io.github.jevcua.app.mcp;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.internal.JsonSchemaElementUtils;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.langchain4j.internal.tools.DesktopTool;
import io.github.jevcua.runtime.Mode;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.stream.Stream;

/** Serves LangChain4j tools, with the same schemas and the same replies. */
public final class DesktopMcpServer {
    /** Longer than the runtime waits for an approval, so that its own limit is the one that applies. */
    private static final Duration ANSWER_LIMIT = Duration.ofDays(1);

    private static final String FOR_SUBTASKS = """
            These tools operate the user's desktop apps and web pages. For an ordinary job, call observe once with the \
            app's name or the page's URL, then executeSubtask with all the steps, using the labels that you saw. A \
            reply that is no success shows the screen, so send the remaining steps without another look. listApps \
            says what is allowed. The task tools are for long jobs that must pause for the user.""";

    private static final String FOR_NATIVE = """
            These tools operate the user's desktop apps and web pages, one action at a time. Call observe, then act on \
            a control that it showed. listApps says what is allowed.""";

    private record Resumed(String status, String note) {}

    private final Conversation conversation;
    private final ElicitationApprover approver;
    private final Calls calls;
    private final String version;

    public DesktopMcpServer(
            Conversation conversation, ElicitationApprover approver, Duration replyWithin, String version) {
        this.conversation = conversation;
        this.approver = approver;
        this.calls = new Calls(replyWithin, approver::isAsking);
        this.version = version;
    }

    /** Returns when the client has gone. */
    public void serve(InputStream in, OutputStream out) throws IOException {
        McpJsonMapper json = new JacksonMcpJsonMapper(new ObjectMapper());
        StdioTransport transport = new StdioTransport(json, out);
        var server = McpServer.sync(transport)
                .jsonMapper(json)
                .serverInfo("jev", version)
                .instructions(conversation.mode() == Mode.SUBTASK ? FOR_SUBTASKS : FOR_NATIVE)
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                .requestTimeout(ANSWER_LIMIT)
                // The tools read arguments as models write them, and word their own errors.
                .validateToolInputs(false);
        Stream.concat(conversation.specifications().stream(), ServerToolSpecs.in(conversation.mode()).stream())
                .forEach(specification -> server.toolCall(tool(specification), this::answer));
        McpSyncServer started = server.build();
        try {
            transport.read(in);
        } finally {
            calls.cancelAll();
            started.close();
        }
    }

    private static McpSchema.Tool tool(ToolSpecification specification) {
        ToolTraits traits = ToolTraits.of(specification.name());
        return McpSchema.Tool.builder(specification.name(), JsonSchemaElementUtils.toMap(specification.parameters()))
                .title(traits.title())
                .description(specification.description())
                .annotations(traits.annotations())
                .build();
    }

    private CallToolResult answer(McpSyncServerExchange exchange, McpSchema.CallToolRequest call) {
        approver.use(exchange);
        String tool = call.name();
        String arguments = call.arguments() == null ? "{}" : Json.write(call.arguments());
        ClientRequest request = new ClientRequest(exchange, call.progressToken());
        try {
            return switch (tool) {
                case ServerToolSpecs.AWAIT -> calls.await(callId(arguments), request);
                case ServerToolSpecs.CANCEL -> calls.cancel(callId(arguments), request);
                case ServerToolSpecs.RESUME -> {
                    boolean agreed = DesktopTool.fields(arguments, ServerToolSpecs.USER_AGREED)
                            .get(ServerToolSpecs.USER_AGREED)
                            .flag();
                    yield calls.start(tool, context -> resume(agreed), request);
                }
                default -> calls.start(tool, context -> conversation.call(tool, arguments, context), request);
            };
        } catch (IllegalArgumentException e) {
            return Replies.error(String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Replies.error("The server is closing.");
        }
    }

    private static String callId(String arguments) {
        return DesktopTool.required(DesktopTool.fields(arguments, ServerToolSpecs.CALL_ID), ServerToolSpecs.CALL_ID);
    }

    /** Only the model can have paused or stopped this session, so its word is taken where the person cannot be asked. */
    private CallToolResult resume(boolean agreed) {
        if (!conversation.isActive()
                && (!agreed
                        || approver.ask("Let the agent use your desktop again?").orElse(Approval.GRANT)
                                != Approval.GRANT)) {
            return Replies.error("The user has not agreed to go on. Wait until they do.");
        }
        return conversation.resume()
                ? Replies.json(new Resumed("ACTIVE", "Observe before you act."))
                : Replies.error("The budget of actions is spent. The user can raise quarkus.cua.session-max-actions.");
    }
}
