package io.github.jevcua.app;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.service.tool.ToolProvider;
import io.github.jevcua.app.output.TaskPrinter;
import io.github.jevcua.app.promise.Golden;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.planner.task.TaskToolProvider;
import io.github.jevcua.planner.task.TaskView;
import io.github.jevcua.planner.task.Tasks;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What real calls return, envelopes included. {@code JsonOutputTest} has the fields that these leave out. */
class JsonSamplesTest {
    private static final String SUBTASK =
            "{'app':'Notes','goal':'Enter the title','inputs':{'title':'Milk'},'verification':['The Title field shows \"Milk\"'],'read':{'title':'the Title field'}}";
    private static final String TASK =
            "{'flow':{'app':'Notes','steps':[{'read':{'what':'the Title field','into':'title'}}]}}";

    /** Ids, times and counts differ from run to run, and sentences may be reworded. */
    private static final String FREE_TEXT = "(\"(?:id|trace_id|reason|summary|detail|error|guide)\" : )\".*\"";

    @Test
    void should_keep_what_real_calls_return() throws IOException {
        FakeDesktop desktop = new FakeDesktop();
        FakeControl title = desktop.open("Notes", "Notes").field("Title");
        Map<String, String> replies = new LinkedHashMap<>();
        try (JevRuntime jev = JevRuntime.builder()
                        .environment(Map.of())
                        .backend(desktop)
                        .decider("local")
                        .allowApps("Notes")
                        .build();
                Tasks tasks = Tasks.builder().runtime(jev).build()) {
            ToolProvider subtasks = CuaToolProvider.builder().runtime(jev).build();
            replies.put(
                    "SubtaskResult.toJson",
                    jev.execute(Subtask.fromJson(SUBTASK)).toJson());
            title.value("");
            replies.put("executeSubtask", call(subtasks, "executeSubtask", SUBTASK));
            replies.put("executeSubtask, used wrongly", call(subtasks, "executeSubtask", "{}"));
            replies.put("startTask", call(TaskToolProvider.of(tasks), "startTask", TASK));
            replies.put("startTask, used wrongly", call(TaskToolProvider.of(tasks), "startTask", "{}"));
            TaskView task = tasks.list().get(0);
            replies.put("jev flow, jev task", printed(printer -> printer.view(task)));
            replies.put("jev task report", printed(printer -> printer.report(tasks.report(task.id()))));
            replies.put("jev task list", printed(printer -> printer.list(tasks.list())));
            replies.put("jev task describe", printed(printer -> printer.guide(tasks.describe())));
        }

        Golden.assertUnchanged(
                "json/samples.json",
                steady(replies),
                "Users' programs read this JSON: a field keeps its name, type and meaning.");
    }

    private static String call(ToolProvider tools, String name, String arguments) {
        return tools.provideTools(null)
                .toolExecutorByName(name)
                .execute(
                        ToolExecutionRequest.builder()
                                .name(name)
                                .arguments(arguments)
                                .build(),
                        null);
    }

    private static String printed(Consumer<TaskPrinter> command) {
        PrintStream standard = System.out;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        try {
            command.accept(new TaskPrinter(true, null));
        } finally {
            System.setOut(standard);
        }
        return output.toString(StandardCharsets.UTF_8);
    }

    private static String steady(Map<String, String> replies) throws IOException {
        var all = Json.MAPPER.createObjectNode();
        for (Map.Entry<String, String> reply : replies.entrySet()) {
            all.set(reply.getKey(), Json.MAPPER.readTree(reply.getValue()));
        }
        return all.toPrettyString()
                        .replaceAll(FREE_TEXT, "$1\"...\"")
                        .replaceAll("((?:_ms|_revision|decisions)\" : )\\d+", "$10")
                + "\n";
    }
}
