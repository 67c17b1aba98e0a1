package io.github.jevcua.conformance;

import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.Command;
import java.util.List;
import java.util.Set;

/** The checks of what only a pointer does. */
final class PointerChecks {
    private final FormDriver form;

    private PointerChecks(FormDriver form) {
        this.form = form;
    }

    static List<Check> on(FormDriver form) {
        PointerChecks all = new PointerChecks(form);
        return List.of(
                new Check("hovers, and presses nothing", all::hovers, Capability.HOVER),
                new Check("holds a key for one click only", all::holds, Capability.HELD_KEYS),
                new Check("drags one control onto another", all::drags, Capability.DRAGGING));
    }

    private void hovers() {
        String presses = form.report("count");
        for (String button : List.of("Count", "Relabel")) {
            form.perform(new Command.Hover(form.find(button, Role.BUTTON)));
            form.awaitReport("hovered", button);
        }
        FormDriver.expect(form.report("count").equals(presses), "The button was pressed");
    }

    private void holds() {
        clickHolding(Modifier.SHIFT);
        form.awaitReport("shift", "true");
        clickHolding(Modifier.MOD);
        form.awaitReport("shift", "false");
    }

    private void clickHolding(Modifier key) {
        form.perform(new Command.WithModifiers(form.find("Count", Role.BUTTON), Operation.CLICK, Set.of(key)));
    }

    private void drags() {
        Command drag = new Command.Drag(form.find("Count", Role.BUTTON), form.find("Relabel", Role.BUTTON));
        form.expectOneMore("dropped", () -> form.perform(drag));
    }
}
