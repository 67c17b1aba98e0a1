package io.github.jevcua.atspi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
@Timeout(300)
@Tag("desktop")
class FaultsTest {
    private final TestDesktop desktop = new TestDesktop();

    @AfterEach
    void close() {
        desktop.close();
    }

    @Test
    void should_find_the_real_root_and_not_resend_an_action_that_threw() {
        Driver app = desktop.windowOf(desktop.start(desktop.python("faulty_app.py", "")));

        Outcome outcome = app.attempt(new Command.Click(app.find(Role.BUTTON, "Count")));

        assertThat(outcome.effect()).isEqualTo(Effect.UNPROVEN);
        assertThat(desktop.state()).isEqualTo(Map.of("count", "1"));
    }

    @Test
    void should_only_focus_a_gtk4_text_view_when_it_is_clicked() {
        Driver form = desktop.launch(desktop.form(Toolkit.GTK4));

        form.click(Role.TEXT_FIELD, "Notes");

        assertThat(form.find(field -> field.is(State.FOCUSED)).value()).isEqualTo("first line");
        assertThat(desktop.state()).doesNotContainKey("notes");
    }

    @Test
    void should_not_press_a_button_behind_a_modal_dialog() {
        Driver form = desktop.launch(desktop.form(Toolkit.ATK));
        Element keep = form.find(Role.BUTTON, "Keep");
        form.click(Role.BUTTON, "Ask");
        form.find(Role.BUTTON, "Agree");

        assertThat(form.attempt(new Command.Click(keep)).effect()).isEqualTo(Effect.STALE);
        assertThat(desktop.state()).doesNotContainKey("keep");
    }

    @Test
    void should_give_up_on_a_frozen_app_and_still_list_it_so_that_it_is_not_started_again() throws Exception {
        Driver frozen = desktop.launch("zenity --info");
        Driver healthy = desktop.launch("galculator");
        desktop.run("sh -c 'kill -STOP " + frozen.window().pid() + "'");

        assertThatThrownBy(() -> desktop.backend.observe(frozen.window(), Deadline.after(Duration.ofMillis(200))))
                .hasMessageContaining("did not answer");
        assertThat(desktop.backend.windows(TestDesktop.soon()))
                .extracting(WindowRef::id)
                .containsExactlyInAnyOrder(
                        healthy.window().id(), frozen.window().id());

        desktop.run("sh -c 'kill -CONT " + frozen.window().pid() + "'");
        assertThat(frozen.find(Role.BUTTON, "OK").can(Operation.CLICK)).isTrue();
    }

    @Test
    void should_survive_the_end_of_the_x_server() {
        try (Display display =
                Display.open(desktop.sandbox.environment(), TestDesktop.soon()).orElseThrow()) {
            assertThat(display.bounds(0x7654321)).isEmpty();

            desktop.sandbox.close();

            assertThatThrownBy(display::screen)
                    .isInstanceOf(DesktopException.class)
                    .hasMessageContaining("X server");
            assertThatThrownBy(() -> desktop.backend.windows(TestDesktop.soon()))
                    .isInstanceOf(DesktopException.class);
        }
    }

    @Test
    void should_diagnose_a_desktop_and_the_lack_of_one() {
        BackendProvider provider = new AtspiProvider();

        assertThat(provider.diagnose(desktop.sandbox.environment())).hasSize(2).allMatch(part -> part.remedy() == null);
        assertThat(provider.diagnose(Map.of()))
                .hasSize(2)
                .allMatch(part -> part.remedy().contains("jev sandbox"));
    }
}
