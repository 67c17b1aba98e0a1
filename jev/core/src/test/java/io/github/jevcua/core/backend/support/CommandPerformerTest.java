package io.github.jevcua.core.backend.support;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CommandPerformerTest {
    private static final Element SAVE = Element.builder(new ElementId("b"), Role.BUTTON)
            .name("Save")
            .actions(Operation.CLICK)
            .build();
    private static final Command CLICK = new Command.Click(SAVE);

    private final SendPermit.Issuer permits = new SendPermit.Issuer();
    private final SendPermit permit = permits.issue(Deadline.after(Duration.ofMinutes(5)));
    private final List<String> sent = new ArrayList<>();
    private Element shown = SAVE;
    private boolean blocked;
    private boolean readsBack = true;

    private record Control(Element element) implements LiveControl {}

    private final CommandPerformer<Control> performer = new CommandPerformer<>(permit) {
        @Override
        protected Optional<Control> reread(Element target) {
            return Optional.of(new Control(shown));
        }

        @Override
        protected boolean isBehindDialog(Control control) {
            return blocked;
        }

        @Override
        protected void click(Control control) {
            permit.send(Outcome.Transport.POINTER, () -> sent.add("click"));
            ReadBack.requireText(readsBack);
        }

        @Override
        protected Runnable prepareKey(Command.Press press) {
            return () -> sent.add("key");
        }
    };

    @Test
    void should_confirm_a_command_that_was_sent_once() {
        assertThat(performer.perform(CLICK)).isEqualTo(Outcome.confirmed(Outcome.Transport.POINTER));
        assertThat(sent).containsExactly("click");
    }

    @Test
    void should_call_a_command_unproven_that_fails_after_it_was_sent() {
        readsBack = false;
        assertThat(performer.perform(CLICK).effect()).isEqualTo(Effect.UNPROVEN);
    }

    @Test
    void should_send_nothing_to_a_relabelled_control() {
        shown = SAVE.toBuilder().name("Delete").build();
        assertRefused(CLICK, Effect.STALE, "changed");
    }

    @Test
    void should_send_nothing_past_a_dialog() {
        blocked = true;
        assertRefused(CLICK, Effect.STALE, "dialog");
    }

    @Test
    void should_send_nothing_to_a_disabled_control() {
        shown = SAVE.toBuilder().state(State.DISABLED, true).build();
        assertRefused(new Command.Click(shown), Effect.NOT_SENT, "disabled");
    }

    @Test
    void should_send_no_key_once_the_focus_has_moved() {
        assertRefused(new Command.Press(SAVE, Chord.of(Key.ENTER)), Effect.STALE, "focus");
    }

    @Test
    void should_send_nothing_after_a_halt() {
        permits.revoke();
        assertRefused(CLICK, Effect.NOT_SENT, "stopped");
    }

    @Test
    void should_refuse_what_the_control_or_the_back_end_cannot_do() {
        assertRefused(new Command.Type(SAVE, "x", false), Effect.NOT_SENT, "does not take");
        assertRefused(new Command.RightClick(SAVE), Effect.NOT_SENT, "cannot right-click");
    }

    private void assertRefused(Command command, Effect effect, String reason) {
        Outcome outcome = performer.perform(command);

        assertThat(outcome.effect()).isEqualTo(effect);
        assertThat(outcome.detail()).contains(reason);
        assertThat(sent).isEmpty();
    }
}
