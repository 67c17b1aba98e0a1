package io.github.jevcua.ax;

import com.sun.jna.Pointer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** CoreFoundation values. What is created or copied comes as an {@link Owned}; a bare long is borrowed. */
final class Cf {
    static final int MAX_TEXT = 100_000;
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
    private final Mac.Library library;
    private final Map<String, Owned> names = new ConcurrentHashMap<>();

    /** A reference to release. It may be null. */
    final class Owned implements AutoCloseable {
        final long ref;

        private Owned(long ref) {
            this.ref = ref;
        }

        boolean isNull() {
            return ref == Mac.NULL;
        }

        @Override
        public void close() {
            release(ref);
        }
    }

    Cf(Mac.Library library) {
        this.library = library;
        stringType = library.word("CFStringGetTypeID");
        numberType = library.word("CFNumberGetTypeID");
        booleanType = library.word("CFBooleanGetTypeID");
        arrayType = library.word("CFArrayGetTypeID");
        urlType = library.word("CFURLGetTypeID");
    }

    Owned own(long ref) {
        return new Owned(ref);
    }

    Owned retain(long ref) {
        return own(library.word("CFRetain", ref));
    }

    void release(long ref) {
        if (ref != Mac.NULL) {
            library.run("CFRelease", ref);
        }
    }

    long type(long ref) {
        return ref == Mac.NULL ? -1 : library.word("CFGetTypeID", ref);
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
        return own(
                library.word("CFStringCreateWithCharacters", Mac.NULL, text.getBytes(StandardCharsets.UTF_16LE), (long)
                        text.length()));
    }

    /** Cut just past {@link #MAX_TEXT}; empty if it is no string. */
    String text(long ref) {
        int length = type(ref) == stringType ? (int) Math.min(library.word("CFStringGetLength", ref), MAX_TEXT + 1) : 0;
        if (length == 0) {
            return "";
        }
        byte[] units = new byte[length * Character.BYTES];
        library.run("CFStringGetCharacters", ref, 0L, (long) length, units);
        return new String(units, StandardCharsets.UTF_16LE);
    }

    Owned number(double value) {
        return own(library.word("CFNumberCreate", Mac.NULL, FLOAT64, new double[] {value}));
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
                "CFArrayCreate", Mac.NULL, refs, (long) refs.length, library.addressOf("kCFTypeArrayCallBacks")));
    }

    long[] items(long array) {
        long count = type(array) == arrayType ? Math.min(library.word("CFArrayGetCount", array), MAX_ITEMS) : 0;
        long[] items = new long[(int) count];
        if (count > 0) {
            library.run("CFArrayGetValues", array, 0L, count, items);
        }
        return items;
    }

    long entry(long dictionary, String key) {
        return dictionary == Mac.NULL ? Mac.NULL : library.word("CFDictionaryGetValue", dictionary, name(key));
    }

    Owned url(URI uri) {
        byte[] bytes = uri.toASCIIString().getBytes(StandardCharsets.UTF_8);
        return own(library.word("CFURLCreateWithBytes", Mac.NULL, bytes, (long) bytes.length, UTF8, Mac.NULL));
    }

    String address(long url) {
        return text(library.word("CFURLGetString", url));
    }

    Optional<Path> path(long url) {
        byte[] path = new byte[MAX_PATH];
        return url != Mac.NULL && library.holds("CFURLGetFileSystemRepresentation", url, 1, path, (long) path.length)
                ? Optional.of(Path.of(com.sun.jna.Native.toString(path, "UTF-8")))
                : Optional.empty();
    }

    Owned data(byte[] bytes) {
        return own(library.word("CFDataCreate", Mac.NULL, bytes, (long) bytes.length));
    }

    byte[] bytes(long data) {
        int length = (int) Math.min(library.word("CFDataGetLength", data), MAX_DATA);
        return length == 0 ? new byte[0] : new Pointer(library.word("CFDataGetBytePtr", data)).getByteArray(0, length);
    }

    void close() {
        names.values().forEach(Owned::close);
        names.clear();
    }
}
