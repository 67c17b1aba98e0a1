package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Check;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.language.internal.criteria.Condition;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.safety.GateVerdict;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.verify.SubtaskJudge;
import io.github.jevcua.testkit.FakeControl;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerificationTest extends OnAFakeDesktop {
    /** Judges a claim directly: through the loop, each rejection would wait for a late change. */
    private final class Scene {
        private final ScreenHistory trail = new ScreenHistory(view(), new TickFilter());

        private WindowView view() {
            Snapshot now = desktop.windows(null).isEmpty()
                    ? Snapshot.ofClosedWindow("Notes", 0)
                    : desktop.observe(desktop.windows(null).get(0), null);
            now = isCut ? now.asTruncated() : now;
            return new WindowView(now, now, now);
        }

        Scene after(Action action, Effect effect, Runnable reaction) {
            trail.add(
                    new SentAction(
                            action,
                            view(),
                            new Outcome(effect, Outcome.Transport.NATIVE, ""),
                            new GateVerdict(Set.of(), null)),
                    "");
            reaction.run();
            trail.see(view());
            return this;
        }

        Scene afterClick(FakeControl button, Runnable reaction) {
            return after(new Action.Click(button.id()), Effect.CONFIRMED, reaction);
        }

        boolean accepts(String criterion, Claim claim) {
            return new SubtaskJudge(subtask(criterion).input("who", "Ada").build(), StepWatch.NONE, trail)
                    .now()
                    .rule(Decision.complete(List.of(claim), 1), List.of())
                    .objections()
                    .isEmpty();
        }

        boolean shows(String criterion, FakeControl control) {
            return accepts(criterion, new Claim.Shown(control.id()));
        }

        boolean passes(Check.Builder check) {
            return new SubtaskJudge(subtask("x").build(), StepWatch.NONE, trail)
                    .now()
                    .judge(new Condition.Matches(check.build()))
                    .isTrue();
        }
    }

    private final FakeControl go = window.button("Go");
    private boolean isCut;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "The display shows 13|13|true",
                "The display shows 13|13.0|true",
                "The display shows 1,300.|1300|true",
                "The result of 6 + 7 is shown|13|true",
                "The display shows 13|130|false",
                "The display shows 13|-13|false",
                "The display shows 13|13.5|false",
                "The display shows 13|13 + 2|false",
                "It greets Ada|Hello, Ada!|true",
                "It greets Ada|Hello, Adam|false",
                "It reads 'Done'|done|true",
                "It reads “Done”|Undone|false",
                "After \"Go\" it reads \"Done\"|Done|true",
                "It no longer says \"Draft\"|Final|true",
                "It no longer says \"Draft\"|Draft 2|false",
                "\"Draft\" is not shown|Draft 2|false",
                "The display shows \"13\"|13|true",
                "The display shows \"13\"|13 + 2|false",
                "The status reads \"Done.\"|Done|true",
                "No error is shown and the status reads \"Done\"|Done|true",
                "No error is shown and the status reads \"Done\"|Working|false",
                "\"Draft\" is no longer shown, and it reads \"Final\"|Final|true",
                "It does not say \"Draft\", \"Old\" and \"Copy\"|Copy|false",
                "The file is saved|Saved|true",
                "The file is saved|Not saved|false",
                "It says \"saved\"|Could not be saved|false",
                "An error is shown|Error: invalid date|true"
            })
    void should_hold_a_message_to_the_criterions_exact_words(String criterion, String message, boolean accepted) {
        FakeControl status = window.label("Ready");

        assertThat(new Scene().afterClick(go, () -> status.name(message)).shows(criterion, status))
                .isEqualTo(accepted);
    }

    @Test
    void should_not_take_typed_text_for_an_outcome() {
        FakeControl name = window.field("Name");
        Scene scene = new Scene()
                .after(new Action.Type(name.id(), "who"), Effect.CONFIRMED, () -> name.value("Ada"))
                .afterClick(go, () -> {});

        assertThat(scene.shows("The Name field holds Ada", name)).isTrue();
        assertThat(scene.shows("Ada is saved", name)).isFalse();
    }

    @Test
    void should_not_take_a_message_left_from_before_even_when_it_is_drawn_again() {
        FakeControl old = window.label("Saved");
        List<FakeControl> redrawn = new ArrayList<>();
        Scene scene = new Scene().afterClick(go, () -> {});
        assertThat(scene.shows("It is saved", old) || scene.shows("It says \"Saved\"", old))
                .isFalse();

        scene.afterClick(go, () -> {
            old.remove();
            redrawn.add(window.label("Saved"));
        });
        assertThat(scene.shows("It is saved", redrawn.get(0))).isFalse();
    }

    @Test
    void should_not_take_a_label_that_merely_has_the_words() {
        FakeControl seven = window.button("7");
        Scene scene = new Scene().afterClick(seven, () -> {});

        assertThat(scene.shows("The display shows 7", seven)
                        || scene.shows("The display shows 7", window)
                        || scene.passes(Check.builder().value("7")))
                .isFalse();
        assertThat(scene.shows("A button \"7\" is there", seven)).isTrue();
    }

    @Test
    void should_hold_a_switch_to_the_state_that_is_asked() {
        FakeControl box = window.checkbox("Turn off sounds");
        Scene scene = new Scene().afterClick(box, () -> box.state(State.CHECKED, true));

        assertThat(scene.shows("Turn off sounds is ticked", box)).isTrue();
        assertThat(scene.shows("Turn off sounds is not checked", box) || scene.shows("It is unchecked", box))
                .isFalse();
    }

    @Test
    void should_not_call_a_document_saved_while_its_title_is_marked() {
        Scene scene = new Scene().afterClick(go, () -> window.name("*a.txt - Notes"));
        assertThat(scene.shows("The title shows that it is saved", window)).isFalse();
        assertThat(scene.shows("The title no longer has an asterisk", window)).isFalse();

        assertThat(scene.afterClick(go, () -> window.name("a.txt - Notes"))
                        .shows("The title shows that it is saved", window))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"OK,true", "Cancel,false"})
    void should_accept_the_fields_of_a_dialog_only_if_it_was_confirmed(String button, boolean accepted) {
        FakeControl dialog = window.dialog("Person");
        FakeControl name = dialog.field("Name").value("Ada");
        FakeControl answer = dialog.button(button);
        Scene scene = new Scene().afterClick(answer, dialog::remove);

        assertThat(scene.accepts("The dialog is closed", new Claim.Gone(dialog.id())))
                .isTrue();
        assertThat(scene.accepts("The file is saved and the dialog closed", new Claim.Gone(dialog.id())))
                .isFalse();
        assertThat(scene.accepts("The form is submitted and closes", new Claim.Gone(dialog.id())))
                .isEqualTo(accepted);
        assertThat(scene.shows("Name holds Ada", name)).isEqualTo(accepted);
    }

    @Test
    void should_not_take_a_keypads_toggle_button_for_its_display() {
        FakeControl seven = window.add(Role.TOGGLE_BUTTON, "7", Operation.CLICK);
        Scene scene = new Scene().afterClick(seven, () -> seven.state(State.CHECKED, true));

        assertThat(scene.shows("The display shows \"7\"", seven)).isFalse();
        assertThat(scene.shows("The display shows 7", window)).isFalse();
        assertThat(scene.shows("\"7\" is pressed", seven)).isTrue();
    }

    @Test
    void should_judge_the_control_that_the_criterion_names_whichever_is_offered() {
        FakeControl remember = window.checkbox("Remember me");
        FakeControl news = window.checkbox("News");
        FakeControl name = window.field("Name");
        window.field("Email");
        Scene scene = new Scene().afterClick(news, () -> {
            news.state(State.CHECKED, true);
            name.value("a@b.org");
        });

        assertThat(scene.shows("\"Remember me\" is checked", window)).isFalse();
        assertThat(scene.shows("Remember me is checked", news)).isFalse();
        assertThat(scene.shows("News is unchecked and Remember me is checked", news))
                .isFalse();
        assertThat(scene.shows("News is checked and Remember me is not checked", remember))
                .isTrue();
        assertThat(scene.shows("The Email field shows \"a@b.org\"", name)).isFalse();
        assertThat(scene.shows("The Name field is empty", name)).isFalse();
        assertThat(scene.shows("The Name field is not empty", name)).isTrue();
        assertThat(scene.shows("The Go button is disabled", go)).isFalse();
        assertThat(scene.shows("The Go button is enabled", go)).isTrue();
    }

    @Test
    void should_judge_a_section_as_expanded_by_its_buttons_state() {
        FakeControl fees = window.button("Fees").state(State.EXPANDABLE, true);
        FakeControl pets = window.button("Pets").state(State.EXPANDABLE, true);
        FakeControl plain = window.button("Help");
        Scene scene = new Scene().afterClick(fees, () -> fees.state(State.EXPANDED, true));

        assertThat(scene.shows("\"Fees\" is expanded", fees)).isTrue();
        assertThat(scene.shows("Fees is collapsed", fees)).isFalse();
        assertThat(scene.shows("Pets is expanded", pets)).isFalse();
        assertThat(scene.shows("Pets is not expanded", pets)).isTrue();
        assertThat(scene.shows("Help is expanded", plain)).isFalse();
    }

    @Test
    void should_not_let_a_container_pass_off_typed_or_old_text() {
        FakeControl item = window.field("New item");
        window.label("Saved");
        Scene scene = new Scene().after(new Action.Type(item.id(), "who"), Effect.CONFIRMED, () -> item.value("Ada"));

        assertThat(scene.shows("The list shows \"Ada\"", item)).isFalse();
        assertThat(scene.shows("The list shows \"Ada\"", window)).isFalse();
        assertThat(scene.shows("The title contains \"Ada\"", window)).isFalse();
        assertThat(scene.shows("It says \"Saved\"", window)).isFalse();
        assertThat(scene.shows("The field on the page shows \"Ada\"", item)).isTrue();
    }

    @Test
    void should_not_call_a_dialog_closed_while_it_is_open() {
        FakeControl dialog = window.dialog("Person");
        FakeControl hint = dialog.label("Fill it in");
        Scene scene = new Scene().afterClick(dialog.button("OK"), hint::remove);

        assertThat(scene.shows("The dialog is closed", window)).isFalse();
        assertThat(scene.accepts("The dialog is closed", new Claim.Gone(hint.id())))
                .isFalse();
        assertThat(scene.afterClick(go, dialog::remove).shows("The dialog is closed", window))
                .isTrue();
    }

    @Test
    void should_not_take_a_closed_dialog_for_more_than_it_shows() {
        FakeControl dialog = window.dialog("Save As");
        Claim gone = new Claim.Gone(dialog.id());
        Scene scene = new Scene().afterClick(dialog.button("Save"), dialog::remove);
        assertThat(scene.accepts("The dialog is closed and the title contains \"a.txt\"", gone))
                .isFalse();

        scene.afterClick(go, () -> window.name("a.txt"));
        assertThat(scene.accepts("The dialog is closed and the title contains \"a.txt\"", gone))
                .isTrue();

        scene.afterClick(go, () -> window.dialog("Notes").label("Failed to write the file"));
        assertThat(scene.accepts("The Save As dialog is closed", gone)).isFalse();
    }

    @Test
    void should_accept_an_open_dialog_that_tells_of_something_elses_going() {
        FakeControl dialog = window.dialog("Notes");
        FakeControl message = dialog.label("Working");
        Scene scene = new Scene().afterClick(go, () -> message.name("The file was deleted"));

        assertThat(scene.shows("The dialog says that the file was deleted", message))
                .isTrue();
        assertThat(scene.shows("No dialog is open", window)).isFalse();
    }

    @Test
    void should_not_take_one_items_going_for_anothers() {
        window.label("Milk");
        FakeControl eggs = window.label("Eggs");
        FakeControl count = window.label("2 items");
        Scene scene = new Scene().afterClick(go, () -> {
            eggs.remove();
            count.name("1 item");
        });

        assertThat(scene.accepts("The list no longer contains \"Milk\"", new Claim.Gone(eggs.id())))
                .isFalse();
        assertThat(scene.accepts("\"Milk\" is removed", new Claim.Gone(eggs.id())))
                .isFalse();
        assertThat(scene.shows("\"Milk\" is no longer listed", count)).isFalse();
        assertThat(scene.accepts("\"Eggs\" is removed", new Claim.Gone(eggs.id())))
                .isTrue();
    }

    @Test
    void should_see_a_value_on_a_button_and_an_item_that_came_and_went() {
        FakeControl face = window.button("Sunny");
        List<FakeControl> added = new ArrayList<>();
        Scene scene = new Scene().afterClick(go, () -> {
            face.name("Shady");
            added.add(window.add(Role.LIST_ITEM, "Mulch"));
        });
        scene.afterClick(go, () -> added.get(0).remove());

        assertThat(scene.shows("\"Shady\" is shown", window)).isTrue();
        assertThat(scene.shows("\"Mulch\" is gone", window)).isTrue();
        assertThat(scene.shows("\"Mulch\" is shown", window)).isFalse();
    }

    @Test
    void should_see_a_message_beside_the_dialog_that_was_worked_in_but_not_beside_a_new_one() {
        List<FakeControl> buttons = new ArrayList<>();
        Scene scene = new Scene().afterClick(go, () -> {
            buttons.add(window.dialog("Members").button("Add"));
            window.label("Opened");
        });
        assertThat(scene.shows("\"Opened\" is shown", window)).isFalse();

        scene.afterClick(buttons.get(0), () -> window.label("Helper added"));
        assertThat(scene.shows("\"Helper added\" is shown", window)).isTrue();
    }

    @Test
    void should_call_the_dialog_closed_that_was_worked_in_while_another_stays_open() {
        window.dialog("Tip of the Day").state(State.MODAL, false);
        FakeControl export = window.dialog("Export");
        Scene scene = new Scene().afterClick(export.button("OK"), export::remove);

        assertThat(scene.shows("The dialog is closed", window)).isTrue();
        assertThat(scene.shows("No dialog is open", window)).isFalse();
    }

    @Test
    void should_know_a_box_that_was_clicked_by_a_word_of_its_label() {
        FakeControl dark = window.checkbox("Dark style");

        assertThat(new Scene()
                        .afterClick(dark, () -> dark.state(State.CHECKED, true))
                        .shows("\"Dark\" is checked", window))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"No error is shown", "\"Milk\" is not shown", "No dialog is open"})
    void should_prove_no_absence_on_a_window_that_was_cut(String criterion) {
        assertThat(new Scene().afterClick(go, () -> {}).shows(criterion, window))
                .isTrue();
        assertThat(new Scene().afterClick(go, () -> isCut = true).shows(criterion, window))
                .isFalse();
    }

    @Test
    void should_not_trust_a_mark_in_a_menu_that_stayed_closed() {
        FakeControl item = window.add(Role.MENU, "View", Operation.CLICK)
                .add(Role.MENU_ITEM, "List View", Operation.CLICK)
                .state(State.CHECKABLE, true)
                .state(State.CHECKED, true)
                .state(State.OFFSCREEN, true);
        Scene scene = new Scene().afterClick(go, () -> {});
        assertThat(scene.shows("List View is checked", item)).isFalse();

        scene.afterClick(go, () -> item.state(State.OFFSCREEN, false))
                .afterClick(go, () -> item.state(State.OFFSCREEN, true));
        assertThat(scene.shows("List View is checked", item)).isTrue();
    }

    @Test
    void should_not_take_a_crash_for_a_removal() {
        FakeControl row = window.label("Milk");
        Scene scene = new Scene().afterClick(go, window::remove);

        assertThat(scene.accepts("Milk is removed", new Claim.Gone(row.id()))
                        || scene.passes(Check.builder().name("Milk").absent(true)))
                .isFalse();
    }

    @Test
    void should_judge_checks_by_role_name_container_value_state_and_change() {
        FakeControl billing = window.add(Role.GROUP, "Billing").field("City:");
        window.add(Role.GROUP, "Shipping").field("City:");
        Scene scene = new Scene().afterClick(go, () -> billing.value("Oslo"));

        assertThat(scene.passes(Check.builder()
                        .role(Role.TEXT_FIELD)
                        .name("city")
                        .container("Billing")
                        .value("Oslo")
                        .changed(true)))
                .isTrue();
        assertThat(scene.passes(Check.builder().role(Role.DIALOG).absent(true))).isTrue();
        assertThat(scene.passes(Check.builder().name("City").value("Oslo"))).isFalse();
        assertThat(scene.passes(
                        Check.builder().name("City").container("Shipping").changed(true)))
                .isFalse();
        assertThat(scene.passes(Check.builder().name("Go").state(State.DISABLED, true)))
                .isFalse();
    }

    @Test
    void should_not_complete_on_proof_that_changed_while_the_model_decided() {
        FakeControl display = window.field("Display").value("13");
        policy.complete("Display").whileDeciding(() -> display.value("0"));

        SubtaskResult result = run("The display shows 13");

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.NOT_VERIFIED);
        assertThat(result.reason()).contains("shows \"0\"");
    }

    @Test
    void should_not_complete_while_a_check_fails_or_a_criterion_has_no_claim() {
        window.field("Display").value("13");
        policy.complete("Display");

        assertThat(run(subtask("The display shows 13")
                                .check(Check.builder().name("Memory").build()))
                        .complete())
                .isFalse();
        assertThat(run(subtask("The display shows 13").verify("The memory is set"))
                        .complete())
                .isFalse();
    }
}
