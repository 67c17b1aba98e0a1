package io.github.jevcua.runtime;

import java.util.List;

/** An app that may be used, and the titles of its open windows. Only the runtime makes these. */
public record AvailableApp(String name, List<String> windows) {
    public AvailableApp {
        windows = List.copyOf(windows);
    }
}
