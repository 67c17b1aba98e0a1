package io.github.jevcua.ax.internal;

import io.github.jevcua.ax.internal.ffi.MacSystem;
import io.github.jevcua.ax.internal.ffi.Permissions;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Offers the macOS back end, under the name {@code ax}. */
public final class AxProvider implements BackendProvider {
    @Override
    public String name() {
        return "ax";
    }

    @Override
    public boolean fitsPlatform() {
        return System.getProperty("os.name").startsWith("Mac");
    }

    @Override
    public boolean prefersIsolation() {
        return true;
    }

    @Override
    public List<Diagnosis> diagnose(Map<String, String> environment) {
        try {
            return diagnose(load(environment));
        } catch (DesktopException e) {
            return List.of(Diagnosis.missing("Accessibility", "not reachable", String.valueOf(e.getMessage())));
        }
    }

    @Override
    public DesktopBackend open(Map<String, String> environment) {
        return new AxBackend(load(environment));
    }

    static List<Diagnosis> diagnose(MacSystem mac) {
        Permissions permissions = new Permissions(mac);
        try {
            return List.of(permissions.accessibility(), permissions.screenRecording(), permissions.session());
        } finally {
            mac.cf.close();
        }
    }

    private MacSystem load(Map<String, String> environment) {
        if (!fitsPlatform()) {
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, "The ax back end needs macOS 11 or later.");
        }
        try {
            MacSystem mac = new MacSystem(UnaryOperator.identity(), environment);
            // Fails here, rather than later, if macOS is too old.
            mac.graphics.addressOf("CGPreflightScreenCaptureAccess");
            return mac;
        } catch (LinkageError e) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    "Cannot call macOS: " + e.getMessage()
                            + ". It takes macOS 11 or later, and a temporary folder from which JNA may load its library (-Djna.tmpdir).",
                    e);
        }
    }
}
