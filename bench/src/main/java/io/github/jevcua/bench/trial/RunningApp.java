package io.github.jevcua.bench.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.jevcua.app.config.UserFiles;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.bench.browser.PeerPackages;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** One job's app with fresh data, on a desktop of its own. Nothing here uses the runtime. */
final class RunningApp implements AutoCloseable {
    private static final int SCRIPT_SECONDS = 180;

    /** An app may draw, or write its files, a moment after it seems to have. */
    private static final int SETTLE_MILLIS = 2000;

    final Job job;
    final App app;
    final Sandbox sandbox;
    final Placeholders placeholders;
    private final String before;

    RunningApp(Job job) throws IOException, InterruptedException {
        this.job = job;
        app = TrialFiles.appOf(job);
        int port = freePort();
        Sandbox.Builder desktop = Sandbox.builder().environment("PORT", String.valueOf(port));
        if (app.npm() != null) {
            desktop.environment("NPM", fetch(app.npm()).toString());
        }
        sandbox = desktop.start();
        placeholders = new Placeholders(sandbox.home().toString(), port);
        try {
            write(Map.of(".trial/state.py", TrialFiles.text("state.py")));
            write(app.files());
            write(job.files());
            run(app.setup());
            sandbox.start(bash(app.launch() + " " + job.open()).redirectOutput(Redirect.DISCARD));
            run(
                    app.page() == null
                            ? "until xdotool search --onlyvisible --name '" + app.window() + "'; do sleep 0.5; done"
                            : "until curl -fso /dev/null --noproxy '*' '" + url() + "'; do sleep 0.5; done");
            before = state();
        } catch (IOException | InterruptedException | RuntimeException e) {
            sandbox.close();
            throw e;
        }
    }

    /** All that the planner is told. */
    String brief() {
        String where = app.page() == null ? ", which is open on the desktop" : ", at " + url();
        return "App: " + app.title() + where + "\nJob: "
                + placeholders.expand(job.text().strip());
    }

    Verdict judge(String answer) throws IOException, InterruptedException {
        return job.judge(before, state(), answer);
    }

    /** Returns what the script prints. */
    String run(String script) throws IOException, InterruptedException {
        Path output = sandbox.home().resolve(".trial/output");
        Process process = sandbox.start(bash(script).redirectOutput(output.toFile()));
        if (!process.waitFor(SCRIPT_SECONDS, TimeUnit.SECONDS) || process.exitValue() != 0) {
            throw new IOException("A script of %s failed. Run bin/packages trial, if you have not.%n%s%n%s"
                    .formatted(job.name(), script, read(errors())));
        }
        return read(output);
    }

    private String state() throws IOException, InterruptedException {
        Thread.sleep(SETTLE_MILLIS);
        return placeholders.restore(run(app.state()));
    }

    private String url() {
        return placeholders.origin() + app.page();
    }

    private ProcessBuilder bash(String script) {
        return new ProcessBuilder("bash", "-ec", TrialFiles.text("functions.sh") + script)
                .directory(sandbox.home().toFile())
                .redirectError(Redirect.appendTo(errors().toFile()));
    }

    private Path errors() {
        return sandbox.home().resolve(".trial/errors");
    }

    private void write(Map<String, String> files) throws IOException {
        for (Map.Entry<String, String> entry : files.entrySet()) {
            Path file = sandbox.home().resolve(entry.getKey());
            Files.createDirectories(file.getParent());
            Files.writeString(file, placeholders.expand(entry.getValue()));
        }
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }

    private static synchronized Path fetch(String pinned) throws IOException, InterruptedException {
        Path folder =
                new UserFiles(System.getenv()).cache().resolve("trial-apps").resolve(pinned);
        return new PeerPackages(List.of(pinned), folder, "npm", Terminal.error()::line)
                .file(pinned.substring(0, pinned.lastIndexOf('@')));
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    @Override
    public void close() {
        sandbox.close();
    }
}
