package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.conformance.Conformance;
import io.github.jevcua.conformance.Report;
import io.github.jevcua.conformance.WebForm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class ConformanceTest extends OnAPage {
    @Test
    void should_pass_the_checks_of_every_back_end() {
        try (WebForm form = new WebForm()) {
            allowed.add(form.origin());

            Report report = Conformance.run(backend, form.fixture());

            assertThat(report.failures()).isEmpty();
            assertThat(report.results()).hasSizeGreaterThan(20);
        }
    }
}
