package io.github.jevcua.ax.internal.input;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.ffi.UiElement;
import io.github.jevcua.ax.internal.tree.Control;
import io.github.jevcua.ax.internal.tree.WindowReader;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.CommandPerformer;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.core.internal.backend.FieldCommit;
import io.github.jevcua.core.internal.screen.Roles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sends one command through the accessibility API, or by pointer and keys. */
public final class AxPerformer extends CommandPerformer<Control> {
    private static final double PAGE = 0.8;
    private static final int WHEEL_PIXELS = 120;

    private final ActionAttempt attempt;
    private final GuardedInput input;
    /** The window as of the last {@link #reread}. */
    private @Nullable Snapshot snapshot;

    public AxPerformer(ActionAttempt attempt, GuardedInput input) {
        super(attempt.permit);
        this.attempt = attempt;
        this.input = input;
    }

    public Outcome perform(Gesture gesture) {
        UiElement window = input.activate();
        if (gesture instanceof Gesture.Click click) {
            input.point(click.x(), click.y(), click.kind(), Set.of());
        } else if (gesture instanceof Gesture.Point point) {
            input.point(point.x(), point.y(), point.kind(), point.modifiers());
        } else if (gesture instanceof Gesture.Drag drag) {
            input.drag(drag);
        } else if (gesture instanceof Gesture.Wheel wheel) {
            input.wheel(wheel.x(), wheel.y(), wheel.direction(), WHEEL_PIXELS);
        } else if (gesture instanceof Gesture.Keystrokes keys) {
            input.type(Typing.clean(keys.text()), Chord.of(Key.ENTER), Chord.of(Key.TAB), () -> input.isActive(window));
        }
        return attempt.permit.confirmed();
    }

    @Override
    protected Optional<Control> reread(Element target) {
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
        snapshot = now.snapshot();
        return now.find(target.id());
    }

    @Override
    protected boolean hasFocus(Control control) {
        return input.hasFocus(control);
    }

    @Override
    protected void rightClick(Control control) {
        // A menu of an app in the background closes at once.
        input.activate(control);
        attempt.look();
        BooleanSupplier opened = attempt.watchWindow();
        // Many controls offer the action, accept it, and show nothing.
        if (!attempt.act(control.ui(), "AXShowMenu") || !attempt.await(opened)) {
            input.click(control, Operation.RIGHT_CLICK);
            if (!attempt.await(opened)) {
                throw new Refusal("No menu opened on " + control.element().label() + ". Use the menu bar.");
            }
        }
    }

    @Override
    protected void hover(Control control) {
        pointHolding(control, Operation.HOVER, Set.of());
    }

    @Override
    protected void pointHolding(Control control, Operation kind, Set<Modifier> modifiers) {
        input.point(control, kind, modifiers);
    }

    @Override
    protected void insert(Control control, String text) {
        new CaretEditor(attempt, input).insert(control, text);
    }

    @Override
    protected void selectText(Control control, String text, int occurrence) {
        new CaretEditor(attempt, input).select(control, text, occurrence);
    }

    @Override
    protected void type(Control control, String text, boolean append) {
        new TextEntry(attempt, input).type(control, text, append);
    }

    @Override
    protected void drag(Control source, Control destination) {
        input.drag(source, destination);
    }

    @Override
    protected void click(Control control) {
        Role role = control.element().role();
        if (role == Role.TEXT_FIELD) {
            input.focus(control);
        } else if (!Roles.ITEMS.contains(role) || !select(control)) {
            if (control.element().is(State.EXPANDABLE)) {
                input.activate(control);
            }
            // A click on what takes the focus leaves a field, which may only then hand its text to the app.
            if (FieldCommit.leavesField(control.element(), Objects.requireNonNull(snapshot))
                    && attempt.ax.isSettable(control.ui(), Attribute.FOCUSED)) {
                attempt.prepare(control.ui(), Attribute.FOCUSED, true);
            }
            if (!attempt.act(control.ui(), "AXPress")) {
                input.click(control, Operation.CLICK);
            }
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
    @Override
    protected void doubleClick(Control control) {
        Stream<Node> named =
                control.node().subtree().filter(part -> part.has(Attribute.URL)).limit(1);
        if (Stream.concat(Stream.of(control.node()), named).noneMatch(part -> attempt.act(part.ui, "AXOpen"))) {
            input.click(control, Operation.DOUBLE_CLICK);
        }
    }

    @Override
    protected void choose(Control comboBox, String option) {
        if (comboBox.node().isA("AXComboBox")) {
            type(comboBox, Typing.acceptedBy(comboBox.element(), option.strip()), false);
        } else {
            new ValueSetter(attempt, input).choose(comboBox, option);
        }
    }

    @Override
    protected void setNumber(Control control, double number) {
        new ValueSetter(attempt, input).setNumber(control, number);
    }

    /** A scroll bar's value runs from 0 to 1 over the part of the content that is out of view. */
    @Override
    protected void scroll(Control area, Direction direction) {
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

    @Override
    protected Runnable prepareKey(Command.Press press) {
        input.requirePressable(press.chord());
        input.activate();
        return () -> input.press(Transport.KEYBOARD, press.chord());
    }

    /** The front dialog can be reached, and so can a menu that is open over it. */
    @Override
    protected boolean isBehindDialog(Control control) {
        Snapshot now = Objects.requireNonNull(snapshot);
        Element target = control.element();
        Optional<Element> dialog = now.elements().stream()
                .filter(element ->
                        element.is(State.MODAL) && element.role() != Role.MENU && !element.is(State.OFFSCREEN))
                .reduce((back, front) -> front);
        return dialog.isPresent()
                && Stream.concat(dialog.stream(), now.modal().stream())
                        .noneMatch(modal ->
                                modal.equals(target) || now.ancestors(target).contains(modal));
    }
}
