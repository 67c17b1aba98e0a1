package io.github.jevcua.uia.internal.input;

import com.sun.jna.Structure;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.uia.internal.com.Structs;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.com.Win32;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keyboard and the pointer, through SendInput. Whatever is down can be released from any thread. */
public final class InputDevices {
    private static final int ABSOLUTE_RANGE = 65_536;
    private static final int NOTCHES = 3;
    private static final List<VirtualKey> MODIFIERS =
            List.of(VirtualKey.CONTROL, VirtualKey.MENU, VirtualKey.SHIFT, VirtualKey.LWIN, VirtualKey.RWIN);

    /** One input event. For a key, {@code x} is its virtual key and {@code y} its scan code or character. */
    record Event(int device, int flags, int x, int y, int data) {
        static Event pointer(int flags, int x, int y, int data) {
            return new Event(Win.INPUT_MOUSE, flags, x, y, data);
        }

        /** The event that undoes this one, if it presses something. */
        Optional<Event> release() {
            if (device == Win.INPUT_KEYBOARD) {
                return Optional.of(new Event(device, flags | Win.KEYEVENTF_KEYUP, x, y, 0))
                        .filter(up -> !equals(up));
            }
            return switch (flags) {
                case Win.MOUSEEVENTF_LEFTDOWN -> Optional.of(pointer(Win.MOUSEEVENTF_LEFTUP, 0, 0, 0));
                case Win.MOUSEEVENTF_RIGHTDOWN -> Optional.of(pointer(Win.MOUSEEVENTF_RIGHTUP, 0, 0, 0));
                default -> Optional.empty();
            };
        }
    }

    private final Win32.Library user;
    private final Deque<Event> owed = new ArrayDeque<>();
    private @Nullable Event dragOrigin;

    public InputDevices(Win32 system) {
        user = system.user;
    }

    /** A key that a person holds would turn text into shortcuts, and a click into a selection. */
    boolean isModifierHeld() {
        return MODIFIERS.stream().anyMatch(this::isDown);
    }

    private boolean isDown(VirtualKey key) {
        return (short) user.integer("GetAsyncKeyState", key.code) < 0;
    }

    /** @param thread the one that gets the keys, whose layout says where punctuation is */
    List<Event> chord(Chord chord, int thread) {
        Set<Integer> codes = new LinkedHashSet<>();
        chord.modifiers().forEach(modifier -> codes.add(VirtualKey.of(modifier).code));
        int found = VirtualKey.character(chord.key())
                .map(character -> (int) (short) user.integer(
                        "VkKeyScanExW", (short) character.charValue(), user.handle("GetKeyboardLayout", thread)))
                .orElse(-1);
        // The high byte is 0 for a plain key and 1 with Shift. A character that needs AltGr goes by its US place.
        if (found >> Byte.SIZE == 1) {
            codes.add(VirtualKey.SHIFT.code);
        }
        codes.add(found >= 0 && found >> Byte.SIZE <= 1 ? found & 0xFF : VirtualKey.code(chord.key()));
        return pressed(codes.stream().map(this::keyDown).toList());
    }

    List<Event> held(Set<Modifier> modifiers) {
        return pressed(modifiers.stream()
                .map(modifier -> VirtualKey.of(modifier).code)
                .distinct()
                .map(this::keyDown)
                .toList());
    }

    private Event keyDown(int code) {
        int flags = VirtualKey.isExtended(code) ? Win.KEYEVENTF_EXTENDEDKEY : 0;
        return new Event(Win.INPUT_KEYBOARD, flags, code, user.integer("MapVirtualKeyW", code, Win.MAPVK_VK_TO_VSC), 0);
    }

    /** The character itself, whatever the layout. */
    static List<Event> character(int codePoint) {
        return Character.toString(codePoint)
                .chars()
                .mapToObj(unit -> new Event(Win.INPUT_KEYBOARD, Win.KEYEVENTF_UNICODE, 0, unit, 0))
                .flatMap(down -> pressed(List.of(down)).stream())
                .toList();
    }

