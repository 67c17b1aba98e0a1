package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.jevcua.app.promise.Golden;
import io.github.jevcua.testkit.MockJev;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The SDK's own client, against the packaged server and real apps. */
@EnabledOnOs(OS.LINUX)
class McpIT extends OnASandbox {
    @TempDir
    Path config;

    private Map<String, String> environment() {
        return desktopWith(Map.of("XDG_CONFIG_HOME", config.toString(), "QUARKUS_CUA_DECIDER", "local"));
    }

    private McpClient.SyncSpec client(String... arguments) {
        List<String> command = Jev.command(arguments);
        ServerParameters server = ServerParameters.builder(command.get(0))
                .args(command.subList(1, command.size()))
                .env(environment())
                .build();
        return McpClient.sync(new StdioClientTransport(server, new JacksonMcpJsonMapper(new ObjectMapper())))
                .requestTimeout(Duration.ofMinutes(2))
                .initializationTimeout(Duration.ofMinutes(2));
    }

    private static McpSchema.CallToolResult call(McpSyncClient client, String tool, String arguments) {
        return client.callTool(McpSchema.CallToolRequest.builder(tool)
                .arguments(new JacksonMcpJsonMapper(new ObjectMapper()), arguments.replace('\'', '"'))
                .build());
    }

    private static JsonNode json(McpSchema.CallToolResult result) throws IOException {
        return new ObjectMapper()
                .readTree(((McpSchema.TextContent) result.content().get(0)).text());
    }

