package io.github.jevcua.uia.internal.win32;

import static java.util.Objects.requireNonNull;

import com.sun.jna.Callback;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Monitor;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.internal.backend.Png;
import io.github.jevcua.uia.internal.com.Structs;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.com.Win32;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The monitors, and pictures of windows. */
public final class Displays {
    private static final int RGB = 0xFFFFFF;

    public interface Visitor extends Callback {
        int invoke(long monitor, long context, Pointer area, long unused);
    }

    private final Win32 system;
    private final Win32.Library user;

    public Displays(Win32 system) {
        this.system = system;
        user = system.user;
    }

    public List<Monitor> monitors() {
        List<Long> handles = new ArrayList<>();
        Visitor collect = (monitor, context, area, unused) -> {
            handles.add(monitor);
            return 1;
        };
        user.call("EnumDisplayMonitors", 0L, null, collect, 0L);
        return handles.stream().map(this::monitor).toList();
    }

    /**
     * Each window draws itself, so nothing of another program gets in, even if it lies on top.
     *
     * @param uncovered whether no other window lies over them, so that one that draws only black may be copied from the screen
     */
    public Capture capture(List<FrameWindow> family, boolean uncovered) {
        FrameWindow window = family.get(0);
        if (window.has(Win.WS_MINIMIZE)) {
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, "The window is minimised. Restore it first.");
        }
        Bounds area = window.bounds();
        BufferedImage image = null;
        for (FrameWindow frame : family) {
            Bounds whole = frame.bounds();
            Bounds part = Geometry.overlap(whole, area).orElse(null);
            if (part != null) {
                int[] pixels = print(frame, uncovered);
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

    private int[] print(FrameWindow frame, boolean uncovered) {
        try (GdiBitmap canvas = new GdiBitmap(system, frame.bounds())) {
            if (!user.succeeds("PrintWindow", frame.handle(), canvas.context, Win.PW_RENDERFULLCONTENT)) {
                throw new DesktopException(
                        ReasonCode.DESKTOP_ERROR,
                        "Windows gave no picture of the window. It may be closing, or protected.");
            }
            if (frame.isPopUp() || !isBlack(canvas)) {
                return canvas.read();
            }
            if (uncovered) {
                copyFromScreen(frame, canvas);
            }
            if (isBlack(canvas)) {
                throw new DesktopException(
                        ReasonCode.DESKTOP_ERROR,
                        "Windows gave a black picture of the window. Bring it to the front; if it is protected, read its controls instead.");
            }
            return canvas.read();
        }
    }

    /** Without its invisible border, and not if it hides from captures: in both, the screen shows what lies behind. */
    private void copyFromScreen(FrameWindow frame, GdiBitmap canvas) {
        IntByReference affinity = new IntByReference();
        user.call("GetWindowDisplayAffinity", frame.handle(), affinity);
        if (affinity.getValue() != 0) {
            return;
        }
        Bounds whole = frame.bounds();
        Structs.RECT visible = new Structs.RECT();
        system.dwm.call(
                "DwmGetWindowAttribute", frame.handle(), Win.DWMWA_EXTENDED_FRAME_BOUNDS, visible, visible.size());
        Bounds part = Geometry.overlap(visible.bounds(), whole).orElse(whole);
        long screen = user.handle("GetDC", 0L);
        system.gdi.call(
                "BitBlt",
                canvas.context,
                part.x() - whole.x(),
                part.y() - whole.y(),
                part.width(),
                part.height(),
                screen,
                part.x(),
                part.y(),
                Win.SRCCOPY);
        user.call("ReleaseDC", 0L, screen);
    }

    private static boolean isBlack(GdiBitmap canvas) {
        return Arrays.stream(canvas.read()).allMatch(pixel -> (pixel & RGB) == 0);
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
