package example;

import io.github.jevcua.core.backend.*;
import java.util.*;

/** Offers the back end under the name {@code memory}. */
public final class MemoryProvider implements BackendProvider {
    @Override
    public String name() {
        return "memory";
    }

    /** False, so that it is used only where it is chosen by name. */
    @Override
    public boolean fitsPlatform() {
        return false;
    }

    @Override
    public List<Diagnosis> diagnose(Map<String, String> environment) {
        return List.of(Diagnosis.fine("Memory", "needs nothing"));
    }

    @Override
    public DesktopBackend open(Map<String, String> environment) {
        return new MemoryBackend(new FormApp());
    }
}
