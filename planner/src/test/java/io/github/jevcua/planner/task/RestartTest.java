package io.github.jevcua.planner.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Role;
import io.github.jevcua.planner.task.TaskReply.Outcome;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.FakeControl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RestartTest extends OnABench {
    private static final String ROWS = """
            - for_each: names
              steps:
                - enter: {Name: ${item}}
                - Click Add
            """;

    private final List<String> added = new CopyOnWriteArrayList<>();

    @ParameterizedTest
    @EnumSource(Outcome.class)
    void should_ask_about_an_action_that_a_kill_left_unknown(Outcome outcome) throws IOException {
        FakeControl name = form(window);
        TaskView task = bench.run(Bench.flow(ROWS).fact("names", "[\"Ada\", \"Bo\", \"Cy\"]"));
        bench.killAfter(task, "\"Sending\",\"step\":\"1.row 2.2\"");
        added.clear();
        name.value("Bo");

        assertThat(bench.tasks().list())
                .extracting(TaskView::summary)
                .singleElement()
                .asString()
                .contains("interrupted");
        TaskView asked = bench.reply(task, TaskReply.builder());
        assertIs(TaskState.NEEDS_INPUT, asked);
        assertThat(asked.step()).isEqualTo("1.row 2.2");
        assertThat(added).isEmpty();
        assertThatThrownBy(() -> bench.reply(task, TaskReply.builder())).hasMessageContaining("[done, again]");

        TaskView done = bench.reply(task, outcome);
        assertIs(TaskState.DONE, done);
        assertThat(added).isEqualTo(outcome == Outcome.DONE ? List.of("Cy") : List.of("Bo", "Cy"));
        assertThat(done.summary().contains("caller's word")).isEqualTo(outcome == Outcome.DONE);
    }

    @Test
    void should_type_again_only_what_went_with_a_window_that_closed() throws IOException {
        form(window);
        TaskView task = bench.run(Bench.flow(ROWS).fact("names", "[\"Ada\", \"Bo\"]"));
        bench.killAfter(task, "\"Finished\",\"step\":\"1.row 2.1\"");
        added.clear();
        window.remove();
        bench.desktop.install("Shop", this::form);

        assertIs(TaskState.DONE, bench.reply(task, TaskReply.builder()));
        assertThat(added).containsExactly("Bo");
    }

    @ParameterizedTest
    @EnumSource(Outcome.class)
    void should_not_take_rows_for_saved_that_a_later_step_saves(Outcome outcome) throws IOException {
        form(window);
        window.button("Finish");
        TaskView task = bench.run(Bench.flow(ROWS + "- Click Finish").fact("names", "[\"Ada\", \"Bo\", \"Cy\"]"));
        bench.killAfter(task, "\"Finished\",\"step\":\"1.row 3.1\"");
        added.clear();
        window.remove();
        bench.desktop.install("Shop", anew -> {
            form(anew);
            anew.button("Finish");
        });

        assertThat(bench.reply(task, TaskReply.builder()).summary())
                .contains("1.row 1 to 1.row 2", "may not have saved");
        assertIs(TaskState.DONE, bench.reply(task, outcome));
        assertThat(added).isEqualTo(outcome == Outcome.DONE ? List.of("Cy") : List.of("Ada", "Bo", "Cy"));
    }

    @Test
    void should_type_again_what_was_entered_before_a_loop() throws IOException {
        form(window);
        window.field("Project");
        TaskView task =
                bench.run(Bench.flow("- enter: {Project: Roof}\n" + ROWS).fact("names", "[\"Ada\", \"Bo\"]"));
        bench.killAfter(task, "\"Finished\",\"step\":\"2.row 1.2\"");
        window.remove();
        List<FakeControl> project = new ArrayList<>();
        bench.desktop.install("Shop", anew -> {
            form(anew);
            project.add(anew.field("Project"));
        });

        assertIs(TaskState.DONE, bench.reply(task, TaskReply.builder()));
        assertThat(project.get(0).value()).isEqualTo("Roof");
    }

    @Test
    void should_read_a_status_without_touching_the_lock() throws IOException {
        TaskView task = bench.run("- enter: {Name: ${name}}");
        bench.close();
        Path lock = Path.of(bench.file(task) + ".lock");
        Files.delete(lock);

        assertThat(bench.tasks().list()).containsExactly(task);
        assertThat(lock).doesNotExist();
    }

    @Test
    void should_ask_before_it_repeats_presses_in_a_new_window() throws IOException {
        form(window);
        TaskView task = bench.run("- enter: {Name: Ada}\n- Click Add\n- enter: {Name: Bo}");
        bench.killAfter(task, "\"Finished\",\"step\":\"2\"");
        window.remove();
        bench.desktop.install("Shop", this::form);

        assertThat(bench.reply(task, TaskReply.builder()).summary()).contains("opened anew", "steps 1, 2");
        assertIs(TaskState.DONE, bench.reply(task, Outcome.DONE));
        assertThat(added).containsExactly("Ada");
    }

    @Test
    void should_keep_reports_and_ask_again_for_secrets() throws IOException {
        window.add(Role.TEXT_FIELD, "Total").value("12");
        FakeControl passport = window.field("Papers");
        TaskView task =
                bench.run(Bench.flow("- read: {what: the Total field, into: total}\n- enter: {Papers: ${papers}}")
                        .request("My passport is zx-99871")
                        .secretFact("papers", "zx-99871"));
        TaskReport report = bench.tasks().report(task.id());
        bench.close();

        assertThat(bench.tasks().report(task.id())).isEqualTo(report);
        assertThat(bench.stored(task)).doesNotContain("zx-99871");

        bench.killAfter(task, "\"Finished\",\"step\":\"1\"");
        passport.value("");
        assertThat(bench.reply(task, TaskReply.builder()).fields()).containsExactly("papers");
        assertIs(TaskState.DONE, bench.reply(task, TaskReply.builder().input("papers", "zx-99871")));
        assertThat(passport.value()).isEqualTo("zx-99871");
        assertThat(bench.stored(task)).doesNotContain("zx-99871");
    }

    @Test
    void should_let_one_program_at_a_time_hold_a_task() {
        TaskView task = bench.run("- enter: {Name: ${name}}");

        try (JevRuntime jev = bench.runtime.build();
                Tasks other = Tasks.builder()
                        .runtime(jev)
                        .folder(bench.file(task).getParent())
                        .build()) {
            assertThat(other.await(task.id(), Duration.ZERO)).isEqualTo(task);
            assertThatThrownBy(() -> other.resume(task.id(), TaskReply.builder().build()))
                    .hasMessageContaining("Another program");
            other.cancel(task.id());
        }
        assertThatThrownBy(() -> bench.reply(task, TaskReply.builder().input("name", "Ada")))
                .hasMessageContaining("failed");
    }

    @Test
    void should_name_a_file_that_it_cannot_read_and_keep_it() throws IOException {
        TaskView task = bench.run("- enter: {Name: ${name}}");
        bench.close();
        Files.writeString(bench.file(task), bench.stored(task).replaceFirst("\"version\":2", "\"version\":3"));

        assertThatThrownBy(() ->
                        bench.tasks().resume(task.id(), TaskReply.builder().build()))
                .hasMessageContaining("format version 3");
        assertThat(bench.tasks().list())
                .singleElement()
                .extracting(TaskView::state)
                .isEqualTo(TaskState.FAILED);
        assertThat(bench.stored(task)).contains("\"version\":3");
        assertThatThrownBy(() -> bench.tasks().report("../../etc/passwd")).hasMessageContaining("There is no task");
    }

    @Test
    void should_not_look_at_an_app_that_may_show_a_secret_which_a_restart_lost() throws IOException {
        window.field("Papers");
        TaskView task =
                bench.run(Bench.flow("- enter: {Papers: ${papers}}\n- read: {what: the Papers field, into: shown}")
                        .secretFact("papers", "zx-99871"));
        bench.killAfter(task, "\"Finished\",\"step\":\"1\"");

        assertThat(bench.reply(task, TaskReply.builder()).fields()).containsExactly("papers");
        assertIs(TaskState.DONE, bench.reply(task, TaskReply.builder().input("papers", "zx-99871")));
        assertThat(bench.stored(task)).doesNotContain("zx-99871");
    }

    @Test
    void should_read_again_what_it_read_from_work_that_is_repeated() throws IOException {
        form(window);
        window.field("Receipt").value("R-1");
        TaskView task = bench.run("- Click Add\n- read: {what: the Receipt field, into: receipt}\n- enter: {Name: Bo}");
        bench.killAfter(task, "\"Finished\",\"step\":\"2\"");
        window.remove();
        bench.desktop.install("Shop", anew -> {
            form(anew);
            anew.field("Receipt").value("R-2");
        });
        bench.reply(task, TaskReply.builder());

        assertThat(bench.reply(task, Outcome.AGAIN).output()).hasToString("{\"receipt\":\"R-2\"}");
    }

    private FakeControl form(FakeControl in) {
        FakeControl name = in.field("Name");
        in.button("Add").onClick(() -> {
            added.add(name.value());
            name.value("");
        });
        return name;
    }
}
