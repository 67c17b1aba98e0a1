package io.github.jevcua.app.command;

import dev.langchain4j.service.tool.ToolProviderResult;
import io.github.jevcua.app.config.RuntimeBuilders;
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
    @Option(
            names = "--mode",
            paramLabel = "subtask|native",
            description =
                    "Whether the client hands over subtasks or acts step by step. The default is subtask, unless configured.")
    @Nullable
    Mode chosenMode;

    @Option(names = "--allow", paramLabel = "APP", description = "Allow this app too. Repeatable.")
    List<String> allowed = new ArrayList<>();

    @Option(names = "--images", description = "Return screenshots as image content, and not as files.")
    boolean images;

    @Option(names = "--clipboard", description = "Let native mode read and write the clipboard.")
    boolean clipboard;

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
    public Integer call() throws InterruptedException {
        Mode mode = Objects.requireNonNullElse(chosenMode, config.mode());
        ElicitationApprover approver = new ElicitationApprover();
        JevRuntime.Builder runtime =
                runtimes.builder(decider.choice, mode, allowed).approver(approver);
        if (clipboard) {
            runtime.allowClipboard(true);
        }
        try (JevRuntime jev = RuntimeBuilders.start(runtime);
                Tasks tasks = beans.taskBuilder(jev).build()) {
            CuaToolProvider tools = CuaToolProvider.builder()
                    .runtime(jev)
                    .sessionOptions(Configured.sessionBuilder(config).mode(mode).build())
                    .images(images || config.images())
                    .build();
            List<ToolProviderResult> offered = mode == Mode.SUBTASK
                    ? List.of(
                            tools.provideTools(null), TaskToolProvider.of(tasks).provideTools(null))
                    : List.of(tools.provideTools(null));
            new DesktopMcpServer(mode, offered, approver, Version.number()).serve(System.in, System.out);
        }
        return ExitStatus.COMPLETE;
    }
}
