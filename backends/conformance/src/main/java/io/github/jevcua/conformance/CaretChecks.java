package io.github.jevcua.conformance;

import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.Command;
import java.util.List;

/** The checks of editing a part of a field's text. */
final class CaretChecks {
    private final FormDriver form;

    private CaretChecks(FormDriver form) {
        this.form = form;
    }

    static List<Check> on(FormDriver form) {
        CaretChecks all = new CaretChecks(form);
        return List.of(
                new Check(
                        "types over a selection, then at the caret",
                        all::replaces,
                        Capability.TYPING,
                        Capability.CARET),
                new Check(
                        "refuses to select text that is not there", all::refuses, Capability.TYPING, Capability.CARET));
    }

    private void replaces() {
        // The face takes two UTF-16 units, so a place that is counted wrongly shows.
        fill("😀 one two one end");
        form.perform(new Command.SelectText(name(), "one", 1));
        form.perform(new Command.Insert(name(), "Zoë"));
        form.awaitReport("name", "😀 one two Zoë end");
        form.awaitShown(name(), "the new word", now -> now.text().contains("Zoë"));
        form.perform(new Command.Insert(name(), " at"));
        form.awaitReport("name", "😀 one two Zoë at end");
    }

    private void refuses() {
        fill("one two");
        form.expectEffect(Effect.NOT_SENT, new Command.SelectText(name(), "one", 1));
        form.expectEffect(Effect.NOT_SENT, new Command.SelectText(name(), "Two", 0));
    }

    private void fill(String text) {
        form.perform(new Command.Type(name(), text, false));
        form.awaitShown(name(), text, now -> text.equals(now.value()));
    }

    private Element name() {
        return form.find("Name", Role.TEXT_FIELD);
    }
}
