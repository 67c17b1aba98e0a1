package io.github.jevcua.app.command;

import io.github.jevcua.app.output.ExitStatus;
import io.quarkus.picocli.runtime.annotations.TopCommand;
import io.quarkus.runtime.QuarkusApplication;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

@TopCommand
@Command(
        name = "jev",
        description = "Drives desktop apps through their accessibility trees.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Version.class)
public class JevCommand implements QuarkusApplication {
    private static final List<Class<?>> SUBCOMMANDS = List.of(
            DemoCommand.class,
            RunCommand.class,
            PlanCommand.class,
            FlowCommand.class,
            TaskCommand.class,
            WorkerCommand.class,
            AskCommand.class,
            ProbeCommand.class,
            StatusCommand.class,
            SelftestCommand.class,
            SandboxCommand.class,
            TraceCommand.class,
            AccessCommand.class,
            ServeCommand.class,
            McpCommand.class,
            BenchCommand.class);

    private final CommandLine.IFactory factory;

    @Inject
    public JevCommand(CommandLine.IFactory factory) {
        this.factory = factory;
    }

    @Override
    public int run(String... arguments) {
        // Reading every command's options takes a fifth of a short command's time.
        List<Class<?>> named = SUBCOMMANDS.stream()
                .filter(type -> arguments.length > 0
                        && type.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        return parserOf(named.isEmpty() ? SUBCOMMANDS : named).execute(arguments);
    }

    public CommandLine parser() {
        return parserOf(SUBCOMMANDS);
    }

    private CommandLine parserOf(List<Class<?>> subcommands) {
        CommandLine line = new CommandLine(this, factory);
        subcommands.forEach(line::addSubcommand);
        line.setCaseInsensitiveEnumValuesAllowed(true)
                // A goal or an input may begin with @, and is never a file of more arguments.
                .setExpandAtFiles(false);
        Optional.ofNullable(line.getSubcommands().get("sandbox"))
                .ifPresent(sandbox -> sandbox.setStopAtPositional(true));
        return ExitStatus.reportFailuresOf(line);
    }
}
