package io.github.jevcua.app.stock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import io.github.jevcua.app.demo.DemoRun;
import io.github.jevcua.app.demo.ScriptedPlanner;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Status;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.backend.CommandLine;
import io.github.jevcua.runtime.JevRuntime;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What the docs show, through the real bindings, on trees rebuilt from the stock apps' sources. The double's state judges. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "The doubles are built with gcc and Wine's headers.")
@Tag("desktop")
class StockAppsIT {
    enum Machine {
        WINDOWS,
        GERMAN_WINDOWS,
        MAC,
        MAC_WITH_DESCRIBED_DISPLAY
    }

    @TempDir
    Path folder;

    private ScriptedDesktop desktop;
    private DesktopBackend backend;

    @AfterEach
    void audit() {
        backend.close();
        assertThat(desktop.dial("misuses")).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void should_run_the_demo_with_no_picture_to_be_had(Machine machine) throws Exception {
        JevRuntime.Builder runtime = start(machine);
        desktop.turn(desktop instanceof StockMac ? "unrecorded" : "black", 2);
        if (desktop instanceof StockMac) {
            List.of("9", "*", "5").forEach(desktop.calculator::press);
        }
        DemoRun demo = new DemoRun(desktop.platform(), folder, Terminal.error());

        try (JevRuntime jev = demo.configure(runtime).build()) {
            DemoRun.Ending ending = demo.run(jev, new ScriptedPlanner(desktop.platform(), demo.document.title), null);

            assertThat(ending.answer()).startsWith("6 + 7 is 13,");
            assertThat(ending.screenshot()).isNull();
        }
        assertThat(desktop.calculator.expression).isEqualTo("6+7=");
        assertThat(demo.document.file).hasContent("13");
    }

    /** The example is compiled as it stands, except that its runtime is given the double. */
    @ParameterizedTest
    @EnumSource
    void should_run_the_readmes_java_example(Machine machine) throws Exception {
        JevRuntime.Builder runtime = start(machine);
        Path source = Files.writeString(
                folder.resolve("Example.java"),
                fromReadme("(?s)```java\n(.*?)```")
                        .replace("JevRuntime.builder()", "runtime")
                        .replace("ask(", "ask(JevRuntime.Builder runtime, "));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();

        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            Object answer = loader.loadClass("Example")
                    .getMethod("ask", JevRuntime.Builder.class, ChatModel.class)
                    .invoke(null, runtime, new AddingModel());

            assertThat(answer).asString().contains("SUBTASK_COMPLETE", "\"sum\":\"13\"");
        }
        assertThat(desktop.calculator.expression).isEqualTo("6+7=");
    }

    @ParameterizedTest
    @EnumSource
    void should_run_the_readmes_goal_after_clearing_a_half_entered_sum(Machine machine) throws Exception {
        JevRuntime.Builder runtime = start(machine);
        // The German key is "Löschen", which the gate reads as a delete.
        if (machine != Machine.GERMAN_WINDOWS) {
            List.of("9", "*", "5").forEach(desktop.calculator::press);
        }
        List<String> words =
                CommandLine.split(fromReadme("bin/jev run (--launch .*)")).orElseThrow();
        UnaryOperator<String> flag = name -> words.get(words.indexOf(name) + 1);

        SubtaskResult result = complete(
                runtime,
                Subtask.builder()
                        .app(AppSpec.launching(flag.apply("--launch")))
                        .goal(flag.apply("--goal"))
                        .verify(flag.apply("--verify"))
                        .read("result", flag.apply("--read").replace("result=", ""))
                        .build());

        assertThat(desktop.calculator.expression).isEqualTo("48/6=");
        assertThat(Json.write(result)).contains("\"result\":\"8\"");
    }

    @ParameterizedTest
    @EnumSource
    void should_run_the_calculators_payload(Machine machine) throws Exception {
        assertThat(Json.write(complete(start(machine), example("calculator")))).contains("\"result\":\"8\"");
        assertThat(desktop.calculator.expression).isEqualTo("48/6=");
    }

