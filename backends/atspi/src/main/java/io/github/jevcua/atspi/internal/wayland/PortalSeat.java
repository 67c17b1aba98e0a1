package io.github.jevcua.atspi.internal.wayland;

import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.device.Keys;
import io.github.jevcua.atspi.internal.device.Keysyms;
import io.github.jevcua.atspi.internal.device.Pointer;
import io.github.jevcua.atspi.internal.input.ActionAttempt;
import io.github.jevcua.atspi.internal.input.Seat;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.Surface;
import io.github.jevcua.atspi.internal.tree.WindowReading;
import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.atspi.internal.x11.Keyboard;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Waits;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Input through the RemoteDesktop portal. Wayland tells no one where a window is, or which has the keyboard. So the app is
 * asked whether its window is active, and a place is known only in a window that fills the only monitor.
 */
public final class PortalSeat implements Seat {
    private static final Duration FOCUS_RETURN = Duration.ofSeconds(1);
    private static final Duration REACTION = Duration.ofMillis(400);

    private final ActionAttempt attempt;
    private final RemoteDesktop portal;
    private final DisplayServer server;
    private final BooleanSupplier anyWindowActive;
    private @Nullable List<Bounds> monitors;
    private long revisionAtInput = -1;

    public PortalSeat(
            ActionAttempt attempt, RemoteDesktop portal, DisplayServer server, BooleanSupplier anyWindowActive) {
        this.attempt = attempt;
        this.portal = portal;
        this.server = server;
        this.anyWindowActive = anyWindowActive;
    }

    /** The consent dialog takes the focus, which comes back a moment after it closes. */
    @Override
    public void prepare() {
        if (portal.current().isEmpty() && portal.ask(attempt).isPresent()) {
            attempt.await(() -> attempt.look().surfaces().stream().anyMatch(this::hasKeyboard), FOCUS_RETURN);
        }
    }

    @Override
    public boolean offersInput(Surface surface) {
        return portal.current().isPresent() && hasKeyboard(surface);
    }

    @Override
    public boolean canSendTo(Surface surface) {
        return offersInput(surface);
    }

    @Override
    public boolean knowsPlaceOf(Control control) {
        return !control.inPopUp()
                && monitors().equals(List.of(control.surface().node().bounds))
                && portal.current().filter(PortalDevices::hasPointer).isPresent()
                && isActive(control.surface());
    }

    @Override
    public boolean typesAnyCharacter() {
        return false;
    }

    /** Only Xwayland tells the layouts, and not which of them is in use. */
    @Override
    public boolean mayDrop(Key key) {
        return Keysyms.of(key) > ' '
                && Keysyms.of(key) <= '~'
                && server.anyX()
                        .filter(x -> Keyboard.hasNonLatinLayout(x.xcb()))
                        .isPresent();
    }

    @Override
    public void requireKeys() {
        required();
    }

    @Override
    public boolean hasKeyboard(Surface surface) {
        // An open menu takes the keyboard from its window, and stays open if another window then takes it.
        return isActive(surface) || (hasOpenMenu() && !anyWindowActive.getAsBoolean());
    }

    @Override
    public boolean isKeyboardInDoubt(Surface surface) {
        return !isActive(surface);
    }

    @Override
    public void raise(Surface surface) {
        // Wayland lets only the person do that. A window that has just opened may still be about to get the focus.
    }

    @Override
    public Bounds screen() {
        return monitors().get(0);
    }

    /** The window's own dialogs and pop-ups could be anywhere. */
    @Override
    public boolean isUncovered(Control control, int x, int y) {
        attempt.reader().tree().invalidate(control.surface().node());
        WindowReading view = attempt.look();
        return knowsPlaceOf(control)
                && view.controls().values().stream()
                        .filter(other -> other.visible().isPresent())
                        .allMatch(other -> !other.inPopUp()
                                && other.surface()
                                        .node()
                                        .equals(control.surface().node()));
    }

    @Override
    public Keys keys(Surface surface) {
        return forInput().keysFor(attempt.reader().app().toolkit());
    }

    @Override
    public Pointer pointer() {
        return forInput().pointerOn(screen());
    }

    /** The portal answers before the app has the input, so the sign of its arrival is that the app changes. */
    @Override
    public void awaitTaken(Surface surface) {
        ChangeCounter changes = attempt.reader().app().changes().revision();
        changes.awaitAfter(revisionAtInput, attempt.deadline().atMost(REACTION));
        revisionAtInput = -1;
        Waits.sleep(attempt.deadline().atMost(Pointer.FRAME));
        // An app that was busy answers this only after the input that has been waiting for it.
        attempt.hasNow(surface.node(), StateFlag.ACTIVE);
    }

    private boolean isActive(Surface surface) {
        Surface window = surface.popUp() ? attempt.reader().latest().front() : surface;
        return attempt.hasNow(window.node(), StateFlag.ACTIVE);
    }

    private boolean hasOpenMenu() {
        return attempt.look().controls().values().stream()
                .anyMatch(control -> control.inPopUp()
                        && control.element().can(Operation.CLICK)
                        && control.visible().isPresent());
    }

    private PortalDevices forInput() {
        PortalDevices devices = required();
        revisionAtInput = attempt.reader().app().changes().revision().count();
        return devices;
    }

    private PortalDevices required() {
        return portal.current().orElseThrow(() -> new Refusal(portal.obstacle()));
    }

    private List<Bounds> monitors() {
        if (monitors == null) {
            monitors = server.compositor()
                    .map(known -> known.monitors(attempt.deadline().atMost(Display.RESPONSE)))
                    .orElse(List.of());
        }
        return monitors;
    }
}
