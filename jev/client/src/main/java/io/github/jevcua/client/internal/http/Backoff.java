package io.github.jevcua.client.internal.http;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import okhttp3.Headers;

/** When to try again, on the schedule of TypeSafe's own clients. */
public record Backoff(int maxRetries, Duration firstDelay) {

    private static final Duration LONGEST_DELAY = Duration.ofSeconds(5);
    private static final Duration LONGEST_REQUESTED_DELAY = Duration.ofSeconds(60);
    private static final double JITTER = 0.25;

    /** The wait after an attempt, counted from 0, whose reply had these headers. */
    public Duration after(int attempt, Headers headers) {
        return requested(headers)
                .filter(delay -> !delay.isNegative() && delay.compareTo(LONGEST_REQUESTED_DELAY) <= 0)
                .orElseGet(() -> doubled(attempt));
    }

    private Duration doubled(int attempt) {
        long millis = Math.min(firstDelay.toMillis() << attempt, LONGEST_DELAY.toMillis());
        return Duration.ofMillis(
                Math.round(millis * (1 - ThreadLocalRandom.current().nextDouble(JITTER))));
    }

    private static Optional<Duration> requested(Headers headers) {
        return number(headers, "retry-after-ms", 1)
                .or(() -> number(headers, "Retry-After", 1000))
                .or(() -> Optional.ofNullable(headers.getInstant("Retry-After"))
                        .map(date -> Duration.between(Instant.now(), date)));
    }

    private static Optional<Duration> number(Headers headers, String name, int millisPerUnit) {
        return Optional.ofNullable(headers.get(name))
                .filter(value -> value.matches("\\d{1,9}(\\.\\d+)?"))
                .map(value -> Duration.ofMillis(Math.round(Double.parseDouble(value) * millisPerUnit)));
    }
}
