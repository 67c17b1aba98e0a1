package io.github.jevcua.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.chat.Capability;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.googleai.GoogleAiGeminiChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.service.AiServices;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.SessionOptions;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.JevRequest;
import io.github.jevcua.testkit.MockJev;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** LangChain4j's real clients make a tool call over HTTP, and what they send is held to each provider's rules. */
class ProviderSchemasTest {

    interface Assistant {
        String chat(String request);
    }

    /** Used here only as a WireMock server that queues replies and records requests. */
    private static final MockJev PROVIDER = MockJev.start();

    private static final String ARGUMENTS = """
            {"goal": "Enter the name", "verification": ["Name shows Ada"], "inputs": [{"name": "who", "value": "Ada"}]}""";

    private final FakeDesktop desktop = new FakeDesktop();
    private final FakeControl name = desktop.open("Contacts", "New").field("Name");
    private final JevRuntime.Builder runtime =
            JevRuntime.builder().backend(desktop).allowApps("Contacts");

    @AfterEach
    void reset() {
        PROVIDER.reset();
    }

    @AfterAll
    static void stop() {
        PROVIDER.close();
    }

    @Test
    void should_pass_openai_strict_mode() {
        replyAsOpenAi("""
                "tool_calls": [{"id": "1", "type": "function", "function": {"name": "executeSubtask", "arguments": %s}}]""".formatted(Json.write(ARGUMENTS)));
        replyAsOpenAi("\"content\": \"Done\"");

        JsonNode tools = converse(openAi().strictTools(true).build()).path("tools");

        assertThat(tools).hasSize(3).allSatisfy(tool -> {
            assertThat(tool.at("/function/strict").asBoolean()).isTrue();
            assertThat(tool.at("/function/name").asText()).matches("[a-zA-Z0-9_-]{1,64}");
            // Azure's limit.
            assertThat(tool.at("/function/description").asText()).hasSizeLessThanOrEqualTo(1024);
            assertStrict(tool.at("/function/parameters"));
        });
    }

    @Test
    void should_pass_openai_strict_mode_with_the_native_tools() {
        replyAsOpenAi("\"content\": \"Done\"");
        try (JevRuntime jev = runtime.build()) {
            SessionOptions stepByStep =
                    SessionOptions.builder().mode(Mode.NATIVE).build();
            AiServices.builder(Assistant.class)
                    .chatModel(openAi().strictTools(true).build())
                    .toolProvider(CuaToolProvider.builder()
                            .runtime(jev)
                            .sessionOptions(stepByStep)
                            .build())
                    .build()
                    .chat("Look");
        }

        assertThat(PROVIDER.requests().get(0).body().path("tools"))
                .hasSize(5)
                .allSatisfy(tool -> assertStrict(tool.at("/function/parameters")));
    }

    @Test
    void should_pass_gemini() {
        String reply = """
                {"candidates": [{"content": {"role": "model", "parts": [%s]}, "finishReason": "STOP"}],
                 "usageMetadata": {"promptTokenCount": 1, "candidatesTokenCount": 1, "totalTokenCount": 2}}""";
        reply(reply.formatted("{\"functionCall\": {\"name\": \"executeSubtask\", \"args\": " + ARGUMENTS + "}}"));
        reply(reply.formatted("{\"text\": \"Done\"}"));

        JsonNode request = converse(GoogleAiGeminiChatModel.builder()
                .baseUrl(PROVIDER.baseUrl())
                .apiKey("key")
                .modelName("gemini")
                .build());

        assertThat(request.findValue("functionDeclarations")).hasSize(3).allSatisfy(tool -> {
            assertThat(tool.path("name").asText()).matches("[a-zA-Z_][a-zA-Z0-9_.-]{0,63}");
            assertThat(schemas(tool.path("parameters"))).allSatisfy(schema -> {
                // Its subset of OpenAPI has one type a schema, and no additionalProperties, $ref or oneOf.
                assertThat(keys(schema)).isSubsetOf("type", "description", "properties", "required", "items", "enum");
                assertThat(schema.path("type").isTextual()).isTrue();
                assertComplete(schema);
            });
        });
    }

    @Test
    void should_pass_anthropic_in_strict_mode_too() {
        String reply = """
                {"id": "1", "type": "message", "role": "assistant", "model": "claude", "content": [%s],
                 "stop_reason": "end_turn", "usage": {"input_tokens": 1, "output_tokens": 1}}""";
        reply(reply.formatted(
                "{\"type\": \"tool_use\", \"id\": \"1\", \"name\": \"executeSubtask\", \"input\": " + ARGUMENTS + "}"));
        reply(reply.formatted("{\"type\": \"text\", \"text\": \"Done\"}"));

        JsonNode tools = converse(AnthropicChatModel.builder()
                        .baseUrl(PROVIDER.baseUrl())
                        .apiKey("key")
                        .modelName("claude")
                        .strictTools(true)
                        .build())
                .path("tools");

        List<JsonNode> all = new ArrayList<>();
        assertThat(tools).hasSize(3).allSatisfy(tool -> {
            assertThat(tool.path("name").asText()).matches("[a-zA-Z0-9_-]{1,64}");
            assertThat(tool.at("/input_schema/type").asText()).isEqualTo("object");
            all.addAll(schemas(tool.path("input_schema")));
        });
        assertThat(all).allSatisfy(schema -> {
            assertComplete(schema);
            assertClosed(schema);
            assertThat(keys(schema.path("properties"))).allMatch(key -> key.matches("[a-zA-Z0-9_.-]{1,64}"));
        });
        // Strict mode's limits on one request: 24 optional parameters, of which the host's tools need some, and 16 with
        // a union type.
        assertThat(all.stream()
                        .mapToInt(schema -> schema.path("properties").size()
                                - schema.path("required").size())
                        .sum())
                .isLessThanOrEqualTo(21);
        assertThat(all).filteredOn(schema -> !schema.path("type").isTextual()).hasSizeLessThanOrEqualTo(16);
    }