    private static void assertListsThePromisedTools(McpSyncClient client, String... sets) throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        ObjectNode listed = mapper.createObjectNode();
        for (McpSchema.Tool tool : client.listTools().tools()) {
            listed.putObject(tool.name())
                    .put("description", tool.description())
                    .set("inputSchema", mapper.valueToTree(tool.inputSchema()));
        }
        assertThat((Object) listed)
                .as("MCP clients rely on the same names and schemas as ToolSchemasTest records.")
                .isEqualTo(Golden.tools(sets));
    }

    @Test
    void should_follow_the_access_list_as_it_changes_and_ask_the_person_by_elicitation() throws Exception {
        Process question = zenity("Tidy up", "--question", "--text=Delete 3 files?");
        List<String> asked = new CopyOnWriteArrayList<>();
        String subtask = "{'app':'zenity','goal':'Press Yes','verification':'The dialog is closed','inputs':null}";
        try (McpSyncClient client = client("mcp")
                .capabilities(
                        McpSchema.ClientCapabilities.builder().elicitation().build())
                .elicitation(request -> {
                    asked.add(request.message());
                    return new McpSchema.ElicitResult(
                            McpSchema.ElicitResult.Action.ACCEPT, Map.of("approve", asked.size() > 1));
                })
                .build()) {
            client.initialize();
            assertListsThePromisedTools(client, "subtask", "task", "mcp-subtask");
            assertThat(call(client, "executeSubtask", "{'goal':'x'}").isError()).isTrue();
            assertThat(json(call(client, "executeSubtask", subtask))
                            .get("reason_code")
                            .asText())
                    .isEqualTo("APP_NOT_ALLOWED");

            assertThat(Jev.run(environment(), "access", "add", "zenity").status())
                    .isZero();
            assertThat(json(call(client, "executeSubtask", subtask))
                            .get("reason_code")
                            .asText())
                    .isEqualTo("DENIED");
            assertThat(question.isAlive()).isTrue();

            assertThat(json(call(client, "executeSubtask", subtask))
                            .get("status")
                            .asText())
                    .isEqualTo("SUBTASK_COMPLETE");
            assertThat(question.waitFor()).isZero();
            assertThat(asked)
                    .hasSize(2)
                    .allMatch(message -> message.contains("button \"Yes\"") && message.contains("delete"));

            Process entry = zenity("Guest", "--entry", "--text", "Name");
            String id = json(call(
                            client,
                            "startTask",
                            "{'flow':{'app':'zenity','steps':[{'enter':{'Name':'${name}'}},'Click OK']}}"))
                    .get("id")
                    .asText();
            assertThat(json(call(client, "continueTask", "{'id':'" + id + "','inputs':{'name':'Ada'}}"))
                            .get("state")
                            .asText())
                    .isIn("running", "done");
            assertThat(entry.getInputStream()).hasContent("Ada");
        }
    }

    @Test
    void should_act_step_by_step_and_keep_a_filled_password_out_of_text_and_picture() throws Exception {
        Process form = zenity("Sign in", "--entry", "--text=Code", "--hide-text", "--entry-text=hunter2-77");
        try (McpSyncClient client =
                client("mcp", "--mode", "native", "--images").build()) {
            client.initialize();
            assertListsThePromisedTools(client, "native", "mcp-native");
            JsonNode seen = json(call(client, "observe", "{'window':'Sign in'}"));
            assertThat(seen.toString()).contains("password").doesNotContain("hunter2");

            McpSchema.CallToolResult picture = call(client, "window", "{'action':'screenshot'}");
            var image = ImageIO.read(new ByteArrayInputStream(Base64.getDecoder()
                    .decode(((McpSchema.ImageContent) picture.content().get(1)).data())));
            int[] middleColumn = image.getRGB(image.getWidth() / 2, 0, 1, image.getHeight(), null, 0, 1);
            assertThat(IntStream.of(middleColumn)
                            .filter(pixel -> pixel == 0xff000000)
                            .count())
                    .isBetween(20L, image.getHeight() / 2L);

            JsonNode ok = json(call(client, "observe", "{'find':'button OK'}"));
            String click = "{'state_id':'%s','action':'click','target':'%s'}"
                    .formatted(
                            ok.get("state_id").asText(),
                            ok.at("/elements/0").asText().split(" ", -1)[0]);
            assertThat(json(call(client, "act", click)).get("status").asText()).isIn("done", "unproven");
            assertThat(form.inputReader().readLine()).isEqualTo("hunter2-77");
            assertThat(json(call(client, "act", click)).get("status").asText()).isEqualTo("state_changed");
        }
    }

    @Test
    void should_stop_a_run_that_the_client_cancels_and_exit_when_the_client_goes() throws Exception {
        Process question = zenity("Waiting", "--question", "--text=Go on?");
        try (MockJev jev = MockJev.start()) {
            jev.latency(Duration.ofSeconds(9)).script().click("Yes");
            Process server = owned(Jev.builder(
                            desktopWith(jev.environment()),
                            "mcp",
                            "--allow",
                            "zenity",
                            "--allow",
                            "https://shop.example/cart",
                            "--allow",
                            "*.books.example")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start());
            BufferedReader replies = server.inputReader();
            Consumer<String> send = message -> new PrintStream(server.getOutputStream(), true, StandardCharsets.UTF_8)
                    .println(("{'jsonrpc':'2.0'," + message + "}").replace('\'', '"'));
            send.accept(
                    "'id':1,'method':'initialize','params':{'protocolVersion':'2025-06-18','capabilities':{},'clientInfo':{'name':'test','version':'1'}}");
            assertThat(replies.readLine()).contains("jev");
            send.accept("'method':'notifications/initialized'");
            send.accept(
                    "'id':2,'method':'tools/call','params':{'name':'executeSubtask','arguments':{'goal':'Press Yes','verification':['It is closed']}}");
            Awaitility.await()
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> !jev.requests().isEmpty());

            send.accept("'method':'notifications/cancelled','params':{'requestId':2}");

            send.accept(
                    "'id':3,'method':'tools/call','params':{'name':'executeSubtask','arguments':{'goal':'Press Yes','verification':['It is closed']}}");
            assertThat(replies.readLine()).contains("\"id\":3", "Nothing was done", "STOPPED");
            send.accept("'id':4,'method':'tools/call','params':{'name':'listApps'}");
            assertThat(replies.readLine()).contains("zenity", "https://shop.example", "*.books.example");
            server.getOutputStream().close();
            assertThat(server.waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(question.isAlive()).isTrue();
        }
    }
}
