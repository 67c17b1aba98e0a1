package io.github.jevcua.atspi;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.conformance.Conformance;
import io.github.jevcua.conformance.Fixture;
import io.github.jevcua.conformance.Report;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@EnabledOnOs(OS.LINUX)
@Timeout(600)
class ConformanceTest {
    @ParameterizedTest
    @EnumSource(Toolkit.class)
    void should_pass_every_check(Toolkit toolkit) {
        try (Desk desk = new Desk()) {
            Report report = Conformance.run(
                    desk.backend,
                    Fixture.builder(desk.form(toolkit), desk::state)
                            .windowOperations()
                            .build());

            assertThat(report.failures()).isEmpty();
            assertThat(report.results()).hasSizeGreaterThan(20);
        }
    }
}
