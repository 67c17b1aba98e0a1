package io.github.jevcua.atspi;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Sets a number, or chooses a combo box's option. */
final class Chooser {
    private static final int OPTIONS_LISTED = 10;

    private final Attempt attempt;
    private final Input input;
    private final Clicker clicker;

    Chooser(Attempt attempt, Input input, Clicker clicker) {
        this.attempt = attempt;
        this.input = input;
        this.clicker = clicker;
    }

    static Optional<Double> parse(String text) {
        try {
            return Optional.of(new BigDecimal(text.strip()).doubleValue()).filter(Double::isFinite);
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    void setNumber(Control control, String text) {
        Element element = control.element();
        double number = parse(text)
                .orElseThrow(() -> new Refusal(element.label() + " takes a plain number, such as 5 or 2.5."));
        Element.Range range = element.range();
        if (range != null && (number < range.min() || number > range.max())) {
            throw new Refusal("%s takes a number from %s to %s."
                    .formatted(element.label(), Wording.number(range.min()), Wording.number(range.max())));
        }
        Node node = control.node();
        attempt.perform(node, Atspi.setNumber(number));
        if (!attempt.await(() -> attempt.ask(node.ref, Atspi.NUMBER, Message::real)
                .filter(now -> Math.abs(now - number) <= 1e-6 * Math.max(1, Math.abs(number)))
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

    /** By exact text, else without regard to case and spacing. */
    private Control match(Control combo, String text) {
        List<Control> options = options(combo).stream()
                .filter(option -> !option.element().is(State.DISABLED))
                .toList();
        for (UnaryOperator<String> form : List.<UnaryOperator<String>>of(String::strip, Text::fold)) {
            List<Control> fitting = options.stream()
                    .filter(option -> form.apply(option.element().name()).equals(form.apply(text)))
                    .toList();
            if (fitting.size() == 1) {
                return fitting.get(0);
            }
        }
        throw new Refusal(combo.element().label() + " has no single option with that text. It offers: "
                + options.stream()
                        .limit(OPTIONS_LISTED)
                        .map(option -> Text.quote(option.element().name()))
                        .collect(Collectors.joining(", "))
                + (options.size() > OPTIONS_LISTED ? " and more." : "."));
    }
}
