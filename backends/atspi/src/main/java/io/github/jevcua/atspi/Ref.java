package io.github.jevcua.atspi;

/** An object on the bus: the connection that serves it, and its path. */
record Ref(String owner, String path) {
    boolean isNull() {
        return path.endsWith("/null");
    }
}
