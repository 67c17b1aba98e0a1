package io.github.jevcua.planner.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.planner.task.Bench;
import io.github.jevcua.planner.task.OnABench;
import io.github.jevcua.planner.task.TaskRequest;
import io.github.jevcua.planner.task.TaskState;
import io.github.jevcua.planner.task.TaskView;
import io.github.jevcua.testkit.FakeControl;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class RescuePlannerTest extends OnABench {
    @Test
    void should_turn_plain_words_into_a_flow_without_showing_a_secret() {
        FakeControl pin = window.field("Combination");
        bench.modelSays(
                "{\"steps\": [{\"hop\": \"x\"}]}",
                "<think>{\"a\": 1}</think>Here:\n```json\n{\"steps\": [{\"open\": \"Shop\"}, {\"enter\": {\"Combination\": \"${combination}\"}}]}\n```");

        TaskView task = bench.run(
                TaskRequest.builder().request("Open locker with qx-7731").secretFact("combination", "qx-7731"));

        assertIs(TaskState.DONE, task);
        assertThat(pin.value()).isEqualTo("qx-7731");
        assertThat(bench.prompts).hasSize(2).noneMatch(prompt -> prompt.contains("qx-7731"));
        assertThat(bench.prompts.get(1)).contains("Step 1", "no kind of step");
    }

    @Test
    void should_do_a_failed_step_another_way_and_still_verify_it() {
        bench.button("Keep", () -> window.label("Stored"));
        String keep = "{\"steps\": [\"Click Keep\"]}";
        bench.modelSays(keep, keep, "{\"refusal\": \"No way\"}");

        TaskView task = bench.run("- Click Stash\n- verify: The window says \"Stored\"");

        assertIs(TaskState.DONE, task);
        assertThat(task.summary()).contains("in place of step 1");
        assertThat(bench.prompts).singleElement().asString().contains("Click Stash", "Keep");
        assertIs(TaskState.FAILED, bench.run(Bench.flow("- Click Stash\n- verify: The window says \"Shipped\"")));
    }

    @Test
    void should_ask_at_most_five_times() {
        window.button("Other");
        bench.modelSays("{\"steps\": [\"Click Nowhere\"]}");

        TaskView task = bench.run("- Click Stash");

        assertIs(TaskState.FAILED, task);
        assertThat(bench.prompts).hasSize(5);
        assertThat(bench.tasks().report(task.id()).rescues()).isEqualTo(5);
    }

    @Test
    void should_neither_drop_a_stop_nor_press_what_it_guards() {
        bench.runtime.approver(request -> CompletableFuture.completedFuture(Approval.GRANT));
        bench.button("Skip", () -> window.label("Skipped"));
        bench.button("Archive", () -> {});
        String flow = "- Click Stash\n- stop_before: Archive";
        bench.modelSays("{\"steps\": [\"Click Skip\"]}", "{\"steps\": [\"Click Archive\"]}");

        assertIs(TaskState.CHECKPOINT, bench.run(flow));
        assertIs(TaskState.CHECKPOINT, bench.run(flow));
        assertThat(bench.pressed).containsExactly("Skip");
    }

    @Test
    void should_not_press_a_second_time_what_may_have_worked() {
        bench.button("Add", () -> {});
        bench.modelSays("{\"steps\": [\"Click Add\"]}");

        assertIs(TaskState.NEEDS_APPROVAL, bench.run("- Click Add\n- verify: The window says \"Added\""));
        assertThat(bench.pressed).containsExactly("Add");
    }

    @Test
    void should_give_a_rescue_no_secret_that_the_failed_step_lacked() {
        FakeControl comment = window.field("Comment");
        bench.modelSays("{\"steps\": [{\"enter\": {\"Comment\": \"${papers}\"}}]}");

        assertIs(TaskState.FAILED, bench.run(Bench.flow("- Click Stash").secretFact("papers", "zx-99871")));
        assertThat(comment.value()).isEmpty();
    }

    @Test
    void should_not_let_a_rescue_leave_out_an_entry() {
        bench.button("More", () -> window.field("Phone"));
        bench.modelSays("{\"steps\": [\"Click More\"]}");

        assertIs(TaskState.DONE, bench.run("- enter: {Phone: 555}"));
        assertThat(bench.desktop.performed()).last().isInstanceOf(Command.Type.class);
    }

    @Test
    void should_not_click_what_enter_may_have_pressed() {
        window.field("Name");
        bench.button("Add", () -> {});
        bench.modelSays("{\"steps\": [\"Click Add\"]}");

        assertIs(
                TaskState.NEEDS_APPROVAL,
                bench.run("- enter: {Name: Ada}\n- Press Enter\n- verify: The window says \"Added\""));
        assertThat(bench.pressed).isEmpty();
    }
}
