package io.github.jevcua.uia.internal;

import com.sun.jna.Platform;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.uia.internal.com.Win32;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Offers the Windows back end, under the name {@code uia}. */
public final class UiaProvider implements BackendProvider {
    private static final Duration QUICK = Duration.ofSeconds(3);

    @Override
    public String name() {
        return "uia";
    }

    @Override
    public boolean fitsPlatform() {
        return System.getProperty("os.name").startsWith("Windows");
    }

    @Override
    public boolean prefersIsolation() {
        return true;
    }

    @Override
    public List<Diagnosis> diagnose(Map<String, String> environment) {
        return diagnose(() -> backend(environment));
    }

    @Override
    public DesktopBackend open(Map<String, String> environment) {
        return backend(environment);
    }

    static List<Diagnosis> diagnose(Supplier<UiaBackend> opener) {
        try (UiaBackend backend = opener.get()) {
            return backend.diagnose(Deadline.after(QUICK));
        } catch (DesktopException e) {
            return List.of(Diagnosis.missing("UI Automation", "not reachable", String.valueOf(e.getMessage())));
        }
    }

    private UiaBackend backend(Map<String, String> environment) {
        if (!fitsPlatform() || !Platform.is64Bit()) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR, "The uia back end needs a 64-bit Java on Windows 10 or later.");
        }
        try {
            Win32 system = Win32.system();
            // Fails here, rather than on a thread, if JNA cannot load or Windows is too old.
            system.user.call("GetThreadDpiAwarenessContext");
            return new UiaBackend(system, environment);
        } catch (LinkageError e) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    "Cannot call Windows: " + e.getMessage()
                            + ". It takes Windows 10 or later, and a temporary folder from which JNA may load its DLL (-Djna.tmpdir).",
                    e);
        }
    }
}
