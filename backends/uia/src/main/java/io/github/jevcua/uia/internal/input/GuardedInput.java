package io.github.jevcua.uia.internal.input;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.uia.internal.com.ComMethod;
import io.github.jevcua.uia.internal.com.ControlPattern;
import io.github.jevcua.uia.internal.com.ControlType;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.input.InputDevices.Event;
import io.github.jevcua.uia.internal.tree.Control;
import io.github.jevcua.uia.internal.tree.Node;
import io.github.jevcua.uia.internal.tree.NodeMapping;
import io.github.jevcua.uia.internal.win32.FrameWindow;
import io.github.jevcua.uia.internal.win32.WindowQueries;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Keys and pointer for one action, sent only after checking where they will land. */
public final class GuardedInput {
    /** Notepad and others garble Unicode keys that come faster. */
    static final Duration KEY_GAP = Duration.ofMillis(10);

    private static final Duration FOREGROUND = Duration.ofMillis(1_500);
    private static final Duration OWN_KEYS_TO_CLEAR = Duration.ofMillis(300);
    private static final int DRAG_STEPS = 12;
    private static final Duration DRAG_GAP = Duration.ofMillis(15);

    private final ActionAttempt attempt;
    private final InputDevices devices;
    private final WindowQueries windows;

    public GuardedInput(ActionAttempt attempt, InputDevices devices, WindowQueries windows) {
        this.attempt = attempt;
        this.devices = devices;
        this.windows = windows;
    }

    /** The window that takes keys: the active one of the family, else its front one that is enabled. */
    FrameWindow front() {
        List<FrameWindow> enabled = attempt.reader.frames().stream()
                .filter(frame -> !frame.has(Win.WS_DISABLED))
                .toList();
        return enabled.stream()
                .filter(frame -> frame.handle() == attempt.reader.stack().foreground())
                .findFirst()
                .or(() -> enabled.stream().filter(frame -> !frame.isPopUp()).reduce((back, front) -> front))
                .orElseThrow(() -> new Refusal("The window has closed, or another program's dialog blocks it."));
    }

    /** A pop-up is never activated, which would close it. */
    FrameWindow activate(FrameWindow wanted) {
        FrameWindow frame = wanted.isPopUp() ? front() : wanted;
        BooleanSupplier active = () -> windows.foreground() == frame.handle();
        if (!active.getAsBoolean() || frame.has(Win.WS_MINIMIZE)) {
            attempt.permit.check();
            windows.raise(frame);
            if (!active.getAsBoolean()) {
                // The process that sent the last input may raise a window.
                send(Transport.NONE, List.of(Event.pointer(Win.MOUSEEVENTF_MOVE, 0, 0, 0)));
                windows.raise(frame);
            }
            if (!attempt.await(active, FOREGROUND)) {
                throw new Refusal("Windows will not bring the window to the front. Click it once, and try again.");
            }
        }
        return frame;
    }

    void press(FrameWindow frame, Chord chord) {
        sendKeys(Transport.KEYBOARD, frame, devices.chord(chord, windows.thread(frame.handle())));
    }

    /** A key that only moves the caret or the selection. */
    void navigate(FrameWindow frame, Chord chord) {
        sendKeys(Transport.NONE, frame, devices.chord(chord, windows.thread(frame.handle())));
    }

    void type(FrameWindow frame, String text, Chord lineBreak, Duration gap, BooleanSupplier focused) {
        for (int character : text.codePoints().toArray()) {
            if (!focused.getAsBoolean()) {
                throw new Refusal("The control lost the focus, so the typing stopped.");
            }
            if (character == '\n') {
                press(frame, lineBreak);
            } else {
                sendKeys(Transport.KEYBOARD, frame, InputDevices.character(character));
            }
            attempt.permit.pause(gap);
        }
    }

    /** Refused before the first key, so that no field is left half filled. */
    void requireTypeable(String text) {
        if (text.contains("\t")) {
            throw new Refusal("This control takes text only as keys, and a tab would move the focus. Remove it.");
        }
        if (!hasTimeFor(text, KEY_GAP)) {
            throw new Refusal(
                    "This control takes text only as keys, about 50 a second, and there is no time for so many. Send it in parts.");
        }
    }

    boolean hasTimeFor(String text, Duration gap) {
        return gap.plus(KEY_GAP)
                        .multipliedBy(text.length())
                        .compareTo(attempt.permit.deadline().remaining())
                < 0;
    }

    void click(Control control, Operation kind) {
        point(control, kind, Set.of());
    }

    void point(Control control, Operation kind, Set<Modifier> modifiers) {
        Bounds spot = aim(control);
        point(spot.centerX(), spot.centerY(), kind, modifiers);
    }

    /** In one call, so that no key is still down if this process dies. */
    void point(int x, int y, Operation kind, Set<Modifier> modifiers) {
        List<Event> action = new ArrayList<>(List.of(devices.moveTo(x, y)));
        List<Event> click = InputDevices.pressed(List.of(devices.buttonDown(kind != Operation.RIGHT_CLICK)));
        Collections.nCopies(Gesture.clicks(kind), click).forEach(action::addAll);
        List<Event> events = devices.held(modifiers);
        events.addAll(events.size() / 2, action);
        sendPointer(x, y, events);
    }

    /** The wheel turns whatever is under the pointer. */
    void wheel(int x, int y, Direction direction) {
        sendPointer(x, y, List.of(devices.moveTo(x, y), InputDevices.wheel(direction)));
    }

