package io.github.jevcua.uia.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.InputRecovery;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.uia.internal.com.Win32;
import io.github.jevcua.uia.internal.input.InputDevices;
import io.github.jevcua.uia.internal.input.VirtualKey;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class ActingTest extends OnTheDouble {
    @BeforeEach
    void open() {
        launch();
    }

    @Test
    void should_click_a_button_with_no_pattern_by_pointer() {
        assertThat(perform(new Command.Click(find("Painted")))).isEqualTo(Outcome.confirmed(Outcome.Transport.POINTER));
        assertThat(reports()).containsEntry("painted", "1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"covered", "overlay"})
    void should_not_click_through_another_window_or_control(String obstacle) {
        set(obstacle, 1);
        assertThat(perform(new Command.Click(find("Painted"))).effect()).isEqualTo(Effect.NOT_SENT);
        assertThat(count("inputs")).isZero();
    }

    @Test
    void should_leave_a_field_to_commit_it_and_come_back_to_its_end() {
        confirm(new Command.SetValue(find("Copies"), "12"));
        assertThat(reports()).containsEntry("stored_copies", "12");
        confirm(new Command.Type(find("Name"), "Ada", false));
        assertThat(reports()).containsEntry("stored_name", "Ada");

        confirm(new Command.Press(find("Name"), Chord.parse("BACKSPACE")));
        assertThat(reports()).containsEntry("name", "Ad").containsEntry("stored_name", "Ada");
        confirm(new Command.Click(find("Count")));
        assertThat(reports()).containsEntry("stored_name", "Ad");
    }

    @Test
    void should_doubt_a_selection_that_the_app_does_not_show() {
        confirm(new Command.Type(find("Name"), "one two", false));
        set("keeps_selection", 1);

        assertThat(perform(new Command.SelectText(find("Name"), "one", 0)).effect())
                .isEqualTo(Effect.UNPROVEN);
    }

    @Test
    void should_hover_and_drag_by_position_and_only_within_the_window() {
        Bounds from = find("Count").bounds();
        Bounds to = find("Relabel").bounds();

        backend.gesture(window, new Gesture.Point(from.centerX(), from.centerY(), Operation.HOVER, Set.of()), soon());
        assertThat(reports()).containsEntry("hovered", "Count").doesNotContainKey("count");

        Gesture outside = new Gesture.Drag(from.centerX(), from.centerY(), 5, 5);
        assertThat(backend.gesture(window, outside, soon()).effect()).isEqualTo(Effect.NOT_SENT);
        backend.gesture(window, new Gesture.Drag(from.centerX(), from.centerY(), to.centerX(), to.centerY()), soon());
        assertThat(reports()).containsEntry("dropped", "1");
    }

    @Test
    void should_mark_a_list_that_scrolls_as_cut() {
        assertThat(find("Fruit").hints().cut()).isTrue();
        assertThat(find("Name").hints().cut()).isFalse();
    }

    @Test
    void should_land_on_the_very_pixel_on_a_second_monitor() {
        backend.gesture(window, new Gesture.Click(-1101, 899, Operation.CLICK), soon());
        backend.gesture(window, new Gesture.Wheel(-1101, 899, Direction.DOWN), soon());
        assertThat(reports())
                .containsEntry("x", "-1101")
                .containsEntry("y", "899")
                .containsEntry("wheel", "-360");
        assertThat(backend.gesture(window, new Gesture.Click(-1100, 899, Operation.CLICK), soon())
                        .effect())
                .isEqualTo(Effect.NOT_SENT);
    }

    @Test
    void should_select_an_item_on_a_click_and_open_it_on_a_double_click() {
        confirm(new Command.Click(find("Cherry")));
        assertThat(reports()).containsEntry("fruit", "Cherry").doesNotContainKey("opened");
        confirm(new Command.DoubleClick(find("Cherry")));
        assertThat(reports()).containsEntry("opened", "Cherry");
    }

    @Test
    void should_scroll_an_item_into_sight_before_pointing_at_it() {
        assertThat(find("Fruit 7").is(State.OFFSCREEN)).isTrue();
        confirm(new Command.RightClick(find("Fruit 7")));
        assertThat(find("Fruit 7").is(State.OFFSCREEN)).isFalse();
    }

    @Test
    void should_drag_one_item_to_another() {
        confirm(new Command.Drag(find("Apple"), find("Cherry")));
        assertThat(reports()).containsEntry("released_on", "Cherry");
    }

    @Test
    void should_drop_nothing_when_a_drag_is_cut_short() {
        set("blocked_at", 9);
        assertThat(perform(new Command.Drag(find("Apple"), find("Cherry"))).effect())
                .isEqualTo(Effect.UNPROVEN);
        assertThat(reports()).containsKey("x").doesNotContainKey("released_on");
    }

    @Test
    void should_cancel_the_drag_of_a_process_that_died_and_otherwise_send_nothing() {
        ((InputRecovery) backend).releaseAbandonedInput();
        assertThat(count("inputs")).isZero();
        InputDevices dead = new InputDevices(new Win32(dll -> environment.get(DoubleProvider.LIBRARY)));
        dead.send(List.of(dead.buttonDown(true)));
        assertThat(count("keys_down")).isOne();

        ((InputRecovery) backend).releaseAbandonedInput();

        assertThat(count("keys_down")).isZero();
        assertThat(reports()).containsEntry("key", "1b");
    }

    @Test
    void should_choose_an_option_that_has_no_control_yet() {
        confirm(new Command.SetValue(find("Colour"), "Violet"));
        assertThat(reports()).containsEntry("colour", "Violet");
    }

    @Test
    void should_list_the_options_and_close_the_box_when_none_fits() {
        Outcome outcome = perform(new Command.SetValue(find("Colour"), "Mauve"));
        assertThat(outcome.effect()).isEqualTo(Effect.NOT_SENT);
        assertThat(outcome.detail()).contains("\"Red\", \"Green\", \"Blue\"");
        assertThat(find("Colour").is(State.EXPANDED)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 50})
    void should_make_a_document_notice_its_new_text(int repeats) {
        String text = "Zoë 😀".repeat(repeats);
        confirm(new Command.Type(find("Draft"), text, false));
        assertThat(reports()).containsEntry("draft", text);
    }

    @Test
    void should_type_again_slowly_when_a_key_was_lost() {
        set("lost_keys", 1);
        confirm(new Command.Type(find("Notes"), "abc", false));
        assertThat(reports()).containsEntry("notes", "abc");
    }

    @Test
    void should_not_confirm_text_that_does_not_read_back() {
        set("lost_keys", 1);
        Outcome outcome = perform(new Command.Type(find("Notes"), "xyz", true));
        assertThat(outcome.effect()).isEqualTo(Effect.UNPROVEN);
        assertThat(reports()).containsEntry("notes", "first lineyz");
    }

    @Test
    void should_send_no_key_while_a_person_holds_a_modifier() {
        set("user_holds", VirtualKey.RWIN.code);
        Outcome outcome = perform(new Command.Type(find("Notes"), "r", false));
        assertThat(outcome.effect()).isEqualTo(Effect.NOT_SENT);
        assertThat(outcome.detail()).contains("held down");
        assertThat(count("inputs")).isZero();
    }

    @Test
    void should_release_a_chord_that_windows_cut_short() {
        set("input_room", 2);
        assertThat(perform(new Command.Press(null, Chord.parse("Ctrl+Shift+S"))).effect())
                .isEqualTo(Effect.UNPROVEN);
        assertThat(count("inputs")).isEqualTo(4);
        assertThat(count("keys_down")).isZero();
    }

    @Test
    void should_stop_typing_at_a_halt() {
        Element notes = find("Notes");
        CompletableFuture<Outcome> typing =
                CompletableFuture.supplyAsync(() -> perform(new Command.Type(notes, "x".repeat(390), false)));
        assertThat(await(() -> count("inputs") > 6)).isTrue();
        backend.halt();
        int sent = count("inputs");
        assertThat(typing.join().detail()).contains("stopped");
        assertThat(count("inputs")).isEqualTo(sent);
    }

    @ParameterizedTest
    @CsvSource({"SLASH, shift 37", "MEDIA_PLAY_PAUSE, b3", "F12, 7b", "LEFT_BRACKET, db"})
    void should_press_the_key_that_the_layout_has(String chord, String key) {
        confirm(new Command.Press(null, Chord.parse(chord)));
        assertThat(reports()).containsEntry("key", key);
    }

    @Test
    void should_arrange_a_window_and_get_past_the_foreground_lock() {
        for (Arrangement step : List.of(
                new Arrangement.Maximize(),
                new Arrangement.Minimize(),
                new Arrangement.Move(10, 20),
                new Arrangement.Resize(640, 480),
                new Arrangement.Focus())) {
            assertThat(backend.arrange(window, step, soon()).effect())
                    .as(step.toString())
                    .isEqualTo(Effect.CONFIRMED);
        }
        assertThat(observe().elements().get(0).bounds()).isEqualTo(new Bounds(10, 20, 640, 480));
        assertThat(backend.windows(soon()).get(0).front()).isTrue();
    }

    @Test
    void should_report_a_closed_window_as_a_change() {
        Element count = find("Count");
        long revision = observe().revision();
        assertThat(backend.awaitChange(window, revision, Deadline.after(Duration.ofMillis(60))))
                .isEqualTo(revision);
        assertThat(backend.arrange(window, new Arrangement.Close(), soon()).effect())
                .isEqualTo(Effect.CONFIRMED);
        assertThat(backend.awaitChange(window, revision, soon())).isGreaterThan(revision);
        assertThat(observe().closed()).isTrue();
        assertThat(perform(new Command.Click(count)).effect()).isEqualTo(Effect.STALE);
    }

    @Test
    void should_draw_a_hollow_frame_that_takes_no_input() {
        assertThat(backend.highlight(window, find("Count").bounds(), soon()).effect())
                .isEqualTo(Effect.CONFIRMED);
        assertThat(count("frames_drawn")).isOne();
    }

    @Test
    void should_glide_a_cursor_that_takes_no_input() {
        backend.showCursor(window, 123, 45, Duration.ofMillis(40), soon());

        assertThat(await(() -> count("overlay_x") == 123)).isTrue();
        assertThat(count("inputs")).isZero();
    }

    @Test
    void should_copy_a_black_window_from_the_screen_unless_it_hides_from_captures() throws IOException {
        set("black", 1);
        assertThat(ImageIO.read(new ByteArrayInputStream(
                                backend.capture(window, soon()).png()))
                        .getRGB(9, 9))
                .isEqualTo(0xFFFFFFFF);
        set("black", 2);

        assertThatThrownBy(() -> backend.capture(window, soon())).hasMessageContaining("black picture");
    }

    @Test
    void should_read_level_by_level_a_window_whose_subtree_never_comes() {
        List<Element> whole = observe().elements();
        set("no_subtree", 1);

        assertThat(observe().elements()).isEqualTo(whole);
        confirm(new Command.Click(find("Count")));
        assertThat(reports()).containsEntry("count", "1");
    }
}
