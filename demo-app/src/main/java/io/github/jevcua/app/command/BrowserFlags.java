package io.github.jevcua.app.command;

import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.runtime.JevRuntime;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The flags for pages. The rest of the browser's options are properties. */
final class BrowserFlags {
    @Option(
            names = "--allow-origin",
            paramLabel = "ORIGIN",
            description = "Also let pages go to this origin, such as https://example.com or *.example.com.")
    List<String> origins = new ArrayList<>();

    @Option(
            names = "--headed",
            description = "Show the browser's window. That is the default where there is a display.")
    boolean headed;

    @Option(names = "--headless", description = "Run the browser with no window.")
    boolean headless;

    JevRuntime.Builder applyTo(JevRuntime.Builder runtime, BrowserOptions.Builder options) {
        if (headed && headless) {
            throw new IllegalArgumentException("--headed and --headless contradict each other. Give one of them.");
        }
        return runtime.allowOrigins(origins.toArray(String[]::new))
                .browser((headed || headless ? options.headless(headless) : options).build());
    }
}
