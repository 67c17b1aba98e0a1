package io.github.jevcua.bench.browser;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.runtime.JevRuntime;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The one browser that every side launches, and how: headless, and with nothing but loopback in reach. */
public final class Chromium {
    public static final List<String> ARGUMENTS = List.of(
            "--window-size=1280,960",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--no-first-run",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");

    /** It does not start as root with its sandbox on. */
    static final boolean SANDBOXED = !"root".equals(System.getProperty("user.name"));

    private Chromium() {}

    static Path executable() {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, "chromium"))
                .filter(file -> file.isAbsolute() && Files.isExecutable(file))
                .findFirst()
                .orElseThrow(() -> new DesktopException(
                        ReasonCode.APP_NOT_FOUND, "There is no chromium on the PATH. Install it."));
    }

    public static JevRuntime runtimeFor(Store store) {
        return builderFor(store).decider("local").build();
    }

    static JevRuntime.Builder builderFor(Store store) {
        return JevRuntime.builder()
                .allowOrigins(store.origin())
                .browser(BrowserOptions.builder()
                        .executable(executable())
                        .headless(true)
                        .arguments(ARGUMENTS.toArray(String[]::new))
                        .build());
    }
}
