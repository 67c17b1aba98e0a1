package io.github.jevcua.client.internal.http;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.internal.backend.DaemonThreads;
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
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import okhttp3.Call;
import okhttp3.Callback;
import okhttp3.Dispatcher;
import okhttp3.Headers;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import okio.BufferedSource;

/** Sends questions to one endpoint, with retries. A question changes nothing, so it is always safe to ask again. */
public final class HttpTransport {

    private static final Logger LOG = System.getLogger(HttpTransport.class.getName());
    private static final int MAX_REPLY_MIB = 4;

    private static final MediaType JSON = MediaType.get("application/json");

    private final Endpoint endpoint;
    private final Backoff backoff;
    private final Duration timeout;
    private final OkHttpClient http;

    public HttpTransport(Endpoint endpoint, Backoff backoff, Duration timeout) {
        this.endpoint = endpoint;
        this.backoff = backoff;
        this.timeout = timeout;
        this.http = new OkHttpClient.Builder()
                .dispatcher(
                        new Dispatcher(Executors.newCachedThreadPool(task -> DaemonThreads.create("jev-http", task))))
                // A redirect would carry the screen, and perhaps the key, to an address that nobody configured.
                .followRedirects(false)
                // Each attempt has one timeout, from connecting to the last byte.
                .connectTimeout(Duration.ZERO)
                .readTimeout(Duration.ZERO)
                .writeTimeout(Duration.ZERO)
                .build();
        if (endpoint.exposesKey()) {
            LOG.log(Level.WARNING, "The key for " + endpoint + " travels unencrypted. Use an https URL.");
        }
    }

    public CompletableFuture<Answers> ask(Questions questions, Deadline deadline) {
        Request.Builder request = new Request.Builder()
                .url(endpoint.url())
                .header("Accept", "application/json")
                .header("User-Agent", "jev-cua")
                .post(RequestBody.create(WireFormat.encode(endpoint, questions), JSON));
        if (endpoint.key() != null) {
            request.header("Authorization", "Bearer " + endpoint.key());
        }
        Exchange exchange = new Exchange(request.build(), questions, deadline);
        exchange.send();
        return exchange.result;
    }

    public void close() {
        http.dispatcher().cancelAll();
        http.dispatcher().executorService().shutdown();
        http.connectionPool().evictAll();
    }

    private DecisionException timedOut() {
        return new DecisionException(
                Kind.TIMEOUT, "Jev at " + endpoint + " did not answer in time. Try again, or raise the timeout.");
    }

    /** One request, through its attempts. */
    private final class Exchange implements Callback {
        private final CompletableFuture<Answers> result = new CompletableFuture<>();
        private final Request request;
        private final Questions questions;
        private final Deadline deadline;
        private final AtomicInteger retries = new AtomicInteger();

        Exchange(Request request, Questions questions, Deadline deadline) {
            this.request = request;
            this.questions = questions;
            this.deadline = deadline;
        }

        void send() {
            if (result.isDone()) {
                return;
            }
            if (deadline.expired()) {
                result.completeExceptionally(timedOut());
                return;
            }
            Call call = http.newCall(
                    retries.get() == 0
                            ? request
                            : request.newBuilder()
                                    .header("X-TypeSafe-Retry-Count", retries.toString())
                                    .build());
            Duration allowed = deadline.atMost(timeout).remaining();
            // Zero would mean no timeout at all.
            call.timeout().timeout(Math.max(1, allowed.toNanos()), NANOSECONDS);
            Futures.whenCancelled(result, call::cancel);
            call.enqueue(this);
        }

        @Override
        public void onResponse(Call call, Response response) {
            try (response) {
                byte[] body = boundedBody(response);
                if (response.isSuccessful()) {
                    result.complete(WireFormat.decode(body, questions));
                } else {
                    fail(HttpErrors.explain(endpoint, response.code(), response.headers(), body), response.headers());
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
            int number = retries.getAndIncrement();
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
                    .execute(this::send);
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
