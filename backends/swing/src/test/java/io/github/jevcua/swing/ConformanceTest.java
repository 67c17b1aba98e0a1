package io.github.jevcua.swing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.atspi.AtspiProvider;
import io.github.jevcua.conformance.Conformance;
import io.github.jevcua.conformance.Fixture;
import io.github.jevcua.conformance.Report;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.sandbox.Sandbox;
import io.github.jevcua.swing.internal.SwingLayer;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@EnabledOnOs(OS.LINUX)
@Timeout(300)
@Tag("desktop")
class ConformanceTest {
    /** The JDK that runs the tests, and any others in {@code -Djev.jdks}, separated by commas. */
    static Stream<String> jdks() {
        return Stream.of((System.getProperty("java.home") + "," + System.getProperty("jev.jdks", "")).split(","));
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void should_pass_every_check(String jdk) {
        try (Sandbox sandbox = Sandbox.builder().start();
                DesktopBackend backend =
                        new SwingLayer().around(new AtspiProvider()).open(sandbox.environment())) {
            Path state = sandbox.home().resolve("state");
            Report report = Conformance.run(
                    backend,
                    Fixture.builder(TestApps.command(jdk, FormApp.class), () -> StateFile.read(state))
                            .windowOperations()
                            .build());

            assertThat(report.failures()).isEmpty();
            assertThat(report.results()).extracting(Report.Result::verdict).containsOnly(Report.Verdict.PASSED);
        }
    }
}
