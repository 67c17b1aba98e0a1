package io.github.jevcua.atspi.internal.wayland;

import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.DesktopException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What shows a desktop's windows. Under Wayland there is often an X server too, Xwayland, which sees only some windows and
 * cannot be trusted with input.
 *
 * @param x11 the X server, if it is the desktop's own
 * @param anyX that, or Xwayland
 */
public record DisplayServer(Optional<Display> x11, Optional<Display> anyX, Optional<Compositor> compositor)
        implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(DisplayServer.class.getName());

    /** A program's parent may pass on only some variables, so without {@code WAYLAND_DISPLAY} the X server itself is asked. */
    public static DisplayServer open(Map<String, String> environment, Deadline deadline) {
        if (!environment.getOrDefault("WAYLAND_DISPLAY", "").isEmpty()) {
            return new DisplayServer(Optional.empty(), xwayland(environment, deadline), Compositor.find(environment));
        }
        Optional<Display> x = Display.open(environment, deadline);
        return x.isPresent() && !x.get().isXwayland()
                ? new DisplayServer(x, x, Optional.empty())
                : new DisplayServer(Optional.empty(), x, Compositor.find(environment));
    }

    public boolean isWayland() {
        return x11.isEmpty() && (anyX.isPresent() || compositor.isPresent());
    }

    /** The environment, with the compositor named so that the apps that are started find it. */
    public Map<String, String> completing(Map<String, String> environment) {
        Map<String, String> whole = new HashMap<>(environment);
        compositor.ifPresent(found -> whole.merge(
                "WAYLAND_DISPLAY", found.socket().toString(), (given, ours) -> given.isEmpty() ? ours : given));
        return Map.copyOf(whole);
    }

    @Override
    public void close() {
        anyX.ifPresent(Display::close);
    }

    private static Optional<Display> xwayland(Map<String, String> environment, Deadline deadline) {
        try {
            return Display.open(environment, deadline.atMost(Display.RESPONSE));
        } catch (DesktopException e) {
            LOG.log(System.Logger.Level.DEBUG, "Xwayland is out of reach, so its windows are not listed", e);
            return Optional.empty();
        }
    }
}
