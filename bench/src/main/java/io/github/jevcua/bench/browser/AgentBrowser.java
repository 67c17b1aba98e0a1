package io.github.jevcua.bench.browser;

import io.github.jevcua.bench.measure.AlternatingTimer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The {@code agent-browser} command, whose daemon keeps the browser. Its native program is called directly, as after a
 * global install. Its MCP server is no faster, since that starts the same program for each call.
 */
final class AgentBrowser implements PageDriver, AutoCloseable {
    private final Path program;
    private final Path folder;
    private final Map<String, String> environment;

    AgentBrowser(PeerPackages peers, Path folder) throws IOException, InterruptedException {
        this.folder = folder;
        program = peers.file("agent-browser/bin/agent-browser-linux-"
                + (System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64"));
        Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwxr-xr-x"));
        environment = Map.of(
                "PATH", System.getenv().getOrDefault("PATH", ""),
                "HOME", folder.toString(),
                "AGENT_BROWSER_SOCKET_DIR", folder.toString(),
                "AGENT_BROWSER_EXECUTABLE_PATH", Chromium.executable().toString(),
                "AGENT_BROWSER_ARGS",
                        String.join("\n", Chromium.ARGUMENTS) + (Chromium.SANDBOXED ? "" : "\n--no-sandbox"),
                "AGENT_BROWSER_NO_VERSION_CHECK", "1",
                // The daemon ends by itself if this JVM is killed.
                "AGENT_BROWSER_IDLE_TIMEOUT_MS", "120000");
    }

    @Override
    public String name() {
        return "agent-browser";
    }

    @Override
    public void open(String url) throws IOException, InterruptedException {
        run("open", url);
    }

    @Override
    public String snapshot() throws IOException, InterruptedException {
        return run("snapshot");
    }

    @Override
    public String clickAndSnapshot(String id) throws IOException, InterruptedException {
        return run("batch", "--bail", "click @" + id, "snapshot");
    }

    /** A start and an exit, with no word to the daemon. */
    String version() throws IOException, InterruptedException {
        return run("--version");
    }

    private String run(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw AlternatingTimer.spoiled("agent-browser failed at " + arguments[0] + " (" + output.strip() + ")");
        }
        return output;
    }

    @Override
    public void close() throws IOException {
        try {
            run("close");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
