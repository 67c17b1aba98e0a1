package io.github.jevcua.app;

import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.planner.PlannerException;
import io.github.jevcua.sandbox.SandboxException;
import io.quarkus.picocli.runtime.annotations.TopCommand;
import io.quarkus.runtime.QuarkusApplication;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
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
    static final int COMPLETE = 0;
    static final int NOT_COMPLETE = 1;
    static final int WRONG_USE = 2;

    private final CommandLine.IFactory factory;

    @Inject
    JevCommand(CommandLine.IFactory factory) {
        this.factory = factory;
    }

    @Override
    public int run(String... arguments) {
        return parser().execute(arguments);
    }

    CommandLine parser() {
        CommandLine line = new CommandLine(this, factory)
                .setCaseInsensitiveEnumValuesAllowed(true)
                // A goal or an input may begin with @, and is never a file of more arguments.
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((wrong, given) -> fail(
                        WRONG_USE,
                        wrong.getMessage() + " (see `"
                                + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help`)"))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure));
        Objects.requireNonNull(line.getSubcommands().get("sandbox")).setStopAtPositional(true);
        return line;
    }

    private static int report(Exception failure) throws Exception {
        if (failure instanceof IllegalArgumentException) {
            return fail(WRONG_USE, String.valueOf(failure.getMessage()));
        }
        if (failure instanceof DesktopException
                || failure instanceof SandboxException
                || failure instanceof PlannerException
                || failure instanceof IOException
                || failure instanceof UncheckedIOException) {
            return fail(
                    NOT_COMPLETE,
                    failure instanceof IOException ? failure.toString() : String.valueOf(failure.getMessage()));
        }
        throw failure;
    }

    /** Only the failure's type is told: providers echo keys and prompts in their messages. */
    static int plannerFailed(String planner, RuntimeException failure) {
        return fail(
                NOT_COMPLETE,
                "The planner " + planner + " failed with " + failure.getClass().getSimpleName()
                        + ". Check its key and the network. Actions shown above did happen.");
    }

    private static int fail(int status, String message) {
        Terminal.error().line("jev: " + message);
        return status;
    }
}
