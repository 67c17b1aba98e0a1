package io.github.jevcua.app.command;

import io.github.jevcua.app.config.RuntimeBuilders;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.app.serve.SupervisionServer;
import io.github.jevcua.app.serve.Supervisor;
import io.github.jevcua.quarkus.internal.CuaConfig;
import io.github.jevcua.runtime.Mode;
import io.quarkus.runtime.Quarkus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Serves a page, on this machine only, to start, watch, approve and stop subtasks.",
        sortOptions = false)
class ServeCommand implements Callable<Integer> {
    @Option(names = "--port", description = "The default is any free one.")
    int port;

    @Option(names = "--allow", paramLabel = "APP", description = "Allow this app too. Repeatable.")
    List<String> allowed = new ArrayList<>();

    @Option(
            names = "--max-actions",
            paramLabel = "N",
            description = "The most actions that the page may give a subtask.")
    @Nullable
    Integer maxActions;

    @Mixin
    DeciderOption decider = new DeciderOption();

    private final RuntimeBuilders runtimes;
    private final CuaConfig config;

    ServeCommand(RuntimeBuilders runtimes, CuaConfig config) {
        this.config = config;
        this.runtimes = runtimes;
    }

    @Override
    public Integer call() throws IOException {
        if (port < 0 || port > 65_535) {
            throw new IllegalArgumentException("--port is " + port + ". Give 1 to 65535, or leave it out.");
        }
        Supervisor supervisor = new Supervisor(
                runtimes.builder(decider.choice, Mode.SUBTASK, allowed),
                maxActions != null ? maxActions : config.maxActions());
        try (SupervisionServer server = new SupervisionServer(port, supervisor, runtimes.traces())) {
            Terminal.output().line(server.address());
            Terminal.error()
                    .line("Open that address. It holds the token, so keep it to yourself. Ctrl-C stops the server.");
            Quarkus.waitForExit();
        }
        return ExitStatus.COMPLETE;
    }
}
