package io.github.jevcua.runtime.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.HistoryItem;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Status;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.runtime.OnAFakeDesktop;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecisionLoopTest extends OnAFakeDesktop {
    @Test
    void should_fill_a_form_and_report_evidence_history_and_values() {
        FakeControl name = window.field("Name");
        window.button("Save").onClick(() -> window.label("Saved " + name.value()));
        policy.type("Name", "who").click("Save").complete("Saved Ada");
        List<RunEvent> events = new ArrayList<>();
        host.listener(events::add).listener(event -> {
            throw new IllegalStateException("a broken listener");
        });

        SubtaskResult result = run(
                subtask("A message says that Ada is saved").input("who", "Ada").read("message", "the message"));

        assertThat(result.status()).isEqualTo(Status.SUBTASK_COMPLETE);
        assertThat(result.evidence()).extracting(Evidence::element).containsExactly("text \"Saved Ada\"");
        assertThat(result.history())
                .extracting(HistoryItem::summary)
                .containsExactly("TYPE_TEXT \"Name\"", "CLICK \"Save\"");
        assertThat(result.toJson())
                .contains(
                        "\"values\":{\"message\":\"Saved Ada\"}",
                        "\"reason_code\":\"VERIFIED\"",
                        "\"state_changed\":true");
        assertThat(events)
                .extracting(event -> event.getClass().getSimpleName())
                .containsExactly("Started", "Attached", "Decided", "Acted", "Decided", "Acted", "Finished");
    }

    @Test
    void should_not_click_a_button_relabelled_while_the_model_decides() {
        FakeControl save = window.button("Save");
        policy.click("Save").whileDeciding(() -> save.name("Archive"));

        assertThat(run("done").reasonCode()).isEqualTo(ReasonCode.NO_MATCH);
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_not_click_in_a_row_that_now_belongs_to_someone_else() {
        FakeControl row = window.add(Role.LIST, "People").add(Role.LIST_ITEM, "");
        FakeControl person = row.label("Ada");
        FakeControl open = row.button("Open");
        policy.then(situation -> person.element().name().equals("Ada")
                        ? Decision.act(new Action.Click(open.id()), 1)
                        : Decision.handBack(ReasonCode.NO_MATCH, "Ada is gone"))
                .whileDeciding(() -> person.name("Bob"));

        assertThat(run("done").reason()).isEqualTo("Ada is gone");
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_not_act_behind_a_dialog_that_opened_while_the_model_decides() {
        window.button("Next");
        policy.click("Next").whileDeciding(() -> window.dialog("Update").button("Later"));

        assertThat(run("done").relevantControls()).containsExactly("dialog \"Update\"", "#e1 button \"Later\"");
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_give_up_on_a_screen_that_never_holds_still() {
        FakeControl button = window.button("0");
        policy.then(situation -> {
            button.name(button.element().name() + "0");
            return Decision.act(new Action.Click(button.id()), 1);
        });

        assertThat(run("done").reasonCode()).isEqualTo(ReasonCode.STALE);
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_refuse_whatever_was_not_offered() {
        FakeControl field = window.field("Name");
        FakeControl disabled = window.button("Go").state(State.DISABLED, true);
        List<Action> illegal = List.of(
                new Action.Click(new ElementId("nowhere")),
                new Action.Click(field.id()),
                new Action.Click(disabled.id()),
                new Action.Type(field.id(), "undeclared"),
                new Action.Press(Chord.parse("MOD+P")),
                new Action.Drag(field.id(), disabled.id()));

        for (Action action : illegal) {
            host.policy(new ScriptedPolicy().act(action));
            assertThat(run(subtask("done").input("who", "Ada")).reasonCode())
                    .as("%s", action)
                    .isEqualTo(ReasonCode.ILLEGAL_ACTION);
        }
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_succeed_on_the_last_action_of_the_budget_and_send_no_more() {
        FakeControl count = window.field("Count").value("");
        window.button("Add").onClick(() -> count.value(count.value() + "1"));
        host.maxActions(2);
        policy.click("Add").click("Add").complete("Count");
        assertThat(run("Count shows 11").complete()).isTrue();

        host.policy(new ScriptedPolicy().click("Add"));
        assertThat(run(subtask("never").maxActions(99)).reasonCode()).isEqualTo(ReasonCode.BUDGET);
        assertThat(count.value()).isEqualTo("1111");
    }

    @Test
    void should_call_it_a_stall_when_only_a_clock_changes() {
        FakeControl clock = window.label("12:00:00");
        AtomicInteger second = new AtomicInteger(10);
        window.button("Retry").onClick(() -> clock.name("12:00:" + second.incrementAndGet()));
        policy.click("Retry");

        SubtaskResult result = run("done");

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.STALLED);
        assertThat(result.history()).hasSize(2).noneMatch(HistoryItem::stateChanged);
    }

    @Test
    void should_call_it_a_stall_when_a_counter_runs_by_itself() {
        FakeControl uptime = window.label("Up for 0 s");
        window.button("Retry");
        IntStream.range(1, 1000)
                .forEach(tick ->
                        clock.schedule(Duration.ofMillis(100L * tick), () -> uptime.name("Up for " + tick + " s")));
        policy.click("Retry");

        assertThat(run("done").reasonCode()).isEqualTo(ReasonCode.STALLED);
    }

    @Test
    void should_notice_toggling_back_and_forth() {
        window.checkbox("Bold");
        policy.click("Bold");

        SubtaskResult result = run("done");

        assertThat(result.reason()).contains("circle");
        assertThat(result.actionsTaken()).isLessThan(7);
    }

    @Test
    void should_never_resend_an_action_that_threw_although_it_took_effect() {
        FakeControl cart = window.label("Cart is empty");
        window.button("Add").onClick(() -> cart.name("In the cart"));
        desktop.throwAfterNextCommand();
        policy.click("Add");

        SubtaskResult result = run("done");

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.UNKNOWN_OUTCOME);
        assertThat(result.history()).extracting(HistoryItem::effect).containsExactly(Effect.UNPROVEN);
        assertThat(pressed()).containsExactly("Add");
    }

    @Test
    void should_go_on_after_an_action_that_threw_when_the_screen_shows_its_effect() {
        window.button("Add").onClick(() -> window.label("In the cart"));
        desktop.throwAfterNextCommand();
        policy.click("Add").complete("In the cart");

        assertThat(run("It says \"In the cart\"").complete()).isTrue();
    }

    @Test
    void should_report_an_action_that_the_platform_cannot_send() {
        window.button("Go");
        desktop.refuseNextCommand("Wayland takes no input.");
        policy.click("Go");

        SubtaskResult result = run("done");

        assertThat(result.reason()).contains("Wayland");
        assertThat(result.actionsTaken()).isZero();
    }

    @Test
    void should_drive_a_dialog_that_comes_after_the_policy_gave_up() {
        window.button("Open");
        policy.click("Open")
                .click("Go")
                .whileDeciding(() -> window.dialog("Late").button("Go").onClick(() -> window.label("Gone through")))
                .complete("Gone through");

        assertThat(run("It says \"Gone through\"").complete()).isTrue();
    }

    @Test
    void should_keep_the_history_when_the_provider_fails() {
        window.checkbox("Bold");
        policy.click("Bold").then(situation -> {
            throw new IllegalStateException("Jev answered 401");
        });

        SubtaskResult result = run("done");

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.PROVIDER_ERROR);
        assertThat(result.reason()).contains("401");
        assertThat(result.history()).hasSize(1);
    }

    @Test
    void should_time_out_on_a_decider_that_never_answers() {
        window.label("Ready");
        host.policy((situation, deadline) -> new CompletableFuture<>());

        assertThat(run(subtask("done"), RunOptions.builder().timeout(Duration.ofMillis(200)))
                        .reasonCode())
                .isEqualTo(ReasonCode.TIMEOUT);
    }

    @Test
    void should_hand_back_below_the_confidence_gate() {
        FakeControl go = window.button("Go");
        policy.then(situation -> Decision.act(new Action.Click(go.id()), 0.4));
        host.confidenceGate(0.6);

        assertThat(run("done").reasonCode()).isEqualTo(ReasonCode.LOW_CONFIDENCE);
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_plan_and_send_nothing_in_a_dry_run() {
        window.button("Send");
        policy.click("Send");

        SubtaskResult result = run(subtask("done"), RunOptions.builder().dryRun(true));

        assertThat(result.plannedAction()).isEqualTo("CLICK button \"Send\"");
        assertThat(result.reason()).contains("needs approval");
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_name_fields_after_the_labels_beside_them_whatever_the_tree_order() {
        FakeControl second = window.field("").edit(field -> field.bounds(new Bounds(120, 50, 200, 30)));
        window.label("Last name").edit(label -> label.bounds(new Bounds(10, 55, 100, 20)));
        FakeControl first = window.field("").edit(field -> field.bounds(new Bounds(120, 10, 200, 30)));
        window.label("First name").edit(label -> label.bounds(new Bounds(10, 15, 100, 20)));
        policy.type("First name", "first").type("Last name", "last").complete("Last name");

        run(subtask("Last name holds Lovelace").input("first", "Ada").input("last", "Lovelace"));

        assertThat(List.of(first.value(), second.value())).containsExactly("Ada", "Lovelace");
    }

    @ParameterizedTest
    @CsvSource({"25,25,false", "500,200,true"})
    void should_read_a_table_from_its_top_by_scrolling(int size, int read, boolean cut) {
        FakeControl table = window.add(Role.TABLE, "People", Operation.SCROLL);
        List<FakeControl> cells =
                IntStream.range(0, 20).mapToObj(i -> table.add(Role.CELL, "")).toList();
        AtomicInteger top = new AtomicInteger(5);
        Runnable draw = () -> IntStream.range(0, 20)
                .forEach(i -> cells.get(i)
                        .edit(cell -> cell.name("Person " + (top.get() + i)).cell(new Element.Cell(top.get() + i, 0))));
        draw.run();
        table.on(command -> {
            int by = ((Command.Scroll) command).direction() == Direction.DOWN ? 18 : -18;
            top.set(Math.max(0, Math.min(size - 20, top.get() + by)));
            draw.run();
        });
        policy.complete("People");

        Value value = run(subtask("The table is visible").read("people", "all rows"))
                .values()
                .get("people");

        assertThat(value)
                .isEqualTo(new Value.Rows(
                        IntStream.range(0, read)
                                .mapToObj(i -> List.of("Person " + i))
                                .toList(),
                        cut));
    }
}
