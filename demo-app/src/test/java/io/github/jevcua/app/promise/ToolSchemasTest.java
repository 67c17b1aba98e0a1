package io.github.jevcua.app.promise;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.internal.JsonSchemaElementUtils;
import dev.langchain4j.service.tool.ToolProvider;
import io.github.jevcua.app.mcp.ServerToolSpecs;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.planner.task.TaskToolProvider;
import io.github.jevcua.planner.task.Tasks;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.SessionOptions;
import io.github.jevcua.testkit.FakeDesktop;
import java.io.IOException;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** {@code McpIT} holds what the MCP server lists to the same files. */
class ToolSchemasTest {
    private final JevRuntime.Builder runtime = JevRuntime.builder()
            .environment(Map.of())
            .backend(new FakeDesktop())
            .decider("local")
            .allowOrigins("https://shop.example");

    @Test
    void should_keep_the_tools_for_subtasks_and_tasks() throws IOException {
        try (JevRuntime jev = runtime.build();
                Tasks tasks = Tasks.builder().runtime(jev).build()) {
            assertUnchanged("subtask", toolsFor(jev, Mode.SUBTASK), name -> true);
            assertUnchanged("task", TaskToolProvider.of(tasks), name -> true);
        }
    }

    @Test
    void should_keep_the_native_tools() throws IOException {
        try (JevRuntime jev = runtime.build()) {
            assertUnchanged("native", toolsFor(jev, Mode.NATIVE), name -> true);
        }
    }

    @Test
    void should_keep_the_page_tool_that_runs_scripts() throws IOException {
        try (JevRuntime jev = runtime.browser(
                        BrowserOptions.builder().allowScripts(true).build())
                .build()) {
            assertUnchanged("page-with-scripts", toolsFor(jev, Mode.NATIVE), "page"::equals);
        }
    }

    @Test
    void should_keep_the_tools_that_only_mcp_has() throws IOException {
        assertUnchanged("mcp-subtask", ServerToolSpecs.in(Mode.SUBTASK).stream());
        assertUnchanged("mcp-native", ServerToolSpecs.in(Mode.NATIVE).stream());
    }

    private static ToolProvider toolsFor(JevRuntime jev, Mode mode) {
        return CuaToolProvider.builder()
                .runtime(jev)
                .sessionOptions(SessionOptions.builder().mode(mode).build())
                .build();
    }

    private static void assertUnchanged(String set, ToolProvider provider, Predicate<String> wanted)
            throws IOException {
        assertUnchanged(
                set, provider.provideTools(null).tools().keySet().stream().filter(tool -> wanted.test(tool.name())));
    }

    private static void assertUnchanged(String set, Stream<ToolSpecification> specifications) throws IOException {
        ObjectNode tools = Json.MAPPER.createObjectNode();
        specifications
                .sorted(Comparator.comparing(ToolSpecification::name))
                .forEach(tool -> tools.putObject(tool.name())
                        .put("description", tool.description())
                        .putPOJO("inputSchema", JsonSchemaElementUtils.toMap(tool.parameters())));
        Golden.assertUnchanged(
                "tools/" + set + ".json",
                tools.toPrettyString() + "\n",
                "Users' prompts and clients rely on these schemas: a tool or argument keeps its name and type, and"
                        + " none becomes required.");
    }
}
