package io.github.jevcua.browser.internal.cdp;

import java.io.IOException;

/** Carries the protocol's messages to and from one browser. */
public interface BrowserLink extends AutoCloseable {
    /** Hears from the link's own thread. */
    interface Receiver {
        void message(byte[] json);

        void ended();
    }

    /** Launches the browser, or attaches to the one that the options name. */
    static BrowserLink open(ChromeInstallation installation, Receiver receiver) {
        return installation
                .options()
                .endpoint()
                .<BrowserLink>map(
                        endpoint -> new AttachedBrowser(DebuggingAddress.of(endpoint, installation), receiver))
                .orElseGet(() -> new LaunchedBrowser(installation, receiver));
    }

    void send(String json) throws IOException;

    /** Why the browser has not answered its first command, with the remedy. */
    String whySilent();

    /** A launched browser is ended. An attached one is only let go of. */
    @Override
    void close();
}
