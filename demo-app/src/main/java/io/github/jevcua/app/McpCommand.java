package io.github.jevcua.app;

import io.github.jevcua.app.mcp.DesktopMcpServer;
import io.github.jevcua.app.mcp.Elicitation;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.SessionOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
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
            description = "Whether the client hands over subtasks or acts step by step. The default is subtask.")
    Mode mode = Mode.SUBTASK;

    @Option(names = "--allow", paramLabel = "APP", description = "Allow this app too. Repeatable.")
    List<String> allowed = new ArrayList<>();

    @Option(names = "--images", description = "Return screenshots as image content, and not as files.")
    boolean images;

    @Option(names = "--clipboard", description = "Let native mode read and write the clipboard.")
    boolean clipboard;

    @Mixin
    DeciderOption decider = new DeciderOption();

    private final Runtimes runtimes;

    McpCommand(Runtimes runtimes) {
        this.runtimes = runtimes;
    }

    @Override
    public Integer call() throws InterruptedException {
        Elicitation approver = new Elicitation(TerminalApprover::question);
        JevRuntime.Builder runtime = runtimes.builder(decider, mode, allowed).approver(approver);
        if (clipboard) {
            runtime.allowClipboard(true);
        }
        try (JevRuntime jev = Runtimes.start(runtime)) {
            CuaToolProvider tools = CuaToolProvider.builder()
                    .runtime(jev)
                    .sessionOptions(SessionOptions.builder().mode(mode).build())
                    .images(images)
                    .build();
            new DesktopMcpServer(tools, approver, Version.number()).serve(System.in, System.out);
        }
        return JevCommand.COMPLETE;
    }
}
