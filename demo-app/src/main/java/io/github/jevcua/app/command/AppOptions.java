package io.github.jevcua.app.command;

import io.github.jevcua.core.AppSpec;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that name an app. */
final class AppOptions {
    @Option(
            names = "--launch",
            paramLabel = "APP",
            description = "Start an app by name, command or URI, and use the window that it opens.")
    @Nullable
    String launch;

    @Option(names = "--process", paramLabel = "NAME", description = "Use an open window of this executable.")
    @Nullable
    String process;

    @Option(names = "--window", paramLabel = "TITLE", description = "Use the open window whose title holds this text.")
    @Nullable
    String window;

    @Option(names = "--url", description = "Open this page, and allow its origin.")
    @Nullable
    String url;

    @Option(names = "--pane", paramLabel = "NAME", description = "Stay in this tab or pane of the window.")
    @Nullable
    String pane;

    @Mixin
    BrowserFlags browser = new BrowserFlags();

    Optional<AppSpec> spec() {
        return Stream.of(launch, process, window, url, pane).allMatch(Objects::isNull)
                ? Optional.empty()
                : Optional.of(AppSpec.builder()
                        .launch(launch)
                        .process(process)
                        .window(window)
                        .url(url)
                        .pane(pane)
                        .build());
    }
}