    @Test
    void should_ask_a_deciding_chat_model_with_a_strict_schema() {
        replyAsOpenAi("\"content\": " + Json.write("""
                {"answers": [{"question": "operation", "answer": "type_text", "probability": 0.9},
                 {"question": "anything_fits", "answer": "yes", "probability": 0.9},
                 {"question": "type_text", "answer": "e2 <- who", "probability": 0.9}]}"""));
        ChatModel model = openAi().supportedCapabilities(Set.of(Capability.RESPONSE_FORMAT_JSON_SCHEMA))
                .strictJsonSchema(true)
                .build();

        try (JevRuntime jev =
                runtime.policy(ChatModelDecider.policy(model)).dryRun(true).build()) {
            assertThat(jev.execute(Subtask.fromJson(ARGUMENTS))).satisfies(result -> {
                assertThat(result.reasonCode()).isEqualTo(ReasonCode.DRY_RUN);
                assertThat(result.plannedAction()).contains("Name");
                assertThat(result.decider()).isEqualTo("chat");
            });
        }
        assertStrict(PROVIDER.requests().get(0).body().at("/response_format/json_schema/schema"));
    }

    /** Returns the first request, having checked that the call worked and that its result went back. */
    private JsonNode converse(ChatModel model) {
        try (JevRuntime jev = runtime.policy(
                        new ScriptedPolicy().type("Name", "who").complete("Name"))
                .build()) {
            Assistant assistant = AiServices.builder(Assistant.class)
                    .chatModel(model)
                    .toolProvider(CuaToolProvider.builder().runtime(jev).build())
                    .build();

            assertThat(assistant.chat("Add Ada")).isEqualTo("Done");
        }
        List<JevRequest> requests = PROVIDER.requests();
        assertThat(name.value()).isEqualTo("Ada");
        assertThat(requests.get(1).body().toString()).contains("trace_id");
        assertThat(requests.get(0).body().toString()).doesNotContain("allowed_", "secret_inputs");
        return requests.get(0).body();
    }

    private static void assertStrict(JsonNode root) {
        assertThat(root.path("type").asText()).isEqualTo("object");
        assertThat(schemas(root)).allSatisfy(schema -> {
            assertComplete(schema);
            assertClosed(schema);
            assertThat(keys(schema))
                    .isSubsetOf(
                            "type", "description", "properties", "required", "items", "additionalProperties", "enum");
            assertThat(schema.path("required"))
                    .extracting(JsonNode::asText)
                    .containsExactlyInAnyOrderElementsOf(keys(schema.path("properties")));
        });
    }

    private static void assertComplete(JsonNode schema) {
        assertThat(schema.has("type")).isTrue();
        assertThat(schema.path("properties").isEmpty()).isNotEqualTo(isOfType(schema, "object"));
        assertThat(schema.has("items")).isEqualTo(isOfType(schema, "array"));
    }

    private static void assertClosed(JsonNode schema) {
        if (isOfType(schema, "object")) {
            assertThat(schema.path("additionalProperties").toString()).isEqualTo("false");
        }
    }

    private static boolean isOfType(JsonNode schema, String type) {
        return schema.path("type").toString().matches("(?i).*\"" + type + "\".*");
    }

    /** The schema and all those inside it. */
    private static List<JsonNode> schemas(JsonNode schema) {
        List<JsonNode> all = new ArrayList<>(List.of(schema));
        schema.path("properties").forEach(property -> all.addAll(schemas(property)));
        if (schema.has("items")) {
            all.addAll(schemas(schema.get("items")));
        }
        return all;
    }

    private static List<String> keys(JsonNode object) {
        return object.properties().stream().map(Map.Entry::getKey).toList();
    }

    private static OpenAiChatModel.OpenAiChatModelBuilder openAi() {
        return OpenAiChatModel.builder()
                .baseUrl(PROVIDER.baseUrl())
                .apiKey("key")
                .modelName("gpt");
    }

    private static void replyAsOpenAi(String message) {
        reply("{\"choices\": [{\"message\": {\"role\": \"assistant\", " + message
                + "}, \"finish_reason\": \"stop\"}]}");
    }

    private static void reply(String json) {
        PROVIDER.replyNext(200, json, Map.of("Content-Type", "application/json"));
    }
}
