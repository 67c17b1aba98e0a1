package io.github.jevcua.langchain4j;

import static io.github.jevcua.testkit.RowMatcher.showing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.openai.OpenAiTokenCountEstimator;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.MemoryId;
import dev.langchain4j.service.UserMessage;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.MockJev;
import io.github.jevcua.testkit.ScriptedChatModel;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A real AI service and runtime, between a scripted planner and a desktop in memory. */
class CuaToolProviderTest {

    private static final String PRESS_7 = "{'goal':'Press 7','verification':['The display shows 7']}";

    interface Conversations {
        String chat(@MemoryId String conversation, @UserMessage String request);
    }

    private final FakeDesktop desktop = new FakeDesktop();
    private final FakeControl window = desktop.open("Keypad", "Keypad");
    private final FakeControl display = window.field("Display");
    private final AtomicReference<ChatRequest> lastRequest = new AtomicReference<>();
    private final JevRuntime.Builder runtime = JevRuntime.builder()
            .environment(Map.of())
            .backend(desktop)
            .allowApps("Keypad")
            .policy(new ScriptedPolicy().click("7").complete("Display"));

    CuaToolProviderTest() {
        for (String digit : List.of("6", "7")) {
            window.button(digit).onClick(() -> display.value(display.value() + digit));
        }
    }

