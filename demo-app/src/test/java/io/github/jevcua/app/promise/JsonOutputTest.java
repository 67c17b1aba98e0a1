package io.github.jevcua.app.promise;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Types are named as text, since most are private to their packages. The golden files hold no type's name. */
class JsonOutputTest {
    /** What other documents hold, and refer to by these names. */
    private static final String PARTS = """
            subtask result = core.SubtaskResult
            subtask = core.Subtask
            task = planner.task.TaskView
            task report = planner.task.TaskReport
            element = core.Element
            evidence = core.Evidence
            value = core.Value
            reason code = core.ReasonCode
            role = core.Role
            operation = core.Operation
            """;

    private static final String COMMANDS = """
            jev access = app.command.AccessCommand$Report
            jev demo = app.command.DemoCommand$Report
            jev flow --check = app.command.FlowCommand$Checked
            jev plan = app.command.PlanCommand$Report
            jev probe = app.command.ProbeCommand$Probe
            jev selftest = app.command.SelftestCommand$Selftest
            jev status = app.command.StatusCommand$Report
            jev trace, each row = app.command.TraceCommand$Summary
            jev trace ID = runtime.Traces$Export
            """;

    private static final String TOOLS = """
            executeSubtask = langchain4j.internal.tools.SubtaskReply
            listApps = langchain4j.internal.tools.ListAppsTool$Reply
            observe = langchain4j.internal.nativemode.ObserveTool$Reply
            act, and actions of window and page = langchain4j.internal.nativemode.ActReply
            window highlight = langchain4j.internal.nativemode.WindowTool$Done
            window screenshot = langchain4j.internal.nativemode.WindowTool$Picture
            desktop status = langchain4j.internal.nativemode.DesktopControlTool$SessionStatus
            desktop displays = langchain4j.internal.nativemode.DesktopControlTool$Displays
            desktop clipboard = langchain4j.internal.nativemode.DesktopControlTool$Clipboard
            desktop notifications = langchain4j.internal.nativemode.DesktopControlTool$Notifications
            page read = langchain4j.internal.nativemode.PageTool$Part
            page downloads = langchain4j.internal.nativemode.PageTool$Downloads
            page evaluate = langchain4j.internal.nativemode.PageTool$Evaluated
            startTask, awaitTask, continueTask, cancelTask = planner.task.TaskTools$View
            reportTask = planner.task.TaskTools$Report
            listTasks = planner.task.TaskTools$Listing
            describeTask = planner.task.TaskTools$Guide
            """;

    private static final String ROUTES = """
            /api/status = app.serve.Supervisor$Status
            /api/apps, each row = runtime.AvailableApp
            /api/look = app.serve.WindowLook
            /api/window, /api/open = app.serve.Routes$Window
            /api/screenshot = app.serve.WindowLook$Picture
            """;

    private static final String STORED = """
            a trace's first line = runtime.internal.trace.TraceEntry$Header
            a trace's other lines = runtime.internal.trace.TraceEntry
            a task's line = planner.internal.store.LogEntry
            a memory file = runtime.internal.memory.MemoryFolder$Stored
            access.json = app.config.AccessStore$Saved
            """;

    private static final String READ_BY_USERS =
            "Users' programs read this JSON: a field keeps its name and type, and one with no ? stays required.";

    @Test
    void should_keep_the_fields_of_results_and_reports() throws Exception {
        Golden.assertUnchanged("json/parts.txt", shapes(PARTS), READ_BY_USERS);
    }

    @Test
    void should_keep_the_fields_that_commands_print() throws Exception {
        Golden.assertUnchanged("json/commands.txt", shapes(COMMANDS), READ_BY_USERS);
    }

    @Test
    void should_keep_the_fields_of_the_tools_replies() throws Exception {
        Golden.assertUnchanged("json/tools.txt", shapes(TOOLS), READ_BY_USERS);
    }

    @Test
    void should_keep_the_fields_of_the_routes_replies() throws Exception {
        Golden.assertUnchanged("json/routes.txt", shapes(ROUTES), READ_BY_USERS);
    }

    @Test
    void should_keep_the_fields_that_are_stored() throws Exception {
        Golden.assertUnchanged(
                "json/stored.txt",
                shapes(STORED),
                "Users' files hold these fields, and must stay readable. Any other change takes a new format version.");
    }

    private static String shapes(String documents) throws ClassNotFoundException {
        Map<Class<?>, String> parts = new HashMap<>();
        types(PARTS).forEach((name, type) -> parts.put(type, name));
        JsonShape shape = new JsonShape(parts);
        StringBuilder text = new StringBuilder();
        types(documents).forEach((name, type) -> text.append("# " + name + "\n" + shape.of(type) + "\n\n"));
        return text.toString().stripTrailing() + "\n";
    }

    private static Map<String, Class<?>> types(String documents) throws ClassNotFoundException {
        Map<String, Class<?>> types = new LinkedHashMap<>();
        for (String line : documents.lines().toList()) {
            String[] sides = line.split(" = ", -1);
            types.put(sides[0], Class.forName("io.github.jevcua." + sides[1]));
        }
        return types;
    }
}
