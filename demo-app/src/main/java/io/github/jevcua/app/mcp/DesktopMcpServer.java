package io.github.jevcua.app.mcp;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.internal.JsonSchemaElementUtils;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.invocation.InvocationParameters;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import dev.langchain4j.service.tool.ToolProviderResult;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.langchain4j.internal.tools.JsonTool;
import io.github.jevcua.runtime.Cancellation;
import io.github.jevcua.runtime.Mode;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;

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

    private final Mode mode;
    private final List<ToolProviderResult> tools;
    private final ElicitationApprover approver;
    private final String version;
    private final Set<Cancellation> running = ConcurrentHashMap.newKeySet();

    public DesktopMcpServer(Mode mode, List<ToolProviderResult> tools, ElicitationApprover approver, String version) {
        this.mode = mode;
        this.tools = tools;
        this.approver = approver;
        this.version = version;
    }

    /** Returns when the client has gone. */
    public void serve(InputStream in, OutputStream out) throws InterruptedException {
        CountDownLatch gone = new CountDownLatch(1);
        McpJsonMapper json = new JacksonMcpJsonMapper(new ObjectMapper());
        // A handler is not told its request's id, so a cancellation stops every call under way.
        InputStream watched = new WatchedInput(in, () -> running.forEach(Cancellation::cancel), gone::countDown);
        var server = McpServer.sync(new StdioServerTransportProvider(json, watched, out))
                .jsonMapper(json)
                .serverInfo("jev", version)
                .instructions(mode == Mode.SUBTASK ? FOR_SUBTASKS : FOR_NATIVE)
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                .requestTimeout(ANSWER_LIMIT)
                // The tools read arguments as models write them, and word their own errors.
                .validateToolInputs(false);
        for (ToolProviderResult offered : tools) {
            offered.tools()
                    .forEach((specification, executor) -> server.toolCall(tool(specification), (exchange, request) -> {
                        approver.use(exchange);
                        return call(executor, request);
                    }));
        }
        McpSyncServer started = server.build();
        try {
            gone.await();
        } finally {
            running.forEach(Cancellation::cancel);
            started.close();
        }
    }

    private static McpSchema.Tool tool(ToolSpecification specification) {
        return McpSchema.Tool.builder(specification.name(), JsonSchemaElementUtils.toMap(specification.parameters()))
                .description(specification.description())
                .build();
    }

    private McpSchema.CallToolResult call(ToolExecutor executor, McpSchema.CallToolRequest request) {
        Cancellation cancellation = new Cancellation();
        running.add(cancellation);
        try {
            ToolExecutionResult result = executor.executeWithContext(
                    ToolExecutionRequest.builder()
                            .name(request.name())
                            .arguments(request.arguments() == null ? "{}" : Json.write(request.arguments()))
                            .build(),
                    InvocationContext.builder()
                            .invocationParameters(InvocationParameters.from(JsonTool.CANCELLATION, cancellation))
                            .build());
            return McpSchema.CallToolResult.builder()
                    .isError(result.isError())
                    .content(result.resultContents().stream()
                            .map(DesktopMcpServer::content)
                            .toList())
                    .build();
        } finally {
            running.remove(cancellation);
        }
    }

    private static McpSchema.Content content(Content content) {
        return content instanceof ImageContent picture
                ? McpSchema.ImageContent.builder(
                                picture.image().base64Data(), picture.image().mimeType())
                        .build()
                : McpSchema.TextContent.builder(((TextContent) content).text()).build();
    }
}
