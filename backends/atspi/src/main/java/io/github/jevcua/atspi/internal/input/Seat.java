package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.device.Keys;
import io.github.jevcua.atspi.internal.device.Pointer;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.Surface;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Key;

/** The desktop's keyboard and pointer for one attempt, and what it can tell about where their input would go. */
public interface Seat {
    /** Called before anything is read, as it may wait for the person, and the window may change meanwhile. */
    void prepare();

    /** Whether to work the window by input where there is a choice. If not, its controls' own actions are used. */
    boolean offersInput(Surface surface);

    /** Whether keys can be aimed at the window. */
    boolean canSendTo(Surface surface);

    /** Whether the control's bounds say where it is on the screen. */
    boolean knowsPlaceOf(Control control);

    /** If not, a character that the keyboard layout lacks is dropped without a word. */
    boolean typesAnyCharacter();

    /** Whether the key could be dropped in that way. */
    boolean mayDrop(Key key);

    /** Refuses, with the remedy, if the desktop takes no keys. */
    void requireKeys();

    /** Whether keys would reach the window or one of its pop-ups at this moment. */
    boolean hasKeyboard(Surface surface);

    /** Whether that rests only on a menu being open, which stays so when a window that we cannot see takes the keyboard. */
    boolean isKeyboardInDoubt(Surface surface);

    /** Asks for the window to come to the front, which the desktop may ignore. */
    void raise(Surface surface);

    Bounds screen();

    /** Whether a click at the point would reach the window or pop-up that the control is drawn in. */
    boolean isUncovered(Control control, int x, int y);

    Keys keys(Surface surface);

    Pointer pointer();

    /** Waits until the app has read the input sent so far. */
    void awaitTaken(Surface surface);
}
