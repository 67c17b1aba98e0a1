package io.github.jevcua.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.github.jevcua.atspi.AtspiProvider;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.sandbox.Sandbox;
import io.github.jevcua.swing.internal.SwingLayer;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The desktop and the agent share no id for a window, so frames with one title are told apart by their place. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
@Tag("desktop")
class TwinFramesTest {
    @Test
    void should_read_each_frame_as_itself() {
        assertThat(buttonsFromLeftToRight(400)).containsExactly(List.of("Left"), List.of("Right"));
    }

    @Test
    void should_read_neither_of_two_frames_in_one_place() {
        assertThat(buttonsFromLeftToRight(0)).containsExactly(List.of(), List.of());
    }

    private static List<List<String>> buttonsFromLeftToRight(int apart) {
        try (Sandbox sandbox = Sandbox.start();
                DesktopBackend backend =
                        new SwingLayer().around(new AtspiProvider()).open(sandbox.environment());
                DesktopBackend desktop = new AtspiProvider().open(sandbox.environment());
                DesktopBackend later =
                        new SwingLayer().around(new AtspiProvider()).open(sandbox.environment())) {
            String command = TestApps.command(System.getProperty("java.home"), TwinApp.class) + " " + apart;
            backend.launch(backend.resolve(command, soon()), soon());
            return await()
                    .atMost(Duration.ofSeconds(30))
                    .until(() -> later.windows(soon()), windows -> windows.size() == 2)
                    .stream()
                    .sorted(Comparator.comparingInt(window -> desktop.observe(window, soon())
                            .elements()
                            .get(0)
                            .bounds()
                            .x()))
                    .map(window -> later.observe(window, soon()).elements().stream()
                            .filter(element -> element.role() == Role.BUTTON)
                            .map(Element::name)
                            .toList())
                    .toList();
        }
    }

    private static Deadline soon() {
        return Deadline.after(Duration.ofSeconds(30));
    }
}
