package io.github.jevcua.bench.browser;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.core.internal.Json;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The {@code @playwright/mcp} server, over standard input and output as its users run it. */
final class PlaywrightMcp implements PageDriver, AutoCloseable {
    static final String NAME = "Playwright MCP";

    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final JacksonMcpJsonMapper MAPPER = new JacksonMcpJsonMapper(new ObjectMapper());

    private final McpSyncClient client;

    PlaywrightMcp(PeerPackages peers, Path folder, String... flags) throws IOException, InterruptedException {
        List<String> arguments =
                new ArrayList<>(List.of(peers.file("@playwright/mcp/cli.js").toString()));
        arguments.addAll(List.of("--config", writeConfiguration(folder).toString()));
        arguments.addAll(List.of(flags));
        ServerParameters server =
                ServerParameters.builder("node").args(arguments).build();
        client = McpClient.sync(new StdioClientTransport(server, MAPPER) {
                    @Override
                    protected ProcessBuilder getProcessBuilder() {
                        return new ProcessBuilder().directory(folder.toFile());
                    }
                })
                .requestTimeout(PATIENCE)
                .initializationTimeout(PATIENCE)
                .build();
    }

    private static Path writeConfiguration(Path folder) throws IOException {
        return Files.writeString(folder.resolve("playwright.json"), """
                {"browser": {"browserName": "chromium", "isolated": true, "contextOptions": {"viewport": null},
                  "launchOptions": {"headless": true, "executablePath": %s, "chromiumSandbox": %s, "args": %s}}}""".formatted(
                Json.write(Chromium.executable().toString()), Chromium.SANDBOXED, Json.write(Chromium.ARGUMENTS)));
    }

    List<McpSchema.Tool> tools() {
        return client.listTools().tools();
    }

    /** The text that a model would get back. */
    String call(String tool, Map<String, ?> arguments) {
        McpSchema.CallToolResult result = client.callTool(McpSchema.CallToolRequest.builder(tool)
                .arguments(MAPPER, Json.write(arguments))
                .build());
        String text = result.content().stream()
                .map(content -> content instanceof McpSchema.TextContent part ? part.text() : "")
                .collect(Collectors.joining("\n"));
        if (Boolean.TRUE.equals(result.isError())) {
            throw AlternatingTimer.spoiled(NAME + " failed at " + tool + " (" + text + ")");
        }
        return text;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public void open(String url) {
        call("browser_navigate", Map.of("url", url));
    }

    @Override
    public String snapshot() {
        return call("browser_snapshot", Map.of());
    }

    @Override
    public String clickAndSnapshot(String id) {
        call("browser_click", Map.of("target", id));
        return snapshot();
    }

    @Override
    public void close() {
        try {
            call("browser_close", Map.of());
        } finally {
            client.closeGracefully();
        }
    }
}
