package io.github.jevcua.app.demo;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.backend.Backends;

/** This platform's back end, bare of the runtime, for the commands that test and time it. */
public final class PlatformBackend {
    private PlatformBackend() {}

    /** In a helper process where the runtime would use one. */
    public static BackendProvider provider() {
        return Backends.platform()
                .map(Backends::isolatedIfPreferred)
                .orElseThrow(() -> new DesktopException(
                        ReasonCode.DESKTOP_ERROR, "There is no back end for " + System.getProperty("os.name") + "."));
    }
}
