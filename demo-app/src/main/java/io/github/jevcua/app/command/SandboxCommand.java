package io.github.jevcua.app.command;

import io.github.jevcua.app.config.UserFiles;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "sandbox", description = "Linux: runs a command on a private desktop, which ends with it.")
class SandboxCommand implements Callable<Integer> {
    /** Variables that would lead a program back to the person's own desktop. */
    private static final Pattern HOST_DESKTOP = Pattern.compile(
            "WAYLAND_.*|SWAYSOCK|XDG_.*|DBUS_.*|AT_SPI_.*|GDK_.*|QT_.*|GTK_.*|NO_AT_BRIDGE|SESSION_MANAGER|DISPLAY|XAUTHORITY");

    @Option(names = "--screenshot", paramLabel = "PNG", description = "Save the screen when the command ends.")
    @Nullable
    Path screenshot;

    @Parameters(arity = "1..*", paramLabel = "COMMAND", description = "The program and its arguments, after --.")
    List<String> command = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (Sandbox sandbox = Sandbox.start()) {
            // The command is the person's own, so it keeps their other variables, such as keys and JAVA_HOME.
            ProcessBuilder program = new ProcessBuilder(command).inheritIO();
            program.environment().keySet().removeIf(HOST_DESKTOP.asMatchPredicate());
            program.environment().putAll(sandbox.environment());
            program.environment().putAll(new UserFiles(System.getenv()).forSandbox());
            int status = program.start().waitFor();
            if (screenshot != null) {
                sandbox.screenshot(screenshot);
            }
            return status;
        }
    }
}
