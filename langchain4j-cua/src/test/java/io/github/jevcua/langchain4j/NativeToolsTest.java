package io.github.jevcua.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.SessionOptions;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class NativeToolsTest {
    private final FakeDesktop desktop = new FakeDesktop();
    private final FakeControl window = desktop.open("Contacts", "New");
    private final FakeControl name = window.field("Name");
    private final JevRuntime runtime = JevRuntime.builder()
            .backend(desktop)
            .policy(new ScriptedPolicy())
            .allowApps("Contacts")
            .secrets(SecretSource.of(Map.of("name", "918273")))
            .build();
    private final CuaToolProvider provider = CuaToolProvider.builder()
            .runtime(runtime)
            .sessionOptions(SessionOptions.builder().mode(Mode.NATIVE).build())
            .build();

    @AfterEach
    void close() {
        runtime.close();
    }

    private ToolProviderResult tools(String user) {
        return provider.provideTools(new ToolProviderRequest(user, UserMessage.from("hi")));
    }

    private JsonNode call(String user, String tool, String arguments) throws IOException {
        return Json.MAPPER.readTree(tools(user)
                .toolExecutorByName(tool)
                .execute(
                        ToolExecutionRequest.builder()
                                .name(tool)
                                .arguments(arguments)
                                .build(),
                        user));
    }

    private JsonNode act(JsonNode state, String fields) throws IOException {
        return call(
                "ann",
                "act",
                "{'state_id':'%s',%s}".formatted(state.path("state_id").asText(), fields));
    }

    @Test
    void should_observe_then_act_on_short_diffs() throws IOException {
        FakeControl save =
                window.button("Save").onClick(() -> window.dialog("Saved").button("OK"));
        JsonNode seen = call("ann", "observe", "{'app':'contacts'}");

        JsonNode typed = act(seen, "'action':'Type','target':'%s','text':'${secret:name}'".formatted(name.id()));
        JsonNode clicked = act(typed, "'action':'click','target':'%s','text':null".formatted(save.id()));

        assertThat(seen.get("elements"))
                .extracting(JsonNode::asText)
                .containsExactly(
                        "e1 window \"New\"", "e2 text field \"Name\" = \"\" type append", "e3 button \"Save\" click");
        assertThat(name.value()).isEqualTo("918273");
        assertThat(typed.get("changes"))
                .extracting(JsonNode::asText)
                .containsExactly("~ e2 text field \"Name\" = \"[secret:name]\" type append");
        assertThat(clicked.get("changes"))
                .extracting(JsonNode::asText)
                .containsExactly("+ e4 dialog \"Saved\" [modal]", "+ e5 button \"OK\" click");
        assertThat(act(typed, "'action':'wait'").get("status").asText()).isEqualTo("state_changed");
    }

    @Test
    void should_find_a_control_that_is_out_of_sight() throws IOException {
        window.add(Role.MENU_ITEM, "Word Wrap", Operation.CLICK).state(State.OFFSCREEN, true);

        assertThat(call("ann", "observe", "").toString()).doesNotContain("Wrap");
        assertThat(call("ann", "observe", "{'find':'wrap menu'}").get("elements"))
                .hasSize(1);
    }

    @Test
    void should_keep_the_state_when_the_arguments_are_wrong() throws IOException {
        JsonNode seen = call("ann", "observe", "{}");

        assertThat(act(seen, "'action':'pinch'").get("error").asText()).contains("click, double_click");
        assertThat(act(seen, "'action':'press','text':'ctrl+'").get("error").asText())
                .contains("malformed");
        assertThat(act(seen, "'action':'press','text':'tab'").get("status").asText())
                .isEqualTo("done");
    }

    @Test
    void should_give_each_conversation_a_session_that_only_the_host_resumes_or_switches() throws IOException {
        assertThat(call("ann", "desktop", "{'action':'pause'}").get("phase").asText())
                .isEqualTo("PAUSED");
        assertThat(call("ann", "window", "{'action':'maximise'}").get("status").asText())
                .isEqualTo("paused");
        assertThat(call("bob", "desktop", "{'action':'status'}").get("phase").asText())
                .isEqualTo("ACTIVE");
        assertThat(call("ann", "desktop", "{'action':'resume'}").has("error")).isTrue();

        provider.session("ann").mode(Mode.SUBTASK);

        assertThat(tools("ann").tools().keySet())
                .extracting(ToolSpecification::name)
                .containsExactlyInAnyOrder("executeSubtask", "observe", "listApps");
        assertThat(tools("bob").tools().keySet())
                .extracting(ToolSpecification::name)
                .containsExactlyInAnyOrder("observe", "act", "window", "desktop", "listApps");
    }
}
