package io.github.jevcua.runtime;

import static io.github.jevcua.core.Instruction.click;
import static io.github.jevcua.core.Instruction.hover;
import static io.github.jevcua.core.Instruction.insert;
import static io.github.jevcua.core.Instruction.press;
import static io.github.jevcua.core.Instruction.selectText;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.testkit.FakeControl;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaretAndPointerTest extends OnSteps {
    @Test
    void should_replace_the_word_that_is_selected_and_not_a_part_of_another() {
        FakeControl notes = window.field("Notes").value("A category for the cat");

        run(selectText("Notes", "cat"), insert("", "dog"));

        assertThat(notes.value()).isEqualTo("A category for the dog");
    }

    @Test
    void should_ask_which_of_two_occurrences_is_meant() {
        FakeControl notes = window.field("Notes").value("one two one");

        assertThat(run(selectText("Notes", "one")).reason()).contains("2 times", "nth");
        run(selectText("Notes", "one").nth(2), insert("Notes", "three"));

        assertThat(notes.value()).isEqualTo("one two three");
    }

    @Test
    void should_gate_a_line_break_as_enter() {
        window.label("Ann: are you there?");
        FakeControl box = window.field("Type a message");
        window.button("Send");

        SubtaskResult result = run(insert("Type a message", "Yes\r\nand more"));

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.NEEDS_APPROVAL);
        assertThat(box.value()).isEqualTo("Yes");
        assertThat(pressed()).doesNotContain("ENTER");
    }

    @Test
    void should_type_nothing_at_a_button_and_ask_before_typing_over_a_whole_document() {
        FakeControl delete = window.button("Delete").state(State.FOCUSED, true);
        assertThat(run(insert("", " ")).reasonCode()).isEqualTo(ReasonCode.OBSTACLE);
        delete.remove();
        FakeControl text = window.field("")
                .value("My only copy")
                .state(State.MULTILINE, true)
                .state(State.FOCUSED, true);

        assertThat(run(press("MOD+A"), insert("", "x")).reasonCode()).isEqualTo(ReasonCode.NEEDS_APPROVAL);
        assertThat(text.value()).isEqualTo("My only copy");
    }

    @Test
    void should_hover_and_hold_keys_and_gate_such_a_click_as_any_other() {
        FakeControl item = window.add(Role.LIST_ITEM, "Trowel", Operation.CLICK)
                .edit(builder -> builder.bounds(new Bounds(0, 0, 50, 20)));
        window.button("Delete");

        SubtaskResult result = run(
                hover("Trowel"),
                click("Trowel").holding(Modifier.CTRL),
                click("Delete").holding(Modifier.SHIFT));

        assertThat(desktop.performed())
                .containsExactly(
                        new Command.Hover(item.element()),
                        new Command.WithModifiers(item.element(), Operation.CLICK, Set.of(Modifier.CTRL)));
        assertThat(result.reasonCode()).isEqualTo(ReasonCode.NEEDS_APPROVAL);
    }

    @ParameterizedTest
    @CsvSource({"ours,'',true", "'','',false", "ours,theirs,false", "hunter2,'',false"})
    void should_paste_with_no_allowance_only_what_it_copied_itself(
            String copied, String copiedMeanwhile, boolean pastes) {
        desktop.writeClipboard("the person's password", null);
        host.secrets(SecretSource.of(Map.of("login", "hunter2")));
        window.button("Copy")
                .onClick(() -> Optional.of(copied)
                        .filter(text -> !text.isEmpty())
                        .ifPresent(text -> desktop.writeClipboard(text, null)));
        window.button("Next")
                .onClick(() -> Optional.of(copiedMeanwhile)
                        .filter(text -> !text.isEmpty())
                        .ifPresent(text -> desktop.writeClipboard(text, null)));

        SubtaskResult result = run(click("Copy"), click("Next"), press("MOD+V"));

        assertThat(pressed().contains("MOD+V")).isEqualTo(pastes);
        assertThat(result.reason().contains("allowed-chords")).isEqualTo(!pastes);
    }
}
