package io.github.jevcua.atspi.internal.x11;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.atspi.internal.device.Keys;
import io.github.jevcua.atspi.internal.device.Keysyms;
import io.github.jevcua.atspi.internal.device.Pointer;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.support.Refusal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Presses keys by symbol, whatever the layout. A symbol that the layout lacks is put on an unused key for a moment.
 *
 * <p>One instance serves one action: it reads the layout when made, and puts everything back when closed.
 */
public final class Keyboard implements Keys {
    private static final int CHANGE_MAPPING = 100;
    private static final int GET_MAPPING = 101;
    private static final byte HOME_ROW = 38;
    private static final int LOCK = 1 << 1;
    private static final int SHIFT_CONTROL_ALT_SUPER = 1 | 1 << 2 | 1 << 3 | 1 << 6;
    private static final int GROUP = 3 << 13;
    private static final int FIRST_FUNCTION_SYMBOL = 0xff00;

    private final Xcb xcb;
    private final InputDevices devices;
    private final Runnable awaitTaken;
    private final Map<Integer, Integer> plain = new HashMap<>();
    private final Map<Integer, Integer> shifted = new HashMap<>();
    private final Map<Integer, Integer> borrowed = new HashMap<>();
    private final List<Integer> unused = new ArrayList<>();
    private final boolean capsLocked;

    /** @param awaitTaken returns once the app has read the keys sent so far */
    public Keyboard(Xcb xcb, InputDevices devices, Runnable awaitTaken) {
        this.xcb = xcb;
        this.devices = devices;
        this.awaitTaken = awaitTaken;
        int state = devices.state();
        if ((state & SHIFT_CONTROL_ALT_SUPER) != 0) {
            throw new Refusal("A modifier key is being held down, and would change the keys sent. Let go of it.");
        }
        readLayout((state & GROUP) == 0);
        capsLocked = (state & LOCK) != 0 && plain.containsKey(Keysyms.CAPS_LOCK);
        toggleCapsLock();
    }

    /** Whether the first key of the home row gives a letter of another script in any layout. */
    public static boolean hasNonLatinLayout(Xcb xcb) {
        return xcb.ask(Xcb.request(GET_MAPPING, 0, 1).put(HOME_ROW).put((byte) 1))
                .filter(reply -> IntStream.range(0, Byte.toUnsignedInt(reply.get(1)))
                        .anyMatch(level -> Keysyms.isNonLatin(reply.getInt(32 + 4 * level))))
                .isPresent();
    }

    @Override
    public void press(Chord chord) {
        List<Integer> symbols = new ArrayList<>();
        chord.modifiers().forEach(modifier -> symbols.add(Keysyms.of(modifier)));
        symbols.add(Keysyms.of(chord.key()));
        prepare(symbols);
        stroke(symbols);
    }

    @Override
    public void clickHolding(Operation kind, Set<Modifier> modifiers) {
        List<Integer> symbols = modifiers.stream().map(Keysyms::of).distinct().toList();
        prepare(symbols);
        devices.click(
                kind == Operation.RIGHT_CLICK ? Pointer.RIGHT : Pointer.LEFT, Gesture.clicks(kind), keycodes(symbols));
    }

    /** Types as much of the text as the unused keys allow at once, up to a limit, and returns the rest. */
    @Override
    public String typeSome(String text, int limit) {
        List<Integer> symbols = text.codePoints()
                .limit(limit)
                .mapToObj(character -> character == '\n' ? Keysyms.of(Key.ENTER) : Keysyms.ofCharacter(character))
                .toList();
        int ready = prepare(symbols);
        for (int symbol : symbols.subList(0, ready)) {
            // In a message box, Enter alone would send what has been typed.
            stroke(symbol == Keysyms.of(Key.ENTER) ? List.of(Keysyms.SHIFT, symbol) : List.of(symbol));
        }
        awaitTaken.run();
        return text.substring(text.offsetByCodePoints(0, ready));
    }

    @Override
    public void close() {
        toggleCapsLock();
        giveBack();
    }

    /** Finds keys for a run of the symbols, and returns its length. */
    private int prepare(List<Integer> symbols) {
        giveBack();
        int ready = 0;
        for (int symbol : symbols) {
            if (!plain.containsKey(symbol) && !shifted.containsKey(symbol) && !borrowed.containsKey(symbol)) {
                if (borrowed.size() == unused.size()) {
                    break;
                }
                int keycode = unused.get(borrowed.size());
                borrowed.put(symbol, keycode);
                xcb.tell(List.of(mapping(keycode, symbol)));
            }
            ready++;
        }
        if (ready == 0 && !symbols.isEmpty()) {
            throw new Refusal("The keyboard layout lacks a character, and has no unused key to put it on.");
        }
        if (!borrowed.isEmpty()) {
            awaitTaken.run();
        }
        return ready;
    }

    private void stroke(List<Integer> symbols) {
        devices.stroke(keycodes(symbols));
    }

    private List<Integer> keycodes(List<Integer> symbols) {
        Set<Integer> keycodes = new LinkedHashSet<>();
        for (int symbol : symbols) {
            Integer keycode = plain.getOrDefault(symbol, borrowed.get(symbol));
            if (keycode == null) {
                keycodes.add(requireNonNull(plain.get(Keysyms.SHIFT)));
                keycode = requireNonNull(shifted.get(symbol));
            }
            keycodes.add(keycode);
        }
        return List.copyOf(keycodes);
    }

    /** An app looks a key up only when it gets to the event, so the symbol must stay until then. */
    private void giveBack() {
        if (!borrowed.isEmpty()) {
            awaitTaken.run();
            xcb.tell(borrowed.values().stream()
                    .map(keycode -> mapping(keycode, 0))
                    .toList());
            borrowed.clear();
        }
    }

    private void toggleCapsLock() {
        if (capsLocked) {
            stroke(List.of(Keysyms.CAPS_LOCK));
        }
    }

    /** Only the first layout's characters are known. While another is active, every character is borrowed. */
    private void readLayout(boolean firstLayoutActive) {
        int first = xcb.firstKeycode();
        int count = xcb.lastKeycode() - first + 1;
        ByteBuffer reply = xcb.ask(
                        Xcb.request(GET_MAPPING, 0, 1).put((byte) first).put((byte) count))
                .orElseThrow();
        int perKey = Byte.toUnsignedInt(reply.get(1));
        for (int key = 1; key < count; key++) {
            int at = 32 + 4 * key * perKey;
            int symbol = reply.getInt(at);
            if (IntStream.range(0, perKey).allMatch(level -> reply.getInt(at + 4 * level) == 0)) {
                unused.add(first + key);
            } else if (firstLayoutActive || symbol >> 8 == FIRST_FUNCTION_SYMBOL >> 8) {
                plain.putIfAbsent(symbol, first + key);
                shifted.putIfAbsent(reply.getInt(at + 4), first + key);
            }
        }
    }

    private static ByteBuffer mapping(int keycode, int symbol) {
        return Xcb.request(CHANGE_MAPPING, 1, 3)
                .put((byte) keycode)
                .put((byte) 2)
                .putShort((short) 0)
                .putInt(symbol)
                .putInt(symbol);
    }
}
