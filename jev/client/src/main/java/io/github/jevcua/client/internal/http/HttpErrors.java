package io.github.jevcua.client.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.question.DecisionException;
import io.github.jevcua.core.question.DecisionException.Kind;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import okhttp3.Headers;

/** Puts an HTTP error in our own words. The server's words can echo the key or the request, so none is quoted. */
final class HttpErrors {

    static final String LOWER_LIMITS = "Lower the client's limits, or quarkus.cua.decider-limits.*.";

    private static final Pattern TOO_LARGE = Pattern.compile(
            "too (large|long)|\\d+ tokens|context (length|window)|markers fit", Pattern.CASE_INSENSITIVE);
    private static final Pattern TOO_MANY = Pattern.compile("must contain \\d+.\\d+ (candidates|fields)");
    private static final Pattern UNKNOWN_MODEL =
            Pattern.compile("unknown model|not a valid model|model \\S+ not found", Pattern.CASE_INSENSITIVE);

    private HttpErrors() {}

    static DecisionException explain(Endpoint endpoint, int status, Headers headers, byte[] body) {
        JsonNode json = WireFormat.parse(body);
        JsonNode detail = json.path("detail");
        // Gateways pass the error of the server behind them on as text.
        String said = detail.path("error_type").asText() + " "
                + detail.path("message").asText() + " " + detail.asText() + " "
                + json.at("/error/message").asText() + " " + json.path("error").asText();
        Reason reason = reason(endpoint, status, said, json.isMissingNode() && isHtml(body));
        String codes = Stream.of(
                        detail.path("error_type").asText(),
                        detail.at("/0/type").asText(),
                        Objects.requireNonNullElse(headers.get("x-typesafe-request-id"), ""))
                .filter(code -> code.matches("[a-z_]{1,40}|req_\\p{XDigit}{32}"))
                .filter(code -> endpoint.key() == null || !code.contains(endpoint.key()))
                .map(code -> ", " + code)
                .collect(Collectors.joining());
        return new DecisionException(
                reason.kind,
                "Jev at " + endpoint + " " + reason.cause + " (HTTP " + status + codes + "). " + reason.remedy);
    }

    private static Reason reason(Endpoint endpoint, int status, String said, boolean html) {
        if (status == 413
                || ((status == 400 || status == 422) && TOO_LARGE.matcher(said).find())
                || (status < 500 && said.contains("max_tokens_exceeded"))) {
            return new Reason(Kind.TOO_LARGE, "found the request too large", LOWER_LIMITS);
        }
        if (TOO_MANY.matcher(said).find()) {
            return refused("takes fewer options or questions", LOWER_LIMITS);
        }
        if (status == 429) {
            return new Reason(Kind.UNAVAILABLE, "is limiting the rate of requests", "Wait, then try again.");
        }
        if (status == 408 || status >= 500) {
            return new Reason(Kind.UNAVAILABLE, "is busy or failing", "Try again later.");
        }
        if (status < 400) {
            return refused("redirects elsewhere", "Redirects are not followed: set the base URL to the final address.");
        }
        if (status == 403 && html) {
            return refused(
                    "is behind a firewall that blocked the request",
                    "Text on screen such as a shell command can cause this: hide it, or use another decider.");
        }
        if (UNKNOWN_MODEL.matcher(said).find()) {
            return refused(
                    "does not know the model " + endpoint.model(),
                    "Name one that it serves, in quarkus.cua.jev.model or the client's model.");
        }
        return switch (status) {
            case 401, 403 ->
                endpoint.key() == null
                        ? refused("needs a key", "Set TYPESAFE_API_KEY.")
                        : refused("refused the key", "Check that it is current and belongs to this service.");
            case 402 -> refused("reports that the account has no credit", "Add credit.");
            case 404, 405 -> refused("has no such endpoint", "Check the base URL and the model.");
            default -> refused("refused the request", "Check that the model and the limits suit this server.");
        };
    }

    private static boolean isHtml(byte[] body) {
        return new String(body, UTF_8).stripLeading().startsWith("<");
    }

    private static Reason refused(String cause, String remedy) {
        return new Reason(Kind.REFUSED, cause, remedy);
    }

    private record Reason(Kind kind, String cause, String remedy) {}
}
