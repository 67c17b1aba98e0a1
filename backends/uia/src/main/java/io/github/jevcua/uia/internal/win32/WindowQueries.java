package io.github.jevcua.uia.internal.win32;

import com.sun.jna.Callback;
import com.sun.jna.Memory;
import com.sun.jna.ptr.IntByReference;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.uia.internal.com.ComFailure;
import io.github.jevcua.uia.internal.com.ComMethod;
import io.github.jevcua.uia.internal.com.ComObject;
import io.github.jevcua.uia.internal.com.Guid;
import io.github.jevcua.uia.internal.com.Structs;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.com.Win32;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Asks Win32 about top-level windows. No call waits for an app. */
public final class WindowQueries {
    private static final int MAX_TITLE = 1024;
    private static final int MAX_CLASS = 257;
    private static final int PAYLOAD = 8;

    public interface Visitor extends Callback {
        int invoke(long window, long unused);
    }

    private final Win32 system;
    private final Win32.Library user;
    private final Processes processes;

    public WindowQueries(Win32 system, Processes processes) {
        this.system = system;
        this.processes = processes;
        user = system.user;
    }

    public WindowStack stack() {
        Deque<Long> handles = new ArrayDeque<>();
        Visitor collect = (window, unused) -> {
            handles.addFirst(window);
            return 1;
        };
        user.call("EnumWindows", collect, 0L);
        List<FrameWindow> frames = handles.stream()
                .filter(window -> user.succeeds("IsWindowVisible", window) && !isCloaked(window))
                .map(this::frame)
                .filter(frame -> Geometry.isPlaced(frame.bounds()))
                .toList();
        return new WindowStack(frames, foreground());
    }

    public long foreground() {
        return user.handle("GetForegroundWindow");
    }

    public int thread(long window) {
        return user.integer("GetWindowThreadProcessId", window, null);
    }

    /** The top-level window that a click there would reach. */
    public long at(int x, int y) {
        return user.handle("GetAncestor", user.handle("WindowFromPoint", Win32.point(x, y)), Win.GA_ROOT);
    }

    public boolean isHung(FrameWindow frame) {
        return user.succeeds("IsHungAppWindow", frame.handle());
    }

    /** Windows lets a background process raise a window only if it shares the front thread's input, or sent the last. */
    public void raise(FrameWindow frame) {
        if (frame.has(Win.WS_MINIMIZE)) {
            user.call("ShowWindowAsync", frame.handle(), Win.SW_RESTORE);
        }
        if (user.succeeds("SetForegroundWindow", frame.handle())) {
            return;
        }
        long front = foreground();
        int own = system.kernel.integer("GetCurrentThreadId");
        int other = thread(front);
        // Sharing input with a hung thread would hang this one.
        if (!user.succeeds("IsHungAppWindow", front) && user.succeeds("AttachThreadInput", own, other, 1)) {
            user.call("SetForegroundWindow", frame.handle());
            user.call("AttachThreadInput", own, other, 0);
        }
    }

    /** A cloaked window is on another virtual desktop, or is a suspended Store app or a closed flyout. */
    private boolean isCloaked(long window) {
        IntByReference cloaked = new IntByReference();
        return system.dwm.integer("DwmGetWindowAttribute", window, Win.DWMWA_CLOAKED, cloaked, Integer.BYTES) >= 0
                && cloaked.getValue() != 0;
    }

    private FrameWindow frame(long window) {
        int pid = pid(window);
        Structs.RECT rectangle = new Structs.RECT();
        user.call("GetWindowRect", window, rectangle);
        Program program = processes.program(pid);
        return new FrameWindow(
                window,
                user.handle("GetWindow", window, Win.GW_OWNER),
                pid,
                thread(window),
                processes.isFrameHost(program) ? hosted(window).orElse(program) : program,
                Win32.filled(MAX_CLASS, name -> user.succeeds("GetClassNameW", window, name, MAX_CLASS)),
                Win32.filled(MAX_TITLE, title -> user.succeeds("InternalGetWindowText", window, title, MAX_TITLE)),
                user.integer("GetWindowLongW", window, Win.GWL_STYLE),
                user.integer("GetWindowLongW", window, Win.GWL_EXSTYLE),
                rectangle.bounds(),
                Math.max(1, (double) user.integer("GetDpiForWindow", window) / Win.USER_DEFAULT_SCREEN_DPI));
    }

    private int pid(long window) {
        IntByReference pid = new IntByReference();
        user.call("GetWindowThreadProcessId", window, pid);
        return pid.getValue();
    }

    /** The Store app inside a frame. While it is minimised it leaves the frame, which still bears its id. */
    private Optional<Program> hosted(long frame) {
        long content = user.handle("FindWindowExW", frame, 0L, "Windows.UI.Core.CoreWindow", null);
        return content != 0
                ? Optional.of(processes.program(pid(content)))
                : Optional.of(modelId(frame)).filter(id -> !id.isEmpty()).map(id -> new Program("", id));
    }

    private String modelId(long frame) {
        Memory value = Structs.Opaque.PROPVARIANT.blank();
        try (ComObject store = ComObject.required(
                "SHGetPropertyStoreForWindow",
                result ->
                        system.shell.integer("SHGetPropertyStoreForWindow", frame, Guid.IID_IPropertyStore, result))) {
            store.call(ComMethod.IPropertyStore_GetValue, system.propertyKey("System.AppUserModel.ID"), value);
            return value.getShort(0) == Win.VT_LPWSTR ? Win32.terminated(value.getPointer(PAYLOAD), MAX_TITLE) : "";
        } catch (ComFailure closedMeanwhile) {
            return "";
        } finally {
            system.ole.call("PropVariantClear", value);
        }
    }
}
