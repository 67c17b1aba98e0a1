package io.github.jevcua.atspi;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.conformance.Conformance;
import io.github.jevcua.conformance.Fixture;
import io.github.jevcua.conformance.Report;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.core.backend.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Real apps under headless Mutter, through GNOME's own portal. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
@Tag("desktop")
class MutterTest {
    private MutterDesktop desktop;
    private DesktopBackend backend;

    @BeforeEach
    void open() throws IOException {
        desktop = new MutterDesktop();
        // As under an MCP client, which passes on neither WAYLAND_DISPLAY nor XDG_SESSION_TYPE.
        backend = TestDesktop.open(desktop.only(
                "PATH",
                "HOME",
                "LANG",
                "DISPLAY",
                "XAUTHORITY",
                "XDG_RUNTIME_DIR",
                "DBUS_SESSION_BUS_ADDRESS",
                "JEV_SANDBOX",
                "GSETTINGS_BACKEND"));
    }

    @AfterEach
    void close() {
        backend.close();
        desktop.close();
    }

    @Test
    void should_pass_every_conformance_check_but_those_that_need_a_place_or_a_picture() {
        allow(launch("mousepad"));

        Report report = Conformance.run(
                backend,
                Fixture.builder(desktop.host.form(Toolkit.ATK), desktop.host::state)
                        .nativeActionsOnly()
                        .build());

        assertThat(report.failures()).isEmpty();
        assertThat(report.results())
                .filteredOn(result -> result.verdict() != Report.Verdict.PASSED)
                .extracting(Report.Result::check)
                .containsExactly(
                        "takes a picture of the window",
                        "hovers, and presses nothing",
                        "holds a key for one click only",
                        "drags one control onto another");
    }

    @Test
    void should_save_text_outside_the_layout_with_ctrl_s_and_send_no_key_to_another_window() throws IOException {
        String text = "Zoë paid 5 € for Größe ж 日本 😀\nThe quick brown fox, 0123456789!";
        Path file = Files.createFile(desktop.host.sandbox.home().resolve("note.txt"));
        Driver editor = launch("mousepad " + file);
        allow(editor);

        editor.perform(new Command.Insert(editor.find(element -> element.is(State.MULTILINE)), text));
        editor.press("Ctrl+S");
        awaitContent(file, text);

        editor.perform(new Command.Insert(editor.find(element -> element.is(State.MULTILINE)), " é"));
        editor.click(Role.MENU_ITEM, "Save");
        awaitContent(file, text + " é");

        editor.click(Role.MENU, "File");
        Driver form = launch(desktop.host.form(Toolkit.ATK));
        form.type(form.find(Role.TEXT_FIELD, "Name"), "Ada");
        Outcome behind = editor.attempt(new Command.Press(null, Chord.of(Key.BACKSPACE)));
        assertThat(behind.effect()).isEqualTo(Effect.NOT_SENT);
        assertThat(desktop.host.state()).containsEntry("name", "Ada");
    }

    @Test
    void should_send_only_arrows_to_an_unseen_window_that_takes_the_keyboard_from_an_open_menu() throws IOException {
        Driver editor = launch("mousepad");
        allow(editor);
        editor.click(Role.MENU, "File");
        editor.press("ArrowDown");
        editor.press("Escape");
        editor.click(Role.MENU, "File");
        Path keys = desktop.host.sandbox.home().resolve("keys");
        desktop.start(
                "NO_AT_BRIDGE=1",
                "/usr/bin/python3",
                TestDesktop.fixture("key_log.py").toString(),
                keys.toString());
        Driver.eventually(() -> Optional.of(keys).filter(Files::exists));

        List<Outcome> outcomes = List.of(
                editor.attempt(new Command.Press(null, Chord.of(Key.ENTER))),
                editor.attempt(new Command.Press(null, Chord.of(Key.ESCAPE))),
                editor.attempt(new Command.Click(editor.find(Role.MENU_ITEM, "New"))));

        assertThat(outcomes).extracting(Outcome::effect).containsOnly(Effect.NOT_SENT);
        assertThat(Files.readAllLines(keys)).isSubsetOf("Down", "Up");
    }

    @Test
    void should_use_the_pointer_in_a_window_that_fills_the_monitor() {
        Driver form = launch(desktop.host.form(Toolkit.ATK));
        allow(form);
        form.press("Win+ArrowUp");
        form.find(element -> element.role() == Role.WINDOW && element.bounds().width() == 1280);

        form.perform(new Command.Hover(form.find(Role.BUTTON, "Relabel")));
        desktop.host.awaitReport("hovered", "Relabel");
        form.perform(
                new Command.WithModifiers(form.find(Role.BUTTON, "Count"), Operation.CLICK, Set.of(Modifier.SHIFT)));
        desktop.host.awaitReport("shift", "true");
        desktop.host.awaitReport("count", "1");
        form.perform(new Command.Drag(form.find(Role.BUTTON, "Count"), form.find(Role.BUTTON, "Relabel")));
        desktop.host.awaitReport("dropped", "1");
    }

    @Test
    void should_type_any_character_into_a_page() {
        Driver page = launch(desktop.host.form(Toolkit.CHROMIUM) + " --ozone-platform=wayland");
        allow(page);

        page.type(page.find(Role.TEXT_FIELD, "Name"), "Zoë € ж 日 😀");

        desktop.host.awaitReport("name", "Zoë € ж 日 😀");
    }

    @Test
    void should_report_a_refusal_and_go_on_with_own_actions() {
        Driver form = launch(desktop.host.form(Toolkit.ATK));

        Outcome key = desktop.answer(form, false);
        form.click(Role.BUTTON, "Count");

        assertThat(key.effect()).isEqualTo(Effect.NOT_SENT);
        assertThat(key.detail()).contains("was refused", "Allow remote interaction");
        desktop.host.awaitReport("count", "1");
    }

    @Test
    void should_list_a_bare_xwayland_window_and_send_it_nothing() {
        Driver bare = launch("xev -name bare");

        Outcome key = bare.attempt(new Command.Press(null, Chord.of(Key.A)));

        assertThat(bare.observe().window()).isEqualTo("bare");
        assertThat(key.effect()).isEqualTo(Effect.NOT_SENT);
        assertThat(key.detail()).contains("Wayland");
    }

    @Test
    void should_know_wayland_from_its_socket_alone() {
        assertThat(new AtspiProvider().diagnose(desktop.only("XDG_RUNTIME_DIR")))
                .extracting(Diagnosis::finding)
                .contains("Wayland, through the RemoteDesktop portal, which asks for consent in each run");
    }

    private Driver launch(String request) {
        return MutterDesktop.launch(backend, request);
    }

    private void allow(Driver app) {
        Outcome key = desktop.answer(app, true);
        assertThat(key.effect()).as(key.detail()).isEqualTo(Effect.CONFIRMED);
    }

    private static void awaitContent(Path file, String text) {
        Driver.eventually(() -> Optional.of(TestDesktop.read(file)).filter(text::equals), () -> TestDesktop.read(file));
    }
}
