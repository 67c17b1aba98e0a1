package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.internal.PrivateFiles;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.runtime.internal.memory.ControlSignature;
import io.github.jevcua.runtime.internal.memory.MemoryFolder;
import io.github.jevcua.runtime.internal.memory.Routine;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each run has a new desktop and runtime, so ids differ and only the folder is shared. */
class MemoryTest {
    @TempDir
    Path root;

    private final List<String> done = new CopyOnWriteArrayList<>();
    private final List<UnaryOperator<JevRuntime.Builder>> hostRules = new ArrayList<>();
    private int runs;

    @Test
    void should_replay_a_reordered_form_with_other_values_and_no_decider() {
        assertThat(signUp("Ada", form -> {}, false).decisions()).isEqualTo(4);

        SubtaskResult second = signUp("Grace", form -> {}, true);

        assertThat(second.reasonCode()).isEqualTo(ReasonCode.VERIFIED);
        assertThat(second.decisions()).isZero();
        assertThat(done).containsExactly("Ada true", "Grace true");
    }

    @Test
    void should_not_switch_off_a_toggle_that_is_already_on() {
        signUp("Ada", form -> {}, false);

        signUp("Grace", form -> form.get("News").state(State.CHECKED, true), false);

        assertThat(done).containsExactly("Ada true", "Grace true");
    }

    @Test
    void should_not_skip_a_toggle_that_was_on_last_time_and_should_keep_both_ways() {
        Consumer<Map<String, FakeControl>> ticked = form -> form.get("News").state(State.CHECKED, true);
        signUp("Ada", ticked, false);
        signUp("Grace", form -> {}, false);

        assertThat(signUp("Edsger", ticked, false).decisions()).isZero();
        assertThat(signUp("Barbara", form -> {}, false).decisions()).isZero();
        assertThat(done).containsExactly("Ada true", "Grace true", "Edsger true", "Barbara true");
    }

    @Test
    void should_ask_about_a_control_that_has_gained_a_twin_and_then_go_on_from_memory() {
        signUp("Ada", form -> {}, false);

        SubtaskResult second = signUp("Grace", form -> form.get("window").button("Save"), false);

        assertThat(second.reasonCode()).isEqualTo(ReasonCode.VERIFIED);
        assertThat(second.decisions()).isEqualTo(1);
    }

    @Test
    void should_not_claim_success_from_memory_beside_a_new_message() {
        signUp("Ada", form -> {}, false);

        SubtaskResult second = signUp(
                "Grace",
                form -> form.get("Save").onClick(() -> form.get("window").label("Only on this device")),
                false);

        assertThat(second.decisions()).isEqualTo(1);
    }

    @Test
    void should_forget_a_routine_that_ended_badly() {
        signUp("Ada", form -> {}, false);

        SubtaskResult failed = signUp(
                "Grace",
                form -> form.get("Save").onClick(() -> form.get("status").name("Offline")),
                false);

        assertThat(failed.reasonCode()).isEqualTo(ReasonCode.NOT_VERIFIED);
        assertThat(signUp("Edsger", form -> {}, false).decisions()).isEqualTo(4);
    }

    @Test
    void should_put_a_remembered_action_through_the_gate() {
        signUp("Ada", form -> {}, false);
        hostRules.add(host -> host.rule(Rule.ask().onControl("Save")));

        assertThat(signUp("Grace", form -> {}, false).reasonCode()).isEqualTo(ReasonCode.NEEDS_APPROVAL);
        assertThat(done).containsExactly("Ada true");
    }

    @Test
    void should_follow_an_input_to_its_row() {
        String goal = "Select the row of the airline";
        pick(goal, "Tern", "Tern", "Tern 90", "Gull 120");

        assertThat(pick(goal, "Gull", "nobody", "Tern 90", "Skua 70", "Gull 120")
                        .history())
                .hasSize(1);
        assertThat(done).containsExactly("Tern", "Gull");
    }

    @Test
    void should_ask_when_an_input_fits_two_rows() {
        String goal = "Select the row of the airline";
        pick(goal, "Tern", "Tern", "Tern 90", "Gull 120");

        assertThat(pick(goal, "Gull", "nobody", "Gull 90", "Gull 120").history())
                .isEmpty();
    }

