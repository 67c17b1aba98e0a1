package io.github.jevcua.planner.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Risk;
import io.github.jevcua.testkit.FakeControl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RowsInAFlowTest extends OnABench {
    static final String ENTER_EACH = """
              - for_each: people
                as: person
                steps:
                  - enter: {Name: "${person.Name}"}
                  - {do: click, target: Add}
                  - verify: '"Added ${person.Name}" is shown'
            """;

    @TempDir
    Path files;

    private final List<String> added = new CopyOnWriteArrayList<>();

    private Rows rows(String text) throws IOException {
        return Rows.read(Files.writeString(files.resolve("people.csv"), text));
    }

    @BeforeEach
    void build() {
        FakeControl name = window.field("Name");
        bench.button("Add", () -> {
            added.add(name.value());
            window.label("Added " + name.value());
        });
    }

    @Test
    void should_go_on_from_a_spent_budget_after_a_restart_with_the_rows_that_it_began_with() throws IOException {
        TaskView task = bench.run(Bench.flow(ENTER_EACH)
                .rows("People", rows("Name\nAda\nBob\nCy\nDee"))
                .maxActions(5));

        assertIs(TaskState.FAILED, task);
        assertThat(task.summary()).contains("budget of 5 actions", "--max-actions");
        assertThat(task.progress())
                .extracting(TaskView.Progress::done, TaskView.Progress::rows)
                .containsExactly(2, 4);
        assertThat(task.progress().secondsLeft()).isNotNull();
        bench.close();
        rows("Name\nEve");
        assertIs(TaskState.FAILED, bench.reply(task, TaskReply.Outcome.AGAIN));

        bench.tasks().setBudget(task.id(), 100, null);

        assertIs(TaskState.DONE, bench.reply(task, TaskReply.Outcome.AGAIN));
        assertThat(added).containsExactly("Ada", "Bob", "Cy", "Dee");
    }

    @Test
    void should_refuse_rows_that_do_not_fit_before_anything_runs() throws IOException {
        assertThatThrownBy(() -> Bench.flow(ENTER_EACH)
                        .rows("people", rows("Nom,Age\nAda,36"))
                        .build())
                .hasMessageContaining("uses the column \"Name\", and the rows \"people\" have \"Nom\", \"Age\"");
        assertThatThrownBy(() ->
                        Bench.flow(ENTER_EACH).rows("folk", rows("Name\nAda")).build())
                .hasMessageContaining("It takes [people]");
        assertThatThrownBy(() -> Bench.flow(ENTER_EACH).rows("people", rows("Name,Password\nAda,x1")))
                .hasMessageContaining("a secret in the column \"Password\"");
    }

    @Test
    void should_compare_numbers_as_the_file_writes_them() throws IOException {
        TaskView task = bench.run(Bench.flow("""
                          - for_each: people
                            steps:
                              - if: ${item.Fee} > 100
                                then: [enter: {Name: "${item.Fee}"}, {do: click, target: Add}]
                        """).rows("people", rows("Name;Fee\nAda;12,50\nBob;1.250\nCy;99,999")));

        assertIs(TaskState.DONE, task);
        assertThat(added).containsExactly("1.250");
    }

    @Test
    void should_join_what_each_round_has_read() throws IOException {
        TaskView task = bench.run(Bench.flow(ENTER_EACH + "      - read: {what: the Name field, into: seen}")
                .rows("people", rows("Name\nAda\nBob")));

        assertThat(bench.tasks().extracted(task.id(), "Seen").values()).containsExactly(List.of("Ada"), List.of("Bob"));
        assertThatThrownBy(() -> bench.tasks().extracted(task.id(), "other"))
                .hasMessageContaining("It has read [seen]");
    }

    @Test
    void should_keep_to_the_apps_and_risks_that_its_caller_has_left() {
        bench.runtime.allowRisks(Risk.DELETE);
        bench.button("Delete", () -> window.label("Gone"));
        String delete = "  - {do: click, target: Delete}";

        assertThat(bench.run(Bench.flow(delete).onlyApps(List.of("Notes"))).summary())
                .contains("has not allowed that app");
        assertThat(bench.run(TaskRequest.builder().flow(Flow.parse(delete)).onlyApps(List.of("Notes")))
                        .state())
                .isEqualTo(TaskState.FAILED);
        assertIs(TaskState.NEEDS_APPROVAL, bench.run(Bench.flow(delete).onlyRisks(List.of(Risk.SEND))));
        assertThat(bench.pressed).isEmpty();

        assertIs(
                TaskState.DONE,
                bench.run(Bench.flow(delete).onlyApps(List.of("shop")).onlyRisks(List.of(Risk.DELETE))));
    }
}
