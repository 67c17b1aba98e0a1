package io.github.jevcua.core.internal.backend;

import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.BackendLayer;
import io.github.jevcua.core.backend.BackendProvider;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the back ends, and the layers around them, on the class path. */
public final class Backends {
    private Backends() {}

    public static Optional<BackendProvider> platform() {
        return load(BackendProvider.class).filter(BackendProvider::fitsPlatform).findFirst();
    }

    public static Optional<BrowserProvider> browser() {
        return load(BrowserProvider.class).findFirst();
    }

    /** Empty if that layer is not on the class path. */
    public static Optional<BackendProvider> wrapped(BackendProvider inner, String layer) {
        return load(BackendLayer.class)
                .filter(found -> found.name().equals(layer))
                .findFirst()
                .map(found -> found.around(inner));
    }

    /** In a helper process, if the back end prefers one and there is one. */
    public static BackendProvider isolatedIfPreferred(BackendProvider platform) {
        return platform.prefersIsolation() ? wrapped(platform, "helper").orElse(platform) : platform;
    }

    private static <T> Stream<T> load(Class<T> service) {
        return ServiceLoader.load(service).stream().map(ServiceLoader.Provider::get);
    }

    public static AppIdentity unidentified(long pid) {
        return new AppIdentity(AppIdentity.UNIDENTIFIED + pid, "process " + pid, Set.of());
    }
}
