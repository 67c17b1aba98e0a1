package io.github.jevcua.ax.internal.ffi;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Structure;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.AppLaunches;
import io.github.jevcua.core.internal.backend.Credentials;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The system's libraries and tools. Intel and Apple silicon agree on all that is used here: a reference or {@code
 * CFIndex} is a long, a {@code CGFloat} a double, and a {@code CGPoint} or {@code CFRange} argument travels as its two
 * members would. No variadic function is called, since there they differ.
 */
public final class MacSystem {
    public static final long NULL = 0;
    private static final int MAX_PATH = 4_096;

    public final Library foundation;
    final Library accessibility;
    public final Library graphics;
    public final Library services;
    public final Library system;
    public final CoreFoundation cf;
    private final UnaryOperator<String> locate;
    private final Map<String, String> environment;

    /** @param locate from the path that a library, tool or folder has on a Mac to the one to use */
    public MacSystem(UnaryOperator<String> locate, Map<String, String> environment) {
        this.locate = locate;
        this.environment = Credentials.removedFrom(environment);
        foundation = framework("CoreFoundation");
        accessibility = framework("ApplicationServices");
        graphics = framework("CoreGraphics");
        services = framework("CoreServices");
        system = new Library(NativeLibrary.getInstance(locate.apply("/usr/lib/libSystem.B.dylib")));
        cf = new CoreFoundation(foundation);
    }

    public String locate(String path) {
        return locate.apply(path);
    }

    public String variable(String name) {
        return environment.getOrDefault(name, "");
    }

    /** Empty once the process has ended. */
    public Optional<Path> executable(int pid) {
        byte[] path = new byte[MAX_PATH];
        int length = system.integer("proc_pidpath", pid, path, path.length);
        return length > 0
                ? Optional.of(Path.of(new String(path, 0, length, StandardCharsets.UTF_8)))
                : Optional.empty();
    }

    /** With no shell, and none of the host's keys. */
    public Process start(List<String> command) {

        try {
            return AppLaunches.detached(command, environment).start();
        } catch (IOException e) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR, "Cannot start " + Text.quote(command.get(0)) + ": " + e.getMessage(), e);
        }
    }

    private Library framework(String name) {
        return new Library(
                NativeLibrary.getInstance(locate.apply("/System/Library/Frameworks/" + name + ".framework/" + name)));
    }

    /** One library's functions, by what they return. */
    public record Library(NativeLibrary library) {
        public void run(String name, Object... arguments) {
            library.getFunction(name).invokeVoid(arguments);
        }

        public int integer(String name, Object... arguments) {
            return library.getFunction(name).invokeInt(arguments);
        }

        /** A reference, index or size. */
        public long word(String name, Object... arguments) {
            return library.getFunction(name).invokeLong(arguments);
        }

        /** A {@code Boolean} is one byte, and the rest of its register may hold anything. */
        public boolean holds(String name, Object... arguments) {
            return (Byte) library.getFunction(name).invoke(Byte.class, arguments) != 0;
        }

        Bounds rectangle(String name, Object... arguments) {
            Rect rect = (Rect) library.getFunction(name).invoke(Rect.class, arguments);
            return bounds(rect.x, rect.y, rect.width, rect.height);
        }

        public long addressOf(String name) {
            return com.sun.jna.Pointer.nativeValue(library.getGlobalVariableAddress(name));
        }

        long constant(String name) {
            return library.getGlobalVariableAddress(name).getLong(0);
        }
    }

    static Bounds bounds(double x, double y, double width, double height) {
        return new Bounds((int) Math.rint(x), (int) Math.rint(y), (int) Math.rint(width), (int) Math.rint(height));
    }

    /** A {@code CGRect}: returned in memory on Intel, and in four registers on Apple silicon. */
    @Structure.FieldOrder({"x", "y", "width", "height"})
    public static final class Rect extends Structure implements Structure.ByValue {
        public double x;
        public double y;
        public double width;
        public double height;
    }
}
