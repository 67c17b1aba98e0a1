package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.testkit.FakeControl;
import org.junit.jupiter.api.Test;

class OverwriteTest extends OnAFakeDesktop {
    private final FakeControl text =
            window.field("").state(State.MULTILINE, true).state(State.FOCUSED, true);
    private final Subtask.Builder note = subtask("done")
            .input("note", "Buy milk")
            .input("long", "word ".repeat(100))
            .shortcut("MOD+A", "Select");

    @Test
    void should_ask_before_it_replaces_a_document_and_say_what_would_be_lost() {
        text.value("Chapter one\nIt was dark.");
        policy.act(new Action.Type(text.id(), "note"));

        assertThat(run(note).reason()).contains("overwrite", "2 lines", "Chapter one");
        assertThat(text.value()).startsWith("Chapter one");
        host.allowRisks(Risk.OVERWRITE);
        run(note);
        assertThat(text.value()).isEqualTo("Buy milk");
    }

    @Test
    void should_add_to_a_document_and_replace_an_ordinary_value_unasked() {
        text.value("Chapter one. ");
        FakeControl name = window.field("Name").value("Ada Lovelace");
        policy.act(new Action.Append(text.id(), "note")).type("Name", "note");

        run(note);

        assertThat(text.value()).isEqualTo("Chapter one. Buy milk");
        assertThat(name.value()).isEqualTo("Buy milk");
    }

    @Test
    void should_replace_a_long_text_only_in_the_run_that_entered_it() {
        FakeControl bio = window.field("Bio");
        policy.type("Bio", "long").type("Bio", "note").type("Bio", "long");
        try (JevRuntime jev = host.build()) {
            Session session = jev.open(SessionOptions.defaults());
            session.run(note.maxActions(3).build());
            assertThat(pressed()).hasSize(3);

            SubtaskResult later = session.run(note.input("long", "other").build());

            assertThat(later.reasonCode()).isEqualTo(ReasonCode.NEEDS_APPROVAL);
            assertThat(bio.value()).hasSize(500);
        }
    }

    @Test
    void should_hold_a_key_that_replaces_a_selected_document() {
        text.value("Chapter one");
        policy.press("MOD+A")
                .press("ARROW_RIGHT")
                .press("BACKSPACE")
                .press("MOD+A")
                .press("BACKSPACE");

        assertThat(run(note).reason()).contains("overwrite");
        assertThat(pressed()).hasSize(4);
    }
}
