package io.github.jevcua.runtime;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;

/** Gives the desktop to one caller at a time, in the order that they asked. */
final class Lease {
    private final Deque<CompletableFuture<Void>> queue = new ArrayDeque<>();

    /** Completes when it is the caller's turn. Pass it to {@link #leave} whether or not it did. */
    synchronized CompletableFuture<Void> join() {
        CompletableFuture<Void> turn = new CompletableFuture<>();
        queue.add(turn);
        queue.element().complete(null);
        return turn;
    }

    synchronized void leave(CompletableFuture<Void> turn) {
        queue.removeIf(place -> place == turn);
        if (!queue.isEmpty()) {
            queue.element().complete(null);
        }
    }
}
