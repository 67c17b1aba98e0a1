package io.github.jevcua.ax.internal.input;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.Displays;
import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.ffi.UiElement;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Monitor;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.backend.support.Refusal;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Moves, sizes, hides and closes a window. */
public final class WindowArranger {
    /** The menu bar and the Dock keep their share of a display. */
    private static final double NEARLY_ALL = 0.8;

    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final Displays displays;

    private final UiElement window;
    private final Map<ElementId, Bounds> beforeMaximizing;

    public WindowArranger(
            ActionAttempt attempt, GuardedInput input, Displays displays, Map<ElementId, Bounds> beforeMaximizing) {
        this.attempt = attempt;
        this.input = input;
        this.displays = displays;

        this.beforeMaximizing = beforeMaximizing;
        window = attempt.reader.window;
    }

    public Outcome arrange(Arrangement arrangement) {
        if (arrangement instanceof Arrangement.Focus) {
            input.activate();
        } else if (arrangement instanceof Arrangement.Move move) {
            set(Attribute.POSITION, new Node.Pair(move.x(), move.y()));
            expect(() -> bounds().x() == move.x() && bounds().y() == move.y());
        } else if (arrangement instanceof Arrangement.Resize size) {
            set(Attribute.SIZE, new Node.Pair(size.width(), size.height()));
            expect(() -> bounds().width() == size.width() && bounds().height() == size.height());
        } else if (arrangement instanceof Arrangement.Minimize) {
            minimize(true);
        } else if (arrangement instanceof Arrangement.Maximize) {
            maximize();
        } else if (arrangement instanceof Arrangement.Restore) {
            restore();
        } else {
            close();
        }
        return attempt.permit.confirmed();
    }

    /** The green button would go to full screen, on a Space of its own. */
    private void maximize() {
        minimize(false);
        Bounds now = bounds();
        Bounds display = displays.monitors().stream()
                .map(Monitor::bounds)
                .max(Comparator.comparing(box -> box.contains(now.centerX(), now.centerY())))
                .orElseThrow(() -> new Refusal("There is no display."));
        beforeMaximizing.putIfAbsent(window.id, now);
        place(display);
        expect(() ->
                bounds().width() >= NEARLY_ALL * display.width() && bounds().height() >= NEARLY_ALL * display.height());
    }

    private void restore() {
        if (isMinimized()) {
            minimize(false);
            return;
        }
        Bounds before = beforeMaximizing.remove(window.id);
        if (before != null) {
            place(before);
            expect(() -> bounds().equals(before));
        }
    }

    private void close() {
        Set<UiElement> before = attempt.reader.surfaces();
        if (attempt.look()
                .snapshot()
                .modal()
                .filter(modal -> !modal.id().equals(window.id))
                .isPresent()) {
            throw new Refusal("A dialog or menu is open. Answer it first.");
        }
        Optional<UiElement> button =
                attempt.ax.read(window, Attribute.CLOSE_BUTTON).element(Attribute.CLOSE_BUTTON);
        if (button.isEmpty() || !attempt.act(button.get(), "AXPress")) {
            throw new Refusal("The window has no close button.");
        }
        expect(() -> !attempt.reader.isOpen()
                || !before.equals(attempt.reader.surfaces())
                || attempt.look().snapshot().modal().isPresent());
    }

    private void minimize(boolean wanted) {
        if (isMinimized() != wanted) {
            set(Attribute.MINIMIZED, wanted);
            expect(() -> isMinimized() == wanted);
        }
    }

    private void place(Bounds bounds) {
        if (!attempt.ax.isSettable(window, Attribute.SIZE)) {
            throw new Refusal("The window has a fixed size.");
        }
        set(Attribute.POSITION, new Node.Pair(bounds.x(), bounds.y()));
        set(Attribute.SIZE, new Node.Pair(bounds.width(), bounds.height()));
    }

    private boolean isMinimized() {
        return attempt.ax.read(window, Attribute.MINIMIZED).is(Attribute.MINIMIZED);
    }

    private Bounds bounds() {
        return attempt.ax
                .read(window, Attribute.POSITION, Attribute.SIZE)
                .bounds()
                .orElse(Geometry.NOWHERE);
    }

    private void set(Attribute attribute, Object value) {
        if (!attempt.set(window, attribute, value)) {
            throw new Refusal("The window does not allow that.");
        }
    }

    private void expect(BooleanSupplier shown) {
        if (!attempt.await(shown)) {
            throw new Refusal("The window did not end up as asked. The app may limit its size or place.");
        }
    }
}
