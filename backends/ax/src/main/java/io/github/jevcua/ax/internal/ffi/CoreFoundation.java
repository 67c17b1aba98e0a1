package io.github.jevcua.ax.internal.ffi;

import com.sun.jna.Pointer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** CoreFoundation values. What is created or copied comes as an {@link Owned}; a bare long is borrowed. */
public final class CoreFoundation {
    public static final int MAX_TEXT = 100_000;
    private static final int MAX_ITEMS = 5_000;
    private static final int MAX_PATH = 4_096;
    private static final int MAX_DATA = 4 * MAX_TEXT;
    private static final int UTF8 = 0x08000100;
    private static final long FLOAT64 = 6;

    final long stringType;
    final long numberType;
    final long booleanType;
    final long arrayType;
    final long urlType;
    private final MacSystem.Library library;
    private final Map<String, Owned> names = new ConcurrentHashMap<>();

    /** A reference to release. It may be null. */
    public final class Owned implements AutoCloseable {
        public final long ref;

        private Owned(long ref) {
            this.ref = ref;
        }

        public boolean isNull() {
            return ref == MacSystem.NULL;
        }

        @Override
        public void close() {
            release(ref);
        }
    }

    CoreFoundation(MacSystem.Library library) {
        this.library = library;
        stringType = library.word("CFStringGetTypeID");
        numberType = library.word("CFNumberGetTypeID");
        booleanType = library.word("CFBooleanGetTypeID");
        arrayType = library.word("CFArrayGetTypeID");
        urlType = library.word("CFURLGetTypeID");
    }

    public Owned own(long ref) {
        return new Owned(ref);
    }

    Owned retain(long ref) {
        return own(library.word("CFRetain", ref));
    }

    void release(long ref) {
        if (ref != MacSystem.NULL) {
            library.run("CFRelease", ref);
        }
    }

    long type(long ref) {
        return ref == MacSystem.NULL ? -1 : library.word("CFGetTypeID", ref);
    }

    boolean equal(long one, long other) {
        return one == other || library.holds("CFEqual", one, other);
    }

    long hash(long ref) {
        return library.word("CFHash", ref);
    }

    /** A constant string, which lives until {@link #close}. */
    long name(String name) {
        return names.computeIfAbsent(name, this::string).ref;
    }

    Owned string(String text) {
        return own(library.word(
                "CFStringCreateWithCharacters", MacSystem.NULL, text.getBytes(StandardCharsets.UTF_16LE), (long)
                        text.length()));
    }

    /** Cut just past {@link #MAX_TEXT}; empty if it is no string. */
    public String text(long ref) {
        int length = type(ref) == stringType ? (int) Math.min(library.word("CFStringGetLength", ref), MAX_TEXT + 1) : 0;
        if (length == 0) {
            return "";
        }
        byte[] units = new byte[length * Character.BYTES];
        library.run("CFStringGetCharacters", ref, 0L, (long) length, units);
        return new String(units, StandardCharsets.UTF_16LE);
    }

    Owned number(double value) {
        return own(library.word("CFNumberCreate", MacSystem.NULL, FLOAT64, new double[] {value}));
    }

    /** A boolean counts as 0 or 1, and anything else that is no number as 0. */
    double real(long ref) {
        long type = type(ref);
        double[] value = {type == booleanType && library.holds("CFBooleanGetValue", ref) ? 1 : 0};
        if (type == numberType) {
            library.run("CFNumberGetValue", ref, FLOAT64, value);
        }
        return value[0];
    }

    Owned truth(boolean value) {
        return retain(library.constant(value ? "kCFBooleanTrue" : "kCFBooleanFalse"));
    }

    Owned array(long... refs) {
        return own(library.word(
                "CFArrayCreate", MacSystem.NULL, refs, (long) refs.length, library.addressOf("kCFTypeArrayCallBacks")));
    }

    Owned dictionary(long key, long value) {
        return own(library.word(
                "CFDictionaryCreate",
                MacSystem.NULL,
                new long[] {key},
                new long[] {value},
                1L,
                library.addressOf("kCFTypeDictionaryKeyCallBacks"),
                library.addressOf("kCFTypeDictionaryValueCallBacks")));
    }

    long[] items(long array) {
        long count = type(array) == arrayType ? Math.min(library.word("CFArrayGetCount", array), MAX_ITEMS) : 0;
        long[] items = new long[(int) count];
        if (count > 0) {
            library.run("CFArrayGetValues", array, 0L, count, items);
        }
        return items;
    }

    public long entry(long dictionary, String key) {
        return dictionary == MacSystem.NULL
                ? MacSystem.NULL
                : library.word("CFDictionaryGetValue", dictionary, name(key));
    }

    public Owned url(URI uri) {
        byte[] bytes = uri.toASCIIString().getBytes(StandardCharsets.UTF_8);
        return own(
                library.word("CFURLCreateWithBytes", MacSystem.NULL, bytes, (long) bytes.length, UTF8, MacSystem.NULL));
    }

    String address(long url) {
        return text(library.word("CFURLGetString", url));
    }

    public Optional<Path> path(long url) {
        byte[] path = new byte[MAX_PATH];
        return url != MacSystem.NULL
                        && library.holds("CFURLGetFileSystemRepresentation", url, 1, path, (long) path.length)
                ? Optional.of(Path.of(com.sun.jna.Native.toString(path, "UTF-8")))
                : Optional.empty();
    }

    Owned data(byte[] bytes) {
        return own(library.word("CFDataCreate", MacSystem.NULL, bytes, (long) bytes.length));
    }

    byte[] bytes(long data) {
        int length = (int) Math.min(library.word("CFDataGetLength", data), MAX_DATA);
        return length == 0 ? new byte[0] : new Pointer(library.word("CFDataGetBytePtr", data)).getByteArray(0, length);
    }

    public void close() {
        names.values().forEach(Owned::close);
        names.clear();
    }
}
