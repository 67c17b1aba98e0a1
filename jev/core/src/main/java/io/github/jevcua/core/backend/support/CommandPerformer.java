package io.github.jevcua.core.backend.support;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Outcome;
import java.util.Optional;
import java.util.Set;

/**
 * Performs one command as {@link io.github.jevcua.core.backend.DesktopBackend#perform} promises: it reads the target
 * again, refuses one that has changed, is blocked or is disabled, and calls the method for that kind of command.
 *
 * <p>A subclass overrides what its platform can do; the rest is refused. Each method sends through the {@link
 * SendPermit}, checks the result with {@link ReadBack}, and throws {@link Refusal} if it cannot go on.
 *
 * @param <C> the back end's own record of a control
 */
public abstract class CommandPerformer<C extends LiveControl> {
    private final SendPermit permit;

    protected CommandPerformer(SendPermit permit) {
        this.permit = permit;
    }

    public final Outcome perform(Command command) {
        return Typing.doubtingPassword(command, permit.outcomeOf(() -> dispatch(command)));
    }

    /** Called first, so it is the place to bring a cache of the window up to date. */
    protected boolean isWindowOpen() {
        return true;
    }

    /** The control with the target's id, as it is at this moment. Empty if it has gone. */
    protected abstract Optional<C> reread(Element target);

    /** A native action would reach a control that a modal dialog keeps a person from, so this is asked first. */
    protected boolean isBehindDialog(C control) {
        return false;
    }

    protected boolean hasFocus(C control) {
        return control.element().is(State.FOCUSED);
    }

    protected abstract void click(C control);

    protected void doubleClick(C control) {
        throw unsupported("double-click");
    }

    protected void rightClick(C control) {
        throw unsupported("right-click");
    }

    protected void hover(C control) {
        throw unsupported("hover");
    }

    /** @param kind {@code CLICK}, {@code DOUBLE_CLICK}, {@code RIGHT_CLICK} or {@code HOVER} */
    protected void pointHolding(C control, Operation kind, Set<Modifier> modifiers) {
        throw unsupported("hold keys while it clicks");
    }

    /** See {@link Command.Insert}. */
    protected void insert(C control, String text) {
        throw unsupported("type at the caret");
    }

    /** {@link Typing#indexOf} finds the occurrence. */
    protected void selectText(C control, String text, int occurrence) {
        throw unsupported("select text");
    }

    /** @param text with a line feed for each line break, and only what the control accepts */
    protected void type(C control, String text, boolean append) {
        throw unsupported("type");
    }

    /** @param option as the caller wrote it; {@link ComboOptions} finds the one that it means */
    protected void choose(C comboBox, String option) {
        throw unsupported("choose an option");
    }

    /** @param number within the control's range */
    protected void setNumber(C control, double number) {
        throw unsupported("set a number");
    }

    protected void scroll(C control, Direction direction) {
        throw unsupported("scroll");
    }

    protected void drag(C source, C destination) {
        throw unsupported("drag");
    }

    /** Brings the window to the front, and returns what sends the key. The focus is checked in between. */
    protected Runnable prepareKey(Command.Press press) {
        throw unsupported("press keys");
    }

    private void dispatch(Command command) {
        if (!isWindowOpen()) {
            throw Refusal.stale("The window has closed.");
        }
        if (command instanceof Command.Press press) {
            press(press);
            return;
        }
        C control = live(requireNonNull(command.target()));
        Element element = control.element();
        if (isBehindDialog(control)) {
            throw Refusal.stale("A dialog has opened in front of " + element.label() + ".");
        } else if (element.is(State.DISABLED)) {
            throw new Refusal(element.label() + " is disabled.");
        } else if (command instanceof Command.Click) {
            click(control);
        } else if (command instanceof Command.DoubleClick) {
            doubleClick(control);
        } else if (command instanceof Command.RightClick) {
            rightClick(control);
        } else if (command instanceof Command.Hover) {
            hover(control);
        } else if (command instanceof Command.WithModifiers held) {
            pointHolding(control, held.kind(), held.modifiers());
        } else if (command instanceof Command.Insert insert) {
            insert(control, Typing.insertableInto(element, insert.text()));
        } else if (command instanceof Command.SelectText select) {
            selectText(control, select.text(), select.occurrence());
        } else if (command instanceof Command.Type type) {
            require(element, type.append() ? Operation.APPEND_TEXT : Operation.TYPE_TEXT);
            type(control, Typing.acceptedBy(element, type.text()), type.append());
        } else if (command instanceof Command.SetValue set) {
            setValue(control, set.value());
        } else if (command instanceof Command.Scroll scroll) {
            scroll(control, scroll.direction());
        } else if (command instanceof Command.Drag drag) {
            C destination = live(drag.destination());
            if (isBehindDialog(destination)) {
                throw Refusal.stale(
                        "A dialog has opened in front of " + drag.destination().label() + ".");
            }
            drag(control, destination);
        }
    }

    private void setValue(C control, String value) {
        require(control.element(), Operation.SET_VALUE);
        if (control.element().role() == Role.COMBO_BOX) {
            choose(control, value);
        } else {
            setNumber(control, ControlNumbers.acceptedBy(control.element(), value));
        }
    }

    private void press(Command.Press press) {
        Runnable send = prepareKey(press);
        Element target = press.target();
        if (target != null
                && unchanged(target)
                        .filter(control -> hasFocus(control) && !isBehindDialog(control))
                        .isEmpty()) {
            throw Refusal.stale(target.label() + " has changed or lost the focus.");
        }
        send.run();
    }

    private C live(Element target) {
        return unchanged(target).orElseThrow(() -> Refusal.stale(target.label() + " has changed or gone."));
    }

    private Optional<C> unchanged(Element target) {
        return reread(target).filter(control -> target.meansTheSameAs(control.element()));
    }

    private static void require(Element element, Operation operation) {
        if (!element.can(operation)) {
            throw new Refusal(element.label() + " does not take " + operation + ". Choose another control.");
        }
    }

    private static Refusal unsupported(String action) {
        return new Refusal("This back end cannot " + action + ". Use another kind of action.");
    }
}
