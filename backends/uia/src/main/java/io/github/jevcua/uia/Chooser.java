package io.github.jevcua.uia;

import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.ComboOptions;
import io.github.jevcua.core.backend.support.ControlNumbers;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.internal.Text;
import java.util.List;
import java.util.Objects;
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
        double number = ControlNumbers.acceptedBy(control.element(), text);
        Committer committer = new Committer(attempt, clicker);
        boolean isField =
                control.element().role() == Role.SPIN_BUTTON && control.node().is(Property.IS_KEYBOARD_FOCUSABLE);
        if (isField) {
            clicker.focus(control);
        }
        Node node = attempt.reread(control).node();
        if (node.can(Ability.RANGE_VALUE)) {
            attempt.act(node, Ability.RANGE_VALUE, Slot.IUIAutomationRangeValuePattern_SetValue, number);
        } else {
            attempt.setText(node, ControlNumbers.format(number));
        }
        requireNumber(control, number);
        if (isField && committer.commit(control)) {
            requireNumber(control, number);
        }
    }

    private void requireNumber(Control control, double number) {
        if (!attempt.awaitThat(
                control,
                now -> ControlNumbers.parse(Objects.toString(now.element().value(), ""))
                        .filter(shown -> ControlNumbers.same(shown, number))
                        .isPresent())) {
            throw new Refusal(control.element().label() + " did not keep that number. It may move in steps.");
        }
    }

    /** Most toolkits make the options only while the list is open. */
    void choose(Control combo, String text) {
        String name;
        try {
            open(combo);
            Control option = option(combo, text);
            name = option.element().name();
            clicker.click(option);
        } finally {
            close(combo);
        }
        if (!attempt.awaitThat(combo, now -> name.equals(now.element().value()))) {
            throw new Refusal(combo.element().label() + " does not show the option that was chosen. Look again.");
        }
    }

    private void open(Control combo) {
        if (combo.element().is(State.EXPANDED)) {
            return;
        }
        input.activate(combo.frame());
        if (combo.node().can(Ability.EXPAND_COLLAPSE)) {
            attempt.prepare(
                    combo.node().element(), Ability.EXPAND_COLLAPSE, Slot.IUIAutomationExpandCollapsePattern_Expand);
        } else {
            clicker.click(combo);
        }
        attempt.await(() ->
                options(combo).stream().anyMatch(option -> option.visible().isPresent()));
    }

    private void close(Control combo) {
        attempt.scene
                .reread(combo.element().id())
                .filter(now -> now.element().is(State.EXPANDED))
                .ifPresent(now -> attempt.prepare(
                        now.node().element(),
                        Ability.EXPAND_COLLAPSE,
                        Slot.IUIAutomationExpandCollapsePattern_Collapse));
    }

    private Control option(Control combo, String text) {
        List<Control> options = options(combo);
        if (options.stream()
                .noneMatch(option -> Text.fold(option.element().name()).equals(Text.fold(text)))) {
            realise(combo, text.strip());
            options = options(combo);
        }
        return ComboOptions.match(combo.element(), options, Control::element, text);
    }

    /** A long list has controls only for the options near its view. */
    private void realise(Control combo, String name) {
        Optional<Node> container = attempt.reread(combo)
                .node()
                .subtree()
                .filter(node -> node.can(Ability.ITEM_CONTAINER))
                .findFirst();
        try (Com item = container
                .flatMap(list -> attempt.desk.automation.findItem(list, name))
                .orElse(null)) {
            if (item != null) {
                attempt.prepare(item, Ability.VIRTUALIZED_ITEM, Slot.IUIAutomationVirtualizedItemPattern_Realize);
                attempt.prepare(item, Ability.SCROLL_ITEM, Slot.IUIAutomationScrollItemPattern_ScrollIntoView);
            }
        } catch (ComFailure expected) {
            // Then it is not among the options, and the refusal will list those that are.
        }
    }

    /** Those inside it, else those of the pop-up list that it opened beside itself. */
    private List<Control> options(Control combo) {
        attempt.scene.distrust();
        Reading reading = attempt.scene.look();
        List<Control> inside = reading.find(combo.element().id()).map(reading::under).orElse(List.of()).stream()
                .filter(control -> control.element().role() == Role.OPTION)
                .toList();
        return !inside.isEmpty()
                ? inside
                : reading.controls().stream()
                        .filter(control -> control.frame().isPopUp()
                                && control.frame().handle() != combo.frame().handle())
                        .filter(control -> control.element().role() == Role.LIST_ITEM)
                        .toList();
    }
}
