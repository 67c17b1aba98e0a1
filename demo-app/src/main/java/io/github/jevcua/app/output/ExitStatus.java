package io.github.jevcua.app.output;

import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.WriteFailures;
import io.github.jevcua.langchain4j.internal.deciders.ModelFailure;
import io.github.jevcua.planner.PlannerException;
import io.github.jevcua.sandbox.SandboxException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import picocli.CommandLine;

/** How a command ends, and the one line that it prints when it fails. */
public final class ExitStatus {
    public static final int COMPLETE = 0;
    public static final int NOT_COMPLETE = 1;
    public static final int WRONG_USE = 2;

    private ExitStatus() {}

    public static int of(boolean complete) {
        return complete ? COMPLETE : NOT_COMPLETE;
    }

    public static int fail(int status, String message) {
        Terminal.error().line("jev: " + message);
        return status;
    }

    public static int plannerFailed(String planner, RuntimeException failure) {
        return fail(
                NOT_COMPLETE,
                "The planner " + planner + " " + ModelFailure.explain(failure) + " Actions shown above did happen.");
    }

    /** Makes wrong arguments and expected failures end with a line and a status, and no stack trace. */
    public static CommandLine reportFailuresOf(CommandLine line) {
        return line.setParameterExceptionHandler((wrong, given) -> fail(
                        WRONG_USE,
                        wrong.getMessage() + " (see `"
                                + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help`)"))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure));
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
            return fail(NOT_COMPLETE, inWords(failure));
        }
        throw failure;
    }

    private static String inWords(Exception failure) {
        Throwable bare = failure instanceof UncheckedIOException
                        && String.valueOf(failure.getCause()).equals(failure.getMessage())
                ? failure.getCause()
                : failure;
        if (!(bare instanceof IOException cause)) {
            return String.valueOf(failure.getMessage());
        }
        return (cause instanceof FileSystemException named ? named.getFile() : "A file") + " cannot be used ("
                + WriteFailures.why(cause) + "): check its permissions, and the room on its disk.";
    }
}