    void drag(Control source, Control destination) {
        aim(destination);
        Bounds from = aim(source);
        Bounds to = uncovered(attempt.reread(destination));
        drag(new Gesture.Drag(from.centerX(), from.centerY(), to.centerX(), to.centerY()));
    }

    void drag(Gesture.Drag drag) {
        requireOurs(drag.toX(), drag.toY());
        Event down = devices.buttonDown(true);
        Event origin = devices.moveTo(drag.fromX(), drag.fromY());
        devices.dragFrom(origin);
        sendPointer(drag.fromX(), drag.fromY(), List.of(origin, down));
        for (int step = 1; step <= DRAG_STEPS; step++) {
            attempt.permit.pause(DRAG_GAP);
            send(Transport.POINTER, List.of(devices.moveTo(drag.xAt(step, DRAG_STEPS), drag.yAt(step, DRAG_STEPS))));
        }
        attempt.permit.pause(DRAG_GAP);
        send(Transport.POINTER, List.of(down.release().orElseThrow()));
    }

    /** Brings the control into sight, and returns a part of it whose middle a click would reach. */
    Bounds aim(Control control) {
        activate(control.node().within(ControlType.COMBO_BOX) ? front() : control.frame());
        if (control.visible().isEmpty() && control.node().can(ControlPattern.SCROLL_ITEM)) {
            attempt.prepare(
                    attempt.reread(control).node().element(),
                    ControlPattern.SCROLL_ITEM,
                    ComMethod.IUIAutomationScrollItemPattern_ScrollIntoView);
        }
        if (control.visible().isEmpty()) {
            attempt.await(() -> attempt.lookAfresh()
                    .find(control.element().id())
                    .flatMap(Control::visible)
                    .isPresent());
        }
        Control now = attempt.reread(control);
        if (!control.element().meansTheSameAs(now.element())) {
            throw new Refusal(control.element().label() + " changed as it came into sight. Look again.");
        }
        return uncovered(now);
    }

    private Bounds uncovered(Control control) {
        String label = control.element().label();
        Bounds whole =
                control.visible().orElseThrow(() -> new Refusal(label + " is not on screen. Scroll to it first."));
        // The middle of an open branch lies on its children, and the middle of a row may hold a button.
        int line = Math.min(whole.height(), (int) (20 * control.frame().scale()));
        return Stream.of(
                        whole,
                        new Bounds(whole.x(), whole.y(), whole.width(), line),
                        new Bounds(whole.x(), whole.bottom() - line, whole.width(), line),
                        new Bounds(whole.x(), whole.y(), Math.min(whole.width(), 4 * line), line))
                .filter(part -> isOurs(part.centerX(), part.centerY()) && reaches(control.node(), part))
                .findFirst()
                .orElseThrow(() -> new Refusal("Something else covers " + label + ". Move or close it first."));
    }

    /** Whether the hit is the control, a passive part of it, or a container that tells its parts apart no further. */
    private boolean reaches(Node target, Bounds part) {
        try (Node hit = attempt.automation.at(part.centerX(), part.centerY())) {
            Predicate<Node> same = node -> node.runtimeId().equals(hit.runtimeId())
                    && node.type() == hit.type()
                    && (!hit.runtimeId().isEmpty() || node.bounds().equals(hit.bounds()));
            if (same.test(target) || target.ancestors().anyMatch(same)) {
                return true;
            }
            boolean passive = switch (hit.type()) {
                case TEXT, IMAGE, GROUP, PANE, CUSTOM, EDIT -> true;
                default -> NodeMapping.scrolls(target) || target.type() == ControlType.DOCUMENT;
            };
            // A button's own label is often outside the control view.
            boolean label = (hit.type() == ControlType.TEXT || hit.type() == ControlType.IMAGE)
                    && hit.bounds().isPresent()
                    && hit.bounds()
                            .equals(target.bounds()
                                    .flatMap(box ->
                                            Geometry.overlap(box, hit.bounds().get())))
                    && attempt.reader.latest().controls().stream()
                            .map(Control::node)
                            .noneMatch(same);
            return label || (passive && target.subtree().anyMatch(same));
        }
    }

    private boolean isOurs(int x, int y) {
        long top = windows.at(x, y);
        return attempt.reader.frames().stream().anyMatch(frame -> frame.handle() == top && !frame.has(Win.WS_DISABLED));
    }

    private void sendPointer(int x, int y, List<Event> events) {
        requireNoModifier();
        requireOurs(x, y);
        send(Transport.POINTER, events);
    }

    private void requireOurs(int x, int y) {
        if (!isOurs(x, y)) {
            throw new Refusal("That point is outside the window, or another window covers it.");
        }
    }

    private void sendKeys(Transport transport, FrameWindow frame, List<Event> events) {
        requireNoModifier();
        if (windows.foreground() != frame.handle()) {
            throw new Refusal("Another window came to the front, so the keys were held back.");
        }
        send(transport, events);
    }

    private void requireNoModifier() {
        if (!attempt.await(() -> !devices.isModifierHeld(), OWN_KEYS_TO_CLEAR)) {
            throw new Refusal("Ctrl, Alt, Shift or the Windows key is held down. Let go of it, and try again.");
        }
    }

    private void send(Transport transport, List<Event> events) {
        if (attempt.permit.send(transport, () -> devices.send(events)) < events.size()) {
            throw new Refusal("Windows blocked the input. The screen may be locked, or a remote desktop minimised.");
        }
    }
}
