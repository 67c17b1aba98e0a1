package io.github.jevcua.app;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.config.ConfigValidationException;
import org.jspecify.annotations.Nullable;

@QuarkusMain
public final class Main {
    private Main() {}

    public static void main(String... arguments) {
        try {
            // As system properties, and not as a config source, which Quarkus would also read into the build.
            UserFiles.of(System.getenv()).properties().forEach(System.getProperties()::putIfAbsent);
        } catch (IllegalArgumentException e) {
            Terminal.error().line("jev: " + e.getMessage());
            System.exit(JevCommand.WRONG_USE);
        }
        Quarkus.run(JevCommand.class, Main::exit, arguments);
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
                Terminal.error()
                        .line("jev: "
                                + String.valueOf(cause.getMessage())
                                        .replaceAll("[\\w.]+Exception: |SRCFG\\d+: ", "")
                                        .strip());
                return JevCommand.WRONG_USE;
            }
        }
        Terminal.error().line("jev: Start-up failed (" + failure + "). Report this as a bug.");
        return JevCommand.NOT_COMPLETE;
    }
}
