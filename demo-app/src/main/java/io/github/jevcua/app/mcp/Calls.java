package io.github.jevcua.app.mcp;

import dev.langchain4j.invocation.InvocationContext;
import io.github.jevcua.core.Deadline;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * Answers each request in time, however long its call takes. A model that has not heard how a call ended may send it
 * again, so no new input is sent until it has.
 */
final class Calls {
    private static final Duration GLANCE = Duration.ofMillis(20);
    private static final int MOST_KEPT = 32;

    /** The client's side of one request. */
    interface Request {
        boolean isCancelled();

        /** Is told often, also when nothing has changed. */
        void progress(String doing);
    }

    private final Duration replyWithin;
    private final BooleanSupplier asking;
    private final Map<String, RunningCall> byId = new LinkedHashMap<>();

    /** Calls that send input, and whose request ended without their result. */
    private final Set<RunningCall> unheard = new LinkedHashSet<>();

    /** The request that waits for each call. */
    private final Map<RunningCall, Request> awaiting = new LinkedHashMap<>();

    /** The request that was last sent the result of such a call. The client drops it if it has cancelled meanwhile. */
    private final Map<RunningCall, Request> told = new LinkedHashMap<>();

    private int serial;

    /** @param asking whether the person has a question to answer */
    Calls(Duration replyWithin, BooleanSupplier asking) {
        this.replyWithin = replyWithin;
        this.asking = asking;
    }

    CallToolResult start(String tool, Function<InvocationContext, CallToolResult> work, Request request)
            throws InterruptedException {
        RunningCall call;
        Optional<RunningCall> earlier;
        synchronized (this) {
            call = new RunningCall("c" + ++serial, tool);
            earlier = call.acts() ? firstUnheard() : Optional.empty();
            if (earlier.isEmpty()) {
                forgetOldResults();
                byId.put(call.id, call);
                awaiting.put(call, request);
            }
        }
        if (earlier.isPresent()) {
            return Replies.joined(
                    Replies.error("Nothing was done, because you have not seen how the earlier " + earlier.get().tool
                            + " ended. Its reply follows. Then send only what is still needed."),
                    follow(earlier.get(), request));
        }
        if (request.isCancelled()) {
            call.cancellation.cancel();
        }
        call.start(work);
        return follow(call, request);
    }

    CallToolResult await(String id, Request request) throws InterruptedException {
        return follow(find(id), request);
    }

    CallToolResult cancel(String id, Request request) throws InterruptedException {
        RunningCall call = find(id);
        call.cancellation.cancel();
        return follow(call, request);
    }

    synchronized void cancelAll() {
        byId.values().forEach(call -> call.cancellation.cancel());
    }

    private CallToolResult follow(RunningCall call, Request request) throws InterruptedException {
        synchronized (this) {
            awaiting.put(call, request);
        }
        Deadline deadline = Deadline.after(replyWithin);
        Optional<CallToolResult> result = call.await(GLANCE);
        while (result.isEmpty() && !request.isCancelled() && !deadline.expired()) {
            request.progress(asking.getAsBoolean() ? "Waiting for your approval" : call.lastAction());
            result = call.await(GLANCE);
        }
        synchronized (this) {
            boolean cancelled = request.isCancelled();
            if (cancelled) {
                call.cancellation.cancel();
            }
            // A later request may have taken over the wait.
            if (awaiting.remove(call, request) && call.acts()) {
                if (cancelled || result.isEmpty()) {
                    unheard.add(call);
                } else {
                    unheard.remove(call);
                    told.put(call, request);
                }
            }
        }
        return result.orElseGet(() -> call.soFar(asking.getAsBoolean()));
    }

    /** A request that was just cancelled may not have noticed yet. */
    private Optional<RunningCall> firstUnheard() {
        awaiting.forEach((call, request) -> {
            if (call.acts() && request.isCancelled()) {
                call.cancellation.cancel();
                unheard.add(call);
            }
        });
        told.forEach((call, request) -> {
            // Once only, or a client that cancels every request when it is done with it would get no further.
            if (request.isCancelled() && !call.isRetold) {
                call.isRetold = true;
                unheard.add(call);
            }
        });
        told.clear();
        return unheard.stream().findFirst();
    }

    private synchronized RunningCall find(String id) {
        RunningCall call = byId.get(id.strip());
        if (call == null) {
            throw new IllegalArgumentException("There is no such call. Give the call_id of a recent RUNNING reply.");
        }
        return call;
    }

    private void forgetOldResults() {
        byId.values().stream()
                .filter(call -> call.result().isPresent() && !unheard.contains(call))
                .limit(Math.max(0, byId.size() - MOST_KEPT))
                .toList()
                .forEach(call -> byId.remove(call.id));
    }
}
