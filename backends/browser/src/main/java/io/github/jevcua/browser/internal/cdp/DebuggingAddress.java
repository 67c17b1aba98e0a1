package io.github.jevcua.browser.internal.cdp;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.Json;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the WebSocket of a browser that is running. */
final class DebuggingAddress {
    static final String REMEDY =
            "Turn on chrome://inspect/#remote-debugging in it, or start it with --remote-debugging-port and a --user-data-dir.";

    private static final String PORT_FILE = "DevToolsActivePort";
    private static final Duration TO_ANSWER = Duration.ofSeconds(20);

    private DebuggingAddress() {}

    /** @param endpoint as {@link io.github.jevcua.core.backend.BrowserOptions.Builder#attachTo} takes it */
    static URI of(String endpoint, ChromeInstallation installation) {
        try {
            if (endpoint.matches("(?i)wss?://.*")) {
                return URI.create(endpoint);
            }
            if (endpoint.matches("(?i)https?://.*")) {
                return asked(URI.create(endpoint));
            }
            Stream<Path> profiles = endpoint.equalsIgnoreCase(BrowserOptions.EVERYDAY)
                    ? installation.everydayProfiles()
                    : Stream.of(Path.of(endpoint));
            Path file = profiles.map(profile -> profile.resolve(PORT_FILE))
                    .filter(Files::isRegularFile)
                    .max(Comparator.comparingLong(found -> found.toFile().lastModified()))
                    .orElseThrow(() -> new DesktopException(
                            ReasonCode.DESKTOP_ERROR, "No running browser offers debugging there. " + REMEDY));
            List<String> lines = Files.readAllLines(file);
            return new URI(
                    "ws",
                    null,
                    "127.0.0.1",
                    Integer.parseInt(lines.get(0).strip()),
                    lines.get(1).strip(),
                    null,
                    null);
        } catch (IOException | URISyntaxException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw nobodyThere(e);
        } catch (InterruptedException e) {
            throw Waits.interrupted(e);
        }
    }

    static DesktopException nobodyThere(Throwable cause) {
        return new DesktopException(ReasonCode.DESKTOP_ERROR, "No browser answers at the endpoint. " + REMEDY, cause);
    }

    /** A browser that asks its user about each connection publishes no address, and needs no secret part in it. */
    private static URI asked(URI endpoint) throws IOException, InterruptedException, URISyntaxException {
        String query = endpoint.getRawQuery() == null ? "" : "?" + endpoint.getRawQuery();
        URI version = URI.create(endpoint.toString().replaceFirst("/*(?:\\?.*)?$", "") + "/json/version" + query);
        HttpResponse<String> reply = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .build()
                .send(HttpRequest.newBuilder(version).timeout(TO_ANSWER).build(), HttpResponse.BodyHandlers.ofString());
        return reply.statusCode() == HttpURLConnection.HTTP_NOT_FOUND
                ? URI.create(endpoint.resolve("/devtools/browser").toString().replaceFirst("(?i)^http", "ws"))
                : new URI(Json.MAPPER
                        .readTree(reply.body())
                        .path("webSocketDebuggerUrl")
                        .asText());
    }
}
