package io.github.jevcua.atspi.internal.dbus;

import java.util.Locale;

/** The implementations of AT-SPI, which differ in what they report and in what can be trusted. */
public enum Toolkit {
    /** GTK 3, and whatever else speaks through ATK: LibreOffice, Firefox, WebKit. */
    ATK,
    CHROMIUM,
    GTK4,
    QT;

    static Toolkit of(String name, String version) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "chromium" -> CHROMIUM;
            case "qt" -> QT;
            case "gtk" -> version.matches("[23]\\..*") ? ATK : GTK4;
            default -> ATK;
        };
    }

    /** Screen coordinates, except that GTK 4 knows only its window's. */
    MethodCall.Unsigned coordinates() {
        return new MethodCall.Unsigned(this == GTK4 ? 1 : 0);
    }

    /** Whether a change of layout or structure is always announced, on the part that changed. */
    public boolean announcesEverything() {
        return this == ATK;
    }
}
