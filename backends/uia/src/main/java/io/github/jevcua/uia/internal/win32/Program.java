package io.github.jevcua.uia.internal.win32;

import java.util.Locale;

/**
 * What a process runs.
 *
 * @param path its executable; empty if Windows will not say
 * @param packagedId its application user model id if it is a Store app, which no process can claim falsely; else empty
 */
public record Program(String path, String packagedId) {
    public static Program at(String path) {
        return new Program(path, "");
    }

    /** Such as {@code notepad.exe}, in lower case. */
    public String file() {
        return path.substring(path.lastIndexOf('\\') + 1).toLowerCase(Locale.ROOT);
    }

    public String stem() {
        return file().replaceFirst("\\.exe$", "");
    }

    public String id() {
        return (packagedId.isEmpty() ? path : packagedId).toLowerCase(Locale.ROOT);
    }
}
