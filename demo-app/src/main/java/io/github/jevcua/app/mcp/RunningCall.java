package io.github.jevcua.app.mcp;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.invocation.InvocationParameters;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import io.github.jevcua.langchain4j.internal.tools.JsonTool;
import io.github.jevcua.runtime.Cancellation;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One call of a tool, on a thread of its own, so that it can outlast the request that began it. */
final class RunningCall {
    private static final int LAST_ACTIONS = 12;
    private static final int LONGEST_LINE = 80;

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    private record SoFar(
            String status,
            String callId,
            String reason,
            int actionsTaken,
            List<String> history,
            List<String> riskyActions) {}

    final String id;
    final String tool;
    final Cancellation cancellation = new Cancellation();
    boolean isRetold;

    private final List<String> history = new ArrayList<>();
    private final List<String> risky = new ArrayList<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile @Nullable CallToolResult result;

    RunningCall(String id, String tool) {
        this.id = id;
        this.tool = tool;
    }

    void start(Function<InvocationContext, CallToolResult> work) {
        RunListener listener = this::hear;
        InvocationContext context = InvocationContext.builder()
                .invocationParameters(InvocationParameters.from(
                        Map.of(JsonTool.CANCELLATION, cancellation, JsonTool.LISTENER, listener)))
                .build();
        DaemonThreads.start("jev-mcp-call", () -> {
            CallToolResult outcome = Replies.error(
                    "The tool failed unexpectedly, perhaps after acting. Do not repeat the call; tell the user.");
            try {
                outcome = work.apply(context);
            } catch (RuntimeException e) {
                System.getLogger(RunningCall.class.getName()).log(Level.ERROR, "A tool failed", e);
            } finally {
                result = outcome;
                ended.countDown();
            }
        });
    }

    /** The result, if the call ends within the wait. */
    Optional<CallToolResult> await(Duration wait) throws InterruptedException {
        return ended.await(wait.toMillis(), TimeUnit.MILLISECONDS) ? result() : Optional.empty();
    }

    Optional<CallToolResult> result() {
        return Optional.ofNullable(result);
    }

    boolean acts() {
        return ToolTraits.of(tool).kind() == ToolTraits.Kind.ACTS;
    }

    synchronized String lastAction() {
        return history.isEmpty() ? "Working" : history.get(history.size() - 1);
    }

    /** @param asking whether the person has a question to answer */
    synchronized CallToolResult soFar(boolean asking) {
        return Replies.json(new SoFar(
                "RUNNING",
                id,
                (asking ? "It waits for the user's approval." : "It is still at work.")
                        + " Do not send it again: call awaitCall with this call_id, or cancelCall to stop it.",
                history.size(),
                history.subList(Math.max(0, history.size() - LAST_ACTIONS), history.size()),
                risky));
    }

    private synchronized void hear(RunEvent event) {
        if (event instanceof RunEvent.Acted acted) {
            String line = Text.cut(acted.item().summary(), LONGEST_LINE);
            history.add(line);
            if (!acted.risks().isEmpty()) {
                risky.add(line);
            }
        }
    }
}
