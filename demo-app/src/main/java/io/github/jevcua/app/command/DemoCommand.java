package io.github.jevcua.app.command;

import static io.github.jevcua.app.output.Terminal.Style.BAD;
import static io.github.jevcua.app.output.Terminal.Style.BOLD;
import static io.github.jevcua.app.output.Terminal.Style.GOOD;
import static io.github.jevcua.app.output.Terminal.Style.PLAIN;

import dev.langchain4j.exception.LangChain4jException;
import io.github.jevcua.app.config.RuntimeBuilders;
import io.github.jevcua.app.demo.DemoDocument;
import io.github.jevcua.app.demo.DemoRun;
import io.github.jevcua.app.demo.Platform;
import io.github.jevcua.app.demo.ScriptedPlanner;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.quarkus.internal.PlannerModels;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "demo",
        description = "An agent works out 6 + 7 in a calculator and saves the result with an editor. Needs no key.")
class DemoCommand implements Callable<Integer> {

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
        DemoRun demo = new DemoRun(platform, folder, terminal);
        DemoDocument document = demo.document;
        PlannerModels.Named planner = models.find()
                .orElseGet(() -> new PlannerModels.Named(
                        "scripted, as no key is set", new ScriptedPlanner(platform, document.title)));
        terminal.line(BOLD.of("request  "), PLAIN.of(demo.request()));
        terminal.line(BOLD.of("planner  "), PLAIN.of(planner.name()));

        demo.configure(runtime);
        try (Sandbox sandbox = platform == Platform.LINUX ? Sandbox.start() : null;
                JevRuntime jev =
                        RuntimeBuilders.start(sandbox == null ? runtime : runtime.desktop(sandbox.environment()))) {
            DemoRun.Ending ending = demo.run(jev, planner.model(), sandbox);
            // The file is the judge, not what the agent says.
            String content = document.content();
            Report report = new Report(
                    content.strip().equals("13"),
                    planner.name(),
                    jev.decider(),
                    ending.plannerCalls(),
                    demo.subtasks.stream().mapToInt(SubtaskResult::actionsTaken).sum(),
                    ending.answer(),
                    document.file.toString(),
                    content,
                    Objects.toString(ending.screenshot(), ""),
                    demo.subtasks);
            print(report, terminal);
            return ExitStatus.of(report.complete);
        } catch (RuntimeException e) {
            // A server out of reach has no exception of its own.
            if (e instanceof LangChain4jException || e.getClass() == RuntimeException.class) {
                return ExitStatus.plannerFailed(planner.name(), e);
            }
            throw e;
        }
    }

    private void print(Report report, Terminal terminal) {
        terminal.line(BOLD.of("answer   "), PLAIN.of(report.answer));
        terminal.line(
                BOLD.of("file     "),
                (report.complete ? GOOD : BAD).of(report.file + " holds " + Text.quote(report.fileContent.strip())));
        if (!report.screenshot.isEmpty()) {
            terminal.line(BOLD.of("screen   "), PLAIN.of(report.screenshot));
        }
        terminal.line(
                BOLD.of("cost     "),
                PLAIN.of(report.plannerCalls + " planner calls for " + report.uiActions + " UI actions"));
        if (json) {
            Terminal.output().json(report);
        }
    }
}
