package io.github.jevcua.app;

import io.github.jevcua.app.command.JevCommand;
import io.github.jevcua.app.config.UserFiles;
import io.github.jevcua.app.demo.Platform;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.uia.internal.win32.ProcessArguments;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.config.ConfigValidationException;
import java.io.IOException;
import java.net.URISyntaxException;
import org.jspecify.annotations.Nullable;

@QuarkusMain
public final class Main {
    private Main() {}

    public static void main(String... arguments) throws IOException, URISyntaxException {
        if (Boolean.getBoolean("jev.archiving")) {
            ClassArchive.loadTheLibrary();
            SampleRun.run();
        }
        try {
            // As system properties, and not as a config source, which Quarkus would also read into the build.
            new UserFiles(System.getenv()).properties().forEach(System.getProperties()::putIfAbsent);
        } catch (IllegalArgumentException e) {
            System.exit(ExitStatus.fail(ExitStatus.WRONG_USE, String.valueOf(e.getMessage())));
        }
        Quarkus.run(JevCommand.class, Main::exit, asTyped(arguments));
    }

    private static String[] asTyped(String[] arguments) {
        try {
            return Platform.current() == Platform.WINDOWS
                    ? ProcessArguments.afterJar()
                            .map(words -> words.toArray(String[]::new))
                            .orElse(arguments)
                    : arguments;
        } catch (LinkageError noJna) {
            // The back end cannot start either, and says why.
            return arguments;
        }
    }

    private static void exit(Integer status, @Nullable Throwable failure) {
        System.exit(failure == null ? status : explain(failure));
    }

    /** Quarkus says nothing of a failed start-up once it has an exit handler. */
    private static int explain(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof ConfigurationException
                    || cause instanceof ConfigValidationException
                    || cause instanceof IllegalArgumentException) {
                return ExitStatus.fail(
                        ExitStatus.WRONG_USE,
                        String.valueOf(cause.getMessage())
                                .replaceAll("[\\w.]+Exception: |SRCFG\\d+: ", "")
                                .strip());
            }
        }
        return ExitStatus.fail(ExitStatus.NOT_COMPLETE, "Start-up failed (" + failure + "). Report this as a bug.");
    }
}
