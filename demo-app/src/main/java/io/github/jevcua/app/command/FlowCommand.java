package io.github.jevcua.app.command;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.app.config.UserFiles;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.planner.internal.flow.FlowDefinition;
import io.github.jevcua.planner.task.Flow;
import io.github.jevcua.planner.task.TaskRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "flow",
        description = "Runs a flow file as a task. The apps and sites that it names are allowed.",
        sortOptions = false)
class FlowCommand implements Callable<Integer> {
    record Checked(Set<String> facts, List<AppSpec> apps, JsonNode flow) {}

    @Parameters(paramLabel = "FILE", description = "The flow, in JSON or YAML.")
    Path file = Path.of("");

    @Option(names = "--check", description = "Only check it, and name the facts that it needs.")
    boolean check;

    @Mixin
    TaskOptions options = new TaskOptions();

    private final ForegroundTasks foreground;

    FlowCommand(ForegroundTasks foreground) {
        this.foreground = foreground;
    }

    @Override
    public Integer call() throws IOException {
        String text = UserFiles.readExisting(file, "flow");
        FlowDefinition flow = FlowDefinition.parse(text);
        if (!check) {
            return foreground.start(TaskRequest.builder().flow(Flow.parse(text)), flow.apps(), options);
        }
        Checked checked = new Checked(flow.facts(), flow.apps(), Json.MAPPER.readTree(flow.json()));
        String needs = flow.facts().isEmpty() ? "no facts" : String.join(", ", flow.facts());
        Terminal.report(
                options.json, checked, terminal -> terminal.line("The flow is valid, and needs " + needs + "."));
        return ExitStatus.COMPLETE;
    }
}
