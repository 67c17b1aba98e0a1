package io.github.jevcua.atspi;

import io.github.jevcua.atspi.internal.dbus.AccessibilityBus;
import io.github.jevcua.atspi.internal.wayland.DisplayServer;
import io.github.jevcua.atspi.internal.wayland.WaylandDiagnoses;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Offers the Linux back end, under the name {@code atspi}. */
public final class AtspiProvider implements BackendProvider {
    private static final Duration QUICK = Duration.ofSeconds(3);
    private static final String INPUT = "Pointer and keys";

    @Override
    public String name() {
        return "atspi";
    }

    @Override
    public boolean fitsPlatform() {
        return System.getProperty("os.name").equals("Linux");
    }

    @Override
    public List<Diagnosis> diagnose(Map<String, String> environment) {
        return Stream.concat(Stream.of(accessibility(environment)), input(environment).stream())
                .toList();
    }

    @Override
    public DesktopBackend open(Map<String, String> environment) {
        return ReconnectingBackend.open(environment);
    }

    private static Diagnosis accessibility(Map<String, String> environment) {
        String subject = "Accessibility bus";
        try (AccessibilityBus bus = new AccessibilityBus(environment, Deadline.after(QUICK))) {
            int apps = bus.responsiveApps(Deadline.after(Duration.ofSeconds(1)), Deadline.after(QUICK))
                    .size();
            return Diagnosis.fine(subject, "connected; apps on it: " + apps);
        } catch (DesktopException e) {
            return Diagnosis.missing(subject, "not reachable", String.valueOf(e.getMessage()));
        }
    }

    private static List<Diagnosis> input(Map<String, String> environment) {
        try (DisplayServer server = DisplayServer.open(environment, Deadline.after(QUICK))) {
            if (server.isWayland()) {
                return List.of(
                        WaylandDiagnoses.portal(INPUT, environment, Deadline.after(QUICK)),
                        WaylandDiagnoses.accessibilitySwitch(environment, Deadline.after(QUICK)));
            }
            return List.of(server.x11()
                    .map(display -> display.xcb().extension("XTEST") != 0
                            ? Diagnosis.fine(INPUT, "X11 display " + environment.get("DISPLAY"))
                            : Diagnosis.missing(INPUT, "the X server lacks XTEST", "Turn that extension on."))
                    .orElseGet(() -> Diagnosis.missing(
                            INPUT, "DISPLAY is not set", "Run inside a desktop session, or use `jev sandbox`.")));
        } catch (DesktopException e) {
            return List.of(Diagnosis.missing(INPUT, "the X server is not reachable", String.valueOf(e.getMessage())));
        }
    }
}
