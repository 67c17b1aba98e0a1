package io.github.jevcua.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Starts the display, the buses and the window manager. Each says that it is ready by printing a line. */
final class DesktopServers {
    private static final int START_SECONDS = 30;

    /** Ends a server when its standard input closes, which happens even if the JVM is killed outright. */
    private static final String TETHER =
            "exec 3<&0; (read -r _ <&3; kill $$) >/dev/null 2>&1 & exec \"$@\" </dev/null 3<&-";

    private final SandboxFiles files;
    private final SandboxProcesses processes;
    private final Map<String, String> environment;

    DesktopServers(SandboxFiles files, SandboxProcesses processes, Map<String, String> variables) {
        this.files = files;
        this.processes = processes;
        this.environment = new HashMap<>(variables);
    }

    /** Returns the environment of the running desktop. */
    Map<String, String> start(int width, int height) {
        String root = files.root().toString();
        String authority = files.authority().toString();
        environment.put(SandboxFiles.MARKER, root);
        environment.put("XAUTHORITY", authority);
        environment.put("XDG_RUNTIME_DIR", root + "/run");
        environment.remove("AT_SPI_BUS_ADDRESS");

        List<String> xvfb = new ArrayList<>(List.of("-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"));
        xvfb.addAll(List.of("-auth", authority, "-fbdir", root, "-screen", "0", width + "x" + height + "x24"));
        environment.put("DISPLAY", ":" + serve("Xvfb", xvfb));
        environment.put(
                "DBUS_SESSION_BUS_ADDRESS",
                serve("dbus-daemon", List.of("--nofork", "--print-address", "--config-file=" + files.busConfig())));
        environment.put("AT_SPI_BUS_ADDRESS", startAccessibilityBus());
        serve("openbox", List.of("--sm-disable", "--startup", "/bin/echo ready"));
        return Map.copyOf(environment);
    }

    /** Asking for the address makes the session bus start the service. The reply ends with no line break. */
    private String startAccessibilityBus() {
        List<String> ask = List.of(
                "dbus-send",
                "--print-reply=literal",
                "--dest=org.a11y.Bus",
                "/org/a11y/bus",
                "org.a11y.Bus.GetAddress");
        return firstLine("at-spi-bus-launcher", List.of("/bin/sh", "-c", "exec \"$@\"", "sh"), ask);
    }

    private String serve(String program, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(program));
        command.addAll(arguments);
        return firstLine(program, List.of("/bin/sh", "-c", TETHER, "sh"), command);
    }

    private String firstLine(String name, List<String> shell, List<String> program) {
        List<String> command = new ArrayList<>(shell);
        command.addAll(program);
        Path log = files.root().resolve(name + ".log");
        Process process = processes.start(
                new ProcessBuilder(command).directory(files.home().toFile()).redirectError(log.toFile()), environment);
        FutureTask<String> line = new FutureTask<>(process.inputReader(UTF_8)::readLine);
        Thread reader = new Thread(line, "jev-sandbox-" + name);
        reader.setDaemon(true);
        reader.start();
        try {
            String ready = line.get(START_SECONDS, TimeUnit.SECONDS);
            if (ready == null) {
                throw new SandboxException(
                        name + " ended as it started: " + Files.readString(log).strip());
            }
            return ready.strip();
        } catch (TimeoutException e) {
            throw new SandboxException(name + " was not ready within " + START_SECONDS + " s. Try again.", e);
        } catch (ExecutionException | IOException e) {
            throw new SandboxException("Cannot read from " + name + ": " + e, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SandboxException("Interrupted while " + name + " was starting.", e);
        }
    }
}
