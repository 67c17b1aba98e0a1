package io.github.jevcua.uia.internal;

import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.uia.internal.com.Win32;
import java.util.List;
import java.util.Map;

/** The real back end over the C double that the environment names. A child JVM finds it as {@code uia-double}. */
public final class DoubleProvider implements BackendProvider {
    static final String LIBRARY = "UIA_DOUBLE";

    @Override
    public String name() {
        return "uia-double";
    }

    @Override
    public boolean fitsPlatform() {
        return false;
    }

    @Override
    public List<Diagnosis> diagnose(Map<String, String> environment) {
        return UiaProvider.diagnose(() -> open(environment));
    }

    @Override
    public UiaBackend open(Map<String, String> environment) {
        return new UiaBackend(new Win32(dll -> environment.get(LIBRARY)), environment);
    }
}
