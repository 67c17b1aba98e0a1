package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.NodeKind;
import io.github.jevcua.atspi.internal.tree.Surface;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.support.CommandPerformer;
import io.github.jevcua.core.backend.support.ControlNumbers;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Typing;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Sends one command through AT-SPI, or by pointer and keys. */
public final class AtspiPerformer extends CommandPerformer<Control> {
    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final Clicker clicker;
    private final ValueSetter values;
    private final MenuOpener menus;

    public AtspiPerformer(ActionAttempt attempt, Seat seat) {
        super(attempt.permit);
        this.attempt = attempt;
        input = new GuardedInput(attempt, seat);
        clicker = new Clicker(attempt, input);
        values = new ValueSetter(attempt, input, clicker);
        menus = new MenuOpener(attempt, input, clicker);
    }

    @Override
    protected boolean isWindowOpen() {
        input.seat().prepare();
        return !attempt.look().snapshot().closed();
    }

    @Override
    protected Optional<Control> reread(Element target) {
        return attempt.reader().latest().find(target.id()).flatMap(attempt::reread);
    }

    @Override
    protected void doubleClick(Control control) {
        clicker.doubleClick(control);
    }

    @Override
    protected void rightClick(Control control) {
        clicker.rightClick(control);
    }

    @Override
    protected void hover(Control control) {
        input.point(control, Operation.HOVER, Set.of());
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
    protected void scroll(Control control, Direction direction) {
        new Scroller(attempt, input).scroll(control, direction);
    }

    @Override
    protected void drag(Control source, Control destination) {
        input.drag(source, destination);
    }

    @Override
    protected void click(Control control) {
        if (menus.isNeeded(control)) {
            clickInMenu(control);
            return;
        }
        Optional<Control> combo = control.node()
                .above(up -> up.kind == NodeKind.COMBO_BOX && control.element().role() == Role.OPTION)
                .flatMap(node -> attempt.reader().latest().find(node.id));
        combo.ifPresentOrElse(box -> values.choose(box, control), () -> clicker.click(control));
    }

    @Override
    protected void type(Control control, String text, boolean append) {
        // A spin button's text is not its value until it is committed.
        if (control.element().can(Operation.SET_VALUE)
                && control.element().role() == Role.SPIN_BUTTON
                && control.node().toolkit != Toolkit.CHROMIUM
                && !control.node().within(NodeKind.WEB_PAGE)) {
            setNumber(control, ControlNumbers.acceptedBy(control.element(), text));
        } else {
            new TextEntry(attempt, input, clicker).type(control, text, append);
        }
    }

    @Override
    protected void choose(Control comboBox, String option) {
        values.fieldFor(comboBox, option)
                .ifPresentOrElse(
                        field -> new TextEntry(attempt, input, clicker)
                                .type(field, Typing.acceptedBy(field.element(), option), false),
                        () -> values.choose(comboBox, option));
    }

    @Override
    protected void setNumber(Control control, double number) {
        values.setNumber(control, number);
    }

    @Override
    protected Runnable prepareKey(Command.Press press) {

        Optional<Surface> holder = Optional.ofNullable(press.target())
                .flatMap(element -> attempt.reader().latest().find(element.id()))
                .filter(control -> !control.surface().popUp() && !isBehindDialog(control))
                .map(Control::surface);
        Surface surface = holder.orElseGet(attempt.reader().latest()::front);
        input.activate(surface);
        return () -> input.press(surface, press.chord());
    }

    @Override
    protected boolean isBehindDialog(Control control) {
        List<Surface> surfaces = attempt.reader().latest().surfaces();
        return surfaces.stream()
                .dropWhile(surface -> !surface.node().equals(control.surface().node()))
                .skip(1)
                .anyMatch(surface -> surface.modal() && !surface.popUp());
    }

    private void clickInMenu(Control item) {
        Element element = item.element();
        Control shown = menus.reveal(item)
                .filter(now -> !now.element().is(State.DISABLED)
                        && now.element().is(State.CHECKED) == element.is(State.CHECKED))
                .orElseThrow(() -> Refusal.stale(element.label() + " is not the same now that its menu is open."));
        clicker.pick(shown);
    }
}