    /** To the middle of that pixel, on any monitor. */
    Event moveTo(int x, int y) {
        return Event.pointer(
                Win.MOUSEEVENTF_MOVE | Win.MOUSEEVENTF_ABSOLUTE | Win.MOUSEEVENTF_VIRTUALDESK,
                absolute(x - metric(Win.SM_XVIRTUALSCREEN), metric(Win.SM_CXVIRTUALSCREEN)),
                absolute(y - metric(Win.SM_YVIRTUALSCREEN), metric(Win.SM_CYVIRTUALSCREEN)),
                0);
    }

    /** Events name the physical buttons, which a left-handed user has swapped. */
    public Event buttonDown(boolean primary) {
        boolean left = primary == (metric(Win.SM_SWAPBUTTON) == 0);
        return Event.pointer(left ? Win.MOUSEEVENTF_LEFTDOWN : Win.MOUSEEVENTF_RIGHTDOWN, 0, 0, 0);
    }

    static Event wheel(Direction direction) {
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        int sign = direction == Direction.UP || direction == Direction.RIGHT ? 1 : -1;
        return Event.pointer(
                vertical ? Win.MOUSEEVENTF_WHEEL : Win.MOUSEEVENTF_HWHEEL, 0, 0, sign * NOTCHES * Win.WHEEL_DELTA);
    }

    /** Each down in order, then each up in reverse. */
    static List<Event> pressed(List<Event> downs) {
        List<Event> events = new ArrayList<>(downs);
        downs.forEach(down -> events.add(downs.size(), down.release().orElseThrow()));
        return events;
    }

    /** In one call, so that no other input comes between them. Returns how many Windows took. */
    public synchronized int send(List<Event> events) {
        Structure[] inputs = new Structs.INPUT().toArray(events.size());
        for (int i = 0; i < inputs.length; i++) {
            fill((Structs.INPUT) inputs[i], events.get(i));
        }
        int taken = user.integer("SendInput", inputs.length, inputs[0].getPointer(), inputs[0].size());
        for (Event event : events.subList(0, taken)) {
            owed.remove(event);
            event.release().ifPresent(owed::addFirst);
        }
        return taken;
    }

    /** An abandoned drag goes back there before it lets go, so that nothing is dropped. */
    synchronized void dragFrom(Event move) {
        dragOrigin = move;
    }

    public synchronized void release() {
        if (!owed.isEmpty()) {
            send(Stream.concat(Stream.ofNullable(dragOrigin), owed.stream()).toList());
        }
        dragOrigin = null;
    }

    /** After a process that died. Only a drag holds anything from one call to the next, and Escape cancels its drop. */
    public void releaseAbandoned() {
        Event down = buttonDown(true);
        if (isDown(down.flags() == Win.MOUSEEVENTF_LEFTDOWN ? VirtualKey.LBUTTON : VirtualKey.RBUTTON)) {
            List<Event> events = new ArrayList<>(chord(Chord.of(Key.ESCAPE), 0));
            events.add(down.release().orElseThrow());
            send(events);
        }
    }

    private static void fill(Structs.INPUT input, Event event) {
        input.type = event.device();
        Structs.Device device = input.mi;
        if (event.device() == Win.INPUT_KEYBOARD) {
            device.setType("ki");
            device.ki.wVk = (short) event.x();
            device.ki.wScan = (short) event.y();
            device.ki.dwFlags = event.flags();
        } else {
            device.setType("mi");
            device.mi.dx = event.x();
            device.mi.dy = event.y();
            device.mi.mouseData = event.data();
            device.mi.dwFlags = event.flags();
        }
        input.write();
    }

    private int metric(int index) {
        return user.integer("GetSystemMetrics", index);
    }

    private static int absolute(int pixel, int extent) {
        return (int) ((pixel + 0.5) * ABSOLUTE_RANGE / Math.max(1, extent));
    }
}
