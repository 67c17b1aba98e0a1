package io.github.jevcua.app.demo;

import io.github.jevcua.app.config.UserFiles;
import io.github.jevcua.conformance.Capability;
import io.github.jevcua.conformance.Fixture;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.DesktopBackend;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.stream.Stream;

/** The conformance form for one platform, unpacked into a temporary folder. It reports its state as properties. */
public final class SelftestForm implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("jev-selftest-");
    private final Path reports = folder.resolve("reports");
    private final Platform platform;
    private final String command;

    public SelftestForm(Platform platform) throws IOException {
        this.platform = platform;
        command = switch (platform) {
            case LINUX -> {
                unpack("app/selftest/state.py");
                yield "/usr/bin/python3 -B " + unpack("app/selftest/gtk_form.py") + " 3.0 " + quoted(reports);
            }
            case WINDOWS ->
                "powershell.exe -NoProfile -STA -ExecutionPolicy Bypass -WindowStyle Hidden -File "
                        + unpack("uia/conformance-form.ps1") + " -Report " + quoted(reports);
            case MACOS ->
                "/usr/bin/osascript -l JavaScript " + unpack("ax/conformance-form.js") + " " + quoted(reports);
        };
    }

    public Fixture fixture(DesktopBackend backend) {
        Fixture.Builder fixture = Fixture.builder(command, () -> UserFiles.readProperties(reports));
        if (platform == Platform.MACOS) {
            // The script's buttons cannot start a drag.
            fixture.without(Capability.DRAGGING);
        }
        // The Linux back end knows the monitors only where it can place windows and the pointer, which Wayland forbids.
        boolean wayland = platform == Platform.LINUX
                && backend.monitors(Deadline.after(Duration.ofSeconds(5))).isEmpty();
        return (wayland ? fixture.nativeActionsOnly() : fixture.windowOperations()).build();
    }

    private String unpack(String resource) throws IOException {
        Path file = folder.resolve(resource.substring(resource.lastIndexOf('/') + 1));
        try (InputStream in = Objects.requireNonNull(
                Thread.currentThread().getContextClassLoader().getResourceAsStream("io/github/jevcua/" + resource),
                resource)) {
            Files.copy(in, file);
        }
        return quoted(file);
    }

    private static String quoted(Path path) {
        return "\"" + path + "\"";
    }

    /** Ends the form, which this process or its helper started. Windows tells no command line, only the program. */
    @Override
    public void close() throws IOException {
        ProcessHandle.current()
                .descendants()
                .filter(process -> process.info()
                        .commandLine()
                        .map(line -> line.contains(folder.toString()))
                        .orElse(process.info().command().orElse("").endsWith("powershell.exe")))
                .forEach(ProcessHandle::destroy);
        // Deleted in reverse order, and only once the form has let go of them.
        folder.toFile().deleteOnExit();
        try (Stream<Path> files = Files.list(folder)) {
            files.forEach(file -> file.toFile().deleteOnExit());
        }
    }
}
