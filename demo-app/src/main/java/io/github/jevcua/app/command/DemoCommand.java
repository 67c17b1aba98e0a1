package io.github.jevcua.app.command;

import static io.github.jevcua.app.output.Terminal.Style.BAD;
import static io.github.jevcua.app.output.Terminal.Style.BOLD;
import static io.github.jevcua.app.output.Terminal.Style.DIM;
import static io.github.jevcua.app.output.Terminal.Style.GOOD;
import static io.github.jevcua.app.output.Terminal.Style.PLAIN;

import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.exception.LangChain4jException;
import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.service.AiServices;
import io.github.jevcua.app.config.RuntimeBuilders;
import io.github.jevcua.app.demo.DemoDocument;
import io.github.jevcua.app.demo.Platform;
import io.github.jevcua.app.demo.ScriptedPlanner;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.RunPrinter;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.quarkus.internal.PlannerModels;
import io.github.jevcua.runtime.Access;
import io.github.jevcua.runtime.AccessList;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "demo",
        description = "An agent works out 6 + 7 in a calculator and saves the result with an editor. Needs no key.")
class DemoCommand implements Callable<Integer> {
    interface Assistant {
        String chat(String request);
    }

    record Report(
            boolean complete,
            String planner,
            String decider,
            int plannerCalls,
            int uiActions,
            String answer,
            String file,
            String fileContent,
            String screenshot,
            List<SubtaskResult> subtasks) {}

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description =
                    "Where to make the folder for the file and the screenshot. The default is the temporary directory.")
    Path out = Path.of(System.getProperty("java.io.tmpdir"));

    @Mixin
    DeciderOption decider = new DeciderOption();

    @Option(names = "--json", description = "Print a report as JSON, and decisions on standard error.")
    boolean json;

    private final Platform platform = Platform.current();
    private final RuntimeBuilders runtimes;
    private final PlannerModels models;

    DemoCommand(RuntimeBuilders runtimes, PlannerModels models) {
        this.runtimes = runtimes;
        this.models = models;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Terminal terminal = Terminal.progress(json);
        JevRuntime.Builder runtime = runtimes.builder(decider.choice);
        Path folder = Files.createTempDirectory(Files.createDirectories(out.toAbsolutePath()), "jev-demo-");
        DemoDocument document = new DemoDocument(folder, platform.editor);
        Path screenshot = folder.resolve("screenshot.png");
        PlannerModels.Named planner = models.find()
                .orElseGet(() -> new PlannerModels.Named(
                        "scripted, as no key is set", new ScriptedPlanner(platform, document.title)));
        String request =
                "Work out 6 + 7 in %s and read the result. Then type only that result into the %s window \"%s\", and save it."
                        .formatted(platform.calculator, platform.editor, document.title);
        terminal.line(BOLD.of("request  "), PLAIN.of(request));
        terminal.line(BOLD.of("planner  "), PLAIN.of(planner.name()));

        List<SubtaskResult> subtasks = new CopyOnWriteArrayList<>();
        document.guard(runtime)
                .accessFrom(() -> new AccessList(Access.ALLOWLIST, List.of(platform.calculator, platform.editor)))
                .listener(new RunPrinter(terminal))
                .listener(event -> {
                    if (event instanceof RunEvent.Finished finished) {
                        subtasks.add(finished.result());
                    }
                });
        try (Sandbox sandbox = platform == Platform.LINUX ? Sandbox.start() : null;
                JevRuntime jev =
                        RuntimeBuilders.start(sandbox == null ? runtime : runtime.desktop(sandbox.environment()))) {
            Session editor = document.open(jev);
            // A new one, as the person's own may hold a sum of theirs.
            jev.open(SessionOptions.defaults()).observe(AppSpec.launching(platform.calculator), RunOptions.defaults());
            AtomicInteger plannerCalls = new AtomicInteger();
            String answer = ask(watched(planner.model(), plannerCalls, terminal), jev, request);
            // The file is the judge, not what the agent says.
            String content = document.content();
            if (sandbox != null) {
                sandbox.screenshot(screenshot);
            } else {
                Files.write(screenshot, editor.surround().screenshot().png());
            }
            Report report = new Report(
                    content.strip().equals("13"),
                    planner.name(),
                    jev.decider(),
                    plannerCalls.get(),
                    subtasks.stream().mapToInt(SubtaskResult::actionsTaken).sum(),
                    Objects.requireNonNullElse(answer, ""),
                    document.file.toString(),
                    content,
                    screenshot.toString(),
                    subtasks);
            print(report, terminal);
            return ExitStatus.of(report.complete);
        } catch (LangChain4jException e) {
            return ExitStatus.plannerFailed(planner.name(), e);
        }
    }

    /** Counts the calls to a planner, and prints each outline that it is given. */
    private static ChatModel watched(ChatModel model, AtomicInteger calls, Terminal terminal) {
        return new ChatModel() {
            @Override
            public ChatResponse chat(ChatRequest request) {
                calls.incrementAndGet();
                if (request.messages().get(request.messages().size() - 1) instanceof ToolExecutionResultMessage reply
                        && "observe".equals(reply.toolName())) {
                    terminal.line(BOLD.of("look"));
                    reply.text().lines().forEach(line -> terminal.line(DIM.of("  " + Text.cut(line, 110))));
                }
                return model.chat(request);
            }
        };
    }

    private static String ask(ChatModel planner, JevRuntime jev, String request) {
        return AiServices.builder(Assistant.class)
                .chatModel(planner)
                .chatMemory(MessageWindowChatMemory.withMaxMessages(100))
                .toolProvider(CuaToolProvider.builder().runtime(jev).build())
                .build()
                .chat(request);
    }

    private void print(Report report, Terminal terminal) {
        terminal.line(BOLD.of("answer   "), PLAIN.of(report.answer));
        terminal.line(
                BOLD.of("file     "),
                (report.complete ? GOOD : BAD).of(report.file + " holds " + Text.quote(report.fileContent.strip())));
        terminal.line(BOLD.of("screen   "), PLAIN.of(report.screenshot));
        terminal.line(
                BOLD.of("cost     "),
                PLAIN.of(report.plannerCalls + " planner calls for " + report.uiActions + " UI actions"));
        if (json) {
            Terminal.output().json(report);
        }
    }
}
