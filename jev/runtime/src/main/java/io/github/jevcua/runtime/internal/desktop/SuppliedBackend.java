package io.github.jevcua.runtime.internal.desktop;

import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.core.backend.support.ForwardingBackend;
import java.util.List;
import java.util.Map;

/** A back end that the host has opened, and will close. */
public record SuppliedBackend(DesktopBackend backend) implements BackendProvider {
    @Override
    public String name() {
        return "supplied";
    }

    @Override
    public List<Diagnosis> diagnose(Map<String, String> environment) {
        return List.of(Diagnosis.fine(
                "back end",
                backend.isInMemory()
                        ? "supplied by the host. It is in memory, so it needs no OCR, helper process or desktop lock."
                        : "supplied by the host. It is open already, so it runs in this process;"
                                + " give its BackendProvider to have it in a helper."));
    }

    @Override
    public DesktopBackend open(Map<String, String> environment) {
        return new ForwardingBackend(backend) {
            @Override
            public void close() {
                // The host closes it.
            }
        };
    }
}
