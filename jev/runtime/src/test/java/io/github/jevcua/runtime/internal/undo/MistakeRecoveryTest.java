package io.github.jevcua.runtime.internal.undo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.HistoryItem;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.runtime.Activity;
import io.github.jevcua.runtime.OnAFakeDesktop;
import io.github.jevcua.runtime.Rule;
import io.github.jevcua.testkit.FakeControl;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MistakeRecoveryTest extends OnAFakeDesktop {
    private final FakeControl status = window.label("Ready");
    private final FakeControl save = window.button("Save").onClick(() -> status.name("Saved"));
    private final List<Situation> seen = new ArrayList<>();

    @Test
    void should_close_a_wrong_dialog_ban_its_button_and_take_the_runner_up() {
        FakeControl about = window.button("About").onClick(() -> dialog("About Notes"));

        SubtaskResult result = runRegretting(new Action.Click(about.id()));

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.VERIFIED);
        assertThat(result.history())
                .extracting(HistoryItem::summary)
                .containsExactly("CLICK \"About\"", "PRESS_KEY ESCAPE", "CLICK \"Save\"");
        assertThat(seen.get(2).objections()).singleElement().asString().contains("About", "undone");
        assertThat(seen.get(3).space().offers(new Action.Click(about.id())))
                .as("on a later screen")
                .isTrue();
    }

    @Test
    void should_switch_a_wrong_toggle_back() {
        FakeControl wrap = window.checkbox("Wrap");

        assertThat(runRegretting(new Action.Click(wrap.id())).reasonCode()).isEqualTo(ReasonCode.VERIFIED);
        assertThat(wrap.element().is(State.CHECKED)).isFalse();
    }

    @Test
    void should_choose_the_earlier_radio_button_again() {
        FakeControl small = window.add(Role.RADIO, "Small", Operation.CLICK).state(State.CHECKED, true);
        FakeControl large = window.add(Role.RADIO, "Large", Operation.CLICK);
        small.onClick(() -> choose(small, large));
        large.onClick(() -> choose(large, small));

        runRegretting(new Action.Click(large.id()));

        assertThat(pressed()).containsExactly("Large", "Small", "Save");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Lovelace"})
    void should_put_back_what_a_wrong_field_held(String held) {
        FakeControl surname = window.field("Surname").value(held);

        assertThat(runRegretting(new Action.Type(surname.id(), "name")).reasonCode())
                .isEqualTo(ReasonCode.VERIFIED);
        assertThat(surname.value()).isEqualTo(held);
    }

    @ParameterizedTest
    @ValueSource(strings = {"${secret:pin}", "my pin is 90210"})
    void should_not_retype_text_that_is_or_stands_for_a_secret(String held) {
        host.secrets(SecretSource.of(Map.of("pin", "90210")));

        assertNotUndone(new Action.Type(window.field("Note").value(held).id(), "name"));
    }

    @Test
    void should_not_retype_a_document() {
        host.allowRisks(Risk.OVERWRITE);
        assertNotUndone(new Action.Type(
                window.field("Body")
                        .state(State.MULTILINE, true)
                        .value("Dear Sir")
                        .id(),
                "name"));
    }

    @Test
    void should_not_undo_a_risky_action() {
        host.allowRisks(Risk.DELETE);

        assertNotUndone(new Action.Click(
                window.button("Delete").onClick(() -> dialog("Deleted")).id()));
    }

    @Test
    void should_not_undo_an_action_of_unknown_outcome() {
        desktop.throwAfterNextCommand();

        assertNotUndone(new Action.Click(window.checkbox("Wrap").id()));
    }

    @Test
    void should_not_call_it_undone_when_the_action_did_more_than_open_a_dialog() {
        assertNotUndone(new Action.Click(window.button("Add")
                .onClick(() -> {
                    window.label("New row");
                    dialog("Added");
                })
                .id()));
    }

    @Test
    void should_not_undo_where_the_host_forbids_the_way_back() {
        host.rule(Rule.deny().when(Activity.KEY));

        assertNotUndone(new Action.Click(
                window.button("About").onClick(() -> dialog("About")).id()));
    }

    @Test
    void should_not_close_a_dialog_that_a_person_has_begun_to_fill_in() {
        AtomicReference<FakeControl> note = new AtomicReference<>();
        window.button("Feedback").onClick(() -> note.set(dialog("Feedback").field("Note")));
        policy.click("Feedback").then(situation -> {
            if (policy.seen().size() == 2) {
                note.get().value("My own words");
            }
            return Decision.undo(1);
        });
        // The person types once the dialog has settled.
        host.listener(event -> {
            if (event instanceof RunEvent.Acted) {
                note.get().value("My own words, continued");
            }
        });

        assertThat(run("It says Saved").reasonCode()).isEqualTo(ReasonCode.ILLEGAL_ACTION);
        assertThat(pressed()).containsExactly("Feedback");
    }

    @Test
    void should_hand_back_when_the_undo_does_not_restore_the_screen() {
        FakeControl lock = window.checkbox("Lock");
        lock.onClick(() -> lock.state(State.CHECKED, true));

        assertThat(runRegretting(new Action.Click(lock.id())).reasonCode()).isEqualTo(ReasonCode.ACTION_FAILED);
        assertThat(pressed()).containsExactly("Lock", "Lock");
    }

    @Test
    void should_not_take_an_old_message_that_an_undo_brought_back_as_proof() {
        status.name("Saved");
        FakeControl wrap = window.checkbox("Wrap");
        wrap.onClick(() -> status.name(wrap.element().is(State.CHECKED) ? "Modified" : "Saved"));

        assertThat(runRegretting(new Action.Click(wrap.id())).reasonCode()).isEqualTo(ReasonCode.NOT_VERIFIED);
    }

    @Test
    void should_ban_a_button_that_twice_changed_nothing() {
        assertThat(runRegretting(new Action.Click(window.button("Store").id())).reasonCode())
                .isEqualTo(ReasonCode.VERIFIED);
        assertThat(pressed()).containsExactly("Store", "Store", "Save");
    }

    @Test
    void should_refuse_a_banned_action() {
        window.checkbox("Wrap");
        policy.click("Wrap").then(situation -> Decision.undo(1));

        assertThat(run("It says Saved").reasonCode()).isEqualTo(ReasonCode.STALLED);
        assertThat(pressed()).containsExactly("Wrap", "Wrap");
    }

    private void assertNotUndone(Action mistake) {
        policy.act(mistake).then(situation -> Decision.undo(1));

        SubtaskResult result = run(subtask("It says Saved").input("name", "Ada"));

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.ILLEGAL_ACTION);
        assertThat(desktop.performed()).hasSize(1);
    }

    /** The decider prefers the mistake while it is offered, and regrets it when it can. */
    private SubtaskResult runRegretting(Action mistake) {
        policy.then(situation -> {
            seen.add(situation);
            if (situation.steps().stream().anyMatch(step -> step.action().equals(new Action.Click(save.id())))) {
                return Decision.complete(List.of(new Claim.Shown(status.id())), 1);
            }
            if (situation.space().offersUndo()) {
                return Decision.undo(0.9);
            }
            return Decision.act(situation.space().offers(mistake) ? mistake : new Action.Click(save.id()), 1);
        });
        return run(subtask("The note is saved").input("name", "Ada"));
    }

    private FakeControl dialog(String title) {
        FakeControl dialog = window.dialog(title);
        window.on(command -> dialog.remove());
        return dialog;
    }

    private static void choose(FakeControl on, FakeControl off) {
        on.state(State.CHECKED, true);
        off.state(State.CHECKED, false);
    }
}
