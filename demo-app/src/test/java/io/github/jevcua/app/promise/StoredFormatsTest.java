package io.github.jevcua.app.promise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.planner.Plan;
import io.github.jevcua.planner.PlanResult;
import io.github.jevcua.planner.PlanRunner;
import io.github.jevcua.planner.internal.flow.FlowDefinition;
import io.github.jevcua.planner.task.Flow;
import io.github.jevcua.planner.task.TaskReport;
import io.github.jevcua.planner.task.TaskRequest;
import io.github.jevcua.planner.task.TaskState;
import io.github.jevcua.planner.task.TaskView;
import io.github.jevcua.planner.task.Tasks;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Traces;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Users have files like these samples, and every later release must read them. When one of these tests fails, change
 * the reader, and never the sample.
 */
class StoredFormatsTest {
    private static final String PROMISE = "What an earlier release stored must stay readable. Fix the reader.";
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private static final String PLAN = """
            {"steps": [
              {"app": "Calculator", "goal": "Compute 12 x 12", "verification": ["The display shows 144"],
               "read": {"product": "the display"}, "constraints": ["Keep the mode"], "max_actions": 9},
              {"app": {"launch": "Mousepad"}, "goal": "Type the text into the document",
               "inputs": {"text": "${read:product}"}, "verification": ["The document shows the text"],
               "shortcuts": {"MOD+S": "save"}, "checks": [{"role": "button", "name": "Save", "absent": true}]}]}
            """;

    private static final String EVERY_STEP = """
            app: Shop
            vars: {limit: 200}
            steps:
              - open: {process: soffice.bin}
              - extract: {what: the table, into: people, columns: [Name, Town]}
              - browse: https://shop.example/
              - for_each: {in: people, as: person, steps: [{enter: {Name: "${person.Name}"}}, Click Add]}
              - choose: {what: the Class list, option: "${class}"}
              - wait_for: {condition: The results are shown, timeout: 10}
              - pick: {from: the results, by: cheapest, press: Select, into: offer}
              - read: {what: the total, into: total}
              - if: {condition: "${total} < ${limit}", then: [Click Continue], else: [Click Back]}
              - repeat_until: {condition: The summary is shown, steps: [Click Next], max: 3}
              - verify: The summary is shown
              - stop_before: Pay
            """;

    private static final String INVITATION = """
            app: Guests
            steps:
              - enter: {Name: "${guest}"}
              - Click Add
              - read: {what: the Latest field, into: latest}
              - Click Send
            """;

    private static final String TYPED_PLAN = """
            {"steps": [
              {"app": "Guests", "goal": "Add Ada", "verification": ["\\"Added\\" is shown"], "read": {"latest": "the Latest field"},
               "steps": [{"do": "set", "target": "Name", "value": "Ada"}, {"do": "click", "target": "Add", "nth": 1}]},
              {"goal": "Add her again", "verification": ["The Latest field shows \\"Ada II\\""],
               "steps": [{"do": "set", "target": "Name", "value": ""}, {"do": "set", "target": "Name", "value": "${read:latest} II"},
                         {"do": "click", "target": "Add"}]}]}
            """;

    private static final String TYPED_INVITATION = """
            app: Guests
            steps:
              - {do: set, target: Name, value: "${guest}"}
              - {do: click, target: Add, nth: 1}
              - {do: click, target: Send}
            """;

    @TempDir
    Path folder;

    private final List<String> done = new CopyOnWriteArrayList<>();

    @Test
    void should_export_a_trace_with_every_line() throws Exception {
        Golden.copySample(
                "trace",
                folder,
                into -> add(
                        "Ada", guests().listener(Traces.in(into).fullText(true).build())));
        Traces traces = Traces.in(folder).build();
        String id = traces.ids().get(0);
        Path file = folder.resolve(id + ".jsonl");

        JsonNode trace = Json.MAPPER.readTree(traces.toJson(id));

        assertThat(trace.path("full_text").asBoolean()).as(PROMISE).isTrue();
        assertThat(trace.path("entries").valueStream().map(JsonNode::toString))
                .as(PROMISE)
                .hasSize(4)
                .containsExactlyElementsOf(
                        Files.readAllLines(file).stream().skip(1).toList());
        assertRefusesNewer(file, () -> traces.toJson(id));
    }

