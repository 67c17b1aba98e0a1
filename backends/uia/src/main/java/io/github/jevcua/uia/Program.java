package io.github.jevcua.uia;

import java.util.Locale;

/**
 * What a process runs.
 *
 * @param path its executable; empty if Windows will not say
 * @param packagedId its application user model id if it is a Store app, which no process can claim falsely; else empty
 */
record Program(String path, String packagedId) {
    static Program at(String path) {
        return new Program(path, "");
    }

    /** Such as {@code notepad.exe}, in lower case. */
    String file() {
        return path.substring(path.lastIndexOf('\\') + 1).toLowerCase(Locale.ROOT);
    }

    String stem() {
        return file().replaceFirst("\\.exe$", "");
    }

    String id() {
        return (packagedId.isEmpty() ? path : packagedId).toLowerCase(Locale.ROOT);
    }
}
