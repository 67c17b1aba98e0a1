package io.github.jevcua.langchain4j.internal.tools;

import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.service.tool.ToolExecutionResult;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import io.github.jevcua.runtime.Cancellation;
import java.util.Collections;
import java.util.Map;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the tool calls of one call of an AI service share: their cancellation, and their order. */
final class Invocation {
    /** An entry lasts as long as LangChain4j holds the invocation's context. */
    private static final Map<UUID, Invocation> BY_ID = Collections.synchronizedMap(new WeakHashMap<>());

    final Cancellation cancellation = new Cancellation();

    private final AtomicReference<CompletableFuture<Boolean>> lastEnded =
            new AtomicReference<>(CompletableFuture.completedFuture(true));

    private Invocation() {}

    static Invocation of(@Nullable InvocationContext context) {
        return context == null || context.invocationId() == null
                ? new Invocation()
                : BY_ID.computeIfAbsent(context.invocationId(), id -> new Invocation());
    }

    /** Runs the call on another thread, after those before it. Cancelling the future raises {@code stop}. */
    @SuppressWarnings("FutureReturnValueIgnored") // Every outcome reaches the caller through the result.
    CompletableFuture<ToolExecutionResult> inTurn(Supplier<ToolExecutionResult> call, Cancellation stop) {
        CompletableFuture<ToolExecutionResult> result = new CompletableFuture<>();
        result.whenComplete((reply, failure) -> {
            if (result.isCancelled()) {
                stop.cancel();
            }
        });
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        CompletableFuture<Boolean> before = lastEnded.getAndSet(ended);
        DaemonThreads.start("jev-tool", () -> {
            try {
                before.join();
                result.complete(call.get());
            } catch (RuntimeException | Error e) {
                result.completeExceptionally(e);
            } finally {
                ended.complete(true);
            }
        });
        return result;
    }
}
