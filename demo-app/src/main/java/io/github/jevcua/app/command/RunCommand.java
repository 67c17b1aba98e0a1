package io.github.jevcua.app.command;

import io.github.jevcua.app.config.RuntimeBuilders;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.RunPrinter;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.app.output.TerminalApprover;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.quarkus.internal.CuaEnvironment;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.RunOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Runs one subtask on this desktop.", sortOptions = false)
class RunCommand implements Callable<Integer> {
    @Mixin
    AppOptions app = new AppOptions();

    @Mixin
    SubtaskOptions subtaskOptions = new SubtaskOptions();

    @Option(
            names = "--secret",
            paramLabel = "NAME=ENV_VAR",
            description = "An input whose value comes from the environment, and is never shown.")
    List<String> secrets = new ArrayList<>();

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Mixin
    DeciderOption decider = new DeciderOption();

    @Option(
            names = "--dry-run",
            description = "Find or launch the window and show the first action, but send no input.")
    boolean dryRun;

    @Option(names = "--json", description = "Print the result as JSON, and decisions on standard error.")
    boolean json;

    private final RuntimeBuilders runtimes;
    private final CuaEnvironment environment;

    RunCommand(RuntimeBuilders runtimes, CuaEnvironment environment) {
        this.environment = environment;
        this.runtimes = runtimes;
    }

    @Override
    public Integer call() throws IOException {
        Subtask given = subtaskOptions.subtask(app.spec(), limits.maxActions);
        JevRuntime.Builder runtime =
                app.browser.applyTo(runtimes.builder(decider.choice, given.app()), runtimes.browser());
        Subtask subtask = withSecrets(given, runtime);
        TerminalApprover.ifInteractive().filter(person -> !json).ifPresent(runtime::approver);
        subtask.shortcuts().keySet().forEach(chord -> runtime.allowChords(chord.toString()));
        subtask.steps().stream()
                .filter(step -> step.verb() == Instruction.Verb.PRESS)
                .forEach(step -> runtime.allowChords(step.value()));
        limits.applyTo(runtime);
        runtime.listener(new RunPrinter(Terminal.progress(json)));
        try (JevRuntime jev = RuntimeBuilders.start(runtime)) {
            SubtaskResult result =
                    jev.execute(subtask, RunOptions.builder().dryRun(dryRun).build());
            if (json) {
                Terminal.output().json(result);
            }
            return ExitStatus.of(result.complete());
        }
    }

    private Subtask withSecrets(Subtask subtask, JevRuntime.Builder runtime) {
        Map<String, String> values = SubtaskOptions.secrets(secrets, environment.variables());
        Subtask.Builder withReferences = subtask.toBuilder();
        values.keySet().forEach(name -> {
            String reference = "${secret:" + name + "}";
            if (!subtask.inputs().containsKey(name)
                    && subtask.inputs().values().stream().noneMatch(input -> input.contains(reference))) {
                withReferences.input(name, reference);
            }
        });
        runtime.secrets(SecretSource.of(values))
                .desktop(runtimes.desktopWithout(SubtaskOptions.secretVariables(secrets)));
        return withReferences.build();
    }
}
