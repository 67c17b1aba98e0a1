package io.github.jevcua.swingagent.internal;

/** The system that the app runs on. */
final class Platform {
    static final boolean MAC = System.getProperty("os.name", "").startsWith("Mac");
    static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private Platform() {}
}
