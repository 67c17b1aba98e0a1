package io.github.jevcua.bench.trial;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.sandbox.Sandbox;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A real {@code jev mcp} on a sandbox's desktop. */
final class JevServer implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final JacksonMcpJsonMapper MAPPER = new JacksonMcpJsonMapper(new ObjectMapper());

    private final McpSyncClient client;

    /** Starts it with these {@code quarkus.cua} properties in the user's config file, and with no key. */
    JevServer(Path launcher, Sandbox sandbox, Map<String, String> settings, Predicate<String> approves)
            throws IOException {
        Properties properties = new Properties();
        settings.forEach((name, value) -> properties.setProperty("quarkus.cua." + name, value));
        Path folder = Files.createDirectories(sandbox.home().resolve(".config/jev"));
        try (Writer out = Files.newBufferedWriter(folder.resolve("config.properties"))) {
            properties.store(out, null);
        }
        ServerParameters server = ServerParameters.builder(
                        launcher.toAbsolutePath().toString())
                .args("mcp")
                .env(sandbox.environment())
                .addEnvVar("JAVA_HOME", System.getProperty("java.home"))
                .build();
        client = McpClient.sync(new StdioClientTransport(server, MAPPER) {
                    @Override
                    protected ProcessBuilder getProcessBuilder() {
                        ProcessBuilder process =
                                new ProcessBuilder().directory(sandbox.home().toFile());
                        process.environment().clear();
                        return process;
                    }
                })
                .capabilities(
                        McpSchema.ClientCapabilities.builder().elicitation().build())
                .elicitation(request -> new McpSchema.ElicitResult(
                        McpSchema.ElicitResult.Action.ACCEPT, Map.of("approve", approves.test(request.message()))))
                .requestTimeout(PATIENCE)
                .initializationTimeout(PATIENCE)
                .build();
        client.initialize();
    }

    /** The server's instructions, and each tool with its schema. */
    String tools() {
        return client.listTools().tools().stream()
                .map(tool -> "## " + tool.name() + "\n" + tool.description() + "\n" + Json.write(tool.inputSchema()))
                .collect(Collectors.joining("\n\n", client.getServerInstructions() + "\n\n", ""));
    }

    String call(String tool, JsonNode arguments) {
        McpSchema.CallToolRequest request = McpSchema.CallToolRequest.builder(tool)
                .arguments(MAPPER, arguments.toString())
                .build();
        try {
            return client.callTool(request).content().stream()
                    .map(content -> content instanceof McpSchema.TextContent part ? part.text() : "")
                    .collect(Collectors.joining("\n"));
        } catch (RuntimeException e) {
            // An unknown tool, or a server that hangs or dies, is an outcome of the trial.
            return "MCP error: " + e.getMessage();
        }
    }

    @Override
    public void close() {
        client.closeGracefully();
    }
}
