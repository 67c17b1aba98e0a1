package io.github.jevcua.uia.internal.win32;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.uia.internal.com.Structs;
import io.github.jevcua.uia.internal.com.Win32;

/** A GDI bitmap of 32-bit pixels, top row first, with a device context that draws on it. */
final class GdiBitmap implements AutoCloseable {
    private static final long MAX_PIXELS = 64_000_000;

    final long context;

    private final Win32.Library gdi;
    private final long bitmap;
    private final Pointer pixels;
    private final int count;

    GdiBitmap(Win32 system, Bounds size) {
        gdi = system.gdi;
        Structs.BITMAPINFOHEADER header = new Structs.BITMAPINFOHEADER();
        header.biSize = header.size();
        header.biWidth = size.width();
        header.biHeight = -size.height();
        header.biPlanes = 1;
        header.biBitCount = Integer.SIZE;
        PointerByReference bits = new PointerByReference();
        bitmap = (long) size.width() * size.height() > MAX_PIXELS
                ? 0
                : gdi.handle("CreateDIBSection", 0L, header, 0, bits, 0L, 0);
        if (bitmap == 0) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    "There is no room for a picture of " + size.width() + " by " + size.height()
                            + " pixels. Make the window smaller.");
        }
        pixels = bits.getValue();
        count = size.width() * size.height();
        context = gdi.handle("CreateCompatibleDC", 0L);
        gdi.call("SelectObject", context, bitmap);
    }

    int[] read() {
        gdi.call("GdiFlush");
        return pixels.getIntArray(0, count);
    }

    void write(int[] argb) {
        pixels.write(0, argb, 0, count);
    }

    @Override
    public void close() {
        gdi.call("DeleteDC", context);
        gdi.call("DeleteObject", bitmap);
    }
}
