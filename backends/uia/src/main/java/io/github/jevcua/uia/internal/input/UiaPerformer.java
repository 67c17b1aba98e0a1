package io.github.jevcua.uia.internal.input;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.support.CommandPerformer;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.tree.Control;
import io.github.jevcua.uia.internal.tree.WindowReading;
import io.github.jevcua.uia.internal.win32.FrameWindow;
import java.util.Optional;
import java.util.Set;

/** Sends one command through UI Automation, or by pointer and keys. */
public final class UiaPerformer extends CommandPerformer<Control> {
    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final Clicker clicker;
    private final ValueSetter values;

    public UiaPerformer(ActionAttempt attempt, GuardedInput input) {
        super(attempt.permit);
        this.attempt = attempt;
        this.input = input;
        clicker = new Clicker(attempt, input);
        values = new ValueSetter(attempt, input, clicker);
    }

    public Outcome perform(Gesture gesture) {
        FrameWindow frame = input.activate(input.front());
        if (gesture instanceof Gesture.Click click) {
            input.point(click.x(), click.y(), click.kind(), Set.of());
        } else if (gesture instanceof Gesture.Point point) {
            input.point(point.x(), point.y(), point.kind(), point.modifiers());
        } else if (gesture instanceof Gesture.Drag drag) {
            input.drag(drag);
        } else if (gesture instanceof Gesture.Wheel wheel) {
            input.wheel(wheel.x(), wheel.y(), wheel.direction());
        } else if (gesture instanceof Gesture.Keystrokes keys) {
            String text = Typing.clean(keys.text());
            input.requireTypeable(text);
            input.type(frame, text, Chord.of(Key.ENTER), GuardedInput.KEY_GAP, () -> true);
        }
        return attempt.permit.confirmed();
    }

    @Override
    protected boolean isWindowOpen() {
        return !attempt.reader.look().controls().isEmpty();
    }

    @Override
    protected Optional<Control> reread(Element target) {
        return attempt.reader.reread(target.id());
    }

    @Override
    protected void doubleClick(Control control) {
        clicker.doubleClick(control);
    }

    @Override
    protected void rightClick(Control control) {
        input.click(control, Operation.RIGHT_CLICK);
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
        new CaretEditor(attempt, input, clicker).insert(control, text);
    }

    @Override
    protected void selectText(Control control, String text, int occurrence) {
        new CaretEditor(attempt, input, clicker).select(control, text, occurrence);
    }

    @Override
    protected void type(Control control, String text, boolean append) {
        new TextEntry(attempt, input, clicker).type(control, text, append);
    }

    @Override
    protected void choose(Control comboBox, String option) {
        values.choose(comboBox, option);
    }

    @Override
    protected void setNumber(Control control, double number) {
        values.setNumber(control, number);
    }

    @Override
    protected void scroll(Control control, Direction direction) {
        Scroller.scroll(attempt, input, control, direction);
    }

    @Override
    protected void drag(Control source, Control destination) {
        input.drag(source, destination);
    }

    @Override
    protected void click(Control control) {
        WindowReading reading = attempt.reader.latest();
        Optional<Control> combo = reading.snapshot().ancestors(control.element()).stream()
                .filter(above ->
                        above.role() == Role.COMBO_BOX && control.element().role() == Role.OPTION)
                .findFirst()
                .flatMap(above -> reading.find(above.id()));
        combo.ifPresentOrElse(box -> values.choose(box, control.element().name()), () -> clicker.click(control));
    }

    @Override
    protected Runnable prepareKey(Command.Press press) {

        Optional<FrameWindow> holder = Optional.ofNullable(press.target())
                .flatMap(element -> attempt.reader.latest().find(element.id()))
                .filter(control -> !isBehindDialog(control))
                .map(Control::frame);
        FrameWindow frame = input.activate(holder.orElseGet(input::front));
        return () -> input.press(frame, press.chord());
    }

    @Override
    protected boolean isBehindDialog(Control control) {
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
}
