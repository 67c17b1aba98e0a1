package io.github.jevcua.client;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.DecisionException;
import io.github.jevcua.core.question.DecisionException.Kind;
import io.github.jevcua.core.question.Questions;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import okhttp3.Call;
import okhttp3.Callback;
import okhttp3.Headers;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import okio.BufferedSource;

/** One request, through its attempts. A question changes nothing, so it is always safe to ask again. */
final class Exchange {

    private static final Logger LOG = System.getLogger(Exchange.class.getName());
    private static final int MAX_REPLY_MIB = 4;

    private final CompletableFuture<Answers> result = new CompletableFuture<>();
    private final OkHttpClient http;
    private final Endpoint endpoint;
    private final Request request;
    private final Questions questions;
    private final Backoff backoff;
    private final Duration timeout;
    private final Deadline deadline;

    Exchange(
            OkHttpClient http,
            Endpoint endpoint,
            Request request,
            Questions questions,
            Backoff backoff,
            Duration timeout,
            Deadline deadline) {
        this.http = http;
        this.endpoint = endpoint;
        this.request = request;
        this.questions = questions;
        this.backoff = backoff;
        this.timeout = timeout;
        this.deadline = deadline;
    }

    CompletableFuture<Answers> start() {
        send(0);
        return result;
    }

    private void send(int attempt) {
        if (result.isDone()) {
            return;
        }
        if (deadline.expired()) {
            result.completeExceptionally(timedOut());
            return;
        }
        Call call = http.newCall(
                attempt == 0
                        ? request
                        : request.newBuilder()
                                .header("X-TypeSafe-Retry-Count", Integer.toString(attempt))
                                .build());
        Duration allowed = deadline.atMost(timeout).remaining();
        // Zero would mean no timeout at all.
        call.timeout().timeout(Math.max(1, allowed.toNanos()), NANOSECONDS);
        Futures.whenCancelled(result, call::cancel);
        call.enqueue(new Attempt(attempt));
    }

    private DecisionException timedOut() {
        return new DecisionException(
                Kind.TIMEOUT, "Jev at " + endpoint + " did not answer in time. Try again, or raise the timeout.");
    }

    private final class Attempt implements Callback {
        private final int number;

        Attempt(int number) {
            this.number = number;
        }

        @Override
        public void onResponse(Call call, Response response) {
            try (response) {
                byte[] body = boundedBody(response);
                if (response.isSuccessful()) {
                    result.complete(Wire.decode(body, questions));
                } else {
                    fail(Refusals.explain(endpoint, response.code(), response.headers(), body), response.headers());
                }
            } catch (IOException e) {
                onFailure(call, e);
            } catch (RuntimeException e) {
                result.completeExceptionally(e);
            }
        }

        @Override
        public void onFailure(Call call, IOException cause) {
            if (http.dispatcher().executorService().isShutdown()) {
                result.completeExceptionally(
                        new DecisionException(Kind.UNAVAILABLE, "This Jev client is closed. Build a new one."));
            } else if (cause instanceof InterruptedIOException) {
                fail(timedOut(), Headers.of());
            } else {
                // Only the type: the message of a protocol error quotes what the server sent.
                String message = "Jev at " + endpoint + " is out of reach ("
                        + cause.getClass().getSimpleName() + "). Check the network and the base URL.";
                fail(new DecisionException(Kind.UNAVAILABLE, message), Headers.of());
            }
        }

        private void fail(DecisionException failure, Headers headers) {
            boolean passing = failure.kind() == Kind.UNAVAILABLE || failure.kind() == Kind.TIMEOUT;
            Duration delay = backoff.after(number, headers);
            if (!passing
                    || result.isDone()
                    || number >= backoff.maxRetries()
                    || delay.compareTo(deadline.remaining()) >= 0) {
                result.completeExceptionally(failure);
                return;
            }
            LOG.log(Level.DEBUG, () -> "Retrying in " + delay.toMillis() + " ms: " + failure.getMessage());
            CompletableFuture.delayedExecutor(delay.toNanos(), NANOSECONDS, Runnable::run)
                    .execute(() -> send(number + 1));
        }

        private byte[] boundedBody(Response response) throws IOException {
            BufferedSource source = response.body().source();
            if (!source.request(((long) MAX_REPLY_MIB << 20) + 1)) {
                return source.readByteArray();
            }
            if (!response.isSuccessful()) {
                return new byte[0];
            }
            throw new DecisionException(
                    Kind.INVALID_REPLY,
                    "The reply from " + endpoint + " is over " + MAX_REPLY_MIB + " MiB. Check the base URL.");
        }
    }
}