    @Test
    void should_load_a_recording_of_a_real_window() throws Exception {
        Golden.copySample("recording", folder, into -> fail("Record Mousepad's empty window with jev probe --record."));
        Path file = folder.resolve("mousepad.json");
        FakeDesktop desktop = new FakeDesktop();
        FakeControl saveAs = desktop.load(file).find(Role.MENU_ITEM, "Save As...");

        try (JevRuntime jev = JevRuntime.builder()
                .environment(Map.of())
                .backend(desktop)
                .allowApps("Mousepad")
                .build()) {
            saveAs.onClick(() -> saveAs.dialog("Choose a name"));
            jev.execute(Subtask.builder()
                    .goal("Open the dialog")
                    .step(Instruction.menu("File > Save As"))
                    .verify("A dialog is open")
                    .build());
        }

        assertThat(desktop.performed())
                .as(PROMISE)
                .last()
                .extracting(command -> command.target().id())
                .isEqualTo(saveAs.id());
        assertRefusesNewer(file, () -> desktop.load(file));
    }

    @Test
    void should_read_a_plan_with_every_field() throws Exception {
        Golden.copySample(
                "plan",
                folder,
                into -> Files.writeString(
                        into.resolve("plan.json"), Plan.fromJson(PLAN).toJson()));
        Path file = folder.resolve("plan.json");

        Plan plan = Plan.fromJson(Files.readString(file));

        assertThat(plan.steps()).as(PROMISE).isEqualTo(Plan.fromJson(PLAN).steps());
        assertThat(plan.steps().get(1).inputs()).as(PROMISE).containsEntry("text", "${read:product}");
        assertRefusesNewer(file, () -> Plan.fromJson(Files.readString(file)));
    }

    @Test
    void should_read_a_flow_with_every_kind_of_step() throws Exception {
        Golden.copySample(
                "flow",
                folder,
                into -> Files.writeString(
                        into.resolve("flow.json"),
                        FlowDefinition.parse(EVERY_STEP).json() + "\n"));
        Path file = folder.resolve("flow.json");

        FlowDefinition flow = FlowDefinition.parse(Files.readString(file));

        assertThat(flow.facts()).as(PROMISE).containsExactly("class");
        assertThat(flow.apps()).as(PROMISE).hasSize(3);
        assertThat(flow.json())
                .as(PROMISE)
                .isEqualTo(FlowDefinition.parse(EVERY_STEP).json());
        assertRefusesNewer(file, () -> Flow.parse(Files.readString(file)));
    }

    @Test
    void should_run_a_plan_with_typed_steps() throws Exception {
        Golden.copySample(
                2,
                "plan",
                folder,
                into -> Files.writeString(
                        into.resolve("plan.json"), Plan.fromJson(TYPED_PLAN).toJson()));
        Plan plan = Plan.fromJson(Files.readString(folder.resolve("plan.json")));

        try (JevRuntime jev = guests().build()) {
            PlanResult result = PlanRunner.builder().runtime(jev).build().run(plan);
            assertThat(result.complete()).as(result.reason()).isTrue();
        }
        assertThat(done).as(PROMISE).containsExactly("Ada", "Ada II");
        assertThat(plan.toJson()).contains("\"version\" : 2");
        assertThat(Plan.fromJson(PLAN).toJson()).contains("\"version\" : 1");
    }

    @Test
    void should_read_a_flow_with_typed_steps() throws Exception {
        Golden.copySample(
                2,
                "flow",
                folder,
                into -> Files.writeString(
                        into.resolve("flow.json"),
                        FlowDefinition.parse(TYPED_INVITATION).json() + "\n"));

        FlowDefinition flow = FlowDefinition.parse(Files.readString(folder.resolve("flow.json")));

        assertThat(flow).as(PROMISE).isEqualTo(FlowDefinition.parse(TYPED_INVITATION));
        assertThat(flow.json()).contains("\"version\":2");
    }

    @Test
    void should_continue_a_paused_task_with_typed_steps() throws Exception {
        Golden.copySample(2, "task-paused", folder, into -> runTask(TYPED_INVITATION, into, guests()));
        done.clear();

        try (JevRuntime jev = guests().allowRisks(Risk.SEND).build();
                Tasks tasks = Tasks.builder().runtime(jev).folder(folder).build()) {
            String id = tasks.list().get(0).id();
            tasks.approve(id, Approval.GRANT);

            assertThat(tasks.await(id, PATIENCE).state()).as(PROMISE).isEqualTo(TaskState.DONE);
        }
        assertThat(done).as(PROMISE).containsExactly("sent");
    }

