package io.github.jevcua.planner.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.planner.task.TaskReply.Outcome;
import io.github.jevcua.testkit.FakeControl;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PausesTest extends OnABench {
    @Test
    void should_ask_for_every_missing_fact_before_it_acts() {
        FakeControl name = window.field("Name");
        FakeControl phone = window.field("Phone");

        TaskView task = bench.run("- enter: {Name: ${name}}\n- enter: {Phone: ${phone}}");

        assertIs(TaskState.NEEDS_INPUT, task);
        assertThat(task.fields()).containsExactly("name", "phone");
        assertThat(task.next()).containsExactly(TaskCall.CONTINUE, TaskCall.CANCEL);
        assertThat(bench.desktop.performed()).isEmpty();
        assertThatThrownBy(() -> bench.reply(task, TaskReply.builder().input("age", "3")))
                .hasMessageContaining("[name, phone]");
        assertIs(
                TaskState.DONE,
                bench.reply(task, TaskReply.builder().input(" NAME", "Ada").input("phone", "555")));
        assertThat(name.value() + phone.value()).isEqualTo("Ada555");
    }

    @Test
    void should_pause_for_a_one_time_code_and_never_store_it() throws IOException {
        bench.button("Continue", () -> {
            FakeControl check = window.dialog("Check");
            FakeControl code = check.field("Verification code");
            check.button("Verify").onClick(() -> {
                check.remove();
                window.label("Welcome " + code.value());
                bench.button("Finish", () -> {});
            });
        });

        TaskView task = bench.run("- Click Continue\n- Click Finish");

        assertIs(TaskState.NEEDS_HUMAN, task);
        assertThat(task.fields()).containsExactly("code");
        assertIs(TaskState.DONE, bench.reply(task, TaskReply.builder().input("code", "zq-4815")));
        assertThat(bench.pressed).containsExactly("Continue", "Finish");
        assertThat(bench.stored(task)).doesNotContain("zq-4815");
    }

    @Test
    void should_not_press_again_what_led_to_a_captcha() {
        AtomicReference<FakeControl> captcha = new AtomicReference<>();
        bench.button("Next", () -> captcha.set(window.checkbox("I'm not a robot")));

        TaskView task = bench.run("- Click Next\n- verify: The window says \"Welcome\"");
        assertIs(TaskState.NEEDS_HUMAN, task);
        captcha.get().remove();
        window.label("Welcome");

        assertIs(TaskState.DONE, bench.reply(task, TaskReply.builder()));
        assertThat(bench.pressed).containsExactly("Next");
    }

    @Test
    void should_pause_at_a_login() {
        window.field("Password").state(State.PASSWORD, true);
        bench.button("Sign in", () -> {});

        TaskView task = bench.run("- Click Orders");

        assertIs(TaskState.NEEDS_HUMAN, task);
        assertThat(task.summary()).contains("a login");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Click Proceed", "stop_before: Proceed", "stop_before: Pay", "Click Pay now"})
    void should_stop_before_money_moves_whatever_the_host_allows(String last) {
        bench.runtime.allowRisks(Risk.PURCHASE).approver(request -> CompletableFuture.completedFuture(Approval.GRANT));
        window.field("Card number");
        bench.button("Proceed", () -> {});

        assertIs(TaskState.CHECKPOINT, bench.run("- " + last));
        assertThat(bench.pressed).isEmpty();
    }

    @Test
    void should_pass_a_checkpoint_once_on_the_hosts_approval() {
        bench.button("Archive", () -> window.label("Archived"));

        TaskView task = bench.run("- stop_before: Archive\n- verify: The window says \"Archived\"");
        assertIs(TaskState.CHECKPOINT, task);
        assertThat(bench.pressed).isEmpty();

        assertIs(TaskState.DONE, bench.settled(bench.tasks().approve(task.id(), Approval.GRANT)));
        assertThat(bench.pressed).containsExactly("Archive");
    }

    @Test
    void should_hold_an_approval_to_the_screen_that_it_was_given_for_across_a_restart() {
        FakeControl total = window.label("Total 10");
        bench.button("Pay", () -> {});
        TaskView task = bench.run("- Click Pay");
        bench.close();
        total.name("Total 900");

        assertIs(TaskState.CHECKPOINT, bench.settled(bench.tasks().approve(task.id(), Approval.GRANT)));
        assertThat(bench.pressed).isEmpty();
        bench.close();
        assertIs(TaskState.DONE, bench.settled(bench.tasks().approve(task.id(), Approval.GRANT)));
        assertThat(bench.pressed).containsExactly("Pay");
    }

    @Test
    void should_go_on_from_the_middle_of_a_step_once_the_hosts_approver_answers() {
        CompletableFuture<Approval> answer = new CompletableFuture<>();
        CountDownLatch sent = new CountDownLatch(1);
        bench.runtime.approver(request -> answer);
        bench.button("Attach", () -> window.label("Attached"));
        bench.button("Send", sent::countDown);

        TaskView task = bench.run("- Click Attach, then click Send");
        assertIs(TaskState.NEEDS_APPROVAL, task);
        answer.complete(Approval.GRANT);

        assertThat(CompletableFuture.supplyAsync(() -> awaited(sent)))
                .succeedsWithin(Bench.PATIENCE)
                .isEqualTo(true);
        assertIs(TaskState.DONE, bench.settled(task));
        assertThat(bench.pressed).containsExactly("Attach", "Send");
    }

    @Test
    void should_end_for_good_when_declined_or_cancelled() {
        bench.button("Send", () -> {});
        TaskView declined = bench.tasks().approve(bench.run("- Click Send").id(), Approval.DENY);
        TaskView cancelled = bench.tasks().cancel(bench.run("- Click Send").id());
        TaskView waiting = bench.tasks()
                .cancel(bench.tasks()
                        .start(Bench.flow("- wait_for: The window says \"Never\"")
                                .build())
                        .id());

        assertThat(List.of(declined, cancelled, bench.settled(waiting))).allSatisfy(task -> {
            assertIs(TaskState.FAILED, task);
            assertThatThrownBy(() -> bench.reply(task, Outcome.AGAIN)).hasMessageContaining("nothing to continue");
        });
        assertThat(bench.pressed).isEmpty();
    }

    @Test
    void should_not_refill_the_budget_at_a_pause_or_a_restart() {
        window.field("Name");
        Stream.of("One", "Two", "Three").forEach(name -> bench.button(name, () -> window.label(name + " done")));
        TaskView task = bench.run(Bench.flow("""
                - Click One
                - if: {condition: The window says "One done", then: [{enter: {Name: ${name}}}]}
                - Click Two
                - Click Three
                """).maxActions(3));
        assertIs(TaskState.NEEDS_INPUT, task);
        bench.close();

        assertThat(bench.reply(task, TaskReply.builder().input("name", "Ada")).summary())
                .contains("budget of 3 actions");
        assertThat(bench.pressed).containsExactly("One", "Two");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- enter: {Voucher: SUN}\n- Press Enter\n- stop_before: Finalise stay",
                "- enter: {Voucher: SUN}\n- Press Enter\n- stop_before: Click the \"Finalise stay\" button",
                "- Click ${label}\n- stop_before: ${label}"
            })
    void should_guard_what_a_stop_names_at_every_step(String flow) {
        bench.runtime.approver(request -> CompletableFuture.completedFuture(Approval.GRANT));
        window.field("Voucher");
        bench.button("Finalise stay", () -> {});

        TaskView task = bench.run(Bench.flow(flow).fact("label", "Finalise stay"));

        assertIs(TaskState.CHECKPOINT, task);
        assertThat(task.step()).isEqualTo(String.valueOf(flow.lines().count() - 1));
        assertThat(bench.pressed).isEmpty();
    }

    @Test
    void should_press_a_stops_label_unasked_only_at_an_earlier_step_that_spells_it_out() {
        bench.button("Continue", () -> window.label("Page " + bench.pressed.size()));

        TaskView task = bench.run("- Click Continue\n- stop_before: Continue\n- Click Continue");

        assertThat(task.step()).isEqualTo("2");
        assertIs(TaskState.CHECKPOINT, bench.reply(task, Outcome.DONE));
        assertThat(bench.pressed).containsExactly("Continue");
    }

    @ParameterizedTest
    @CsvSource({
        "€240 will be charged to your account, CHECKPOINT",
        "Visa ending in 4242, CHECKPOINT",
        "You won't be charged yet, DONE"
    })
    void should_stop_where_a_page_announces_a_charge(String notice, TaskState state) {
        FakeControl page = window.add(Role.DOCUMENT, "Review");
        page.label(notice);
        page.button("Proceed").onClick(() -> page.label("Thank you"));

        assertIs(state, bench.run("- Click Proceed"));
    }

    private static boolean awaited(CountDownLatch latch) {
        try {
            return latch.await(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
