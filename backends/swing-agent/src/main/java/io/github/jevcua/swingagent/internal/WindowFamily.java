package io.github.jevcua.swingagent.internal;

import java.awt.Dialog;
import java.awt.Frame;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which of the app's windows stand alone, and which belong to another. */
final class WindowFamily {
    private WindowFamily() {}

    /** Frames and dialogs that no window on screen owns. A splash screen is neither. */
    static List<Window> principals() {
        return showing()
                .filter(window -> window instanceof Frame || window instanceof Dialog)
                .filter(window -> owners(window).noneMatch(Window::isShowing))
                .collect(Collectors.toList());
    }

    /** The window, then what it owns or is blocked by, oldest first. */
    static List<Window> of(Window window) {
        return Stream.concat(
                        Stream.of(window),
                        showing()
                                .filter(other -> other != window)
                                .filter(other -> owners(other).anyMatch(window::equals) || blocks(other, window)))
                .collect(Collectors.toList());
    }

    /** The window that takes the family's keys. */
    static Window front(Window window) {
        List<Window> family = of(window);
        Window focused = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusedWindow();
        return family.contains(focused) && !isBlocked(focused)
                ? focused
                : family.stream()
                        .filter(member -> !isBlocked(member))
                        .findFirst()
                        .orElse(window);
    }

    static boolean isBlocked(Window window) {
        return showing().anyMatch(other -> blocks(other, window));
    }

    static boolean isModal(Window window) {
        return window instanceof Dialog && ((Dialog) window).isModal();
    }

    private static boolean blocks(Window dialog, Window window) {
        if (dialog == window || !isModal(dialog) || owners(window).anyMatch(dialog::equals)) {
            return false;
        }
        if (owners(dialog).anyMatch(window::equals)) {
            return true;
        }
        // Of two modal dialogs that are not related, the one that has the keys is in front.
        if (isModal(window) && (window.isFocused() || (!dialog.isFocused() && orderMade(window) > orderMade(dialog)))) {
            return false;
        }
        return ((Dialog) dialog).getModalityType() == Dialog.ModalityType.DOCUMENT_MODAL
                ? top(dialog) == top(window)
                : window.getModalExclusionType() == Dialog.ModalExclusionType.NO_EXCLUDE;
    }

    private static int orderMade(Window window) {
        return Arrays.asList(Window.getWindows()).indexOf(window);
    }

    private static Window top(Window window) {
        return window.getOwner() == null ? window : top(window.getOwner());
    }

    private static Stream<Window> owners(Window window) {
        Window owner = window.getOwner();
        return owner == null ? Stream.empty() : Stream.concat(Stream.of(owner), owners(owner));
    }

    private static Stream<Window> showing() {
        return Arrays.stream(Window.getWindows()).filter(Window::isShowing);
    }
}
