package io.github.jevcua.bench.browser;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.service.tool.ToolProviderResult;
import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import io.github.jevcua.bench.measure.Tokens;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.runtime.JevRuntime;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A whole job, as a planner does it: our look and one subtask, against Playwright MCP's snapshot for each click. Each call
 * costs the planner a second, which is added to the time that the tools took.
 */
public final class JobsBench implements Benchmark {
    private static final Duration PLANNER_CALL = Duration.ofSeconds(1);

    private final PeerPackages peers;

    public JobsBench(PeerPackages peers) {
        this.peers = peers;
    }

    @Override
    public int usualRounds() {
        return 3;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        try (TempFolder temporary = new TempFolder();
                Store store = new Store();
                PlaywrightMcp peer = new PlaywrightMcp(peers, temporary.folder);
                JevRuntime jev = Chromium.runtimeFor(store)) {
            Planner ours = new Planner(task -> execute(task, jev, store));
            Planner theirs = new Planner(task -> {
                ClickByClick planner = new ClickByClick(peer, store.origin() + task.path());
                task.script().accept(planner);
                return task.checked(peer.name(), planner.replies, store);
            });
            List<Timings> times = AlternatingTimer.run(1, rounds, ours, theirs);
            results.accept(
                    Row.of("Whole job", "three jobs", times.get(0), peer.name(), times.get(1), Target.timesFaster(3))
                            .noting(ours.replies.size() + " calls, the peer " + theirs.replies.size())
                            .headlined());
            results.accept(Row.of(
                            "Tokens read",
                            "three jobs",
                            Tokens.in(ours.replies),
                            peer.name(),
                            Tokens.in(theirs.replies),
                            Target.timesFewer(10))
                    .headlined());
            results.accept(schemas(jev, peer));
        }
    }

    /** Does every task, and keeps the replies of its last round. */
    private static final class Planner implements AlternatingTimer.Side {
        private final Function<StoreTask, List<String>> way;
        private List<String> replies = List.of();

        Planner(Function<StoreTask, List<String>> way) {
            this.way = way;
        }

        @Override
        public long run() throws Exception {
            long nanos = AlternatingTimer.time(
                    () -> StoreTask.ALL.stream()
                            .flatMap(task -> way.apply(task).stream())
                            .toList(),
                    all -> replies = all);
            return nanos + PLANNER_CALL.toNanos() * replies.size();
        }
    }

    /** In a new conversation, which opens a new tab. */
    static List<String> execute(StoreTask task, JevRuntime jev, Store store) {
        ToolProviderResult tools = tools(jev);
        String outline = call(tools, "observe", Json.write(Map.of("app", store.origin() + task.path())));
        String reply = call(tools, "executeSubtask", task.asSubtask());
        AlternatingTimer.require(reply.contains("SUBTASK_COMPLETE"), "our subtask ended with " + reply);
        return task.checked("jev-cua", List.of(outline, reply), store);
    }

    private static String call(ToolProviderResult tools, String tool, String arguments) {
        return tools.toolExecutorByName(tool)
                .execute(
                        ToolExecutionRequest.builder()
                                .name(tool)
                                .arguments(arguments)
                                .build(),
                        "planner");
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
