package io.github.jevcua.uia.internal.com;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The system's libraries. A {@code String} argument goes as UTF-16, a {@link Guid} or {@link ComObject} by address, and a
 * handle as a {@code long}.
 */
public final class Win32 {
    public final Library user;
    public final Library kernel;
    public final Library security;
    public final Library gdi;
    public final Library dwm;
    public final Library scaling;
    public final Library ole;
    final Library oleAutomation;
    public final Library shell;
    public final Library associations;
    final Library properties;

    /** One DLL, which is loaded when it is first called. */
    public static final class Library {
        private final Supplier<NativeLibrary> library;
        private final Map<String, Function> functions = new ConcurrentHashMap<>();

        private Library(Supplier<NativeLibrary> library) {
            this.library = library;
        }

        public int integer(String name, @Nullable Object... arguments) {
            return function(name).invokeInt(marshal(arguments));
        }

        public boolean succeeds(String name, @Nullable Object... arguments) {
            return integer(name, arguments) != 0;
        }

        public long handle(String name, @Nullable Object... arguments) {
            return function(name).invokeLong(marshal(arguments));
        }

        public void call(String name, @Nullable Object... arguments) {
            function(name).invokeVoid(marshal(arguments));
        }

        private Function function(String name) {
            return functions.computeIfAbsent(name, wanted -> library.get().getFunction(wanted));
        }
    }

    /** @param locate the file for a DLL's name */
    public Win32(UnaryOperator<String> locate) {
        user = library(locate, "user32");
        kernel = library(locate, "kernel32");
        security = library(locate, "advapi32");
        gdi = library(locate, "gdi32");
        dwm = library(locate, "dwmapi");
        scaling = library(locate, "shcore");
        ole = library(locate, "ole32");
        oleAutomation = library(locate, "oleaut32");
        shell = library(locate, "shell32");
        associations = library(locate, "shlwapi");
        properties = library(locate, "propsys");
    }

    /** By whole path, so that no DLL in the working directory can stand in for the system's. */
    public static Win32 system() {
        String directory = Objects.requireNonNullElse(System.getenv("SystemRoot"), "C:\\Windows") + "\\System32\\";
        return new Win32(name -> directory + name + ".dll");
    }

    static @Nullable Object[] marshal(@Nullable Object... arguments) {
        @Nullable Object[] marshalled = arguments.clone();
        for (int i = 0; i < marshalled.length; i++) {
            if (marshalled[i] instanceof String text) {
                marshalled[i] = wide(text);
            } else if (marshalled[i] instanceof Guid guid) {
                marshalled[i] = guid.bytes();
            } else if (marshalled[i] instanceof ComObject object) {
                marshalled[i] = object.address();
            }
        }
        return marshalled;
    }

    /** JNA's own wide strings follow the C library's {@code wchar_t}, which is 16 bits only on Windows. */
    static Memory wide(String text) {
        byte[] bytes = (text + '\0').getBytes(StandardCharsets.UTF_16LE);
        Memory memory = new Memory(bytes.length);
        memory.write(0, bytes, 0, bytes.length);
        return memory;
    }

    static String text(Pointer start, int length) {
        return new String(start.getByteArray(0, length * Character.BYTES), StandardCharsets.UTF_16LE);
    }

    /** Up to the terminator, or to {@code limit} characters. */
    public static String terminated(Pointer start, int limit) {
        int length = 0;
        while (length < limit && start.getShort((long) length * Character.BYTES) != 0) {
            length++;
        }
        return text(start, length);
    }

    /** What a function writes to a buffer of that many characters; empty if it answers false. */
    public static String filled(int capacity, Predicate<Memory> fill) {
        Memory buffer = new Memory((long) capacity * Character.BYTES);
        buffer.setShort(0, (short) 0);
        return fill.test(buffer) ? terminated(buffer, capacity) : "";
    }

    /** A POINT that is passed by value. */
    public static long point(int x, int y) {
        return ((long) y << 32) | Integer.toUnsignedLong(x);
    }

    /** A daemon thread in a COM apartment, for which all coordinates are physical pixels on every monitor. */
    public Thread thread(String name, int apartment, Runnable work) {
        Thread thread = new Thread(
                () -> {
                    user.call("SetThreadDpiAwarenessContext", Win.DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
                    ole.call("CoInitializeEx", null, apartment);
                    try {
                        work.run();
                    } finally {
                        ole.call("CoUninitialize");
                    }
                },
                "jev-uia-" + name);
        thread.setDaemon(true);
        return thread;
    }

    /** The key of a shell property such as {@code System.AppUserModel.ID}. */
    public Memory propertyKey(String canonicalName) {
        Memory key = Structs.Opaque.PROPERTYKEY.blank();
        ComFailure.check(properties.integer("PSGetPropertyKeyFromName", canonicalName, key), canonicalName);
        return key;
    }

    private static Library library(UnaryOperator<String> locate, String name) {
        return new Library(() -> NativeLibrary.getInstance(locate.apply(name)));
    }
}
