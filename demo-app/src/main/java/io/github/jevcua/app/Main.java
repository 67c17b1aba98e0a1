package io.github.jevcua.app;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;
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
        // Only a wrong setting stops start-up, and Quarkus has named it by now.
        System.exit(failure == null ? status : JevCommand.WRONG_USE);
    }
}
