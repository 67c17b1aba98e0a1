package io.github.jevcua.atspi;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Numbers;
import io.github.jevcua.core.internal.Options;
import io.github.jevcua.core.internal.Refusal;
import java.util.List;
import java.util.Optional;

/** Sets a number, or chooses a combo box's option. */
final class Chooser {
    private final Attempt attempt;
    private final Input input;
    private final Clicker clicker;

    Chooser(Attempt attempt, Input input, Clicker clicker) {
        this.attempt = attempt;
        this.input = input;
        this.clicker = clicker;
    }

    void setNumber(Control control, String text) {
        Element element = control.element();
        double number = Numbers.acceptedBy(element, text);
        Node node = control.node();
        attempt.perform(node, Atspi.setNumber(number));
        if (!attempt.await(() -> attempt.ask(node.ref, Atspi.NUMBER, Message::real)
                .filter(now -> Numbers.same(now, number))
                .isPresent())) {
            throw new Refusal(element.label() + " did not keep that number. It may move in steps.");
        }
    }

    void choose(Control combo, String text) {
        // GTK 4 makes the options only when the list opens.
        if (options(combo).isEmpty() && !combo.element().is(State.EXPANDED)) {
            open(combo);
        }
        try {
            choose(combo, match(combo, text));
        } catch (Refusal refusal) {
            if (input.isAvailable()
                    && attempt.reread(combo)
                            .filter(now -> now.element().is(State.EXPANDED))
                            .isPresent()) {
                input.press(combo.surface(), Chord.of(Key.ESCAPE));
            }
            throw refusal;
        }
    }

    void choose(Control combo, Control option) {
        Node node = option.node();
        boolean open = option.element().bounds() != null;
        Optional<Call> select = node.toolkit == Toolkit.CHROMIUM
                ? attempt.action(node, List.of("select", "click", "dodefault"))
                : Optional.empty();
        if (select.isPresent()) {
            attempt.perform(node, select.get());
        } else if (node.toolkit == Toolkit.ATK && !open) {
            attempt.perform(
                    combo.node(),
                    Atspi.selectChild(requireNonNull(node.parent).children.indexOf(node)));
        } else {
            if (!open) {
                open(combo);
            }
            input.click(attempt.reread(option).orElse(option), Devices.LEFT, 1);
        }
        String name = option.element().name();
        if (!attempt.awaitThat(combo, now -> name.equals(now.value()))) {
            throw new Refusal(combo.element().label() + " does not show the option that was chosen. Look again.");
        }
    }

    private void open(Control combo) {
        input.activate(combo.surface());
        clicker.click(combo);
        attempt.await(() -> attempt.reread(combo).isPresent()
                && options(combo).stream().anyMatch(option -> option.visible().isPresent()));
    }

    private List<Control> options(Control combo) {
        return attempt.scene()
                .latest()
                .under(combo)
                .filter(control -> control.element().role() == Role.OPTION)
                .toList();
    }

    private Control match(Control combo, String text) {
        return Options.match(combo.element(), options(combo), Control::element, text);
    }
}
