package io.github.jevcua.ax.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.conformance.Conformance;
import io.github.jevcua.conformance.Fixture;
import io.github.jevcua.conformance.Report;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Monitor;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.helper.internal.HelperLayer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real binding on the C double. After each test, nothing may have leaked or be left down. */
@EnabledOnOs(OS.LINUX)
@Tag("desktop")
class DesktopTest {
    private SimulatedMac mac;
    private DesktopBackend backend;
    private WindowRef window;

    @BeforeEach
    void launch(@TempDir Path folder) throws IOException {
        mac = new SimulatedMac(folder);
        backend = new DoubleProvider().open(mac.environment);
        window = start("Conformance");
    }

    @AfterEach
    void audit() {
        backend.close();
        new ChangeCounter().until(() -> mac.read("live") == 0, Duration.ofMillis(2), inTime());
        for (String fault : List.of("live", "misuses", "buttons_down", "password_reads")) {
            assertThat(mac.read(fault)).as(fault).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void should_pass_the_conformance_suite_directly_and_through_the_helper(boolean helper) {
        try (DesktopBackend tested =
                helper ? new HelperLayer().around(new DoubleProvider()).open(mac.environment) : backend) {
            Report report = Conformance.run(
                    tested, Fixture.builder("org.example.form", mac::reports).build());
            assertThat(report.failures()).isEmpty();
        }
    }

    @Test
    void should_hold_no_more_references_after_a_thousand_observations() {
        look();
        int held = mac.read("live");
        IntStream.range(0, 1_000).forEach(unused -> look());
        assertThat(mac.read("live")).isEqualTo(held);
    }

    @Test
    void should_read_a_large_window_with_about_one_call_an_element() {
        mac.turn("rows", 1_000);
        mac.turn("calls", 0);
        int elements = look().elements().size();
        assertThat(elements).isGreaterThan(1_000);
        assertThat(mac.read("calls")).isBetween(elements, elements * 21 / 20);
    }

    @Test
    void should_leave_a_field_to_commit_it_and_come_back() {
        Element name = look().elements().stream()
                .filter(field -> field.role() == Role.TEXT_FIELD && field.name().equals("Name"))
                .findFirst()
                .orElseThrow();

        Outcome outcome = backend.perform(window, new Command.Type(name, "Ada", false), inTime());

        assertThat(outcome.effect()).isEqualTo(Effect.CONFIRMED);
        assertThat(mac.reports()).containsEntry("left name", "Ada");
        assertThat(look().focused().map(Element::id)).contains(name.id());
    }

    @Test
    void should_tell_a_hotkey_and_that_a_table_is_cut() {
        assertThat(named("Mark").hints().shortcut()).isEqualTo("Cmd+D");
        assertThat(named("Fruit").hints().cut()).isTrue();
    }

    @Test
    void should_leave_out_the_menus_that_reach_beyond_the_app() {
        assertThat(look().elements())
                .extracting(Element::name)
                .doesNotContain("Shut Down", "Dienste", "Run in Terminal");
        assertThat(named("Mark").is(State.OFFSCREEN)).isTrue();
        assertThat(effect(new Command.Click(named("Mark")))).isEqualTo(Effect.CONFIRMED);
        assertThat(mac.reports()).containsEntry("mark", "1");
    }

    @Test
    void should_not_press_through_a_sheet() {
        Element count = named("Count");
        mac.turn("sheet", 1);
        assertThat(effect(new Command.Click(count))).isEqualTo(Effect.STALE);
        assertThat(look().modal()).contains(named("Unsaved"));
        assertThat(mac.reports()).doesNotContainKey("count");
    }

    @Test
    void should_use_the_pointer_only_on_what_is_uncovered() {
        mac.turn("covered", 1);
        assertThat(effect(new Command.Click(named("Painted")))).isEqualTo(Effect.NOT_SENT);
        assertThat(backend.gesture(window, new Gesture.Click(200, 200, Operation.CLICK), inTime())
                        .effect())
                .isEqualTo(Effect.NOT_SENT);
        mac.turn("covered", 0);
        assertThat(effect(new Command.Click(named("Painted")))).isEqualTo(Effect.CONFIRMED);
        backend.gesture(window, new Gesture.Wheel(450, 700, Direction.DOWN), inTime());
        assertThat(effect(new Command.Drag(named("Apple"), named("Cherry")))).isEqualTo(Effect.CONFIRMED);
        assertThat(mac.reports())
                .containsEntry("painted", "1")
                .containsEntry("wheel", "-120 at 450,700")
                .containsEntry("dragged", "500,150");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void should_type_keys_into_a_web_field_on_any_layout(int azerty) {
        mac.turn("azerty", azerty);
        assertThat(effect(new Command.Type(named("Comment"), "né 😀", false))).isEqualTo(Effect.CONFIRMED);
        assertThat(mac.reports()).containsEntry("comment", "né 😀");
    }

    @Test
    void should_refuse_the_windows_key_and_an_option_that_is_not_there() {
        assertThat(backend.perform(window, new Command.Press(null, Chord.of(Key.R, Modifier.WIN)), inTime())
                        .detail())
                .contains("Use MOD");
        Element colour = look().elements().stream()
                .filter(element -> element.role() == Role.COMBO_BOX)
                .findAny()
                .orElseThrow();
        assertThat(effect(new Command.SetValue(colour, "Mauve"))).isEqualTo(Effect.NOT_SENT);
        assertThat(look().find(colour.id()).orElseThrow().is(State.EXPANDED)).isFalse();
    }

    @Test
    void should_return_the_window_of_the_document_when_the_app_is_running() throws IOException {
        Path file = mac.write("home/a b.txt", "");
        assertThat(start("conformance \"" + file + "\"").title()).isEqualTo("a b.txt");
        assertThat(mac.reports().get("opened")).endsWith("Conformance.app " + file);
        assertThat(start("Conformance -W").id()).isEqualTo(window.id());
        assertThat(mac.reports().get("opened")).endsWith("Conformance.app --args -W");
    }

    @Test
    void should_resolve_names_paths_and_documents() throws IOException {
        mac.install("Utilities/Disk Utility", "org.example.disk");
        mac.install("Utilities/Color Utility", "org.example.color");
        Path file = mac.write("home/it's.txt", "");
        assertThat(backend.resolve(" disk utility " + file.toUri().toString().replace("'", "%27"), inTime())
                        .arguments())
                .containsExactly(file.toString());
        assertThat(backend.resolve("~/it's.txt", inTime()).app().id()).isEqualTo("org.example.form");
        assertThat(backend.resolve("/bin/sh -c 'a; b'", inTime()).installed()).isFalse();
        assertThatThrownBy(() -> start("Utility")).hasMessageContainingAll("org.example.disk", "org.example.color");
        assertThatThrownBy(() -> start("Conformance /missing")).hasMessageContaining("There is no file");
        assertThatThrownBy(() -> start("nothing:here")).hasMessageContaining("No app opens");
    }

    @ParameterizedTest
    @CsvSource({"untrusted,> Accessibility", "unrecorded,> Screen Recording", "locked,Unlock it"})
    void should_say_what_to_grant_and_where(String dial, String remedy) {
        mac.turn(dial, 1);
        assertThatThrownBy(() -> backend.capture(window, inTime())).hasMessageContaining(remedy);
        assertThat(new DoubleProvider().diagnose(mac.environment).toString()).contains(remedy);
    }

    @Test
    void should_wake_electron_and_show_only_the_root_of_a_window_with_no_tree() {
        mac.turn("electron", 1);
        assertThat(named("Count").role()).isEqualTo(Role.BUTTON);
        mac.turn("bare", 1);
        assertThat(look().elements()).extracting(Element::bounds).containsExactly(new Bounds(100, 50, 600, 1300));
        assertThat(backend.explainEmptyTree(window, inTime())).contains("OCR");
    }

    @Test
    void should_tell_a_frozen_app_from_one_that_has_quit() {
        long revision = look().revision();
        mac.turn("frozen", 1);
        assertThatThrownBy(this::look).hasMessageContaining("did not answer");
        mac.turn("quit", 1);
        assertThat(backend.awaitChange(window, revision, inTime())).isGreaterThan(revision);
        assertThat(look().closed()).isTrue();
    }

    @Test
    void should_arrange_a_window() {
        for (Arrangement step : List.of(
                new Arrangement.Focus(),
                new Arrangement.Move(-30, 40),
                new Arrangement.Resize(500, 400),
                new Arrangement.Minimize(),
                new Arrangement.Maximize(),
                new Arrangement.Restore())) {
            assertThat(backend.arrange(window, step, inTime()).effect())
                    .as("%s", step)
                    .isEqualTo(Effect.CONFIRMED);
        }
        assertThat(look().elements().get(0).bounds()).isEqualTo(new Bounds(-30, 40, 500, 400));
        assertThat(backend.arrange(window, new Arrangement.Close(), inTime()).effect())
                .isEqualTo(Effect.CONFIRMED);
        assertThat(look().closed()).isTrue();
    }

    @Test
    void should_list_monitors_and_keep_a_copied_password_to_itself() {
        assertThat(backend.monitors(inTime()))
                .containsExactly(
                        new Monitor("Display 1", new Bounds(0, 0, 2560, 1440), 2, true),
                        new Monitor("Display 2", new Bounds(-1920, -100, 1920, 1080), 1, false));
        backend.writeClipboard("Größe", inTime());
        assertThat(backend.readClipboard(inTime())).isEqualTo("Größe");
        mac.turn("concealed", 1);
        assertThat(backend.readClipboard(inTime())).isEmpty();
    }

    @Test
    void should_hand_a_glide_to_the_systems_script_runner_through_the_helper() throws IOException {
        mac.write("usr/bin/osascript", "#!/bin/sh\necho \"drawn=${4##*\\}}\" | tr -d '\\n' >> \"$AX_DOUBLE/reports\"");
        try (DesktopBackend helped =
                new HelperLayer().around(new DoubleProvider()).open(mac.environment)) {
            helped.showCursor(window, 120, 45, Duration.ofMillis(400), inTime());

            new ChangeCounter().until(() -> mac.reports().containsKey("drawn"), Duration.ofMillis(2), inTime());
            assertThat(mac.reports().get("drawn")).matches("cursor\\(200, 125, 120, 45, \\d+, 400, 1500\\);");
        }
    }

    @Test
    void should_raise_the_permission_prompts_when_it_is_used_and_not_for_a_diagnosis() {
        mac.turn("unrecorded", 1);
        assertThatThrownBy(() -> backend.capture(window, inTime())).hasMessageContaining("Screen Recording");
        mac.turn("untrusted", 1);
        assertThat(new DoubleProvider().diagnose(mac.environment)).isNotEmpty();
        assertThat(mac.read("prompts")).isOne();

        assertThatThrownBy(() -> new DoubleProvider().open(mac.environment)).hasMessageContaining("Accessibility");
        assertThat(mac.read("prompts")).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {-25200, -25205, -25206})
    void should_judge_a_press_that_answers_with_an_error_by_the_window(int error) {
        mac.turn("press_error", error);

        assertThat(effect(new Command.Click(named("Count")))).isEqualTo(Effect.CONFIRMED);
        assertThat(mac.reports()).containsEntry("count", "1");
    }

    @Test
    void should_not_call_a_press_refused_that_may_have_landed_unseen() {
        mac.turn("press_error", -25200);

        assertThat(backend.perform(window, new Command.Click(named("Keep")), inTime())
                        .detail())
                .contains("may have done it");
        assertThat(mac.reports()).containsEntry("keep", "1");
    }

    @Test
    void should_not_confirm_a_right_click_that_opens_nothing() {
        mac.turn("no_menu", 1);

        assertThat(backend.perform(window, new Command.RightClick(named("Count")), inTime())
                        .detail())
                .contains("No menu opened");
    }

    @Test
    void should_read_around_an_element_that_does_not_answer() {
        mac.turn("silent", 1);

        assertThat(look().truncated()).isTrue();
        assertThat(look().elements())
                .extracting(Element::name)
                .contains("General", "Count")
                .doesNotContain("Advanced");
    }

    private static Deadline inTime() {
        return Deadline.after(Duration.ofSeconds(20));
    }

    private WindowRef start(String request) {
        return backend.launch(backend.resolve(request, inTime()), inTime());
    }

    private Snapshot look() {
        return backend.observeAfresh(window, inTime());
    }

    private Element named(String name) {
        return look().elements().stream()
                .filter(element -> name.equals(element.name()))
                .findAny()
                .orElseThrow();
    }

    private Effect effect(Command command) {
        return backend.perform(window, command, inTime()).effect();
    }
}