    @Test
    void should_report_a_task_that_is_done() throws Exception {
        Golden.copySample("task-done", folder, into -> runTask(INVITATION, into, guests().allowRisks(Risk.SEND)));

        try (JevRuntime jev = guests().build();
                Tasks tasks = Tasks.builder().runtime(jev).folder(folder).build()) {
            String id = tasks.list().get(0).id();
            TaskReport report = tasks.report(id);

            assertThat(report.task().state()).as(PROMISE).isEqualTo(TaskState.DONE);
            assertThat(report.steps())
                    .as(PROMISE)
                    .extracting(TaskReport.Step::step)
                    .containsExactly("1", "2", "3", "4");
            assertThat(report.values().get("latest").asText()).as(PROMISE).isEqualTo("Ada");
            assertThat(report.actions()).as(PROMISE).isEqualTo(3);
            assertRefusesNewer(folder.resolve(id + ".jsonl"), () -> tasks.report(id));
        }
    }

    @Test
    void should_continue_a_paused_task_and_repeat_nothing() throws Exception {
        Golden.copySample("task-paused", folder, into -> runTask(INVITATION, into, guests()));
        // An approval holds only for the screen that it was asked on, so the app is put as the task left it.
        JevRuntime.Builder runtime = guests();
        add("Ada", runtime);
        done.clear();

        try (JevRuntime jev = runtime.build();
                Tasks tasks = Tasks.builder().runtime(jev).folder(folder).build()) {
            TaskView paused = tasks.list().get(0);
            assertThat(paused.state()).as(PROMISE).isEqualTo(TaskState.NEEDS_APPROVAL);

            // That question showed no stakes, so its approval fits none of today's, and it is asked again.
            tasks.approve(paused.id(), Approval.GRANT);
            assertThat(tasks.await(paused.id(), PATIENCE).state()).as(PROMISE).isEqualTo(TaskState.NEEDS_APPROVAL);
            assertThat(done).as(PROMISE).isEmpty();
            tasks.approve(paused.id(), Approval.GRANT);

            assertThat(tasks.await(paused.id(), PATIENCE).state()).as(PROMISE).isEqualTo(TaskState.DONE);
            assertThat(tasks.report(paused.id()).values().get("latest").asText())
                    .as(PROMISE)
                    .isEqualTo("Ada");
            assertThat(done).as(PROMISE).containsExactly("sent");
        }
        assertThat(Files.readAllLines(only(folder, "*.jsonl")).get(0))
                .as("It now holds lines of version 2")
                .contains("\"version\":2,");
    }

    @Test
    void should_replay_a_remembered_subtask_and_pass_over_a_newer_file() throws Exception {
        Golden.copySample("memory", folder, into -> add("Ada", guests().memory(into)));
        Path file = only(folder, "*.json");
        done.clear();

        assertThat(add("Bo", guests().memory(folder)).decisions()).as(PROMISE).isZero();
        assertThat(done).containsExactly("Bo");

        Golden.makeNewer(file);
        String newer = Files.readString(file);
        assertThat(add("Cy", guests().memory(folder)).decisions()).isPositive();
        assertThat(file).hasContent(newer);
    }

    private static void assertRefusesNewer(Path file, ThrowingCallable reading) throws IOException {
        Golden.makeNewer(file);
        assertThatThrownBy(reading).hasMessageContainingAll("format version 9", "Upgrade jev-cua");
    }

    private static Path only(Path folder, String glob) throws IOException {
        try (var files = Files.newDirectoryStream(folder, glob)) {
            return files.iterator().next();
        }
    }

    private JevRuntime.Builder guests() {
        FakeDesktop desktop = new FakeDesktop();
        FakeControl window = desktop.open("Guests", "Guests");
        FakeControl name = window.field("Name");
        FakeControl latest = window.field("Latest");
        window.button("Add").onClick(() -> {
            done.add(name.value());
            latest.value(name.value());
            window.label("Added");
        });
        window.button("Send").onClick(() -> {
            done.add("sent");
            window.label("Sent");
        });
        return JevRuntime.builder()
                .environment(Map.of())
                .backend(desktop)
                .decider("local")
                .allowApps("Guests");
    }

    private static SubtaskResult add(String name, JevRuntime.Builder runtime) {
        try (JevRuntime jev = runtime.build()) {
            SubtaskResult result = jev.execute(Subtask.fromJson("""
                    {"app": "Guests", "goal": "Enter the name, then click Add", "inputs": {"name": "%s"},
                     "verification": ["The window shows \\"Added\\""]}
                    """.formatted(name)));
            assertThat(result.complete()).as(result.reason()).isTrue();
            return result;
        }
    }

    private void runTask(String flow, Path into, JevRuntime.Builder runtime) throws IOException {
        TaskRequest.Builder request =
                TaskRequest.builder().flow(Flow.parse(flow)).fact("guest", "Ada");
        try (JevRuntime jev = runtime.build();
                Tasks tasks = Tasks.builder().runtime(jev).folder(into).build()) {
            tasks.await(tasks.start(request.build()).id(), PATIENCE);
        }
        Files.delete(only(into, "*.lock"));
    }
}
