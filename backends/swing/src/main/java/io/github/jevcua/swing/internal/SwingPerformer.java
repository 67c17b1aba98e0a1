package io.github.jevcua.swing.internal;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.support.ComboOptions;
import io.github.jevcua.core.backend.support.CommandPerformer;
import io.github.jevcua.core.backend.support.ControlNumbers;
import io.github.jevcua.core.backend.support.ReadBack;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.SendPermit;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.swing.internal.SwingReading.Control;
import io.github.jevcua.swingagent.internal.Request.Verb;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Performs one command on a Swing window. */
final class SwingPerformer extends CommandPerformer<Control> {
    private final SwingAttempt attempt;
    private final SwingTyping typing;

    SwingPerformer(SwingWindow window, DesktopBackend platform, SendPermit permit) {
        super(permit);
        attempt = new SwingAttempt(window, platform, permit);
        typing = new SwingTyping(attempt);
    }

    /** Brings it to the front too, as a field gives up its text only when the focus really moves. */
    @Override
    protected boolean isWindowOpen() {
        if (attempt.look().snapshot().closed()) {
            return false;
        }
        attempt.activate();
        return true;
    }

    @Override
    protected Optional<Control> reread(Element target) {
        return attempt.latest().find(target.id());
    }

    @Override
    protected boolean isBehindDialog(Control control) {
        return control.blocked();
    }

    @Override
    protected void click(Control control) {
        pointHolding(control, Operation.CLICK, Set.of());
    }

    @Override
    protected void doubleClick(Control control) {
        pointHolding(control, Operation.DOUBLE_CLICK, Set.of());
    }

    @Override
    protected void rightClick(Control control) {
        pointHolding(control, Operation.RIGHT_CLICK, Set.of());
    }

    @Override
    protected void hover(Control control) {
        pointHolding(control, Operation.HOVER, Set.of());
    }

    @Override
    protected void pointHolding(Control control, Operation kind, Set<Modifier> modifiers) {
        Verb verb = switch (kind) {
            case HOVER -> Verb.HOVER;
            case RIGHT_CLICK -> Verb.RIGHT_CLICK;
            default -> Verb.CLICK;
        };
        attempt.send(verb, control.element(), AwtKeys.mask(modifiers), Gesture.clicks(kind));
    }

    @Override
    protected void insert(Control control, String text) {
        typing.insert(control.element(), text);
    }

    @Override
    protected void selectText(Control control, String text, int occurrence) {
        int from = Typing.indexOf(Objects.toString(control.element().value(), ""), text, occurrence);
        attempt.focus(control.element());
        attempt.send(Verb.SELECT, control.element(), from, from + (long) text.length());
    }

    @Override
    protected void type(Control control, String text, boolean append) {
        typing.type(control.element(), text, append);
    }

    @Override
    protected void choose(Control comboBox, String option) {
        Element box = comboBox.element();
        Element chosen =
                ComboOptions.match(box, attempt.latest().snapshot().children(box), Function.identity(), option);
        attempt.send(Verb.CLICK, chosen, 0, 1);
        // A box that acts as a menu goes back to its caption, or closes its dialog.
        ReadBack.requireOption(
                box,
                attempt.shows(box, now -> now.text().equals(chosen.name()))
                        || attempt.latest().find(box.id()).isEmpty());
    }

    @Override
    protected void setNumber(Control control, double number) {
        Element element = control.element();
        attempt.send(Verb.SET_NUMBER, element, ControlNumbers.format(number));
        ReadBack.requireNumber(
                element,
                attempt.shows(
                        element,
                        now -> ControlNumbers.parse(now.text())
                                .filter(shown -> ControlNumbers.same(shown, number))
                                .isPresent()));
    }

    @Override
    protected void scroll(Control control, Direction direction) {
        int across = direction == Direction.LEFT ? -1 : direction == Direction.RIGHT ? 1 : 0;
        int down = direction == Direction.UP ? -1 : direction == Direction.DOWN ? 1 : 0;
        if (!control.element().can(Operation.SCROLL)) {
            throw new Refusal(control.element().label() + " does not scroll. Choose the area that holds it.");
        }
        attempt.send(Verb.SCROLL, control.element(), across, down);
    }

    /** With the real pointer, as the system itself carries a drag. */
    @Override
    protected void drag(Control source, Control destination) {
        attempt.prepare(Verb.REVEAL, destination.element());
        attempt.prepare(Verb.REVEAL, source.element());
        attempt.look();
        Bounds from = visible(source);
        Bounds to = visible(destination);
        attempt.gesture(new Gesture.Drag(from.centerX(), from.centerY(), to.centerX(), to.centerY()));
    }

    private Bounds visible(Control control) {
        return reread(control.element())
                .map(Control::element)
                .filter(now -> control.element().meansTheSameAs(now) && !now.is(State.OFFSCREEN))
                .map(Element::bounds)
                .orElseThrow(() -> new Refusal("Both ends of a drag must be on screen at once. Enlarge the window."));
    }

    @Override
    protected Runnable prepareKey(Command.Press press) {
        int code = AwtKeys.code(press.chord().key());
        Element window = attempt.latest().snapshot().elements().get(0);
        return () -> attempt.send(Verb.PRESS, window, AwtKeys.mask(press.chord().modifiers()), code);
    }
}
