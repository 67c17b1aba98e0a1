package io.github.jevcua.uia.internal.win32;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.uia.internal.com.Win;

/** A visible top-level window as Win32 describes it, which takes no answer from its app. */
public record FrameWindow(
        long handle,
        long owner,
        int pid,
        int thread,
        Program program,
        String className,
        String title,
        int style,
        int extendedStyle,
        Bounds bounds,
        double scale) {

    public String id() {
        return Long.toHexString(handle) + "-" + pid;
    }

    public boolean has(int flags) {
        return (style & flags) == flags;
    }

    boolean hasExtended(int flag) {
        return (extendedStyle & flag) != 0;
    }

    public boolean isMenu() {
        return className.equals("#32768");
    }

    /** A menu, drop-down list or flyout, rather than a window that a person would call one. */
    public boolean isPopUp() {
        return isMenu()
                || (has(Win.WS_POPUP)
                        && !has(Win.WS_CAPTION)
                        && !hasExtended(Win.WS_EX_APPWINDOW)
                        && hasExtended(Win.WS_EX_TOOLWINDOW | Win.WS_EX_NOACTIVATE));
    }

    public boolean isChromium() {
        return className.equals("Chrome_WidgetWin_1");
    }

    public boolean isStoreFrame() {
        return className.equals("ApplicationFrameWindow");
    }
}
