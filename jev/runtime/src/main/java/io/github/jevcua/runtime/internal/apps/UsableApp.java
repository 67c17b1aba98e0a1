package io.github.jevcua.runtime.internal.apps;

import java.util.List;

/** An app that may be used, and the titles of its open windows. */
public record UsableApp(String name, List<String> windows) {}
