package io.github.jevcua.app;

/** The operating system, with the calculator and the editor that the demo uses on it. */
enum Platform {
    LINUX("galculator", "mousepad"),
    WINDOWS("Calculator", "notepad"),
    MACOS("Calculator", "TextEdit");

    final String calculator;
    final String editor;

    Platform(String calculator, String editor) {
        this.calculator = calculator;
        this.editor = editor;
    }

    static Platform current() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }
}
