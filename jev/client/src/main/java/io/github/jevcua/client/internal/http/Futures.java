package io.github.jevcua.client.internal.http;

import java.util.concurrent.CompletableFuture;

/** Cancellation, which {@link CompletableFuture} does not pass back to the work that it waits for. */
public final class Futures {

    private Futures() {}

    @SuppressWarnings("FutureReturnValueIgnored") // The outcome stays with the given future.
    public static void whenCancelled(CompletableFuture<?> future, Runnable abandon) {
        future.whenComplete((value, failure) -> {
            if (future.isCancelled()) {
                abandon.run();
            }
        });
    }
}
