package io.github.jevcua.atspi;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.sandbox.Sandbox;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@EnabledOnOs(OS.LINUX)
@Timeout(300)
@Tag("desktop")
class PointerTest {
    @ParameterizedTest
    @EnumSource(names = {"ATK", "GTK4", "QT"})
    void should_land_on_the_control_of_a_scaled_window_on_a_second_monitor(Toolkit toolkit) throws Exception {
        Sandbox.Builder scaled = Sandbox.builder()
                .screen(2800, 1400)
                .environment("GDK_SCALE", "2")
                .environment("QT_SCALE_FACTOR", "2");
        try (TestDesktop desktop = new TestDesktop(scaled)) {
            desktop.run("xrandr --setmonitor left 1400/370x1400/370+0+0 none");
            desktop.run("xrandr --setmonitor right 1400/370x1400/370+1400+0 screen");
            Driver form = desktop.launch(desktop.form(toolkit));
            desktop.run("xdotool getactivewindow windowmove --sync 1500 40");

            form.perform(new Command.RightClick(form.find(
                    button -> button.name().equals("Count") && button.bounds().x() > 1400)));
            form.click(Role.MENU_ITEM, "Flag");

            desktop.awaitReport("flag", "1");
        }
    }

    @Test
    void should_send_input_to_its_own_window_when_another_is_in_front() throws Exception {
        try (TestDesktop desktop = new TestDesktop()) {
            Driver form = desktop.launch(desktop.form(Toolkit.ATK));
            form.type(form.find(Role.TEXT_FIELD, "Name"), "mine");
            Driver other = desktop.launch("zenity --entry --entry-text=theirs --width=900 --height=700");

            Capture covered = desktop.backend.capture(form.window(), TestDesktop.soon());
            form.press("BACKSPACE");

            desktop.awaitReport("name", "min");
            assertThat(other.find(field -> field.role() == Role.TEXT_FIELD).value())
                    .isEqualTo("theirs");
            assertThat(ImageIO.read(new ByteArrayInputStream(covered.png())).getRGB(200, 200))
                    .isEqualTo(0xff000000);
        }
    }

    @Test
    void should_not_click_through_a_window_that_stays_on_top() {
        try (TestDesktop desktop = new TestDesktop()) {
            Driver form = desktop.launch(desktop.form(Toolkit.ATK));
            desktop.launch(desktop.python("cover.py", ""));

            Outcome outcome = form.attempt(new Command.RightClick(form.find(Role.BUTTON, "Count")));

            assertThat(outcome.effect()).isEqualTo(Effect.NOT_SENT);
            assertThat(outcome.detail()).contains("covers");
        }
    }

    @Test
    void should_act_natively_or_refuse_on_wayland_with_no_portal() throws Exception {
        try (TestDesktop desktop = new TestDesktop()) {
            desktop.start("weston --backend=headless-backend.so --no-config --socket=wayland-test");
            Path socket = Path.of(desktop.sandbox.environment().get("XDG_RUNTIME_DIR"), "wayland-test");
            Driver.eventually(() -> Optional.of(socket).filter(Files::exists));
            Map<String, String> wayland = new HashMap<>(desktop.sandbox.environment());
            wayland.remove("DISPLAY");
            wayland.put("WAYLAND_DISPLAY", "wayland-test");
            try (DesktopBackend backend = TestDesktop.open(wayland)) {
                Driver form = new Driver(
                        backend,
                        backend.launch(
                                backend.resolve(desktop.form(Toolkit.ATK), TestDesktop.soon()), TestDesktop.soon()));

                form.type(form.find(Role.TEXT_FIELD, "Name"), "Ada");
                form.click(Role.CELL, "Banana");
                form.click(Role.MENU_ITEM, "Mark");
                Outcome key = form.attempt(new Command.Press(null, Chord.of(Key.BACKSPACE)));
                Outcome pointer = form.attempt(new Command.RightClick(form.find(Role.BUTTON, "Count")));

                desktop.awaitReport("mark", "1");
                assertThat(desktop.state()).containsEntry("name", "Ada").containsEntry("fruit", "Banana");
                assertThat(List.of(key, pointer))
                        .allMatch(outcome -> outcome.effect() == Effect.NOT_SENT
                                && outcome.detail().contains("Wayland"));
            }
        }
    }
}
