package io.github.jevcua.uia.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.conformance.Conformance;
import io.github.jevcua.conformance.Fixture;
import io.github.jevcua.conformance.Report;
import io.github.jevcua.core.backend.DesktopBackend;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** It takes over the keyboard and the pointer for a minute. */
@EnabledOnOs(OS.WINDOWS)
@Tag("desktop")
class RealWindowsTest {
    @Test
    void should_pass_the_conformance_suite_on_a_wpf_form(@TempDir Path directory) throws IOException {
        Path script = directory.resolve("form.ps1");
        Path reports = directory.resolve("reports");
        try (InputStream shipped =
                UiaProvider.class.getResourceAsStream("/io/github/jevcua/uia/conformance-form.ps1")) {
            Files.copy(shipped, script);
        }
        String command =
                "powershell.exe -NoProfile -STA -ExecutionPolicy Bypass -WindowStyle Hidden -File \"%s\" -Report \"%s\""
                        .formatted(script, reports);
        Set<ProcessHandle> before = ProcessHandle.current().children().collect(Collectors.toSet());
        try (DesktopBackend backend = new UiaProvider().open(System.getenv())) {
            Report report = Conformance.run(
                    backend, Fixture.builder(command, () -> Reports.in(reports)).build());
            assertThat(report.passed()).as(report.toString()).isTrue();
        } finally {
            ProcessHandle.current()
                    .children()
                    .filter(child -> !before.contains(child))
                    .forEach(ProcessHandle::destroy);
        }
    }
}
