package io.github.jevcua.app.command;

import io.github.jevcua.app.output.ExitStatus;
import io.quarkus.picocli.runtime.annotations.TopCommand;
import io.quarkus.runtime.QuarkusApplication;
import jakarta.inject.Inject;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

@TopCommand
@Command(
        name = "jev",
        description = "Drives desktop apps through their accessibility trees.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Version.class,
        subcommands = {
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
            BenchCommand.class
        })
public class JevCommand implements QuarkusApplication {
    private final CommandLine.IFactory factory;

    @Inject
    public JevCommand(CommandLine.IFactory factory) {
        this.factory = factory;
    }

    @Override
    public int run(String... arguments) {
        return parser().execute(arguments);
    }

    public CommandLine parser() {
        CommandLine line = new CommandLine(this, factory)
                .setCaseInsensitiveEnumValuesAllowed(true)
                // A goal or an input may begin with @, and is never a file of more arguments.
                .setExpandAtFiles(false);
        Objects.requireNonNull(line.getSubcommands().get("sandbox")).setStopAtPositional(true);
        return ExitStatus.reportFailuresOf(line);
    }
}
