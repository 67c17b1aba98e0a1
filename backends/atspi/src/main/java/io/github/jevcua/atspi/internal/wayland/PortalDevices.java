package io.github.jevcua.atspi.internal.wayland;

import io.github.jevcua.atspi.internal.dbus.MethodCall;
import io.github.jevcua.atspi.internal.dbus.MethodCall.Unsigned;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.device.Keys;
import io.github.jevcua.atspi.internal.device.Keysyms;
import io.github.jevcua.atspi.internal.device.Pointer;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Waits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The keyboard and pointer of a portal session. The desktop finds the key for each symbol, or drops the symbol. */
final class PortalDevices implements Keys, Pointer {
    private static final Unsigned DOWN = new Unsigned(1);
    private static final Unsigned UP = new Unsigned(0);
    private static final int BUTTON_LEFT = 272;
    private static final int BUTTON_RIGHT = 273;
    private static final Duration WAKING = Duration.ofMillis(300);

    private final PortalSession session;
    private final boolean hasPointer;
    private final AtomicBoolean dragging = new AtomicBoolean();
    private Bounds screen = Geometry.NOWHERE;
    private boolean takesNumbers;
    private int lastX = -1;
    private int lastY;

    PortalDevices(PortalSession session, boolean hasPointer) {
        this.session = session;
        this.hasPointer = hasPointer;
    }

    boolean isLive() {
        return !session.hasEnded();
    }

    boolean hasPointer() {
        return hasPointer;
    }

    /** Mutter makes a device at its first event, and apps miss that one. */
    void wake() {
        session.send(holding(List.of(Keysyms.SHIFT), hasPointer ? List.of(motion(0, 0)) : List.of()));
        Waits.sleep(Deadline.after(WAKING));
    }

    /** GTK and Chromium take any character by its number. Qt does so only through an input method that may be absent. */
    Keys keysFor(Toolkit toolkit) {
        takesNumbers = toolkit != Toolkit.QT;
        return this;
    }

    /** @param only the desktop's one monitor */
    Pointer pointerOn(Bounds only) {
        screen = only;
        return this;
    }

    @Override
    public void press(Chord chord) {
        session.send(holding(
                Stream.concat(symbols(chord.modifiers()).stream(), Stream.of(Keysyms.of(chord.key())))
                        .distinct()
                        .toList(),
                List.of()));
    }

    @Override
    public void clickHolding(Operation kind, Set<Modifier> modifiers) {
        session.send(holding(
                symbols(modifiers), clicks(kind == Operation.RIGHT_CLICK ? RIGHT : LEFT, Gesture.clicks(kind))));
    }

    @Override
    public String typeSome(String text, int limit) {
        List<Integer> characters = text.codePoints().limit(limit).boxed().toList();
        session.send(characters.stream()
                .flatMap(this::strokes)
                .flatMap(symbols -> holding(symbols, List.of()).stream())
                .toList());
        return text.substring(text.offsetByCodePoints(0, characters.size()));
    }

    @Override
    public void close() {
        // Nothing was borrowed, and the session outlasts the action.
    }

    @Override
    public boolean isAt(int x) {
        return lastX == x;
    }

    /**
     * Absolute motion would need the screen to be shared too. So the pointer first runs into a corner: the bottom right,
     * as the top left opens the overview.
     */
    @Override
    public void move(int x, int y) {
        session.send(
                dragging.get()
                        ? List.of(motion(x - lastX, y - lastY))
                        : List.of(
                                motion(screen.width(), screen.height()),
                                motion(x + 1 - screen.width(), y + 1 - screen.height())));
        lastX = x;
        lastY = y;
    }

    @Override
    public void click(int button, int times) {
        session.send(clicks(button, times));
    }

    @Override
    public void wheel(Direction direction, int notches) {
        Unsigned axis = new Unsigned(direction == Direction.UP || direction == Direction.DOWN ? 0 : 1);
        int sign = direction == Direction.DOWN || direction == Direction.RIGHT ? 1 : -1;
        session.send(List.of(session.event("NotifyPointerAxisDiscrete", axis, sign * notches)));
    }

    @Override
    public void hold() {
        dragging.set(true);
        session.send(List.of(button(LEFT, DOWN)));
    }

    @Override
    public void release() {
        if (dragging.getAndSet(false)) {
            try {
                session.send(List.of(button(LEFT, UP)));
            } catch (Refusal expected) {
                // The session has ended, and holds nothing down.
            }
        }
    }

    /** The chords that type a character. By its number, that is Ctrl+Shift+U, hexadecimal digits and Space. */
    private Stream<List<Integer>> strokes(int character) {
        if (character == '\n') {
            return Stream.of(List.of(Keysyms.SHIFT, Keysyms.of(Key.ENTER)));
        } else if (character <= '~' || !takesNumbers) {
            return Stream.of(List.of(Keysyms.ofCharacter(character)));
        }
        return Stream.concat(
                Stream.of(List.of(Keysyms.of(Modifier.CTRL), Keysyms.SHIFT, Keysyms.of(Key.U))),
                (Integer.toHexString(character) + " ").chars().mapToObj(List::of));
    }

    private static List<Integer> symbols(Set<Modifier> modifiers) {
        return modifiers.stream().map(Keysyms::of).distinct().toList();
    }

    /** Presses the keys in order before the events, and releases them in reverse after. */
    private List<MethodCall> holding(List<Integer> symbols, List<MethodCall> events) {
        List<MethodCall> all = new ArrayList<>(events);
        for (int i = symbols.size() - 1; i >= 0; i--) {
            all.add(0, session.event("NotifyKeyboardKeysym", symbols.get(i), DOWN));
            all.add(session.event("NotifyKeyboardKeysym", symbols.get(i), UP));
        }
        return all;
    }

    private List<MethodCall> clicks(int button, int times) {
        return IntStream.range(0, 2 * times)
                .mapToObj(index -> button(button, index % 2 == 0 ? DOWN : UP))
                .toList();
    }

    private MethodCall button(int button, Unsigned state) {
        return session.event("NotifyPointerButton", button == RIGHT ? BUTTON_RIGHT : BUTTON_LEFT, state);
    }

    private MethodCall motion(double right, double down) {
        return session.event("NotifyPointerMotion", right, down);
    }
}
