package io.github.jevcua.browser.internal.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.support.Waits;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpTimeoutException;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The user's own browser, over a WebSocket. */
final class AttachedBrowser implements BrowserLink {
    /** An everyday browser first asks its user, and a back-end call must return within 30 s. */
    private static final Duration TO_ACCEPT = Duration.ofSeconds(25);

    private final WebSocket socket;

    AttachedBrowser(URI address, Receiver receiver) {
        try {
            socket = HttpClient.newHttpClient()
                    .newWebSocketBuilder()
                    .connectTimeout(TO_ACCEPT)
                    .buildAsync(address, new Listener(receiver))
                    .get();
        } catch (ExecutionException e) {
            boolean declined = e.getCause() instanceof HttpTimeoutException
                    || (e.getCause() instanceof WebSocketHandshakeException refused
                            && refused.getResponse().statusCode() == HttpURLConnection.HTTP_FORBIDDEN);
            throw declined
                    ? new DesktopException(
                            ReasonCode.DESKTOP_ERROR,
                            "The browser did not accept the connection. Try again, and choose Allow when it asks.",
                            e)
                    : DebuggingAddress.nobodyThere(e);
        } catch (InterruptedException e) {
            throw Waits.interrupted(e);
        }
    }

    @Override
    public void send(String json) throws IOException {
        try {
            socket.sendText(json, true)
                    .orTimeout(TO_ACCEPT.toSeconds(), TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException e) {
            throw new IOException(e);
        }
    }

    @Override
    public String whySilent() {
        return "The browser at the endpoint did not answer in time. Close any dialog or hung tab in it, and try again.";
    }

    @Override
    public void close() {
        socket.abort();
    }

    private static final class Listener implements WebSocket.Listener {
        private final Receiver receiver;
        private final StringBuilder message = new StringBuilder();

        Listener(Receiver receiver) {
            this.receiver = receiver;
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                receiver.message(message.toString().getBytes(UTF_8));
                message.setLength(0);
            }
            socket.request(1);
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            receiver.ended();
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable error) {
            receiver.ended();
        }
    }
}
