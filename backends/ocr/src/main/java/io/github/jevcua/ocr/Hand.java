package io.github.jevcua.ocr;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Typing;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;

/** One command on something that was read from pixels. */
final class Hand {
    private static final Duration RESPONSE = Duration.ofSeconds(4);
    private static final int BORDER = 2;

    private final DesktopBackend inner;
    private final Watch watch;
    private final Deadline deadline;
    private final BooleanSupplier halted;
    private Transport sent = Transport.NONE;

    Hand(DesktopBackend inner, Watch watch, Deadline deadline, BooleanSupplier halted) {
        this.inner = inner;
        this.watch = watch;
        this.deadline = deadline;
        this.halted = halted;
    }

    Outcome perform(Command command, Element target) {
        try {
            Snapshot tree = inner.observe(watch.window, deadline);
            if (!Trees.isPoor(tree)) {
                return stale(target);
            }
            Picture read = watch.capture();
            watch.page.update(read, watch.engine, true, deadline);
            Element live =
                    watch.page.find(target.id()).filter(target::meansTheSameAs).orElse(null);
            // Reading takes long enough for the text to change meanwhile.
            Picture now = watch.capture();
            if (live == null
                    || now.difference(read, Page.area(live))
                            .filter(change -> live.role() != Role.TEXT_FIELD || !Picture.isCaret(change))
                            .isPresent()) {
                return stale(target);
            }
            return send(command, live, now);
        } catch (Refusal | DesktopException e) {
            String detail = String.valueOf(e.getMessage());
            return sent == Transport.NONE ? Outcome.notSent(detail) : Outcome.unproven(sent, detail);
        }
    }

    private Outcome send(Command command, Element live, Picture now) {
        if (command instanceof Command.Click) {
            return click(live, now, Operation.CLICK);
        }
        if (command instanceof Command.DoubleClick) {
            return click(live, now, Operation.DOUBLE_CLICK);
        }
        if (command instanceof Command.RightClick) {
            return click(live, now, Operation.RIGHT_CLICK);
        }
        if (command instanceof Command.Type type && live.can(Operation.TYPE_TEXT)) {
            return type(live, now, Typing.acceptedBy(live, type.text()));
        }
        return Outcome.notSent(live.label() + " was read from pixels, and can only be clicked.");
    }

    private Outcome click(Element live, Picture now, Operation kind) {
        Bounds area = Geometry.moved(Page.area(live), now.onScreen.x(), now.onScreen.y());
        return gesture(new Gesture.Click(area.centerX(), area.centerY(), kind));
    }

    private Outcome type(Element field, Picture before, String text) {
        Outcome clicked = click(field, before, Operation.CLICK);
        if (clicked.effect() != Effect.CONFIRMED) {
            return clicked;
        }
        // Without a caret in it, the box may be disabled or no field at all, and the keys would go elsewhere.
        Bounds inside = Areas.inset(Page.area(field), BORDER);
        AtomicReference<Picture> last = new AtomicReference<>(before);
        if (!soon(() -> {
            Picture next = watch.capture();
            return next.difference(last.getAndSet(next), inside)
                    .filter(Picture::isCaret)
                    .isPresent();
        })) {
            return Outcome.notSent(field.label() + " was clicked and showed no caret, so nothing was typed.");
        }
        watch.page.willType(field.id(), text);
        Outcome typed = gesture(new Gesture.Keystrokes(text));
        if (typed.effect() != Effect.CONFIRMED) {
            // Some of the keys may have gone elsewhere.
            return new Outcome(typed.effect(), Transport.NONE, typed.detail());
        }
        sent = Transport.KEYBOARD;
        if (!soon(() -> {
            watch.page.update(watch.capture(), watch.engine, true, deadline);
            return watch.page
                    .find(field.id())
                    .filter(now -> text.equals(now.value()))
                    .isPresent();
        })) {
            throw new Refusal("The text was typed, but cannot be read back from " + field.label() + ". Look at it.");
        }
        return Outcome.confirmed(sent);
    }

    private Outcome gesture(Gesture gesture) {
        checkRunning();
        return inner.gesture(watch.window, gesture, deadline);
    }

    private boolean soon(BooleanSupplier condition) {
        BooleanSupplier checked = () -> {
            checkRunning();
            return condition.getAsBoolean();
        };
        return new ChangeCounter().until(checked, Watch.FRAME, deadline.atMost(RESPONSE));
    }

    private void checkRunning() {
        if (halted.getAsBoolean()) {
            throw new Refusal("The action was stopped.");
        }
    }

    private static Outcome stale(Element target) {
        return Outcome.stale(target.label() + " is no longer there.");
    }
}
