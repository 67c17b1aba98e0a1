package io.github.jevcua.ax.internal.input;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.tree.Control;
import io.github.jevcua.ax.internal.tree.NodeText;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.ComboOptions;
import io.github.jevcua.core.backend.support.ControlNumbers;
import io.github.jevcua.core.backend.support.ReadBack;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Chooses options and sets numbers, and reads them back. */
final class ValueSetter {
    private static final int MAX_STEPS = 1_000;

    private final ActionAttempt attempt;
    private final GuardedInput input;

    ValueSetter(ActionAttempt attempt, GuardedInput input) {
        this.attempt = attempt;
        this.input = input;
    }

    /** A pop-up button has items only while its menu is open. */
    void choose(Control box, String text) {
        input.activate(box);
        if (!box.element().is(State.EXPANDED) && !attempt.act(Transport.NONE, box.ui(), "AXPress")) {
            input.click(box, Operation.CLICK);
        }
        List<Control> options = new ArrayList<>();
        if (!attempt.await(() -> options.addAll(openOptions()))) {
            throw new Refusal(box.element().label() + " does not show its options.");
        }
        Control option;
        try {
            option = ComboOptions.match(box.element(), options, Control::element, text);
        } catch (Refusal none) {
            attempt.act(Transport.NONE, Objects.requireNonNull(options.get(0).node().parent).ui, "AXCancel");
            throw none;
        }
        if (!attempt.act(option.ui(), "AXPress")) {
            input.click(option, Operation.CLICK);
        }
        String name = Text.fold(option.element().name());
        ReadBack.requireOption(
                box.element(),
                attempt.await(
                        () -> Text.fold(NodeText.shown(attempt.value(box.ui()))).equals(name)));
    }

    void setNumber(Control control, double wanted) {
        if (!attempt.set(control.ui(), Attribute.VALUE, wanted)) {
            step(control, wanted);
        }
        ReadBack.requireNumber(control.element(), attempt.await(() -> ControlNumbers.same(number(control), wanted)));
    }

    private void step(Control control, double wanted) {
        double now = number(control);
        boolean up = now < wanted;
        for (int steps = 0;
                steps < MAX_STEPS && !ControlNumbers.same(now, wanted) && (up ? now < wanted : now > wanted);
                steps++) {
            double before = now;
            if (!attempt.act(control.ui(), up ? "AXIncrement" : "AXDecrement")) {
                throw new Refusal(control.element().label() + " takes no value. Use the field beside it.");
            }
            if (!attempt.await(() -> number(control) != before)) {
                return;
            }
            now = number(control);
        }
    }

    private double number(Control control) {
        return ControlNumbers.parse(NodeText.shown(attempt.value(control.ui()))).orElse(Double.NaN);
    }

    /** Only one menu is open at a time, and a browser does not hang it from the button. */
    private List<Control> openOptions() {
        return attempt.look().controls().values().stream()
                .filter(item -> item.node().isA("AXMenuItem") && !item.isInMenuBar())
                .filter(item -> item.node().parent != null && item.node().parent.isOpenMenu())
                .toList();
    }
}