    @Test
    void should_ask_when_the_row_lacks_a_word_of_the_goal() {
        String goal = "Select the direct flight of the airline";
        pick(goal, "Tern", "Tern", "Tern direct,90", "Gull direct,120");

        assertThat(pick(goal, "Gull", "nobody", "Tern direct,90", "Gull stopover,120")
                        .history())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Select the cheapest flight", "Select the cheapest of Tern and Gull", "Nimm den billigsten Flug"
            })
    void should_ask_again_which_is_cheapest_unless_the_screen_is_the_same(String goal) {
        pick(goal, "any", "Tern", "Tern 90", "Gull 120");

        assertThat(pick(goal, "any", "nobody", "Tern 90", "Gull 120").decisions())
                .isZero();
        pick(goal, "any", "Gull", "Tern 90", "Gull 80");
        assertThat(done).containsExactly("Tern", "Tern", "Gull");
    }

    @Test
    void should_ask_again_when_an_input_that_only_steers_has_another_value() {
        String goal = "Select the flight with the code";
        pick(goal, "TN", "Tern", "Tern 90", "Gull 120");

        pick(goal, "GL", "Gull", "Tern 90", "Gull 120");

        assertThat(done).containsExactly("Tern", "Gull");
    }

    @Test
    void should_keep_private_files_with_no_text_of_the_screen_or_the_inputs() throws IOException {
        signUp("Lovelace", form -> {}, false);

        assertThat(Files.readString(onlyFile()))
                .contains("\"version\":1")
                .doesNotContainIgnoringCase("Lovelace", "Save");
        if (PrivateFiles.isPosix(root)) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(onlyFile())))
                    .isEqualTo("rw-------");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder())))
                    .isEqualTo("rwx------");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "{\"version\":1,\"routines\":[{\"mo", "{\"version\":1,\"routines\":[{}]}", "{\"version\":2}"
            })
    void should_leave_a_damaged_or_newer_file_and_ask_the_decider(String content) throws IOException {
        signUp("Ada", form -> {}, false);
        Files.writeString(onlyFile(), content);

        assertThat(signUp("Grace", form -> {}, false).reasonCode()).isEqualTo(ReasonCode.VERIFIED);
        assertThat(onlyFile()).hasContent(content);
    }

    @Test
    void should_stay_whole_and_bounded_under_several_writers() throws IOException {
        signUp("Ada", form -> {}, false);
        String key = onlyFile().getFileName().toString().replace(".json", "");
        Routine routine = new MemoryFolder(folder()).load(key).get(0);
        for (int i = 1; i < MemoryFolder.MOST_FILES; i++) {
            Files.copy(folder().resolve(key + ".json"), folder().resolve(ControlSignature.digest(i) + ".json"));
        }

        IntStream.range(0, 200).parallel().forEach(i -> {
            MemoryFolder own = new MemoryFolder(folder());
            own.keep(key, routine);
            assertThat(own.load(key)).containsExactly(routine);
        });
        new MemoryFolder(folder()).keep(ControlSignature.digest("one more"), routine);

        assertThat(folder().toFile().list()).hasSize(MemoryFolder.MOST_FILES).contains(key + ".json");
    }

    private SubtaskResult signUp(String name, Consumer<Map<String, FakeControl>> twist, boolean reordered) {
        FakeDesktop desktop = new FakeDesktop();
        FakeControl window = open(desktop);
        Map<String, FakeControl> form = new HashMap<>(Map.of("window", window));
        List<Runnable> parts = new ArrayList<>(List.of(
                () -> form.put("Name", window.field("Name")),
                () -> form.put("News", window.checkbox("News")),
                () -> form.put("Save", window.button("Save")),
                () -> form.put("status", window.label("Ready"))));
        if (reordered) {
            Collections.reverse(parts);
        }
        parts.forEach(Runnable::run);
        form.get("Save").onClick(() -> {
            done.add(form.get("Name").value() + " " + form.get("News").element().is(State.CHECKED));
            form.get("status").name("Saved " + form.get("Name").value());
        });
        twist.accept(form);
        Subtask subtask = Subtask.builder()
                .goal("Enter the name, tick News and press Save")
                .input("name", name)
                .verify("It says \"Saved " + name + "\"")
                .build();
        return run(desktop, subtask, situation -> {
            if (form.get("Name").value().isEmpty()) {
                return Decision.act(new Action.Type(form.get("Name").id(), "name"), 1);
            }
            if (!form.get("News").element().is(State.CHECKED)) {
                return Decision.act(new Action.Click(form.get("News").id()), 1);
            }
            return form.get("status").element().name().equals("Ready")
                    ? Decision.act(new Action.Click(form.get("Save").id()), 1)
                    : Decision.complete(
                            List.of(new Claim.Shown(form.get("status").id())), 1);
        });
    }

    /** @param choice the airline that the decider would choose, if it is asked */
    private SubtaskResult pick(String goal, String input, String choice, String... rows) {
        FakeDesktop desktop = new FakeDesktop();
        FakeControl window = open(desktop);
        FakeControl status = window.label("Ready");
        FakeControl table = window.add(Role.TABLE, "Flights");
        Map<String, ElementId> buttons = new HashMap<>();
        for (String line : rows) {
            FakeControl row = table.add(Role.ROW, "");
            List<String> cells = List.of(line.split(" ", -1));
            cells.forEach(cell -> row.add(Role.CELL, cell));
            buttons.put(
                    cells.get(0),
                    row.button("Select")
                            .onClick(() -> {
                                done.add(cells.get(0));
                                status.name("Chosen");
                            })
                            .id());
        }
        Subtask subtask = Subtask.builder()
                .goal(goal)
                .input("airline", input)
                .verify("It says \"Chosen\"")
                .build();
        return run(desktop, subtask, situation -> {
            if (!situation.steps().isEmpty()) {
                return Decision.complete(List.of(new Claim.Shown(status.id())), 1);
            }
            return buttons.containsKey(choice)
                    ? Decision.act(new Action.Click(buttons.get(choice)), 1)
                    : Decision.handBack(ReasonCode.AMBIGUOUS, "Say which.");
        });
    }

    private FakeControl open(FakeDesktop desktop) {
        runs++;
        IntStream.range(0, runs).forEach(i -> desktop.open("Other", "Takes an id"));
        return desktop.open("Club", "Members");
    }

    private SubtaskResult run(FakeDesktop desktop, Subtask subtask, Function<Situation, Decision> decider) {
        JevRuntime.Builder host = JevRuntime.builder()
                .backend(desktop)
                .policy(new ScriptedPolicy().then(decider))
                .allowApps("Club")
                .memory(folder());
        for (UnaryOperator<JevRuntime.Builder> rule : hostRules) {
            host = rule.apply(host);
        }
        try (JevRuntime jev = host.build()) {
            return jev.execute(subtask);
        }
    }

    private Path folder() {
        return root.resolve("memory");
    }

    private Path onlyFile() {
        File[] files = folder().toFile().listFiles();
        assertThat(files).hasSize(1);
        return files[0].toPath();
    }
}
