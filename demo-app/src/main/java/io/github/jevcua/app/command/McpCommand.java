package io.github.jevcua.app.command;

import io.github.jevcua.app.config.RuntimeBuilders;
import io.github.jevcua.app.mcp.Conversation;
import io.github.jevcua.app.mcp.DesktopMcpServer;
import io.github.jevcua.app.mcp.ElicitationApprover;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.planner.task.TaskToolProvider;
import io.github.jevcua.planner.task.Tasks;
import io.github.jevcua.quarkus.internal.Configured;
import io.github.jevcua.quarkus.internal.CuaBeans;
import io.github.jevcua.quarkus.internal.CuaConfig;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "mcp",
        description = "Serves the desktop tools to an MCP client over standard input and output.",
        sortOptions = false)
class McpCommand implements Callable<Integer> {
    private static final int LONGEST_WAIT_SECONDS = 3600;

    @Option(
            names = "--mode",
            paramLabel = "subtask|native",
            description =
                    "Whether the client hands over subtasks or acts step by step. The default is subtask, unless configured.")
    @Nullable
    Mode chosenMode;

    @Option(
            names = "--allow",
            paramLabel = "APP|ORIGIN",
            description = "Allow this app, or a site such as https://example.com, too. Repeatable.")
    List<String> allowed = new ArrayList<>();

    @Option(names = "--images", description = "Return screenshots as image content, and not as files.")
    boolean images;

    @Option(names = "--clipboard", description = "Let native mode read and write the clipboard.")
    boolean clipboard;

    @Option(
            names = "--reply-within",
            paramLabel = "SECONDS",
            description = "A call that takes longer replies that it is still running. The default is 45.")
    int replySeconds = 45;

    @Mixin
    DeciderOption decider = new DeciderOption();

    private final RuntimeBuilders runtimes;

    private final CuaConfig config;
    private final CuaBeans beans;

    McpCommand(RuntimeBuilders runtimes, CuaConfig config, CuaBeans beans) {
        this.beans = beans;
        this.config = config;
        this.runtimes = runtimes;
    }

    @Override
    public Integer call() throws IOException {
        if (replySeconds < 1 || replySeconds > LONGEST_WAIT_SECONDS) {
            throw new IllegalArgumentException("--reply-within is " + replySeconds + ". Give 1 to "
                    + LONGEST_WAIT_SECONDS + ", and less than your client waits for a call.");
        }
        Mode mode = Objects.requireNonNullElse(chosenMode, config.mode());
        ElicitationApprover approver = new ElicitationApprover();
        JevRuntime.Builder runtime =
                runtimes.builder(decider.choice, mode, allowed).approver(approver);
        if (clipboard) {
            runtime.allowClipboard(true);
        }
        try (JevRuntime jev = RuntimeBuilders.start(runtime);
                Tasks tasks = beans.taskBuilder(jev).build()) {
            Conversation conversation = new Conversation(
                    CuaToolProvider.builder().runtime(jev).images(images || config.images()),
                    Configured.sessionBuilder(config).mode(mode),
                    config.sessionMaxActions().orElse(Integer.MAX_VALUE),
                    TaskToolProvider.of(tasks));
            new DesktopMcpServer(conversation, approver, Duration.ofSeconds(replySeconds), Version.number())
                    .serve(System.in, System.out);
        }
        return ExitStatus.COMPLETE;
    }
}
