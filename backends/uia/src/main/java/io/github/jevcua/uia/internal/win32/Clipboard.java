package io.github.jevcua.uia.internal.win32;

import com.sun.jna.Pointer;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.com.Win32;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/** The clipboard's text. */
public final class Clipboard {
    private static final int MAX_TEXT = 1_000_000;
    private static final Duration IN_USE = Duration.ofSeconds(1);
    private static final Duration RECHECK = Duration.ofMillis(50);
    /** The formats with which password managers mark what they copy. */
    private static final List<String> SECRET_MARKS =
            List.of("ExcludeClipboardContentFromMonitorProcessing", "Clipboard Viewer Ignore");

    private final Win32.Library user;
    private final Win32.Library kernel;

    public Clipboard(Win32 system) {
        user = system.user;
        kernel = system.kernel;
    }

    public String read(Deadline deadline) {
        return whileOpen(deadline, () -> {
            boolean secret = SECRET_MARKS.stream()
                    .anyMatch(mark -> user.succeeds(
                            "IsClipboardFormatAvailable", user.integer("RegisterClipboardFormatW", mark)));
            long data = secret ? 0 : user.handle("GetClipboardData", Win.CF_UNICODETEXT);
            long start = data == 0 ? 0 : kernel.handle("GlobalLock", data);
            if (start == 0) {
                return "";
            }
            long capacity = kernel.handle("GlobalSize", data) / Character.BYTES;
            String text = Win32.terminated(new Pointer(start), (int) Math.min(capacity, MAX_TEXT + 1));
            kernel.call("GlobalUnlock", data);
            return Text.cut(text, MAX_TEXT).replace("\r\n", "\n");
        });
    }

    public Outcome write(String text, Deadline deadline) {
        if (text.length() > MAX_TEXT || text.contains("\0")) {
            return Outcome.notSent("The clipboard takes at most " + MAX_TEXT + " characters, and no NUL.");
        }
        byte[] bytes = (text.replaceAll("\r?\n", "\r\n") + '\0').getBytes(StandardCharsets.UTF_16LE);
        return whileOpen(deadline, () -> {
            long data = kernel.handle("GlobalAlloc", Win.GMEM_MOVEABLE, (long) bytes.length);
            if (data == 0) {
                return Outcome.notSent("There is no memory for the text.");
            }
            new Pointer(kernel.handle("GlobalLock", data)).write(0, bytes, 0, bytes.length);
            kernel.call("GlobalUnlock", data);
            if (user.succeeds("EmptyClipboard") && user.handle("SetClipboardData", Win.CF_UNICODETEXT, data) != 0) {
                return Outcome.confirmed(Outcome.Transport.NATIVE);
            }
            kernel.call("GlobalFree", data);
            return Outcome.unproven(
                    Outcome.Transport.NATIVE, "Windows did not take the text. The clipboard may be empty now.");
        });
    }

    /** Text can be set only in the name of a window. */
    private <T> T whileOpen(Deadline deadline, Supplier<T> work) {
        long owner = user.handle("CreateWindowExW", 0, "STATIC", null, 0, 0, 0, 0, 0, Win.HWND_MESSAGE, 0L, 0L, null);
        try {
            if (!Waits.poll(() -> user.succeeds("OpenClipboard", owner), RECHECK, deadline.atMost(IN_USE))) {
                throw new DesktopException(
                        ReasonCode.ACTION_FAILED, "Another program is holding the clipboard. Try again.");
            }
            try {
                return work.get();
            } finally {
                user.call("CloseClipboard");
            }
        } finally {
            user.call("DestroyWindow", owner);
        }
    }
}
