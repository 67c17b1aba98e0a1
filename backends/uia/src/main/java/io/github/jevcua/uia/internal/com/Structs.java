package io.github.jevcua.uia.internal.com;

import com.sun.jna.Memory;
import com.sun.jna.Structure;
import com.sun.jna.Union;
import io.github.jevcua.core.Bounds;

/** Structures of the 64-bit Windows SDK, under their own names. JNA needs them public. A handle is a {@code long}. */
public final class Structs {
    private Structs() {}

    @Structure.FieldOrder({"left", "top", "right", "bottom"})
    public static final class RECT extends Structure {
        public int left;
        public int top;
        public int right;
        public int bottom;

        public Bounds bounds() {
            return new Bounds(left, top, right - left, bottom - top);
        }
    }

    @Structure.FieldOrder({"dx", "dy", "mouseData", "dwFlags", "time", "dwExtraInfo"})
    public static final class MOUSEINPUT extends Structure {
        public int dx;
        public int dy;
        public int mouseData;
        public int dwFlags;
        public int time;
        public long dwExtraInfo;
    }

    @Structure.FieldOrder({"wVk", "wScan", "dwFlags", "time", "dwExtraInfo"})
    public static final class KEYBDINPUT extends Structure {
        public short wVk;
        public short wScan;
        public int dwFlags;
        public int time;
        public long dwExtraInfo;
    }

    public static final class Device extends Union {
        public MOUSEINPUT mi = new MOUSEINPUT();
        public KEYBDINPUT ki = new KEYBDINPUT();
    }

    /** The union is called after its largest member, as the SDK gives it no name. */
    @Structure.FieldOrder({"type", "mi"})
    public static final class INPUT extends Structure {
        public int type;
        public Device mi = new Device();
    }

    @Structure.FieldOrder({"vt", "wReserved1", "wReserved2", "wReserved3", "llVal", "pRecInfo"})
    public static final class VARIANT extends Structure implements Structure.ByValue {
        public short vt;
        public short wReserved1;
        public short wReserved2;
        public short wReserved3;
        public long llVal;
        public long pRecInfo;
    }

    @Structure.FieldOrder({"cbSize", "rcMonitor", "rcWork", "dwFlags", "szDevice"})
    public static final class MONITORINFOEXW extends Structure {
        public int cbSize;
        public RECT rcMonitor = new RECT();
        public RECT rcWork = new RECT();
        public int dwFlags;
        public short[] szDevice = new short[32];
    }

    @Structure.FieldOrder({
        "biSize",
        "biWidth",
        "biHeight",
        "biPlanes",
        "biBitCount",
        "biCompression",
        "biSizeImage",
        "biXPelsPerMeter",
        "biYPelsPerMeter",
        "biClrUsed",
        "biClrImportant"
    })
    public static final class BITMAPINFOHEADER extends Structure {
        public int biSize;
        public int biWidth;
        public int biHeight;
        public short biPlanes;
        public short biBitCount;
        public int biCompression;
        public int biSizeImage;
        public int biXPelsPerMeter;
        public int biYPelsPerMeter;
        public int biClrUsed;
        public int biClrImportant;
    }

    @Structure.FieldOrder({"hProcess", "hThread", "dwProcessId", "dwThreadId"})
    public static final class PROCESS_INFORMATION extends Structure {
        public long hProcess;
        public long hThread;
        public int dwProcessId;
        public int dwThreadId;
    }

    /** The sizes of structures whose fields are of no use here. */
    public enum Opaque {
        STARTUPINFOW(104),
        MSG(48),
        PROPERTYKEY(20),
        PROPVARIANT(24);

        public final int size;

        Opaque(int size) {
            this.size = size;
        }

        public Memory blank() {
            Memory memory = new Memory(size);
            memory.clear();
            return memory;
        }
    }
}
