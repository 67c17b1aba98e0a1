package io.github.jevcua.atspi.internal.input;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.dbus.BusMessage;
import io.github.jevcua.atspi.internal.dbus.MethodCall;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.device.Pointer;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.MenuShapes;
import io.github.jevcua.atspi.internal.tree.Node;
import io.github.jevcua.atspi.internal.tree.NodeKind;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.ComboOptions;
import io.github.jevcua.core.backend.support.ControlNumbers;
import io.github.jevcua.core.backend.support.ReadBack;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.internal.Text;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Sets a number, or chooses a combo box's option. */
final class ValueSetter {
    private static final Duration PAGE_TURN = Duration.ofMillis(500);

    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final Clicker clicker;

    ValueSetter(ActionAttempt attempt, GuardedInput input, Clicker clicker) {
        this.attempt = attempt;
        this.input = input;
        this.clicker = clicker;
    }

    /** A spin button is a field, which may take its number only when it is left. */
    void setNumber(Control control, double number) {
        FieldCommitter committer = new FieldCommitter(attempt, input, clicker);
        boolean isField = control.element().role() == Role.SPIN_BUTTON;
        if (isField && input.canSendTo(control.surface())) {
            clicker.offerFocus(control);
        }
        attempt.perform(control.node(), AtspiCalls.setNumber(number));
        requireNumber(control, number);
        if (isField && committer.commit(control)) {
            requireNumber(control, number);
        }
    }

    private void requireNumber(Control control, double number) {
        BooleanSupplier shown = () -> attempt.ask(control.node().ref, AtspiCalls.NUMBER, BusMessage::real)
                .filter(now -> ControlNumbers.same(now, number))
                .isPresent();
        ReadBack.requireNumber(control.element(), attempt.await(shown));
    }

    /** The field of an editable combo box, if the text is none of its options. */
    Optional<Control> fieldFor(Control combo, String text) {
        boolean listed = options(combo).stream()
                .anyMatch(option -> Text.fold(option.element().name()).equals(Text.fold(text)));
        return combo.node()
                .below()
                .filter(node -> !listed && node.kind == NodeKind.FIELD && node.toolkit != Toolkit.GTK4)
                .flatMap(node -> attempt.reader().latest().find(node.id).stream())
                .filter(field -> field.element().can(Operation.TYPE_TEXT)
                        && !field.element().is(State.OFFSCREEN))
                .findFirst();
    }

    void choose(Control combo, String text) {
        // GTK 4 and LibreOffice make the options only when the list opens.
        if (options(combo).isEmpty() && !combo.element().is(State.EXPANDED)) {
            open(combo);
        }
        Control option;
        try {
            if (combo.node().toolkit == Toolkit.GTK4 || MenuShapes.standsInForComboBox(combo.node())) {
                pageTo(combo, text);
            }
            option = match(combo, text);
        } catch (Refusal refusal) {
            if (attempt.permit.hasSent()) {
                input.press(combo.surface(), Chord.of(Key.ESCAPE));
                attempt.permit.undone();
            }
            throw refusal;
        }
        choose(combo, option);
    }

    /** GTK 4 and LibreOffice show only the options that are near the view, so a long list is paged through from its start. */
    private void pageTo(Control combo, String text) {
        Key key = Key.HOME;
        List<String> names = optionNames(combo);
        while (!names.isEmpty() && !names.contains(Text.fold(text))) {
            List<String> before = names;
            input.press(combo.surface(), Chord.of(key));
            if (!attempt.await(() -> !optionNames(combo).equals(before), PAGE_TURN) && key != Key.HOME) {
                return;
            }
            names = optionNames(combo);
            key = Key.PAGE_DOWN;
        }
    }

    /** The list also marks which option has the focus, since the first page key only moves that. */
    private List<String> optionNames(Control combo) {
        attempt.lookAfresh();
        return options(combo).stream()
                .map(Control::element)
                .flatMap(option -> option.is(State.FOCUSED)
                        ? Stream.of(Text.fold(option.name()), "\n")
                        : Stream.of(Text.fold(option.name())))
                .toList();
    }

    void choose(Control combo, Control option) {
        Node node = option.node();
        boolean open = option.element().bounds() != null;
        Optional<MethodCall> select = node.toolkit == Toolkit.CHROMIUM
                ? attempt.action(node, List.of("select", "click", "dodefault"))
                : Optional.empty();
        if (select.isPresent()) {
            attempt.perform(node, select.get());
        } else if (node.toolkit == Toolkit.ATK && node.within(NodeKind.WEB_PAGE)) {
            chooseByKeys(combo, option);
        } else if (node.toolkit == Toolkit.ATK && !open) {
            attempt.perform(
                    combo.node(),
                    AtspiCalls.selectChild(requireNonNull(node.parent).children.indexOf(node)));
        } else {
            if (!open) {
                open(combo);
            }
            clicker.pick(attempt.reread(option).orElse(option));
        }
        String name = option.element().name();
        if (!MenuShapes.standsInForComboBox(combo.node())) {
            ReadBack.requireOption(combo.element(), attempt.awaitThat(combo, now -> name.equals(now.value())));
        }
    }

    /** Firefox draws a select's list in another process. It is opened first, or the page would hear of each option passed. */
    private void chooseByKeys(Control combo, Control option) {
        long above = options(combo).stream()
                .map(Control::element)
                .takeWhile(other -> !other.id().equals(option.element().id()))
                .filter(other -> !other.is(State.DISABLED))
                .count();
        BooleanSupplier isOpen = () -> attempt.lookAfresh().controls().values().stream()
                .anyMatch(shown -> shown.element().role() == Role.OPTION
                        && shown.inPopUp()
                        && shown.visible().isPresent());
        if (!isOpen.getAsBoolean()) {
            input.click(combo, Pointer.LEFT, 1);
        }
        if (!attempt.await(isOpen)) {
            throw new Refusal(combo.element().label() + " did not open. Look again.");
        }
        input.press(combo.surface(), Chord.of(Key.HOME));
        for (int passed = 0; passed < above; passed++) {
            input.press(combo.surface(), Chord.of(Key.ARROW_DOWN));
        }
        input.press(combo.surface(), Chord.of(Key.ENTER));
    }

    private void open(Control combo) {
        input.activate(combo.surface());
        clicker.click(combo);
        attempt.await(() -> attempt.reread(combo).isPresent()
                && options(combo).stream().anyMatch(option -> option.visible().isPresent()));
    }

    private List<Control> options(Control combo) {
        if (MenuShapes.standsInForComboBox(combo.node())) {
            return attempt.reader().latest().controls().values().stream()
                    .filter(control -> control.surface().popUp()
                            && control.node().kind == NodeKind.CELL
                            && control.element().can(Operation.CLICK))
                    .toList();
        }
        return attempt.reader()
                .latest()
                .under(combo)
                .filter(control -> control.element().role() == Role.OPTION)
                .toList();
    }

    private Control match(Control combo, String text) {
        return ComboOptions.match(combo.element(), options(combo), Control::element, text);
    }
}
