package io.github.jevcua.ax.internal.input;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.ffi.UiElement;
import io.github.jevcua.ax.internal.tree.Control;
import io.github.jevcua.ax.internal.tree.NodeMapping;
import io.github.jevcua.ax.internal.tree.WindowReader;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.core.internal.backend.FieldCommit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Performs one command: checks that its target still means the same, sends it, and says what is known of it. */
public final class AxPerformer {
    private static final double PAGE = 0.8;
    private static final int WHEEL_PIXELS = 120;

    private final ActionAttempt attempt;
    private final GuardedInput input;

    public AxPerformer(ActionAttempt attempt, GuardedInput input) {
        this.attempt = attempt;
        this.input = input;
    }

    public Outcome perform(Command command) {
        if (command instanceof Command.Press press) {
            return press(press);
        }
        Element target = Objects.requireNonNull(command.target());
        Optional<Control> known =
                attempt.reader.remembered(target.id()).or(() -> attempt.look().find(target.id()));
        known.ifPresent(control -> control.ui().forget());
        boolean menu = known.filter(Control::isInMenuBar).isPresent();
        if (menu) {
            // The menus act on whichever window is in front.
            input.activate();
        }
        WindowReader.Reading now =
                menu ? attempt.reader.read(WindowReader.Reuse.ABILITIES, attempt.permit.deadline()) : attempt.look();
        Optional<Control> control = live(now, target);
        if (control.isEmpty()) {
            return stale(target);
        } else if (control.get().element().is(State.DISABLED)) {
            return Outcome.notSent(target.label() + " is disabled.");
        } else if (command instanceof Command.Drag drag) {
            Optional<Control> destination = live(now, drag.destination());
            if (destination.isEmpty()) {
                return stale(drag.destination());
            }
            input.drag(control.get(), destination.get());
        } else {
            send(command, control.get(), now.snapshot());
        }
        return attempt.permit.confirmed();
    }

    public Outcome perform(Gesture gesture) {
        UiElement window = input.activate();
        if (gesture instanceof Gesture.Click click) {
            input.click(click.x(), click.y(), click.kind());
        } else if (gesture instanceof Gesture.Wheel wheel) {
            input.wheel(wheel.x(), wheel.y(), wheel.direction(), WHEEL_PIXELS);
        } else if (gesture instanceof Gesture.Keystrokes keys) {
            input.type(Typing.clean(keys.text()), Chord.of(Key.ENTER), Chord.of(Key.TAB), () -> input.isActive(window));
        }
        return attempt.permit.confirmed();
    }

    private void send(Command command, Control control, Snapshot snapshot) {
        if (command instanceof Command.Click) {
            click(control, snapshot);
        } else if (command instanceof Command.DoubleClick) {
            open(control);
        } else if (command instanceof Command.RightClick) {
            // A menu of an app in the background closes at once.
            input.activate(control);
            actOrClick(control, "AXShowMenu", Operation.RIGHT_CLICK);
        } else if (command instanceof Command.Type type) {
            require(control, type.append() ? Operation.APPEND_TEXT : Operation.TYPE_TEXT);
            new TextEntry(attempt, input).type(control, type.text(), type.append());
        } else if (command instanceof Command.SetValue set) {
            setValue(control, set.value());
        } else if (command instanceof Command.Scroll scroll) {
            scroll(control, scroll.direction());
        }
    }

    private void click(Control control, Snapshot snapshot) {
        Role role = control.element().role();
        if (role == Role.TEXT_FIELD) {
            input.focus(control);
        } else if (!NodeMapping.isItem(role) || !select(control)) {
            if (control.element().is(State.EXPANDABLE)) {
                input.activate(control);
            }
            // A click on what takes the focus leaves a field, which may only then hand its text to the app.
            if (FieldCommit.leavesField(control.element(), snapshot)
                    && attempt.ax.isSettable(control.ui(), Attribute.FOCUSED)) {
                attempt.prepare(control.ui(), Attribute.FOCUSED, true);
            }
            actOrClick(control, "AXPress", Operation.CLICK);
        }
    }

