package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.jevcua.conformance.*;
import io.github.jevcua.core.backend.*;
import java.util.*;
import org.junit.jupiter.api.Test;

class MemoryBackendTest {
    @Test
    void should_pass_the_conformance_checks_that_apply_to_it() {
        FormApp app = new FormApp();
        Capability[] allButTyping =
                EnumSet.complementOf(EnumSet.of(Capability.TYPING)).toArray(Capability[]::new);
        Fixture fixture =
                Fixture.builder("Form", () -> app.values).without(allButTyping).build();

        try (DesktopBackend backend = new MemoryBackend(app)) {
            Report report = Conformance.run(backend, fixture);

            System.out.println(report);
            assertTrue(report.passed(), report.toString());
        }
    }

    @Test
    void should_be_found_by_its_name() {
        assertEquals(
                "memory",
                ServiceLoader.load(BackendProvider.class)
                        .findFirst()
                        .orElseThrow()
                        .name());
    }
}
