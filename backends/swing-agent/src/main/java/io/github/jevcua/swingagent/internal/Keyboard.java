package io.github.jevcua.swingagent.internal;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.InputMethodEvent;
import java.awt.event.KeyEvent;
import java.text.AttributedString;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Types with key events that are made inside the app. They go where its focus is, and can reach no other program. */
final class Keyboard {
    private final EventThread thread;
    private final Component holder;

    /** @param part a control that must keep the focus, or a window for whatever has the focus in it */
    Keyboard(EventThread thread, Part part) {
        this.thread = thread;
        holder = part.component instanceof Window
                ? thread.read(() -> WindowFamily.front((Window) part.component))
                : part.component;
    }

    void press(int modifiers, int code) {
        stroke(modifiers, code, typedBy(modifiers, code));
    }

    void pressWithCommandKey(int code) {
        press(Platform.MAC ? InputEvent.META_DOWN_MASK : InputEvent.CTRL_DOWN_MASK, code);
    }

    void type(String text) {
        for (int at = 0; at < text.length(); at++) {
            char typed = text.charAt(at);
            // The codes of other characters would be taken for the keys that edit and move.
            boolean hasKey = typed == ' ' || (typed < 0x80 && Character.isLetterOrDigit(typed));
            int code = hasKey ? KeyEvent.getExtendedKeyCodeForChar(typed) : KeyEvent.VK_UNDEFINED;
            if (!stroke(hasKey && Character.isUpperCase(typed) ? InputEvent.SHIFT_DOWN_MASK : 0, code, typed)) {
                throw new Refused("The app became busy or opened a dialog, so no more keys were sent.");
            }
        }
    }

    /** Hands over the whole text as an input method does. */
    void commit(String text) {
        thread.post(new InputMethodEvent(
                thread.read(this::focusOwner),
                InputMethodEvent.INPUT_METHOD_TEXT_CHANGED,
                new AttributedString(text).getIterator(),
                text.length(),
                null,
                null));
    }

    /** False if only the press was sent. */
    private boolean stroke(int modifiers, int code, char typed) {
        Component owner = thread.read(this::focusOwner);
        thread.post(new KeyEvent(owner, KeyEvent.KEY_PRESSED, System.currentTimeMillis(), modifiers, code, typed));
        // The press may have opened a dialog, which must not get the rest of this key.
        if (!thread.hasQuickly(() -> windowOf(owner) == focusedWindow())) {
            return false;
        }
        if (typed != KeyEvent.CHAR_UNDEFINED) {
            thread.post(new KeyEvent(
                    owner, KeyEvent.KEY_TYPED, System.currentTimeMillis(), modifiers, KeyEvent.VK_UNDEFINED, typed));
        }
        thread.post(new KeyEvent(owner, KeyEvent.KEY_RELEASED, System.currentTimeMillis(), modifiers, code, typed));
        return true;
    }

    private Component focusOwner() {
        Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        // A grid hands the focus to an editor inside it at the first key.
        if (owner == null
                || !SwingUtilities.isDescendingFrom(owner, holder)
                || (holder instanceof Window && holder != focusedWindow())) {
            throw new Refused("The focus has moved elsewhere, so no more keys were sent.");
        }
        return owner;
    }

    private static @Nullable Window focusedWindow() {
        Window window = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusedWindow();
        return window == null || WindowFamily.isBlocked(window) ? null : window;
    }

    /** The character that the key gives on an English keyboard. */
    private static char typedBy(int modifiers, int code) {
        boolean shift = modifiers == InputEvent.SHIFT_DOWN_MASK;
        if (modifiers != 0 && !shift) {
            return KeyEvent.CHAR_UNDEFINED;
        }
        int plain = code == KeyEvent.VK_QUOTE ? '\'' : code == KeyEvent.VK_BACK_QUOTE ? '`' : code;
        if (plain >= 'A' && plain <= 'Z') {
            return shift ? (char) plain : Character.toLowerCase((char) plain);
        }
        int at = code == KeyEvent.VK_RIGHT ? -1 : "1234567890-=[]\\;',./` \n\t\b".indexOf(plain);
        return at < 0 ? KeyEvent.CHAR_UNDEFINED : shift ? "!@#$%^&*()_+{}|:\"<>?~ \n\t\b".charAt(at) : (char) plain;
    }

    private static @Nullable Window windowOf(Component component) {
        return component instanceof Window ? (Window) component : SwingUtilities.getWindowAncestor(component);
    }
}
