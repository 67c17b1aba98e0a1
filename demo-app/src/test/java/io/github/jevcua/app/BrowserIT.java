package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.jevcua.conformance.WebForm;
import io.github.jevcua.core.internal.Json;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The packaged command on a page, with no display. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class BrowserIT {
    private static final String OFFLINE = "--disable-background-networking,--disable-component-update,--disable-sync,"
            + "--disable-quic,--no-first-run,--host-resolver-rules=MAP * ~NOTFOUND\\, EXCLUDE 127.0.0.1\\, EXCLUDE localhost";

    private final JacksonMcpJsonMapper mapper = new JacksonMcpJsonMapper(new ObjectMapper());

    @Test
    void should_run_a_subtask_at_the_url_that_it_is_given() throws Exception {
        try (WebForm form = new WebForm()) {
            Jev.Ended run = Jev.run(
                    Map.of("QUARKUS_CUA_BROWSER_ARGUMENTS", OFFLINE),
                    "run",
                    "--url",
                    form.origin(),
                    "--goal",
                    "Press Count",
                    "--verify",
                    "\"Total 1\" is shown",
                    "--json");

            assertThat(run.status()).as(run.out() + run.err()).isZero();
            assertThat(form.state()).containsEntry("count", "1");
        }
    }

    @Test
    void should_offer_the_page_tool_over_mcp_without_scripts(@TempDir Path config) {
        try (WebForm form = new WebForm();
                McpSyncClient client = client(Map.of(
                        "XDG_CONFIG_HOME",
                        config.toString(),
                        "QUARKUS_CUA_DECIDER",
                        "local",
                        "QUARKUS_CUA_ACCESS",
                        "allowlist",
                        "QUARKUS_CUA_ALLOWED_ORIGINS",
                        form.origin(),
                        "QUARKUS_CUA_BROWSER_HEADLESS",
                        "true",
                        "QUARKUS_CUA_BROWSER_ARGUMENTS",
                        OFFLINE))) {
            client.initialize();

            assertThat(client.listTools().tools().toString())
                    .contains("navigate")
                    .doesNotContain("evaluate");
            assertThat(call(client, "listApps", Map.of())).contains(form.origin());
            assertThat(call(client, "page", Map.of("action", "navigate", "text", form.origin())))
                    .contains("done");
            assertThat(call(client, "page", Map.of("action", "read")))
                    .contains("Total 0")
                    .doesNotContain("correct-horse");
            assertThat(call(client, "page", Map.of("action", "evaluate", "text", "1")))
                    .contains("denied");
        }
    }

    private McpSyncClient client(Map<String, String> environment) {
        List<String> command = Jev.command("mcp", "--mode", "native");
        ServerParameters server = ServerParameters.builder(command.get(0))
                .args(command.subList(1, command.size()))
                .env(environment)
                .build();
        return McpClient.sync(new StdioClientTransport(server, mapper))
                .requestTimeout(Duration.ofMinutes(2))
                .initializationTimeout(Duration.ofMinutes(2))
                .build();
    }

    private String call(McpSyncClient client, String tool, Map<String, String> arguments) {
        McpSchema.CallToolResult result = client.callTool(McpSchema.CallToolRequest.builder(tool)
                .arguments(mapper, Json.write(arguments))
                .build());
        return ((McpSchema.TextContent) result.content().get(0)).text();
    }
}
