package io.github.jevcua.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.conformance.Conformance;
import io.github.jevcua.conformance.Report;
import io.github.jevcua.conformance.WebForm;
import io.github.jevcua.core.internal.PageBackend;
import org.junit.jupiter.api.Test;

class ConformanceTest {
    @Test
    void should_pass_the_checks_of_every_back_end() {
        try (WebForm form = new WebForm();
                PageBackend backend =
                        new ChromeProvider().open(Site.offline().build(), form.origin()::equals, System.getenv())) {
            Report report = Conformance.run(backend, form.fixture());

            assertThat(report.failures()).isEmpty();
            assertThat(report.results()).hasSizeGreaterThan(20);
        }
    }
}