    @Test
    void should_carry_a_subtask_through_jev_and_bring_a_value_back() {
        try (MockJev jev = MockJev.start()) {
            jev.script().click("6").click("7").complete(showing("67")).read(showing("67"));
            runtime.asDefaults().environment(jev.environment()).decider("jev");

            JsonNode reply = call(
                    "executeSubtask",
                    "{'app':{'name':'Keypad'},'goal':'Enter 67',"
                            + "'verification':['The display shows 67'],'read':[{'name':'n','description':'The number'}]}");

            assertThat(display.value()).isEqualTo("67");
            assertThat(reply.path("status").asText()).isEqualTo("SUBTASK_COMPLETE");
            assertThat(reply.at("/values/n").asText()).isEqualTo("67");
            assertThat(reply.path("decider").asText()).isEqualTo("jev");
            assertThat(reply.at("/evidence/0/element").asText()).contains("Display");
            assertThat(lastRequest.get().toolSpecifications().toString()).contains("finds the controls itself");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'goal':'Press 7','verification':'[\\'The display shows 7\\']'}",
                "{'goal':'Press 7','verification':'The display shows 7','max_actions':'5'}",
                "{'goal':'Press 7','verification':['The display shows 7'],'inputs':null,'read':null,'checks':null,"
                        + "'shortcuts':null,'constraints':null,'max_actions':null,"
                        + "'app':{'name':null,'window':null,'launch':null,'process':null,'url':null}}",
                "{'goal':'Press 7','verification':['The display shows 7'],'inputs':[],'checks':[{'name':'Display',"
                        + "'role':'text_field','container':null,'value':'7','state':null,'absent':null,'changed':true}]}"
            })
    void should_accept_arguments_as_models_write_them(String arguments) {
        assertThat(call("executeSubtask", arguments).path("status").asText()).isEqualTo("SUBTASK_COMPLETE");
        assertThat(display.value()).isEqualTo("7");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'goal':'Press 7','verification':['The disp|broken",
                "press seven|broken",
                "``|goal",
                "null|goal",
                "[]|goal",
                "{'goal':'Press 7'}|verification",
                "{'goal':'Press 7','verification':'x','max_actions':'many'}|max_actions",
                "{'goal':'Press 7','verification':'x','allowed_apps':['Terminal']}|allowed_apps",
                "{'goal':'Press 7','verification':'x','shortcuts':[{'chord':'MOD+NOPE','description':'x'}]}|NOPE"
            })
    void should_answer_bad_arguments_with_an_error_and_do_nothing(String arguments, String named) {
        assertThat(call("executeSubtask", arguments).path("error").asText()).contains(named, "Nothing was done");
        assertThat(lastResult().isError()).isTrue();
        assertThat(desktop.performed()).isEmpty();
    }

    @Test
    void should_keep_the_reply_to_a_long_run_near_300_tokens() {
        String digits = "676767676767676767676767666";
        ScriptedPolicy policy = new ScriptedPolicy();
        digits.chars().forEach(digit -> policy.click(Character.toString(digit)));
        IntStream.range(0, 500).forEach(i -> window.label("Filler " + i));
        runtime.policy(policy.complete(Stream.generate(() -> "Display").limit(8).toArray(String[]::new)));
        String criteria = ",'The display at the top of the keypad window shows %s'"
                .formatted(digits)
                .repeat(8);

        JsonNode reply = call("executeSubtask", "{'goal':'Enter it','verification':[" + criteria.substring(1) + "]}");

        assertThat(reply.path("actions_taken").asInt()).isEqualTo(27);
        assertThat(reply.path("status").asText()).isEqualTo("SUBTASK_COMPLETE");
        assertThat(reply.at("/history/0").asText()).isEqualTo("(20 earlier)");
        assertThat(reply.at("/history/5").asText()).isEqualTo("CLICK \"6\" x3");
        assertThat(new OpenAiTokenCountEstimator("gpt-4o")
                        .estimateTokenCountInText(lastResult().text()))
                .isLessThan(300);
    }

    @Test
    void should_reply_to_a_failure_with_its_history_and_a_few_controls() {
        IntStream.range(0, 200).forEach(i -> window.button("Preset " + i));
        runtime.policy(new ScriptedPolicy().click("7").click("Missing"));

        JsonNode reply = call("executeSubtask", PRESS_7);

        assertThat(reply.path("reason_code").asText()).isEqualTo("NO_MATCH");
        assertThat(reply.path("history")).hasSize(1);
        assertThat(reply.path("relevant_controls")).hasSizeBetween(1, 8);
        assertThat(lastResult().isError()).isNotEqualTo(true);
    }

    @Test
    void should_report_an_empty_field_as_a_value() {
        window.field("Memo");
        runtime.policy(new ScriptedPolicy().complete("Memo"));

        JsonNode reply = call(
                "executeSubtask", "{'goal':'Look','verification':'There is a Memo field','read':{'memo':'The memo'}}");

        assertThat(reply.path("values").toString()).isEqualTo("{\"memo\":\"\"}");
    }

    @Test
    void should_not_let_the_model_grant_itself_a_risk() {
        window.button("Delete");
        runtime.policy(new ScriptedPolicy().click("Delete"));

        JsonNode reply = call("executeSubtask", "{'goal':'Delete','verification':'Gone','allowed_risks':['delete']}");

        assertThat(reply.path("reason_code").asText()).isEqualTo("NEEDS_APPROVAL");
        assertThat(reply.path("planned_action").asText()).contains("Delete");
        assertThat(desktop.performed()).isEmpty();
    }

    @Test
    void should_tell_listeners_whose_conversation_it_is() {
        List<Map<String, String>> contexts = new CopyOnWriteArrayList<>();
        runtime.listener(event -> {
            if (event instanceof RunEvent.Started started) {
                contexts.add(started.context());
            }
        });

        call("executeSubtask", PRESS_7);

        assertThat(contexts).containsExactly(Map.of(CuaToolProvider.MEMORY_ID, "ada"));
    }

    @Test
    void should_run_parallel_tool_calls_one_at_a_time() {
        runtime.policy(new ScriptedPolicy().click("6").click("7").complete("Display"));
        ToolExecutionRequest[] calls = IntStream.range(0, 4)
                .mapToObj(i ->
                        request("call" + i, "executeSubtask", "{'goal':'Enter 67','verification':'There are digits'}"))
                .toArray(ToolExecutionRequest[]::new);

        converse(calls);

        assertThat(display.value()).isEqualTo("67676767");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{}", "null", "{'query':null}", "{'query':' KEY '}", "{'query':'calculator'}"})
    void should_list_only_allowed_apps_and_the_names_of_secrets(String arguments) {
        desktop.open("Bank", "Balance");
        runtime.secrets(SecretSource.of(Map.of("PIN", "4711")));

        JsonNode reply = call("listApps", arguments);

        assertThat(reply.path("apps").toString()).isEqualTo("[{\"name\":\"Keypad\",\"windows\":[\"Keypad\"]}]");
        assertThat(reply.toString()).contains("PIN").doesNotContain("4711");
    }

    @Test
    void should_narrow_the_list_by_a_query() {
        desktop.open("Notes", "Shopping");
        runtime.allowApps("Notes");

        assertThat(call("listApps", "{'query':'note'}").findValuesAsText("name"))
                .containsExactly("Notes");
    }

    @Test
    void should_say_what_a_builder_lacks() {
        assertThatIllegalStateException()
                .isThrownBy(CuaToolProvider.builder()::build)
                .withMessageContaining("runtime(");
    }

    private JsonNode call(String tool, String arguments) {
        try {
            return Json.MAPPER.readTree(converse(request("1", tool, arguments)));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ToolExecutionRequest request(String id, String tool, String arguments) {
        return ToolExecutionRequest.builder()
                .id(id)
                .name(tool)
                .arguments(arguments.replace('\'', '"'))
                .build();
    }

    /** The planner makes these calls, and then repeats the last reply. */
    private String converse(ToolExecutionRequest... calls) {
        try (JevRuntime jev = runtime.build()) {
            return AiServices.builder(Conversations.class)
                    .chatModel(ScriptedChatModel.always(request -> {
                        lastRequest.set(request);
                        return request.messages().size() == 1
                                ? AiMessage.from(calls)
                                : AiMessage.from(lastResult().text());
                    }))
                    .chatMemoryProvider(id -> MessageWindowChatMemory.withMaxMessages(20))
                    .executeToolsConcurrently()
                    .toolProvider(CuaToolProvider.builder().runtime(jev).build())
                    .build()
                    .chat("ada", "Go");
        }
    }

    private ToolExecutionResultMessage lastResult() {
        List<ChatMessage> messages = lastRequest.get().messages();
        return (ToolExecutionResultMessage) messages.get(messages.size() - 1);
    }
}
