package io.github.jevcua.client;

import io.github.jevcua.client.internal.http.Backoff;
import io.github.jevcua.client.internal.http.Endpoint;
import io.github.jevcua.client.internal.http.HttpTransport;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.DecisionClient;
import io.github.jevcua.core.question.Limits;
import io.github.jevcua.core.question.Questions;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Jev over HTTP, from a {@link JevService} or any server that speaks the same protocol.
 *
 * <pre>{@code
 * DecisionPolicy jev = JevPolicy.of(JevClient.builder().apiKey(key).build());
 * }</pre>
 */
public final class JevClient implements DecisionClient {

    private final Endpoint endpoint;
    private final Limits limits;
    private final HttpTransport transport;

    private JevClient(Builder builder) {
        JevService service = builder.resolveService();
        if (!builder.isConfigured()) {
            throw new IllegalArgumentException("Jev needs a key. Set " + service.keyVariable
                    + ", or give the base URL of a server that needs none.");
        }
        this.limits = builder.adjustment.apply(Objects.requireNonNullElse(builder.limits, service.limits()));
        this.endpoint = new Endpoint(
                Objects.requireNonNullElseGet(builder.baseUrl, () -> Endpoint.resolve(service.url)),
                Objects.requireNonNullElse(builder.model, service.model),
                builder.apiKey,
                service == JevService.LAYA ? limits.stateTokens() : 0);
        Duration timeout =
                Objects.requireNonNullElse(builder.timeout, Duration.ofSeconds(service.isSelfHosted() ? 60 : 10));
        this.transport = new HttpTransport(endpoint, new Backoff(builder.maxRetries, builder.retryDelay), timeout);
    }

    public static Builder builder() {
        return new Builder();
    }

    @Override
    public String name() {
        return "jev";
    }

    @Override
    public Limits limits() {
        return limits;
    }

    @Override
    public CompletableFuture<Answers> ask(Questions questions, Deadline deadline) {
        return transport.ask(questions, deadline);
    }

    @Override
    public void close() {
        transport.close();
    }

    @Override
    public String toString() {
        return endpoint.model() + " at " + endpoint;
    }

    /** A setter refuses a wrong value at once. */
    public static final class Builder {
        private @Nullable JevService service;
        private @Nullable String apiKey;
        private @Nullable HttpUrl baseUrl;
        private @Nullable String model;
        private @Nullable Limits limits;
        private UnaryOperator<Limits> adjustment = UnaryOperator.identity();
        private @Nullable Duration timeout;
        private int maxRetries = 2;
        private Duration retryDelay = Duration.ofMillis(500);

        private Builder() {}

        /** Sets the default URL, model and limits. Unless set, it is TypeSafe, or OpenRouter for a key of theirs. */
        public Builder service(JevService service) {
            this.service = Objects.requireNonNull(service, "service");
            return this;
        }

        public Builder apiKey(String apiKey) {
            String key = apiKey.strip();
            if (!key.matches("\\p{Graph}+")) {
                throw new IllegalArgumentException(
                        "The Jev key is empty, or holds a space or a character outside ASCII. Copy it again.");
            }
            this.apiKey = key;
            return this;
        }

        /** The server's root, to which {@code /v1/systemone} is added, or the whole URL of its endpoint. */
        public Builder baseUrl(String baseUrl) {
            this.baseUrl = Endpoint.resolve(baseUrl);
            return this;
        }

        public Builder model(String model) {
            if (model.isBlank()) {
                throw new IllegalArgumentException("The Jev model is blank. Name one, such as jev-latest.");
            }
            this.model = model.strip();
            return this;
        }

        /** For a server that takes less than Jev does. */
        public Builder limits(Limits limits) {
            this.limits = Objects.requireNonNull(limits, "limits");
            return this;
        }

        /** Changes some limits, and keeps the rest of the service's: {@code limits -> limits.withOptions(100)}. */
        public Builder adjustLimits(UnaryOperator<Limits> adjustment) {
            this.adjustment = Objects.requireNonNull(adjustment, "adjustment");
            return this;
        }

        /** How long one attempt may take. Unless set it is 10 seconds, or 60 for Ollama and Laya. */
        public Builder timeout(Duration timeout) {
            this.timeout = positive(timeout, "timeout");
            return this;
        }

        /** How often a request is sent again after a passing failure; 2 unless set. */
        public Builder maxRetries(int maxRetries) {
            if (maxRetries < 0 || maxRetries > 10) {
                throw new IllegalArgumentException("The number of retries is " + maxRetries + ". Use 0 to 10.");
            }
            this.maxRetries = maxRetries;
            return this;
        }

        /** The wait before the first retry, which then doubles; half a second unless set. */
        public Builder retryDelay(Duration retryDelay) {
            this.retryDelay = positive(retryDelay, "retry delay");
            return this;
        }

        /**
         * Takes the first key that is set among {@code TYPESAFE_API_KEY}, {@code OPENROUTER_API_KEY}, {@code
         * OPENJEV_API_KEY} and {@code LEVANTO_API_KEY}, with {@code TYPESAFE_BASE_URL} and {@code
         * TYPESAFE_DEFAULT_MODEL} (or {@code TYPESAFE_MODEL}). A blank variable counts as unset. What was set on this
         * builder before stays, and a service set before reads only its own key.
         */
        public Builder environment(Map<String, String> environment) {
            if (service != null && service.isSelfHosted()) {
                // Variables meant for a hosted service must not send the screen away from this one.
                variable(environment, service.keyVariable)
                        .filter(key -> apiKey == null)
                        .ifPresent(this::apiKey);
                return this;
            }
            if (baseUrl == null) {
                variable(environment, "TYPESAFE_BASE_URL").ifPresent(this::baseUrl);
            }
            if (model == null) {
                variable(environment, "TYPESAFE_DEFAULT_MODEL")
                        .or(() -> variable(environment, "TYPESAFE_MODEL"))
                        .ifPresent(this::model);
            }
            for (JevService candidate : JevService.values()) {
                Optional<String> key = variable(environment, candidate.keyVariable);
                if (apiKey == null && key.isPresent() && mayUseKeyOf(candidate)) {
                    apiKey(key.get());
                    if (candidate != JevService.TYPESAFE) {
                        service = candidate;
                    }
                }
            }
            return this;
        }

        public JevClient build() {
            return new JevClient(this);
        }

        /** The client, or none if there is no key, no base URL and no service that needs neither. */
        public Optional<JevClient> buildIfConfigured() {
            return isConfigured() ? Optional.of(build()) : Optional.empty();
        }

        private boolean isConfigured() {
            return apiKey != null || baseUrl != null || resolveService().isSelfHosted();
        }

        /** A key that is in the environment for one service is not handed to some other server. */
        private boolean mayUseKeyOf(JevService candidate) {
            if (service != null) {
                return service == candidate;
            }
            return !candidate.isSelfHosted()
                    && (candidate == JevService.TYPESAFE
                            || baseUrl == null
                            || baseUrl.host().equals(HttpUrl.get(candidate.url).host()));
        }

        private JevService resolveService() {
            if (service != null) {
                return service;
            }
            return apiKey != null && apiKey.startsWith("sk-or-") ? JevService.OPENROUTER : JevService.TYPESAFE;
        }

        private static Optional<String> variable(Map<String, String> environment, String name) {
            return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
        }

        private static Duration positive(Duration duration, String name) {
            if (duration.isNegative() || duration.isZero()) {
                throw new IllegalArgumentException("The " + name + " is " + duration + ". Use more than zero.");
            }
            return duration;
        }
    }
}
