package io.github.jevcua.atspi.internal.input;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.NodeKind;
import io.github.jevcua.atspi.internal.tree.Surface;
import io.github.jevcua.atspi.internal.x11.InputDevices;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.ControlNumbers;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Typing;
import java.util.List;
import java.util.Optional;

/** Performs one command: checks that its target still means the same, sends it, and says what is known of it. */
public final class AtspiPerformer {
    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final Clicker clicker;
    private final ValueSetter chooser;
    private final MenuOpener menus;

    public AtspiPerformer(ActionAttempt attempt, Optional<InputDevices> devices) {
        this.attempt = attempt;
        input = new GuardedInput(attempt, devices);
        clicker = new Clicker(attempt, input);
        chooser = new ValueSetter(attempt, input, clicker);
        menus = new MenuOpener(attempt, input, clicker);
    }

    public Outcome perform(Command command) {
        try {
            if (attempt.look().snapshot().closed()) {
                return Outcome.stale("The window has closed.");
            }
            if (command instanceof Command.Press press) {
                return press(press);
            }
            Element target = requireNonNull(command.target());
            Optional<Control> control = live(target);
            if (control.isEmpty()) {
                return stale(target);
            }
            return send(command, control.get());
        } catch (Refusal | DesktopException e) {
            String detail = String.valueOf(e.getMessage());
            return attempt.transport() == Transport.NONE
                    ? Outcome.notSent(detail)
                    : Typing.doubtingPassword(command, Outcome.unproven(attempt.transport(), detail));
        } finally {
            attempt.reader().tree().noteAction(command);
        }
    }

    private Outcome send(Command command, Control control) {
        Element element = control.element();
        if (element.is(State.DISABLED)) {
            return Outcome.notSent(element.label() + " is disabled.");
        }
        if (isBehindDialog(control)) {
            return Outcome.stale("A dialog has opened in front of " + element.label() + ".");
        }
        if (command instanceof Command.Click && menus.isNeeded(control)) {
            Optional<Control> shown = menus.reveal(control)
                    .filter(item -> !item.element().is(State.DISABLED)
                            && item.element().is(State.CHECKED) == element.is(State.CHECKED));
            if (shown.isEmpty()) {
                return Outcome.stale(element.label() + " is not the same now that its menu is open.");
            }
            input.click(shown.get(), InputDevices.LEFT, 1);
        } else if (command instanceof Command.Click) {
            click(control);
        } else if (command instanceof Command.DoubleClick) {
            clicker.doubleClick(control);
        } else if (command instanceof Command.RightClick) {
            input.click(control, InputDevices.RIGHT, 1);
        } else if (command instanceof Command.Type type) {
            type(control, type);
        } else if (command instanceof Command.SetValue set) {
            setValue(require(control, Operation.SET_VALUE), set.value());
        } else if (command instanceof Command.Scroll scroll) {
            new Scroller(attempt, input).scroll(control, scroll.direction());
        } else if (command instanceof Command.Drag drag) {
            Optional<Control> destination = live(drag.destination());
            if (destination.isEmpty()) {
                return stale(drag.destination());
            }
            input.drag(control, destination.get());
        }
        return Outcome.confirmed(attempt.transport());
    }

    private void click(Control control) {
        Optional<Control> combo = control.node()
                .above(up -> up.kind == NodeKind.COMBO_BOX && control.element().role() == Role.OPTION)
                .flatMap(node -> attempt.reader().latest().find(node.id));
        combo.ifPresentOrElse(box -> chooser.choose(box, control), () -> clicker.click(control));
    }

    private void type(Control control, Command.Type type) {
        require(control, Operation.TYPE_TEXT);
        // A spin button's text is not its value until it is committed.
        if (control.element().can(Operation.SET_VALUE)
                && control.element().role() == Role.SPIN_BUTTON
                && control.node().toolkit != Toolkit.CHROMIUM
                && !control.node().within(NodeKind.WEB_PAGE)) {
            setNumber(control, type.text());
            return;
        }
        new TextEntry(attempt, input, clicker).type(control, type.text(), type.append());
    }

    private void setValue(Control control, String value) {
        if (control.element().role() == Role.COMBO_BOX) {
            chooser.fieldFor(control, value)
                    .ifPresentOrElse(
                            field -> new TextEntry(attempt, input, clicker).type(field, value, false),
                            () -> chooser.choose(control, value));
        } else {
            setNumber(control, value);
        }
    }

    private void setNumber(Control control, String text) {
        ControlNumbers.acceptedBy(control.element(), text);
        FieldCommitter committer = new FieldCommitter(attempt, input, clicker);
        boolean isField = control.element().role() == Role.SPIN_BUTTON;
        if (isField && input.canSendTo(control.surface())) {
            clicker.focus(control);
        }
        chooser.setNumber(control, text);
        if (isField && committer.commit(control)) {
            chooser.requireNumber(control, text);
        }
    }

    private Outcome press(Command.Press press) {
        Element target = press.target();
        Optional<Surface> holder = Optional.ofNullable(target)
                .flatMap(element -> attempt.reader().latest().find(element.id()))
                .filter(control -> !control.surface().popUp() && !isBehindDialog(control))
                .map(Control::surface);
        Surface surface = holder.orElseGet(attempt.reader().latest()::front);
        input.activate(surface);
        if (target != null
                && live(target)
                        .filter(control -> control.element().is(State.FOCUSED) && !isBehindDialog(control))
                        .isEmpty()) {
            return Outcome.stale(target.label() + " has changed or lost the focus.");
        }
        input.press(surface, press.chord());
        return Outcome.confirmed(Transport.KEYBOARD);
    }

    /** A native action would reach a control that a modal dialog keeps a person from. */
    private boolean isBehindDialog(Control control) {
        List<Surface> surfaces = attempt.reader().latest().surfaces();
        return surfaces.stream()
                .dropWhile(surface -> !surface.node().equals(control.surface().node()))
                .skip(1)
                .anyMatch(surface -> surface.modal() && !surface.popUp());
    }

    private Optional<Control> live(Element target) {
        return attempt.reader()
                .latest()
                .find(target.id())
                .flatMap(attempt::reread)
                .filter(control -> target.meansTheSameAs(control.element()));
    }

    private static Control require(Control control, Operation operation) {
        if (!control.element().can(operation)) {
            throw new Refusal(control.element().label() + " does not take " + operation + ". Choose another control.");
        }
        return control;
    }

    private static Outcome stale(Element target) {
        return Outcome.stale(target.label() + " has changed or gone.");
    }
}
