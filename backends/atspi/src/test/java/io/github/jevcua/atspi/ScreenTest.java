package io.github.jevcua.atspi;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.atspi.internal.x11.InputDevices;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.InputRecovery;
import io.github.jevcua.core.backend.Monitor;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.backend.CursorImage;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
@Timeout(120)
@Tag("desktop")
class ScreenTest {
    private static final String COPY = """
            import sys
            from PyQt5.QtCore import QMimeData
            from PyQt5.QtWidgets import QApplication
            app, data = QApplication([]), QMimeData()
            data.setText("copied \\u2713")
            for kind in sys.argv[1:]:
                data.setData(kind, b"secret")
            app.clipboard().setMimeData(data)
            print(flush=True)
            app.exec()
            """;

    private static final String PACK = """
            import sys, gi
            gi.require_version("Gtk", "3.0")
            from gi.repository import GLib, Gtk
            box, late = Gtk.Box(), Gtk.Button(label="Late", visible=True)
            box.add(Gtk.Button(label="Early"))
            GLib.io_add_watch(sys.stdin, GLib.IO_IN, lambda *_: box.pack_start(late, False, False, 0))
            Gtk.Window(title="Box", child=box, default_width=400).show_all()
            Gtk.main()
            """;

    private static TestDesktop desktop;

    @BeforeAll
    static void start() {
        desktop = new TestDesktop();
    }

    @AfterAll
    static void end() {
        desktop.close();
    }

    @Test
    void should_exchange_text_with_another_program_but_not_read_a_password() throws Exception {
        assertThat(desktop.backend.readClipboard(TestDesktop.soon())).isEmpty();
        assertThat(desktop.backend
                        .writeClipboard("Zoë\nwas here", TestDesktop.soon())
                        .effect())
                .isEqualTo(Effect.CONFIRMED);
        assertThat(desktop.backend
                        .writeClipboard("x".repeat(250_001), TestDesktop.soon())
                        .effect())
                .isEqualTo(Effect.NOT_SENT);
        assertThat(
                        desktop.run(
                                TestDesktop.PYTHON
                                        + "-c 'from PyQt5.QtWidgets import QApplication as A; a = A([]); print(ascii(a.clipboard().text()))'"))
                .isEqualTo("'Zo\\xeb\\nwas here'");

        copy();
        Driver.eventually(() ->
                Optional.of(desktop.backend.readClipboard(TestDesktop.soon())).filter("copied ✓"::equals));
        copy("x-kde-passwordManagerHint");
        Driver.eventually(() ->
                Optional.of(desktop.backend.readClipboard(TestDesktop.soon())).filter(String::isEmpty));
    }

    @Test
    void should_list_the_monitors_that_xrandr_sets() throws Exception {
        desktop.run("xrandr --setmonitor left 600/100x800/100+0+0 screen");
        desktop.run("xrandr --setmonitor *right 680/100x700/100+600+10 none");
        assertThat(desktop.backend.monitors(TestDesktop.soon()))
                .containsExactlyInAnyOrder(
                        new Monitor("left", new Bounds(0, 0, 600, 800), 1, false),
                        new Monitor("right", new Bounds(600, 10, 680, 700), 1, true));
    }

    @Test
    void should_release_a_button_that_another_process_left_down() throws Exception {
        try (Display display =
                Display.open(desktop.sandbox.environment(), TestDesktop.soon()).orElseThrow()) {
            InputDevices devices = new InputDevices(display.xcb());
            desktop.run("xdotool mousedown 1");
            assertThat(devices.state()).isNotZero();
            ((InputRecovery) desktop.backend).releaseAbandonedInput();
            Driver.eventually(() -> Optional.of(devices.state()).filter(state -> state == 0));
        }
    }

    @Test
    void should_draw_a_frame_that_goes_by_itself() {
        WindowRef window =
                desktop.backend.launch(desktop.backend.resolve("galculator", TestDesktop.soon()), TestDesktop.soon());
        try (Display display =
                Display.open(desktop.sandbox.environment(), TestDesktop.soon()).orElseThrow()) {
            Supplier<List<Bounds>> frame = () -> display.onScreen().stream()
                    .flatMap(top -> display.bounds(top).stream())
                    .filter(bounds -> Math.min(bounds.width(), bounds.height()) == 3)
                    .toList();
            Driver.eventually(() -> {
                desktop.backend.highlight(window, new Bounds(20, 30, 100, 50), TestDesktop.soon());
                return Optional.of(frame.get()).filter(sides -> sides.contains(new Bounds(17, 27, 106, 3)));
            });
            Driver.eventually(() -> Optional.of(frame.get()).filter(List::isEmpty));
        }
    }

    @Test
    void should_draw_a_cursor_that_takes_nothing_and_goes_by_itself() throws Exception {
        Driver form = desktop.launch(desktop.form(Toolkit.ATK));
        WindowRef window = form.window();
        Bounds button = desktop.backend.observe(window, TestDesktop.soon()).elements().stream()
                .filter(element -> element.name().equals("Count"))
                .findFirst()
                .orElseThrow()
                .bounds();
        int x = button.centerX();
        int y = button.centerY();
        try (Display display =
                Display.open(desktop.sandbox.environment(), TestDesktop.soon()).orElseThrow()) {
            Supplier<Optional<Bounds>> arrow = () -> display.onScreen().stream()
                    .flatMap(top -> display.bounds(top).stream())
                    .filter(bounds -> bounds.width() == CursorImage.WIDTH)
                    .findFirst();
            String pointer = desktop.run("xdotool getmouselocation").split(" screen", -1)[0];
            int focused = Driver.eventually(
                    () -> Optional.of(display.outermostFocused()).filter(top -> top == display.outermostAt(x, y)));

            Driver.eventually(() -> {
                desktop.backend.showCursor(window, x - 2, y - 8, Duration.ZERO, TestDesktop.soon());
                return arrow.get().filter(new Bounds(x - 2, y - 8, CursorImage.WIDTH, CursorImage.HEIGHT)::equals);
            });
            assertThat(display.outermostFocused()).isEqualTo(focused);
            assertThat(desktop.run("xdotool getmouselocation")).startsWith(pointer + " ");

            // A real click, through the body of the arrow.
            assertThat(desktop.backend
                            .gesture(window, new Gesture.Click(x, y, Operation.CLICK), TestDesktop.soon())
                            .effect())
                    .isNotEqualTo(Effect.NOT_SENT);
            desktop.awaitReport("count", "1");
            Driver.eventually(() -> Optional.of(arrow.get()).filter(Optional::isEmpty));
        }
    }

    @Test
    void should_see_a_control_that_is_packed_into_a_box_which_keeps_its_size() throws IOException {
        Process app = desktop.sandbox.start(List.of("/usr/bin/python3", "-c", PACK));
        WindowRef window = desktop.windowOf(app).window();
        Function<String, Optional<Element>> find =
                name -> desktop.backend.observe(window, TestDesktop.soon()).elements().stream()
                        .filter(element -> element.name().equals(name))
                        .findFirst();
        Driver.eventually(() -> find.apply("Early"));

        app.getOutputStream().write('\n');
        app.getOutputStream().flush();

        assertThat(Driver.eventually(() -> find.apply("Late")).role()).isEqualTo(Role.BUTTON);
        app.destroy();
    }

    private static void copy(String... extraTypes) throws IOException {
        List<String> command = new ArrayList<>(List.of("/usr/bin/python3", "-c", COPY));
        command.addAll(List.of(extraTypes));
        assertThat(desktop.sandbox.start(command).getInputStream().read()).isEqualTo('\n');
    }
}
