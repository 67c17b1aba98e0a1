package io.github.jevcua.app.demo;

/** The operating system, with the calculator and the editor that the demo uses on it. */
public enum Platform {
    LINUX("galculator", "mousepad"),
    WINDOWS("Calculator", "notepad"),
    MACOS("Calculator", "TextEdit");

    public final String calculator;
    public final String editor;

    Platform(String calculator, String editor) {
        this.calculator = calculator;
        this.editor = editor;
    }

    public static Platform current() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }
}
