package io.github.jevcua.uia.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.conformance.Conformance;
import io.github.jevcua.conformance.Fixture;
import io.github.jevcua.conformance.Report;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.helper.internal.HelperLayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class ThroughHelperTest extends OnTheDouble {
    @Test
    void should_pass_the_conformance_suite_in_a_helper_process() {
        try (DesktopBackend isolated =
                new HelperLayer().around(new DoubleProvider()).open(environment)) {
            Report report = Conformance.run(
                    isolated, Fixture.builder("Conformance", this::reports).build());
            assertThat(report.passed()).as(report.toString()).isTrue();
        }
    }
}
