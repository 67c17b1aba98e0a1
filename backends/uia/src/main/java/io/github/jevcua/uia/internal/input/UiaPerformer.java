package io.github.jevcua.uia.internal.input;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.tree.Control;
import io.github.jevcua.uia.internal.tree.WindowReading;
import io.github.jevcua.uia.internal.win32.FrameWindow;
import java.util.Optional;

/** Performs one command: checks that its target still means the same, sends it, and says what is known of it. */
public final class UiaPerformer {
    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final Clicker clicker;
    private final ValueSetter values;

    public UiaPerformer(ActionAttempt attempt, GuardedInput input) {
        this.attempt = attempt;
        this.input = input;
        clicker = new Clicker(attempt, input);
        values = new ValueSetter(attempt, input, clicker);
    }

    public Outcome perform(Command command) {
        if (attempt.reader.look().controls().isEmpty()) {
            return Outcome.stale("The window has closed.");
        }
        if (command instanceof Command.Press press) {
            return press(press);
        }
        Element target = requireNonNull(command.target());
        Optional<Control> control = live(target);
        return control.isPresent() ? send(command, control.get()) : stale(target);
    }

    public Outcome perform(Gesture gesture) {
        FrameWindow frame = input.activate(input.front());
        if (gesture instanceof Gesture.Click click) {
            input.click(click.x(), click.y(), click.kind());
        } else if (gesture instanceof Gesture.Wheel wheel) {
            input.wheel(wheel.x(), wheel.y(), wheel.direction());
        } else if (gesture instanceof Gesture.Keystrokes keys) {
            String text = Typing.clean(keys.text());
            input.requireTypeable(text);
            input.type(frame, text, Chord.of(Key.ENTER), GuardedInput.KEY_GAP, () -> true);
        }
        return attempt.permit.confirmed();
    }

    private Outcome send(Command command, Control control) {
        Element element = control.element();
        if (isBehindDialog(control)) {
            return Outcome.stale("A dialog has opened in front of " + element.label() + ".");
        }
        if (element.is(State.DISABLED)) {
            return Outcome.notSent(element.label() + " is disabled.");
        }
        if (command instanceof Command.Click) {
            click(control);
        } else if (command instanceof Command.DoubleClick) {
            clicker.doubleClick(control);
        } else if (command instanceof Command.RightClick) {
            input.click(control, Operation.RIGHT_CLICK);
        } else if (command instanceof Command.Type type) {
            require(control, type.append() ? Operation.APPEND_TEXT : Operation.TYPE_TEXT);
            new TextEntry(attempt, input, clicker).type(control, type.text(), type.append());
        } else if (command instanceof Command.SetValue set) {
            require(control, Operation.SET_VALUE);
            if (element.role() == Role.COMBO_BOX) {
                values.choose(control, set.value());
            } else {
                values.setNumber(control, set.value());
            }
        } else if (command instanceof Command.Scroll scroll) {
            Scroller.scroll(attempt, input, control, scroll.direction());
        } else if (command instanceof Command.Drag drag) {
            Optional<Control> destination = live(drag.destination());
            if (destination.isEmpty()) {
                return stale(drag.destination());
            }
            input.drag(control, destination.get());
        }
        return attempt.permit.confirmed();
    }

    private void click(Control control) {
        WindowReading reading = attempt.reader.latest();
        Optional<Control> combo = reading.snapshot().ancestors(control.element()).stream()
                .filter(above ->
                        above.role() == Role.COMBO_BOX && control.element().role() == Role.OPTION)
                .findFirst()
                .flatMap(above -> reading.find(above.id()));
        combo.ifPresentOrElse(box -> values.choose(box, control.element().name()), () -> clicker.click(control));
    }

    private Outcome press(Command.Press press) {
        Element target = press.target();
        Optional<FrameWindow> holder = Optional.ofNullable(target)
                .flatMap(element -> attempt.reader.latest().find(element.id()))
                .filter(control -> !isBehindDialog(control))
                .map(Control::frame);
        FrameWindow frame = input.activate(holder.orElseGet(input::front));
        if (target != null
                && live(target)
                        .filter(control -> control.element().is(State.FOCUSED) && !isBehindDialog(control))
                        .isEmpty()) {
            return Outcome.stale(target.label() + " has changed or lost the focus.");
        }
        input.press(frame, press.chord());
        return attempt.permit.confirmed();
    }

    /** A pattern would reach a control that a modal dialog keeps a person from. */
    private boolean isBehindDialog(Control control) {
        Snapshot snapshot = attempt.reader.latest().snapshot();
        Element element = control.element();
        return control.frame().has(Win.WS_DISABLED)
                || snapshot.modal()
                        .filter(modal ->
                                modal.role() == Role.DIALOG && !control.frame().isPopUp())
                        .filter(modal -> !modal.equals(element)
                                && !snapshot.ancestors(element).contains(modal))
                        .isPresent();
    }

    private Optional<Control> live(Element target) {
        return attempt.reader.reread(target.id()).filter(control -> target.meansTheSameAs(control.element()));
    }

    private static void require(Control control, Operation operation) {
        if (!control.element().can(operation)) {
            throw new Refusal(control.element().label() + " does not take " + operation + ". Choose another control.");
        }
    }

    private static Outcome stale(Element target) {
        return Outcome.stale(target.label() + " has changed or gone.");
    }
}
