package io.github.jevcua.ax.internal;

import io.github.jevcua.ax.internal.ffi.MacSystem;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Diagnosis;
import java.util.List;
import java.util.Map;

/** The real back end over the C double, on the simulated disk that the environment names. */
public final class DoubleProvider implements BackendProvider {
    static final String DISK = "AX_DOUBLE";

    @Override
    public String name() {
        return "ax-double";
    }

    @Override
    public boolean fitsPlatform() {
        return false;
    }

    @Override
    public List<Diagnosis> diagnose(Map<String, String> variables) {
        return AxProvider.diagnose(mac(variables));
    }

    @Override
    public DesktopBackend open(Map<String, String> variables) {
        return new AxBackend(mac(variables));
    }

    private static MacSystem mac(Map<String, String> variables) {
        return new MacSystem(
                path -> variables.get(DISK) + (path.matches(".*[.](framework/.*|dylib)") ? "/mac.so" : path),
                variables);
    }
}
