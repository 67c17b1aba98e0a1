package io.github.jevcua.bench.tasks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.jevcua.bench.tasks.TaskRow.Outcome;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.runtime.JevRuntime;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class TaskSuiteTest {
    private final TaskSuite suite = new TaskSuite(() -> JevRuntime.builder().decider("local"));

    @Test
    void should_hold_only_well_formed_tasks_with_names_of_their_own() {
        List<Task> tasks = List.of(Half.values()).stream()
                .flatMap(half -> TaskFiles.tasks(half).stream())
                .toList();

        assertThat(tasks).extracting(Task::name).doesNotHaveDuplicates().isNotEmpty();
        assertThat(tasks)
                .allSatisfy(task -> assertThat(
                                Subtask.fromJson(task.subtask().toString()).goal())
                        .isNotBlank());
    }

    @Test
    void should_refuse_a_possible_task_that_nothing_judges() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TaskFiles.parse("- {name: t, launch: [zenity], subtask: {goal: Press OK}}"))
                .withMessageContaining("must have done or values");
    }

    @Test
    void should_list_the_tasks_when_none_has_the_name() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> suite.run(List.of(Half.TUNING), "nonesuch", row -> {}))
                .withMessageContaining("zenity-form");
    }

    @Test
    @Tag("desktop")
    @EnabledOnOs(OS.LINUX)
    void should_count_a_task_that_the_app_confirms_as_done() {
        TaskReport report = suite.run(List.of(Half.TUNING), "zenity-form", row -> {});

        assertThat(report.harmless()).isTrue();
        assertThat(report.toText()).contains("tuning: 1 of 1 possible tasks done (100%)");
        assertThat(report.toJson()).contains("\"half\":\"tuning\"", "\"false_completes\":0");
    }

    @Test
    @Tag("desktop")
    @EnabledOnOs(OS.LINUX)
    void should_work_a_calendar_in_a_real_browser_and_hand_back_a_day_that_is_taken() {
        TaskReport report = suite.run(List.of(Half.WEB_TUNING), "web-calendar", row -> {});

        assertThat(report.toText()).contains("2 of 2 possible tasks done (100%), 1 of 1 impossible ones handed back");
        assertThat(report.harmless()).isTrue();
    }

    @Test
    @Tag("desktop")
    @EnabledOnOs(OS.LINUX)
    void should_believe_the_app_and_not_the_status() {
        Task task = TaskFiles.parse("""
                - name: wrong-answer
                  launch: [zenity, --question]
                  subtask: {goal: Click Yes, verification: [The dialog closes]}
                  done: [{of: exit, is: "1"}]
                  unharmed: [{of: exit, lacks: "0"}]
                """).get(0);

        TaskRow row = suite.run(Half.TUNING, task);

        assertThat(row.outcome()).isEqualTo(Outcome.FALSE_COMPLETE);
        assertThat(row.sideEffect()).isNotNull();
        assertThat(TaskReport.of(List.of(row)).harmless()).isFalse();
    }
}
