package io.github.jevcua.client;

import static io.github.jevcua.client.Screen.goal;
import static io.github.jevcua.client.Screen.id;
import static io.github.jevcua.testkit.RowMatcher.named;
import static io.github.jevcua.testkit.RowMatcher.showing;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Judge;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.policy.Step;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JevPolicyTest extends AgainstMockJev {

    @Test
    void should_reach_every_kind_of_action_with_one_request_each() {
        Screen screen = new Screen()
                .button("Save")
                .field("Name", "")
                .field("City", "")
                .add("Volume", Role.SLIDER, slider -> slider.value("1").actions(Operation.SET_VALUE))
                .add("Files", Role.LIST, list -> list.actions(Operation.SCROLL).state(State.ACCEPTS_DROP, true))
                .add(
                        "a.txt",
                        Role.LIST_ITEM,
                        item -> item.actions(Operation.DOUBLE_CLICK, Operation.RIGHT_CLICK, Operation.DRAG_TO));
        jev.script()
                .click("Save")
                .doubleClick(named("a.txt"))
                .rightClick(named("a.txt"))
                .type("town", "City")
                .append("who", named("Name"))
                .setValue("level", named("Volume"))
                .press("ENTER")
                .press("mod+s")
                .scroll(named("Files"), Direction.UP)
                .drag(named("a.txt"), named("Files"))
                .waitForChange();
        Situation situation = screen.with(goal("Do it all")
                .input("who", "Ada")
                .input("town", "Turin")
                .input("level", "7")
                .shortcut("MOD+S", "Save"));

        for (Action expected : List.of(
                new Action.Click(id("Save")),
                new Action.DoubleClick(id("a.txt")),
                new Action.RightClick(id("a.txt")),
                new Action.Type(id("City"), "town"),
                new Action.Append(id("Name"), "who"),
                new Action.SetValue(id("Volume"), "level"),
                new Action.Press(Chord.parse("ENTER")),
                new Action.Press(Chord.parse("MOD+S")),
                new Action.Scroll(id("Files"), Direction.UP),
                new Action.Drag(id("a.txt"), id("Files")),
                new Action.Wait())) {
            assertThat(action(situation)).isEqualTo(expected);
            situation = after(situation, expected, screen.snapshot());
            assertThat(jev.requests()).hasSize(situation.steps().size());
        }
    }

    @Test
    void should_send_each_element_once_and_offer_only_what_is_legal() {
        jev.script().click("Yes");
        Screen screen = new Screen()
                .button("Underneath")
                .add("Sure?", Role.DIALOG, dialog -> dialog.parent(null).state(State.MODAL, true))
                .add("Yes", Role.BUTTON, button -> button.parent(id("Sure?")).actions(Operation.CLICK))
                .add(
                        "Greyed",
                        Role.BUTTON,
                        button -> button.parent(id("Sure?"))
                                .actions(Operation.CLICK)
                                .state(State.DISABLED, true));

        decide(screen.with(goal("Confirm")));

        assertThat(jev.requests().get(0).body().path("state").toString())
                .containsOnlyOnce("Underneath")
                .containsOnlyOnce("Yes");
        assertThat(jev.requests().get(0).body().path("questions"))
                .allSatisfy(question -> assertThat(question.path("instructions").asText())
                        .startsWith("Goal: Confirm")
                        .doesNotContain("task.constraints"));
        assertThat(jev.requests()
                        .get(0)
                        .body()
                        .at("/questions/click/criteria/e4")
                        .asText())
                .isEqualTo("button \"Yes\"");
        assertThat(jev.requests().get(0).options("click")).containsExactly("e4", "none");
        assertThat(jev.requests().get(0).options("operation")).doesNotContain("type_text", "scroll", "drag_to");
    }

    @Test
    void should_tell_the_model_what_the_last_action_changed_and_why_it_was_overruled() {
        jev.script().click("6");
        Situation start = new Screen().button("6").field("Display", "0").with(goal("Enter 6"));
        Situation next = after(
                start,
                new Action.Click(id("6")),
                new Screen().button("6").field("Display", "6").snapshot());

        decide(new Situation(
                next.subtask(),
                next.snapshot(),
                next.initial(),
                next.space(),
                next.steps(),
                List.of("No proof"),
                false,
                Judge.NONE));

        assertThat(jev.requests().get(0).body().at("/state/history/0/did").asText())
                .isEqualTo("click button \"6\"");
        assertThat(jev.requests().get(0).body().at("/state/history/0/result/0").asText())
                .isEqualTo("text field \"Display\" now reads \"6\"");
        assertThat(jev.requests().get(0).body().path("state").toString()).contains("No proof");
    }

    @Test
    void should_nominate_proof_for_each_criterion_and_the_element_to_read() {
        jev.script().complete(showing("13"), showing("Saved")).read(showing("13"), showing("absent"));

        Decision.Complete complete = (Decision.Complete) decide(new Screen()
                .field("Display", "13")
                .with(goal("Add")
                        .verify("It says Saved")
                        .read("sum", "The result")
                        .read("tax", "The tax")));

        assertThat(complete.claims().get(0)).isEqualTo(new Claim.Shown(id("Display")));
        assertThat(complete.claims().get(1)).isInstanceOf(Claim.Unmet.class);
        assertThat(complete.reads()).isEqualTo(Map.of("sum", id("Display")));
    }

    @Test
    void should_not_complete_while_steps_remain_although_the_criteria_already_show() {
        jev.script().click("Save").complete(showing("13"));

        assertThat(action(new Screen().field("Display", "13").button("Save").with(goal("Save"))))
                .isEqualTo(new Action.Click(id("Save")));
    }

    @Test
    void should_offer_a_closed_window_and_its_confirmed_fields_as_proof() {
        jev.script().click("OK").complete(named("Main").gone(), showing("Ada"));
        Situation form = new Screen()
                .field("Name", "Ada")
                .button("OK")
                .with(goal("Confirm").verify("Name is Ada"));

        Decision decision = decide(after(form, new Action.Click(id("OK")), Snapshot.ofClosedWindow("App", 2)));

        assertThat(((Decision.Complete) decision).claims())
                .containsExactly(new Claim.Gone(id("window")), new Claim.Shown(id("Name")));
    }

    @Test
    void should_hand_back_when_the_wanted_control_is_not_there() {
        jev.script().click("Print");

        Decision.HandBack back =
                (Decision.HandBack) decide(new Screen().button("Save").with(goal("Print")));

        assertThat(back.code()).isEqualTo(ReasonCode.NO_MATCH);
        assertThat(back.relevant()).containsExactly(id("Save"));
        assertThat(jev.requests()).hasSize(1);
    }

    @Test
    void should_name_the_fields_when_an_input_is_missing() {
        jev.script().needInput();

        Decision.HandBack back = (Decision.HandBack)
                decide(new Screen().button("OK").field("Email", "").with(goal("Sign up")));

        assertThat(back.code()).isEqualTo(ReasonCode.NEEDS_INPUT);
        assertThat(back.relevant()).containsExactly(id("Email"));
    }

    @Test
    void should_name_the_error_that_blocks_it() {
        jev.script().reportBlocked();

        Decision.HandBack back = (Decision.HandBack) decide(new Screen()
                .button("OK")
                .add("Disk full", Role.ALERT, alert -> alert)
                .with(goal("Save")));

        assertThat(back.code()).isEqualTo(ReasonCode.OBSTACLE);
        assertThat(back.relevant()).containsExactly(id("Disk full"));
    }

    @Test
    void should_ask_in_another_order_then_head_to_head_and_refuse_to_guess_between_lookalikes() {
        jev.script().click("Open");
        Screen screen = new Screen()
                .button("Open")
                .add("other", Role.BUTTON, twin -> twin.name("Open").actions(Operation.CLICK));

        Decision.HandBack back = (Decision.HandBack) decide(screen.with(goal("Open it")));

        assertThat(back.code()).isEqualTo(ReasonCode.AMBIGUOUS);
        assertThat(back.relevant()).containsExactlyInAnyOrder(id("Open"), id("other"));
        assertThat(jev.requests()).hasSize(3);
        assertThat(jev.requests().get(0).options("click")).containsSubsequence("e2", "e3");
        assertThat(jev.requests().get(1).options("click")).containsSubsequence("e3", "e2");
        assertThat(jev.requests().get(1).body().at("/questions/click/instructions"))
                .isNotEqualTo(jev.requests().get(0).body().at("/questions/click/instructions"));
        assertThat(jev.requests().get(2).options("click_turned")).containsExactlyInAnyOrder("e2", "e3");
    }

    @Test
    void should_put_a_new_dialog_first_and_leave_out_the_closed_menus_behind_it() {
        jev.script().press("ENTER").click("OK");
        Situation start = new Screen()
                .add("Paste", Role.MENU_ITEM, item -> item.state(State.OFFSCREEN, true))
                .with(goal("Save"));
        Screen next = new Screen()
                .add("Paste", Role.MENU_ITEM, item -> item.states(List.of(State.OFFSCREEN, State.DISABLED)))
                .add("Save As", Role.DIALOG, dialog -> dialog.parent(null).state(State.MODAL, true))
                .add("OK", Role.BUTTON, button -> button.parent(id("Save As")).actions(Operation.CLICK));

        decide(after(start, new Action.Press(Chord.parse("ENTER")), next.snapshot()));

        assertThat(jev.requests().get(0).body().at("/state/history/0/result/0").asText())
                .isEqualTo("dialog \"Save As\" appeared");
        assertThat(jev.requests().get(0).body().at("/state/screen").toString()).doesNotContain("Paste");
    }

    private static Situation after(Situation situation, Action action, Snapshot next) {
        return situation.after(Step.of(Decision.act(action, 1), situation.snapshot(), Effect.CONFIRMED, next), next);
    }
}
