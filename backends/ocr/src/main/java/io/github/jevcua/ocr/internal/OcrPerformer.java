package io.github.jevcua.ocr.internal;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.core.backend.support.Waits;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** One command on something that was read from pixels. */
final class OcrPerformer {
    private static final Duration RESPONSE = Duration.ofSeconds(4);
    private static final int BORDER = 2;

    private final DesktopBackend inner;
    private final OcrWindow scanned;
    private final Deadline deadline;
    private final BooleanSupplier halted;
    private Transport sent = Transport.NONE;

    OcrPerformer(DesktopBackend inner, OcrWindow scanned, Deadline deadline, BooleanSupplier halted) {
        this.inner = inner;
        this.scanned = scanned;
        this.deadline = deadline;
        this.halted = halted;
    }

    Outcome perform(Command command, Element target) {
        try {
            Snapshot tree = inner.observe(scanned.window, deadline);
            if (TreeMerger.unread(tree).isEmpty()) {
                return stale(target);
            }
            GreyImage read = scanned.capture();
            scanned.recognized.update(read, scanned.engine, true, deadline);
            if (command instanceof Command.Drag drag) {
                return drag(drag, tree, read);
            }
            Element live = scanned.recognized
                    .find(target.id())
                    .filter(target::meansTheSameAs)
                    .orElse(null);
            // Reading takes long enough for the text to change meanwhile.
            GreyImage now = scanned.capture();
            if (live == null
                    || now.difference(read, RecognizedText.area(live))
                            .filter(change -> live.role() != Role.TEXT_FIELD || !GreyImage.isCaret(change))
                            .isPresent()) {
                return stale(target);
            }
            return send(command, live, now);
        } catch (Refusal | DesktopException e) {
            String detail = String.valueOf(e.getMessage());
            return sent == Transport.NONE ? Outcome.notSent(detail) : Outcome.unproven(sent, detail);
        }
    }

    private Outcome send(Command command, Element live, GreyImage now) {
        if (command instanceof Command.Click) {
            return click(live, now, Operation.CLICK);
        }
        if (command instanceof Command.DoubleClick) {
            return click(live, now, Operation.DOUBLE_CLICK);
        }
        if (command instanceof Command.RightClick) {
            return click(live, now, Operation.RIGHT_CLICK);
        }
        if (command instanceof Command.Hover) {
            return point(live, now, Operation.HOVER, Set.of());
        }
        if (command instanceof Command.WithModifiers held) {
            return point(live, now, held.kind(), held.modifiers());
        }
        if (command instanceof Command.Type type && live.can(Operation.TYPE_TEXT)) {
            return type(live, now, Typing.acceptedBy(live, type.text()));
        }
        return Outcome.notSent(live.label() + " was read from pixels, and can only be clicked or dragged.");
    }

    private Outcome point(Element live, GreyImage now, Operation kind, Set<Modifier> modifiers) {
        Bounds area = onScreen(live, now);
        return gesture(new Gesture.Point(area.centerX(), area.centerY(), kind, modifiers));
    }

    /** Either end may be a control of the tree. */
    private Outcome drag(Command.Drag drag, Snapshot tree, GreyImage read) {
        List<Bounds> ends = Stream.of(drag.target(), drag.destination())
                .flatMap(end -> (end.source() == Element.Source.OCR
                                ? scanned.recognized
                                        .find(end.id())
                                        .filter(end::meansTheSameAs)
                                        .map(live -> onScreen(live, read))
                                : tree.find(end.id())
                                        .filter(live -> end.meansTheSameAs(live) && !live.is(State.OFFSCREEN))
                                        .map(Element::bounds))
                        .stream())
                .toList();
        if (ends.size() < 2 || scanned.capture().differsBeyondACaret(read)) {
            return stale(drag.target());
        }
        return gesture(new Gesture.Drag(
                ends.get(0).centerX(),
                ends.get(0).centerY(),
                ends.get(1).centerX(),
                ends.get(1).centerY()));
    }

    private static Bounds onScreen(Element live, GreyImage picture) {
        return Geometry.moved(RecognizedText.area(live), picture.onScreen.x(), picture.onScreen.y());
    }

    private Outcome click(Element live, GreyImage now, Operation kind) {
        Bounds area = onScreen(live, now);
        return gesture(new Gesture.Click(area.centerX(), area.centerY(), kind));
    }

    private Outcome type(Element field, GreyImage before, String text) {
        Outcome clicked = click(field, before, Operation.CLICK);
        if (clicked.effect() != Effect.CONFIRMED) {
            return clicked;
        }
        // Without a caret in it, the box may be disabled or no field at all, and the keys would go elsewhere.
        Bounds inside = Areas.inset(RecognizedText.area(field), BORDER);
        AtomicReference<GreyImage> last = new AtomicReference<>(before);
        if (!soon(() -> {
            GreyImage next = scanned.capture();
            return next.difference(last.getAndSet(next), inside)
                    .filter(GreyImage::isCaret)
                    .isPresent();
        })) {
            return Outcome.notSent(field.label() + " was clicked and showed no caret, so nothing was typed.");
        }
        scanned.recognized.willType(field.id(), text);
        Outcome typed = gesture(new Gesture.Keystrokes(text));
        if (typed.effect() != Effect.CONFIRMED) {
            // Some of the keys may have gone elsewhere.
            return new Outcome(typed.effect(), Transport.NONE, typed.detail());
        }
        sent = Transport.KEYBOARD;
        if (!soon(() -> {
            scanned.recognized.update(scanned.capture(), scanned.engine, true, deadline);
            return scanned.recognized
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
        return inner.gesture(scanned.window, gesture, deadline);
    }

    private boolean soon(BooleanSupplier condition) {
        BooleanSupplier checked = () -> {
            checkRunning();
            return condition.getAsBoolean();
        };
        return Waits.poll(checked, OcrWindow.FRAME, deadline.atMost(RESPONSE));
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
