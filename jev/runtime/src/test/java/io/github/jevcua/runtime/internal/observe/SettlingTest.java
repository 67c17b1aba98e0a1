package io.github.jevcua.runtime.internal.observe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.runtime.ActResult;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.Observation;
import io.github.jevcua.runtime.OnAFakeDesktop;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import io.github.jevcua.testkit.FakeControl;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettlingTest extends OnAFakeDesktop {
    /** Longer than the wait after an ordinary action. */
    private static final Duration SLOW = Duration.ofMillis(300);

    private void late(Runnable change) {
        clock.schedule(SLOW, change);
    }

    @Test
    void should_let_a_key_come_up_before_its_second_click() {
        FakeControl display = window.field("Display").value("");
        FakeControl key = window.add(Role.TOGGLE_BUTTON, "1", Operation.CLICK);
        key.onClick(() -> {
            if (!key.element().is(State.CHECKED)) {
                late(() -> key.state(State.CHECKED, false));
                key.state(State.CHECKED, true);
                display.value(display.value() + "1");
            }
        });
        policy.click("1").click("1").complete("Display");

        assertThat(run("The display shows 11").complete()).isTrue();
    }

    @Test
    void should_still_switch_a_real_toggle_off_again() {
        FakeControl bold = window.add(Role.TOGGLE_BUTTON, "Bold", Operation.CLICK);
        bold.onClick(() -> bold.state(State.CHECKED, !bold.element().is(State.CHECKED)));
        policy.click("Bold").click("Bold").complete("Bold");

        assertThat(run("Bold is off").complete()).isTrue();
        assertThat(pressed()).containsExactly("Bold", "Bold");
    }

    @Test
    void should_not_type_into_the_document_what_is_meant_for_a_shortcuts_slow_dialog() {
        FakeControl document = window.field("Text").value("keep").state(State.FOCUSED, true);
        document.on(command -> late(() -> window.dialog("Find").field("Text")));
        policy.press("MOD+F").type("Text", "word").complete("Find");

        run(subtask("The Find dialog is open").shortcut("MOD+F", "Find").input("word", "fish"));

        assertThat(document.value()).isEqualTo("keep");
        assertThat(pressed()).containsExactly("MOD+F", "Text");
    }

    @Test
    void should_not_answer_a_slow_dialog_twice() {
        FakeControl dialog = window.dialog("Question");
        dialog.button("OK").onClick(() -> late(dialog::remove));
        policy.click("OK");

        run("The dialog is closed");

        assertThat(pressed()).containsExactly("OK");
    }

    @ParameterizedTest
    @ValueSource(strings = {"grey button", "spinner", "nothing"})
    void should_hear_a_late_objection_to_a_press_that_the_proof_does_not_show(String sign) {
        List<FakeControl> spinners = new ArrayList<>();
        FakeControl name = window.field("Username").value("kim");
        FakeControl save = window.button("Save");
        save.onClick(() -> {
            save.state(State.DISABLED, sign.equals("grey button"));
            if (sign.equals("spinner")) {
                spinners.add(window.add(Role.PROGRESS_BAR, "Loading"));
            }
        });
        policy.click("Save")
                .then(situation -> situation.snapshot().elements().stream().anyMatch(each -> each.role() == Role.ALERT)
                        ? Decision.handBack(ReasonCode.OBSTACLE, "The app objects.")
                        : new Decision.Complete(List.of(new Claim.Shown(name.id())), Map.of(), 1))
                .whileDeciding(() -> late(() -> {
                    spinners.forEach(FakeControl::remove);
                    window.add(Role.ALERT, "That name is taken");
                }));

        assertThat(run("Username shows kim").reasonCode()).isEqualTo(ReasonCode.OBSTACLE);
    }

    @Test
    void should_not_wait_on_a_grey_button_once_the_app_has_answered() {
        window.field("Username").value("kim");
        FakeControl save = window.button("Save");
        save.onClick(() -> {
            save.state(State.DISABLED, true);
            window.label("Saved");
            clock.schedule(Duration.ofSeconds(1), () -> window.add(Role.ALERT, "Never waited for"));
        });
        policy.click("Save").complete("Username");

        assertThat(run("Username shows kim").complete()).isTrue();
        assertThat(Duration.ofNanos(clock.nanos())).isLessThan(Duration.ofSeconds(1));
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 120, 290})
    void should_not_confirm_an_answer_that_the_app_takes_back_a_moment_later(int millis) {
        FakeControl status = window.label("Ready");
        window.button("Save").onClick(() -> {
            status.name("Saved");
            clock.schedule(Duration.ofMillis(millis), () -> status.name("The disk is full"));
        });

        SubtaskResult result = run(subtask("\"Saved\" is shown").steps(List.of(Instruction.click("Save"))));

        assertThat(result.complete()).as(result.reason()).isFalse();
    }

    @Test
    void should_wait_for_the_result_of_work_that_the_app_announces() {
        FakeControl status = window.label("Ready");
        window.button("Search").onClick(() -> {
            status.name("Searching…");
            late(() -> status.name("3 found"));
        });
        try (JevRuntime jev = host.build()) {
            Session session =
                    jev.open(SessionOptions.builder().mode(Mode.NATIVE).build());
            Observation seen = session.observe();
            Element search = seen.snapshot().elements().get(2);

            ActResult result = session.act(seen.id(), new Action.Click(search.id()), RunOptions.defaults());

            assertThat(result.changes())
                    .extracting(change -> change.element().name())
                    .containsExactly("3 found");
        }
    }
}
