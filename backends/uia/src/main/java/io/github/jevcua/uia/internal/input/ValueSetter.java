package io.github.jevcua.uia.internal.input;

import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.ComboOptions;
import io.github.jevcua.core.backend.support.ControlNumbers;
import io.github.jevcua.core.backend.support.ReadBack;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.uia.internal.com.ComFailure;
import io.github.jevcua.uia.internal.com.ComMethod;
import io.github.jevcua.uia.internal.com.ComObject;
import io.github.jevcua.uia.internal.com.ControlPattern;
import io.github.jevcua.uia.internal.com.Property;
import io.github.jevcua.uia.internal.tree.Control;
import io.github.jevcua.uia.internal.tree.Node;
import io.github.jevcua.uia.internal.tree.WindowReading;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** Sets a number, or chooses a combo box's option. */
final class ValueSetter {
    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final Clicker clicker;

    ValueSetter(ActionAttempt attempt, GuardedInput input, Clicker clicker) {
        this.attempt = attempt;
        this.input = input;
        this.clicker = clicker;
    }

    void setNumber(Control control, double number) {
        FieldCommitter committer = new FieldCommitter(attempt, clicker);
        boolean isField =
                control.element().role() == Role.SPIN_BUTTON && control.node().is(Property.IS_KEYBOARD_FOCUSABLE);
        if (isField) {
            clicker.focus(control);
        }
        Node node = attempt.reread(control).node();
        if (node.can(ControlPattern.RANGE_VALUE)) {
            attempt.act(node, ControlPattern.RANGE_VALUE, ComMethod.IUIAutomationRangeValuePattern_SetValue, number);
        } else {
            attempt.setText(node, ControlNumbers.format(number));
        }
        requireNumber(control, number);
        if (isField && committer.commit(control)) {
            requireNumber(control, number);
        }
    }

    private void requireNumber(Control control, double number) {
        Predicate<Control> shows =
                now -> ControlNumbers.parse(Objects.toString(now.element().value(), ""))
                        .filter(shown -> ControlNumbers.same(shown, number))
                        .isPresent();
        ReadBack.requireNumber(control.element(), attempt.awaitThat(control, shows));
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
        ReadBack.requireOption(
                combo.element(),
                attempt.awaitThat(combo, now -> name.equals(now.element().value())));
    }

    private void open(Control combo) {
        if (combo.element().is(State.EXPANDED)) {
            return;
        }
        input.activate(combo.frame());
        if (combo.node().can(ControlPattern.EXPAND_COLLAPSE)) {
            attempt.prepare(
                    combo.node().element(),
                    ControlPattern.EXPAND_COLLAPSE,
                    ComMethod.IUIAutomationExpandCollapsePattern_Expand);
        } else {
            clicker.click(combo);
        }
        attempt.await(() ->
                options(combo).stream().anyMatch(option -> option.visible().isPresent()));
    }

    private void close(Control combo) {
        attempt.reader
                .reread(combo.element().id())
                .filter(now -> now.element().is(State.EXPANDED))
                .ifPresent(now -> attempt.prepare(
                        now.node().element(),
                        ControlPattern.EXPAND_COLLAPSE,
                        ComMethod.IUIAutomationExpandCollapsePattern_Collapse));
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
                .filter(node -> node.can(ControlPattern.ITEM_CONTAINER))
                .findFirst();
        try (ComObject item = container
                .flatMap(list -> attempt.automation.findItem(list, name))
                .orElse(null)) {
            if (item != null) {
                attempt.prepare(
                        item, ControlPattern.VIRTUALIZED_ITEM, ComMethod.IUIAutomationVirtualizedItemPattern_Realize);
                attempt.prepare(
                        item, ControlPattern.SCROLL_ITEM, ComMethod.IUIAutomationScrollItemPattern_ScrollIntoView);
            }
        } catch (ComFailure expected) {
            // Then it is not among the options, and the refusal will list those that are.
        }
    }

    /** Those inside it, else those of the pop-up list that it opened beside itself. */
    private List<Control> options(Control combo) {
        WindowReading reading = attempt.lookAfresh();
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
