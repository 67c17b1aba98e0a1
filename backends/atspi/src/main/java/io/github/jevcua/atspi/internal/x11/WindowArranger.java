package io.github.jevcua.atspi.internal.x11;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.backend.support.Waits;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Asks the window manager to arrange one window, as EWMH lays down, and waits until it shows the result. */
public final class WindowArranger {
    private static final Duration RECHECK = Duration.ofMillis(15);
    private static final Duration REST = Duration.ofMillis(45);
    private static final int FROM_PAGER = 2;
    private static final int ICONIC = 3;
    private static final int STATIC_GRAVITY = 10;
    private static final int X_AND_Y = 3 << 8;
    private static final int WIDTH_AND_HEIGHT = 3 << 10;
    private static final String HIDDEN = "_NET_WM_STATE_HIDDEN";
    private static final String TALL = "_NET_WM_STATE_MAXIMIZED_VERT";
    private static final String WIDE = "_NET_WM_STATE_MAXIMIZED_HORZ";

    private final Display display;
    private final int window;
    private final Deadline deadline;

    public WindowArranger(Display display, int window, Deadline deadline) {
        this.display = display;
        this.window = window;
        this.deadline = deadline;
    }

    /** @param outline the bounds of the window's root element, which may count its frame or shadow in */
    public Outcome arrange(Arrangement arrangement, Supplier<Optional<Bounds>> outline) {
        if (display.numbers(display.xcb().root(), "_NET_SUPPORTED").isEmpty()) {
            return Outcome.notSent("No window manager is running. Start one.");
        }
        if (arrangement instanceof Arrangement.Focus) {
            display.activate(window);
            return once(() -> display.family(window).contains(display.outermostFocused()), "has not taken the focus");
        }
        if (arrangement instanceof Arrangement.Minimize) {
            display.askManager(window, "WM_CHANGE_STATE", ICONIC);
            return once(() -> is(HIDDEN), "is not minimised");
        }
        if (arrangement instanceof Arrangement.Maximize) {
            show();
            maximize(true);
            return once(() -> is(TALL) && is(WIDE) && !is(HIDDEN), "is not maximised");
        }
        if (arrangement instanceof Arrangement.Restore) {
            show();
            maximize(false);
            return once(this::isNormal, "is not restored");
        }
        if (arrangement instanceof Arrangement.Close) {
            display.askManager(window, "_NET_CLOSE_WINDOW", 0, FROM_PAGER);
            return once(
                    () -> !display.clients().contains(window), "is still open, and may be asking about unsaved work");
        }
        if (!isNormal()) {
            return Outcome.notSent("The window is minimised or maximised. Restore it first.");
        }
        return display.bounds(window)
                .map(client -> place(arrangement, client, outline.get().orElse(client)))
                .orElseGet(() -> Outcome.stale("The window has closed."));
    }

    private Outcome place(Arrangement arrangement, Bounds client, Bounds outline) {
        if (arrangement instanceof Arrangement.Move move) {
            Bounds moved = Geometry.moved(client, move.x() - outline.x(), move.y() - outline.y());
            return Geometry.overlap(moved, display.screen()).isPresent()
                    ? configure(X_AND_Y, moved)
                    : Outcome.notSent("That would put the window off the screen. Choose a point on a monitor.");
        }
        Arrangement.Resize size = (Arrangement.Resize) arrangement;
        if (Math.max(size.width(), size.height()) > Short.MAX_VALUE / 2) {
            return Outcome.notSent("A window is at most " + Short.MAX_VALUE / 2 + " pixels on a side.");
        }
        return configure(
                X_AND_Y | WIDTH_AND_HEIGHT,
                new Bounds(
                        client.x(),
                        client.y(),
                        Math.max(1, client.width() + size.width() - outline.width()),
                        Math.max(1, client.height() + size.height() - outline.height())));
    }

    private Outcome configure(int fields, Bounds to) {
        int flags = STATIC_GRAVITY | fields | FROM_PAGER << 12;
        display.askManager(window, "_NET_MOVERESIZE_WINDOW", flags, to.x(), to.y(), to.width(), to.height());
        return once(
                () -> display.bounds(window).equals(Optional.of(to)),
                "is not exactly as asked: the app or the window manager limits its size or place");
    }

    private void show() {
        if (is(HIDDEN)) {
            display.activate(window);
        }
    }

    private void maximize(boolean on) {
        display.askManager(window, "_NET_WM_STATE", on ? 1 : 0, display.atom(TALL), display.atom(WIDE), FROM_PAGER);
    }

    private boolean isNormal() {
        return !is(HIDDEN) && !is(TALL) && !is(WIDE);
    }

    private boolean is(String state) {
        return display.numbers(window, "_NET_WM_STATE").contains(display.atom(state));
    }

    /** A window manager reports the new state while it still animates the way there. */
    private boolean isAtRest() {
        Optional<Bounds> before = display.bounds(window);
        return !Waits.poll(() -> !display.bounds(window).equals(before), RECHECK, deadline.atMost(REST));
    }

    private Outcome once(BooleanSupplier shown, String otherwise) {
        return Waits.poll(() -> shown.getAsBoolean() && isAtRest(), RECHECK, deadline.atMost(Display.RESPONSE))
                ? Outcome.confirmed(Outcome.Transport.NATIVE)
                : Outcome.unproven(Outcome.Transport.NATIVE, "The window " + otherwise + ".");
    }
}
