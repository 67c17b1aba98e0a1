package io.github.jevcua.atspi.internal.dbus;

/** An object on the bus: the connection that serves it, and its path. */
public record ObjectRef(String owner, String path) {
    public boolean isNull() {
        return path.endsWith("/null");
    }
}
