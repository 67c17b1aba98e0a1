package io.github.jevcua.bench.browser;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.service.tool.ToolProviderResult;
import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Tokens;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.runtime.JevRuntime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Counts what a planner reads to get a task done: our one reply, against Playwright MCP's snapshot for each click. */
public final class TokensBench implements Benchmark {
    private static final String TOOL = "executeSubtask";

    private final PeerPackages peers;

    public TokensBench(PeerPackages peers) {
        this.peers = peers;
    }

    /** Only ids and ports differ between rounds. */
    @Override
    public int usualRounds() {
        return 1;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        try (TempFolder temporary = new TempFolder();
                Store store = new Store();
                PlaywrightMcp peer = new PlaywrightMcp(peers, temporary.folder);
                JevRuntime jev = Chromium.runtimeFor(store)) {
            for (StoreTask task : StoreTask.ALL) {
                List<Tokens> ours = new ArrayList<>();
                List<Tokens> theirs = new ArrayList<>();
                int calls = 0;
                for (int round = 0; round < rounds; round++) {
                    ours.add(Tokens.in(execute(task, jev, store)));
                    ClickByClick planner = new ClickByClick(peer, store.origin() + task.path());
                    task.script().accept(planner);
                    theirs.add(Tokens.in(task.checked(peer.name(), planner.replies, store)));
                    calls = planner.replies.size();
                }
                results.accept(Row.of(
                                "Tokens read",
                                task.name(),
                                Tokens.medianOf(ours),
                                peer.name(),
                                Tokens.medianOf(theirs),
                                Target.timesFewer(10))
                        .noting("1 call, the peer " + calls));
            }
            results.accept(schemas(jev, peer));
        }
    }

    /** In a new conversation, which opens a new tab. */
    public static List<String> execute(StoreTask task, JevRuntime jev, Store store) {
        ToolExecutionRequest call = ToolExecutionRequest.builder()
                .name(TOOL)
                .arguments(task.asSubtask(store))
                .build();
        String reply = tools(jev).toolExecutorByName(TOOL).execute(call, task.name());
        AlternatingTimer.require(reply.contains("SUBTASK_COMPLETE"), "our subtask ended with " + reply);
        return task.checked(TOOL, List.of(reply), store);
    }

    private static ToolProviderResult tools(JevRuntime jev) {
        return CuaToolProvider.builder().runtime(jev).build().provideTools(null);
    }

    private static Row schemas(JevRuntime jev, PlaywrightMcp peer) {
        List<String> ours = tools(jev).tools().keySet().stream()
                .map(ToolSpecification::toJson)
                .toList();
        List<String> theirs = peer.tools().stream()
                .map(tool -> Json.write(Map.of(
                        "name", tool.name(), "description", tool.description(), "parameters", tool.inputSchema())))
                .toList();
        return Row.of(
                        "Tokens read",
                        "the tools' schemas",
                        Tokens.in(ours),
                        peer.name(),
                        Tokens.in(theirs),
                        Target.timesFewer(10).waived())
                .noting(ours.size() + " tools, the peer " + theirs.size());
    }
}
