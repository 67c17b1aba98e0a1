package io.github.jevcua.uia;

import static java.util.Objects.requireNonNull;

import com.sun.jna.Callback;
import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Monitor;
import io.github.jevcua.core.internal.Geometry;
import io.github.jevcua.core.internal.Png;
import io.github.jevcua.core.internal.Pulse;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The monitors, pictures of windows, and the frame that points something out. */
final class Screen {
    private static final int BORDER = 3;
    private static final int ORANGE = 0xFFFF8C00;
    private static final Duration HIGHLIGHT = Duration.ofMillis(1_500);
    private static final int OVERLAY =
            Win.WS_EX_LAYERED | Win.WS_EX_TRANSPARENT | Win.WS_EX_TOPMOST | Win.WS_EX_NOACTIVATE | Win.WS_EX_TOOLWINDOW;

    public interface Visitor extends Callback {
        int invoke(long monitor, long context, Pointer area, long unused);
    }

    private final Win32 system;
    private final Win32.Library user;

    Screen(Win32 system) {
        this.system = system;
        user = system.user;
    }

    List<Monitor> monitors() {
        List<Long> handles = new ArrayList<>();
        Visitor collect = (monitor, context, area, unused) -> {
            handles.add(monitor);
            return 1;
        };
        user.call("EnumDisplayMonitors", 0L, null, collect, 0L);
        return handles.stream().map(this::monitor).toList();
    }

    /** Each window draws itself, so nothing of another program gets in, even if it lies on top. */
    Capture capture(List<Frame> family) {
        Frame window = family.get(0);
        if (window.has(Win.WS_MINIMIZE)) {
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, "The window is minimised. Restore it first.");
        }
        Bounds area = window.bounds();
        BufferedImage image = null;
        for (Frame frame : family) {
            Bounds whole = frame.bounds();
            Bounds part = Geometry.overlap(whole, area).orElse(null);
            if (part != null) {
                int[] pixels = print(frame);
                image = image != null
                        ? image
                        : new BufferedImage(area.width(), area.height(), BufferedImage.TYPE_INT_RGB);
                int first = (part.y() - whole.y()) * whole.width() + part.x() - whole.x();
                image.setRGB(
                        part.x() - area.x(),
                        part.y() - area.y(),
                        part.width(),
                        part.height(),
                        pixels,
                        first,
                        whole.width());
            }
        }
        return new Capture(Png.of(requireNonNull(image)), area);
    }

    /** Completes once the frame is up. A window belongs to its thread, so the frame has one of its own. */
    CompletableFuture<Boolean> highlight(Bounds area) {
        CompletableFuture<Boolean> shown = new CompletableFuture<>();
        system.thread("highlight", Win.COINIT_MULTITHREADED, () -> {
                    long window = user.handle(
                            "CreateWindowExW", OVERLAY, "STATIC", null, Win.WS_POPUP, 0, 0, 0, 0, 0L, 0L, 0L, null);
                    try {
                        shown.complete(
                                window != 0 && draw(window, Geometry.grown(area, Collections.nCopies(4, BORDER), 1)));
                        Memory message = Structs.Opaque.MSG.blank();
                        new Pulse()
                                .until(
                                        () -> {
                                            while (user.succeeds("PeekMessageW", message, 0L, 0, 0, Win.PM_REMOVE)) {
                                                user.call("DispatchMessageW", message);
                                            }
                                            return false;
                                        },
                                        Scene.RECHECK,
                                        Deadline.after(HIGHLIGHT));
                    } finally {
                        shown.complete(false);
                        user.call("DestroyWindow", window);
                    }
                })
                .start();
        return shown;
    }

    private boolean draw(long window, Bounds outer) {
        try (Canvas canvas = new Canvas(system, outer)) {
            int[] pixels = new int[outer.width() * outer.height()];
            Arrays.fill(pixels, ORANGE);
            for (int row = BORDER; row < outer.height() - BORDER; row++) {
                Arrays.fill(pixels, row * outer.width() + BORDER, (row + 1) * outer.width() - BORDER, 0);
            }
            canvas.write(pixels);
            // A BLENDFUNCTION: over the screen, at full strength, by each pixel's own alpha.
            byte[] blend = {0, 0, (byte) 0xFF, 1};
            boolean drawn = user.succeeds(
                    "UpdateLayeredWindow",
                    window,
                    0L,
                    new int[] {outer.x(), outer.y()},
                    new int[] {outer.width(), outer.height()},
                    canvas.context,
                    new int[2],
                    0,
                    blend,
                    Win.ULW_ALPHA);
            user.call("ShowWindow", window, Win.SW_SHOWNOACTIVATE);
            return drawn;
        }
    }

    private int[] print(Frame frame) {
        try (Canvas canvas = new Canvas(system, frame.bounds())) {
            if (!user.succeeds("PrintWindow", frame.handle(), canvas.context, Win.PW_RENDERFULLCONTENT)) {
                throw new DesktopException(
                        ReasonCode.DESKTOP_ERROR,
                        "Windows gave no picture of the window. It may be closing, or protected.");
            }
            return canvas.read();
        }
    }

    private Monitor monitor(long handle) {
        Structs.MONITORINFOEXW info = new Structs.MONITORINFOEXW();
        info.cbSize = info.size();
        user.call("GetMonitorInfoW", handle, info);
        IntByReference dpi = new IntByReference(Win.USER_DEFAULT_SCREEN_DPI);
        system.scaling.call("GetDpiForMonitor", handle, Win.MDT_EFFECTIVE_DPI, dpi, new IntByReference());
        StringBuilder name = new StringBuilder();
        for (int i = 0; i < info.szDevice.length && info.szDevice[i] != 0; i++) {
            name.append((char) info.szDevice[i]);
        }
        return new Monitor(
                name.toString(),
                info.rcMonitor.bounds(),
                (double) dpi.getValue() / Win.USER_DEFAULT_SCREEN_DPI,
                (info.dwFlags & Win.MONITORINFOF_PRIMARY) != 0);
    }
}
