package io.github.jevcua.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.HistoryItem;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.sandbox.Sandbox;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@Tag("desktop")
@EnabledOnOs(OS.LINUX)
class RealUndoTest {
    @Test
    void should_take_back_wrong_text_a_wrong_menu_and_a_wrong_dialog_in_an_editor() throws IOException {
        try (Sandbox sandbox = Sandbox.start()) {
            Path file = Files.createFile(sandbox.home().resolve("note.txt"));
            List<Function<Situation, Action>> mistakes = List.of(
                    situation -> new Action.Type(find(situation, field -> field.is(State.MULTILINE)), "wrong"),
                    situation ->
                            new Action.Click(find(situation, menu -> menu.name().equals("Help"))),
                    situation ->
                            new Action.Click(find(situation, item -> item.name().startsWith("Go to"))));
            ScriptedPolicy policy = new ScriptedPolicy()
                    .then(situation -> Decision.act(
                            mistakes.stream()
                                    .map(mistake -> mistake.apply(situation))
                                    .filter(situation.space()::offers)
                                    .findFirst()
                                    .orElse(new Action.Append(
                                            find(situation, field -> field.is(State.MULTILINE)), "right")),
                            1))
                    .then(situation -> situation.steps().get(0).action() instanceof Action.Append
                            ? Decision.act(new Action.Press(Chord.parse("MOD+S")), 1)
                            : Decision.undo(1))
                    .then(situation -> Decision.complete(
                            List.of(new Claim.Shown(
                                    situation.snapshot().elements().get(0).id())),
                            1));
            try (JevRuntime jev = JevRuntime.builder()
                    .environment(sandbox.environment())
                    .allowApps("mousepad")
                    .allowLaunchArguments(true)
                    .policy(policy)
                    .build()) {
                SubtaskResult result = jev.execute(Subtask.builder()
                        .app(AppSpec.builder().launch("mousepad " + file).build())
                        .goal("Write and save the note")
                        .input("wrong", "Oops")
                        .input("right", "Milk")
                        .shortcut("MOD+S", "Save")
                        .verify("The title has no asterisk")
                        .build());

                assertThat(result.complete())
                        .as(
                                "%s after %s",
                                result.reason(),
                                result.history().stream()
                                        .map(HistoryItem::summary)
                                        .toList())
                        .isTrue();
                assertThat(result.history())
                        .extracting(HistoryItem::summary)
                        .containsSubsequence("CLICK \"Help\"", "PRESS_KEY ESCAPE", "CLICK \"Cancel\"");
                assertThat(file).hasContent("Milk");
            }
        }
    }

    private static ElementId find(Situation situation, Predicate<Element> wanted) {
        return situation.space().reachable().stream()
                .filter(wanted)
                .findFirst()
                .orElseThrow()
                .id();
    }
}
