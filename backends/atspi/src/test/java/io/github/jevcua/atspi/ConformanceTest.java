package io.github.jevcua.atspi;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.conformance.Conformance;
import io.github.jevcua.conformance.Fixture;
import io.github.jevcua.conformance.Report;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@EnabledOnOs(OS.LINUX)
@Timeout(600)
@Tag("desktop")
class ConformanceTest {
    @ParameterizedTest
    @EnumSource(Toolkit.class)
    void should_pass_every_check(Toolkit toolkit) {
        try (TestDesktop desktop = new TestDesktop()) {
            Report report = Conformance.run(
                    desktop.backend,
                    Fixture.builder(desktop.form(toolkit), desktop::state)
                            .windowOperations()
                            .build());

            assertThat(report.failures()).isEmpty();
            assertThat(report.results()).hasSizeGreaterThan(20);
        }
    }
}
