package io.github.jevcua.atspi;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Against a stand-in for the portal, since Debian 12's cannot remember consent. The apps are real. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
@Tag("desktop")
class PortalConsentTest {
    private final TestDesktop desktop = new TestDesktop();
    private final Map<String, String> withoutX = new HashMap<>(desktop.sandbox.environment());
    private final Path token = desktop.sandbox.home().resolve(".local/state/jev/portal-token");
    private WindowRef window;

    @BeforeEach
    void open() {
        withoutX.remove("DISPLAY");
        withoutX.put("WAYLAND_DISPLAY", "wayland-0");
        window = desktop.launch("mousepad").window();
    }

    @AfterEach
    void close() {
        desktop.close();
    }

    @Test
    void should_ask_once_and_keep_the_token_private_until_the_person_ends_the_session() throws IOException {
        startPortal("agree");
        assertThat(status()).contains("asks for consent once");

        for (int run = 0; run < 3; run++) {
            pressInNewRun("F9");
        }
        assertThat(desktop.state()).containsEntry("dialogs", "1");
        assertThat(Files.getPosixFilePermissions(token)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(status()).contains("has been given consent");

        pressInNewRun("F12", "F9");
        assertThat(desktop.state()).containsEntry("dialogs", "2");

        Files.writeString(token, "damaged");
        pressInNewRun("F9");
        assertThat(desktop.state()).containsEntry("dialogs", "3");
    }

    @Test
    void should_report_a_share_without_devices_and_neither_keep_it_nor_ask_again() {
        startPortal("withhold");
        try (DesktopBackend backend = TestDesktop.open(withoutX)) {
            for (int time = 0; time < 2; time++) {
                Outcome key = new Driver(backend, window).attempt(new Command.Press(null, Chord.of(Key.A)));

                assertThat(key.effect()).isEqualTo(Effect.NOT_SENT);
                assertThat(key.detail()).contains("without its keyboard", "Allow remote interaction");
            }
        }
        assertThat(desktop.state()).containsEntry("dialogs", "1");
        assertThat(token).doesNotExist();
    }

    @Test
    void should_not_confirm_characters_that_the_desktop_drops() {
        startPortal("agree");
        try (DesktopBackend backend = TestDesktop.open(withoutX)) {
            Outcome outcome = backend.gesture(window, new Gesture.Keystrokes("+"), TestDesktop.soon());

            assertThat(outcome.effect()).isEqualTo(Effect.UNPROVEN);
            assertThat(outcome.detail()).contains("keyboard layout");
        }
    }

    @Test
    void should_doubt_a_letter_that_changes_nothing_only_where_a_layout_lacks_it() throws Exception {
        startPortal("agree");
        Map<String, String> withX = new HashMap<>(desktop.sandbox.environment());
        withX.put("WAYLAND_DISPLAY", "wayland-0");
        try (DesktopBackend backend = TestDesktop.open(withX)) {
            Driver editor = new Driver(backend, window);
            editor.press("Ctrl+S");
            desktop.run("setxkbmap us,ru");

            Outcome key = editor.attempt(new Command.Press(null, Chord.parse("Ctrl+S")));

            assertThat(key.effect()).isEqualTo(Effect.UNPROVEN);
            assertThat(key.detail()).contains("Switch the layout");
        }
    }

    @Test
    void should_do_nothing_while_the_dialog_is_unanswered() {
        startPortal("silent");
        try (DesktopBackend backend = TestDesktop.open(withoutX)) {
            Driver editor = new Driver(backend, window);
            Element text = editor.find(element -> element.is(State.MULTILINE));

            Outcome key = backend.perform(
                    window, new Command.Press(null, Chord.of(Key.A)), Deadline.after(Duration.ofSeconds(4)));
            Outcome ownAction = editor.attempt(new Command.Type(text, "x", false));

            assertThat(List.of(key, ownAction))
                    .allMatch(outcome -> outcome.effect() == Effect.NOT_SENT
                            && outcome.detail().contains("answer that dialog"));
        }
    }

    @Test
    void should_name_remedies_for_a_missing_portal_and_for_accessibility_that_is_off() throws Exception {
        assertThat(status()).contains("xdg-desktop-portal-gnome", "org.a11y.Status IsEnabled b true");

        desktop.run("dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set"
                + " string:org.a11y.Status string:IsEnabled variant:boolean:true");

        assertThat(status()).doesNotContain("IsEnabled");
    }

    private void startPortal(String manner) {
        desktop.start(desktop.python("portal.py", manner));
        desktop.awaitService("org.freedesktop.portal.Desktop");
    }

    private void pressInNewRun(String... chords) {
        try (DesktopBackend backend = TestDesktop.open(withoutX)) {
            List.of(chords).forEach(new Driver(backend, window)::press);
        }
    }

    private String status() {
        return new AtspiProvider().diagnose(withoutX).toString();
    }
}
