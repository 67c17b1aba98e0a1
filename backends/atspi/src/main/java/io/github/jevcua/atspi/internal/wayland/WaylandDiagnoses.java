package io.github.jevcua.atspi.internal.wayland;

import io.github.jevcua.atspi.internal.dbus.SessionBus;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.Diagnosis;
import java.io.IOException;
import java.util.Map;

/** What a Wayland desktop must have. Checking shows no dialog and changes no setting. */
public final class WaylandDiagnoses {
    private WaylandDiagnoses() {}

    public static Diagnosis portal(String subject, Map<String, String> environment, Deadline deadline) {
        try (PortalSession session = new PortalSession(environment, () -> {}, deadline)) {
            int version = session.version(deadline);
            if (version == 0) {
                return Diagnosis.missing(
                        subject,
                        "Wayland, with no RemoteDesktop portal: only controls' own actions work",
                        RemoteDesktop.INSTALL);
            }
            String consent = version < PortalSession.REMEMBERING
                    ? "asks for consent in each run"
                    : new RestoreToken(environment).read().isPresent()
                            ? "has been given consent"
                            : "asks for consent once";
            return Diagnosis.fine(subject, "Wayland, through the RemoteDesktop portal, which " + consent);
        } catch (IOException e) {
            return noSessionBus(subject);
        }
    }

    /** Off X11, Qt joins the bus only while this is on. */
    public static Diagnosis accessibilitySwitch(Map<String, String> environment, Deadline deadline) {
        String subject = "Accessibility switch";
        try (SessionBus bus = new SessionBus(environment, signal -> {}, deadline)) {
            return bus.isAccessibilityOn(deadline)
                    .map(
                            on -> on
                                    ? Diagnosis.fine(subject, "on")
                                    : Diagnosis.missing(
                                            subject,
                                            "off, so Qt apps that you start show no controls",
                                            "Run: busctl --user set-property org.a11y.Bus /org/a11y/bus org.a11y.Status IsEnabled b true"))
                    .orElseGet(() -> Diagnosis.missing(
                            subject, "org.a11y.Status does not answer", "Install at-spi2-core, and log in again."));
        } catch (IOException e) {
            return noSessionBus(subject);
        }
    }

    private static Diagnosis noSessionBus(String subject) {
        return Diagnosis.missing(
                subject,
                "Wayland, with no session bus",
                "Pass on DBUS_SESSION_BUS_ADDRESS and XDG_RUNTIME_DIR from your desktop session.");
    }
}
