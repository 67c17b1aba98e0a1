package io.github.jevcua.client.internal.http;

import java.util.List;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Where requests go, and as whom.
 *
 * @param window how many tokens to ask the server to read, where by default it reads too few; else 0
 */
public record Endpoint(HttpUrl url, String model, @Nullable String key, int window) {

    /** Takes a server's root, its {@code /v1}, or the endpoint itself. */
    public static HttpUrl resolve(String baseUrl) {
        HttpUrl base = HttpUrl.parse(baseUrl.strip());
        // The value is not quoted: it may be a key put in the wrong place, or hold a password.
        if (base == null || !base.username().isEmpty() || !base.password().isEmpty()) {
            throw new IllegalArgumentException("The Jev base URL must start with https:// or http://, and hold no"
                    + " user name or password. For example: https://api.typesafe.ai");
        }
        List<String> path =
                base.pathSegments().stream().filter(part -> !part.isEmpty()).toList();
        HttpUrl.Builder url = base.newBuilder().encodedPath("/");
        path.forEach(url::addPathSegment);
        return switch (path.isEmpty() ? "" : path.get(path.size() - 1)) {
            case "systemone", "decisions" -> url.build();
            case "v1" -> url.addPathSegment("systemone").build();
            default -> url.addPathSegments("v1/systemone").build();
        };
    }

    boolean exposesKey() {
        return key != null && !url.isHttps() && !url.host().matches("localhost|::1|127(\\.\\d+){3}");
    }

    /** Safe to show: neither the key nor a query that may hold one. */
    @Override
    public String toString() {
        return url.newBuilder().query(null).fragment(null).toString();
    }
}