    /** Through its list, since selecting the item itself may add it to what is selected already. */
    private boolean select(Control control) {
        Node node = control.node();
        Node item = node.isIn("AXRow") ? Objects.requireNonNull(node.parent) : node;
        // In a spreadsheet or on a page, a click means the cell rather than its row.
        if (item.parent == null || node.isWithin("AXWebArea", "AXLayoutArea")) {
            return false;
        }
        Attribute selection = item.isA("AXRow") ? Attribute.SELECTED_ROWS : Attribute.SELECTED_CHILDREN;
        if (!attempt.set(item.parent.ui, selection, item.ui)) {
            return false;
        }
        UiElement list = item.parent.ui;
        if (!attempt.await(
                () -> attempt.ax.read(list, selection).elements(selection).equals(List.of(item.ui)))) {
            throw new Refusal(control.element().label() + " does not show as selected.");
        }
        return true;
    }

    /** Finder puts the action on the name within the row. */
    private void open(Control control) {
        Stream<Node> named =
                control.node().subtree().filter(part -> part.has(Attribute.URL)).limit(1);
        if (Stream.concat(Stream.of(control.node()), named).noneMatch(part -> attempt.act(part.ui, "AXOpen"))) {
            input.click(control, Operation.DOUBLE_CLICK);
        }
    }

    private void actOrClick(Control control, String action, Operation kind) {
        if (!attempt.act(control.ui(), action)) {
            input.click(control, kind);
        }
    }

    private void setValue(Control control, String value) {
        require(control, Operation.SET_VALUE);
        if (control.node().isA("AXComboBox")) {
            new TextEntry(attempt, input).type(control, value.strip(), false);
        } else if (control.element().role() == Role.COMBO_BOX) {
            new ValueSetter(attempt, input).choose(control, value);
        } else {
            new ValueSetter(attempt, input).setNumber(control, value);
        }
    }

    /** A scroll bar's value runs from 0 to 1 over the part of the content that is out of view. */
    private void scroll(Control area, Direction direction) {
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        Function<Bounds, Integer> extent = vertical ? Bounds::height : Bounds::width;
        int view = area.visible().map(extent).orElse(0);
        int hidden = area.node().children.stream()
                        .flatMap(child -> child.bounds().stream())
                        .mapToInt(extent::apply)
                        .max()
                        .orElse(0)
                - area.node().bounds().map(extent).orElse(0);
        Attribute side = vertical ? Attribute.VERTICAL_BAR : Attribute.HORIZONTAL_BAR;
        Optional<Node> bar = attempt.ax
                .read(area.ui(), side)
                .element(side)
                .map(attempt::value)
                .filter(found -> found.has(Attribute.VALUE));
        if (bar.isPresent() && hidden > 0 && view > 0) {
            int sign = direction == Direction.DOWN || direction == Direction.RIGHT ? 1 : -1;
            double next = bar.get().number(Attribute.VALUE) + sign * PAGE * view / hidden;
            if (attempt.set(bar.get().ui, Attribute.VALUE, Math.max(0, Math.min(1, next)))) {
                return;
            }
        }
        Bounds spot = input.aim(area, false);
        input.wheel(spot.centerX(), spot.centerY(), direction, (int) (PAGE * extent.apply(spot)));
    }

    private Outcome press(Command.Press press) {
        input.requirePressable(press.chord());
        input.activate();
        Element target = press.target();
        if (target != null
                && live(attempt.look(), target).filter(input::hasFocus).isEmpty()) {
            return Outcome.stale(target.label() + " has changed or lost the focus.");
        }
        input.press(Transport.KEYBOARD, press.chord());
        return attempt.permit.confirmed();
    }

    /** An accessibility action would go straight through a sheet, so what lies behind one counts as gone. */
    private static Optional<Control> live(WindowReader.Reading now, Element target) {
        Snapshot snapshot = now.snapshot();
        Optional<Element> dialog = snapshot.elements().stream()
                .filter(element ->
                        element.is(State.MODAL) && element.role() != Role.MENU && !element.is(State.OFFSCREEN))
                .reduce((back, front) -> front);
        return now.find(target.id())
                .filter(control -> target.meansTheSameAs(control.element()))
                .filter(control -> Stream.concat(
                                dialog.stream(), snapshot.modal().filter(menu -> dialog.isPresent()).stream())
                        .map(modal -> modal.equals(control.element())
                                || snapshot.ancestors(control.element()).contains(modal))
                        .reduce(Boolean::logicalOr)
                        .orElse(true));
    }

    private static void require(Control control, Operation operation) {
        if (!control.element().can(operation)) {
            throw new Refusal(control.element().label() + " does not take " + operation + ". Choose another control.");
        }
    }

    private static Outcome stale(Element target) {
        return Outcome.stale(target.label() + " has changed or gone, or a dialog has opened in front of it.");
    }
}
