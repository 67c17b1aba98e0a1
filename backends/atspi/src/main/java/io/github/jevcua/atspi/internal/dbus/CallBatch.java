package io.github.jevcua.atspi.internal.dbus;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.Waits;
import java.lang.System.Logger.Level;
import java.nio.BufferUnderflowException;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Calls that are in flight together. Handlers run on the caller's thread, in order, and may add further calls. */
public final class CallBatch {
    private static final System.Logger LOG = System.getLogger(CallBatch.class.getName());

    /** Sending this many at a time lets the app work while more are written. */
    private static final int FLUSH_EVERY = 64;

    private record Step(CompletableFuture<Optional<BusMessage>> reply, Consumer<Optional<BusMessage>> handler) {}

    private static final CompletableFuture<Optional<BusMessage>> NOTHING =
            CompletableFuture.completedFuture(Optional.empty());

    private final BusConnection connection;
    private final Queue<Step> steps = new ArrayDeque<>();
    private int unsent;

    public CallBatch(BusConnection connection) {
        this.connection = connection;
    }

    /** The handler is skipped if the reply is an error, as it is for an object that has gone. */
    public void ask(ObjectRef target, MethodCall call, Consumer<BusMessage> handler) {
        steps.add(new Step(
                connection.send(target, call),
                reply -> reply.ifPresent(message -> {
                    try {
                        if (call.property()) {
                            message.signature();
                        }
                        handler.accept(message);
                    } catch (BufferUnderflowException | IllegalArgumentException e) {
                        LOG.log(Level.DEBUG, "An app gave a malformed reply to " + call, e);
                    }
                })));
        if (++unsent == FLUSH_EVERY) {
            flush();
        }
    }

    /** Runs once everything asked so far has been answered. */
    public void then(Runnable next) {
        steps.add(new Step(NOTHING, ignored -> next.run()));
    }

    /** Says whether every call was answered in time. */
    public boolean finish(Deadline deadline) {
        for (Step step = steps.poll(); step != null; step = steps.poll()) {
            if (!step.reply().isDone()) {
                flush();
                if (Waits.result(furtherOn(step), deadline).isEmpty()
                        || Waits.result(step.reply(), deadline).isEmpty()) {
                    return false;
                }
            }
            step.handler().accept(step.reply().join());
        }
        return true;
    }

    /** A later reply, so that this thread wakes once for many. Half of the calls stay behind it, to keep the app busy. */
    private CompletableFuture<Optional<BusMessage>> furtherOn(Step first) {
        CompletableFuture<Optional<BusMessage>> later = first.reply();
        Iterator<Step> next = steps.iterator();
        for (int left = Math.min(FLUSH_EVERY, steps.size() / 2); left > 0; left--) {
            CompletableFuture<Optional<BusMessage>> reply = next.next().reply();
            later = reply.isDone() ? later : reply;
        }
        return later;
    }

    private void flush() {
        if (unsent > 0) {
            unsent = 0;
            connection.flush();
        }
    }
}