    @ParameterizedTest
    @CsvSource({
        "WINDOWS,notepad,tabs,2",
        "GERMAN_WINDOWS,notepad,document,Buy milk",
        "WINDOWS,settings,mode,Dark",
        "GERMAN_WINDOWS,file-explorer,folder,Documents",
        "MAC,textedit,document,Buy milk",
        "MAC,system-settings,mode,Dark"
    })
    void should_run_the_other_payloads(Machine machine, String payload, String name, String value) throws Exception {
        complete(start(machine), example(payload));

        assertThat(desktop.state).containsEntry(name, value);
    }

    @Test
    void should_read_the_files_that_explorer_lists() throws Exception {
        assertThat(Json.write(complete(start(Machine.WINDOWS), example("file-explorer"))))
                .contains("budget.xlsx", "notes.txt");
    }

    @Test
    void should_wait_out_a_splash_that_lasts_longer_than_a_window_may_stay_empty() throws Exception {
        JevRuntime.Builder runtime = start(Machine.WINDOWS);
        ((StockWindows) desktop).splashReadings = 30;

        complete(runtime, example("calculator"));

        assertThat(desktop.calculator.entry).isEqualTo("8");
    }

    @ParameterizedTest
    @EnumSource(names = {"WINDOWS", "MAC"})
    void should_not_take_a_number_in_the_expression_for_the_result(Machine machine) throws Exception {
        try (JevRuntime jev = start(machine).allowApps("Calculator").build()) {
            SubtaskResult result = jev.execute(Subtask.builder()
                    .goal("Compute 48 / 6")
                    .verify("The display shows 48")
                    .build());

            assertThat(result.status()).isNotEqualTo(Status.SUBTASK_COMPLETE);
        }
        assertThat(desktop.calculator.entry).isEqualTo("8");
    }

    private JevRuntime.Builder start(Machine machine) throws Exception {
        desktop = switch (machine) {
            case WINDOWS -> new StockWindows(folder, false);
            case GERMAN_WINDOWS -> new StockWindows(folder, true);
            case MAC -> new StockMac(folder, "mac-display-in-areas");
            case MAC_WITH_DESCRIBED_DISPLAY -> new StockMac(folder, "mac-display-described");
        };
        backend = desktop.open();
        return JevRuntime.builder()
                .environment(Map.of())
                .desktop(Map.of("DISPLAY", "stock"))
                .backend(backend)
                .ocr(false);
    }

    private static SubtaskResult complete(JevRuntime.Builder runtime, Subtask subtask) {
        try (JevRuntime jev = runtime.allowApps(subtask.app().launch())
                .allowLaunchArguments(true)
                .build()) {
            SubtaskResult result = jev.execute(subtask);
            assertThat(result.status()).as(Json.write(result)).isEqualTo(Status.SUBTASK_COMPLETE);
            return result;
        }
    }

    private static Subtask example(String name) throws IOException {
        return Subtask.fromJson(Files.readString(Path.of("../docs/examples", name + ".json")));
    }

    private static String fromReadme(String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(Path.of("../README.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    /** One tool call, and then the tool's reply as its answer. */
    private static final class AddingModel implements ChatModel {
        @Override
        public ChatResponse doChat(ChatRequest request) {
            Subtask add = Subtask.builder()
                    .goal("Add 6 and 7")
                    .steps(Stream.of("6", "+", "7", "=").map(Instruction::click).toList())
                    .verify("The display shows 13")
                    .read("sum", "the display")
                    .build();
            AiMessage answer =
                    request.messages().get(request.messages().size() - 1) instanceof ToolExecutionResultMessage reply
                            ? AiMessage.from(reply.text())
                            : AiMessage.from(ToolExecutionRequest.builder()
                                    .id("1")
                                    .name("executeSubtask")
                                    .arguments(Json.write(add))
                                    .build());
            return ChatResponse.builder().aiMessage(answer).build();
        }
    }
}
