package io.github.jevcua.app;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.BackendLayer;
import java.util.ServiceLoader;

/** This platform's back end, bare of the runtime, for the commands that test and time it. */
public final class PlatformBackend {
    private PlatformBackend() {}

    /** In a helper process where the runtime would use one. */
    public static BackendProvider provider() {
        BackendProvider platform = ServiceLoader.load(BackendProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(BackendProvider::fitsPlatform)
                .findFirst()
                .orElseThrow(() -> new DesktopException(
                        ReasonCode.DESKTOP_ERROR, "There is no back end for " + System.getProperty("os.name") + "."));
        return ServiceLoader.load(BackendLayer.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(layer -> platform.prefersIsolation() && layer.name().equals("helper"))
                .findFirst()
                .map(helper -> helper.around(platform))
                .orElse(platform);
    }
}
