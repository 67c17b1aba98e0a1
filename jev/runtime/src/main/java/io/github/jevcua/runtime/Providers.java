package io.github.jevcua.runtime;

import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.internal.BackendLayer;
import io.github.jevcua.core.internal.BrowserProvider;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.PolicyProvider;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the policies and back ends on the class path. */
final class Providers {
    private Providers() {}

    static DecisionPolicy policy(@Nullable String name, Map<String, String> environment) {
        List<PolicyProvider> providers = load(PolicyProvider.class)
                .sorted(Comparator.comparingInt(PolicyProvider::priority).reversed())
                .toList();
        if (name == null) {
            return providers.stream()
                    .flatMap(provider -> provider.create(environment).stream())
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException(
                            "There is no decider. Add jev-local to the class path, or give a policy."));
        }
        return providers.stream()
                .filter(provider -> provider.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Unknown decider " + Text.quote(name) + ". Use one of "
                        + providers.stream().map(PolicyProvider::name).toList() + "."))
                .create(environment)
                .orElseThrow(() -> new IllegalArgumentException("The decider " + Text.quote(name)
                        + " has no key. Set TYPESAFE_API_KEY or OPENROUTER_API_KEY, or choose the local decider."));
    }

    /** This platform's back end, in a helper process if it should be, under OCR if that is wanted. */
    static Optional<BackendProvider> backend(Isolation isolation, boolean ocr) {
        return load(BackendProvider.class)
                .filter(BackendProvider::fitsPlatform)
                .findFirst()
                .map(platform -> {
                    BackendProvider provider = platform;
                    if (isolation == Isolation.HELPER && layer("helper").isEmpty()) {
                        throw new IllegalStateException(
                                "The helper process needs jev-backend-helper. Add it to the class path.");
                    }
                    if (isolation == Isolation.HELPER || (isolation == Isolation.AUTO && platform.prefersIsolation())) {
                        provider = wrapped(provider, "helper");
                    }
                    return ocr ? wrapped(provider, "ocr") : provider;
                });
    }

    static Optional<BrowserProvider> browser() {
        return load(BrowserProvider.class).findFirst();
    }

    private static BackendProvider wrapped(BackendProvider inner, String layer) {
        return layer(layer).map(found -> found.around(inner)).orElse(inner);
    }

    private static Optional<BackendLayer> layer(String name) {
        return load(BackendLayer.class)
                .filter(layer -> layer.name().equals(name))
                .findFirst();
    }

    private static <T> Stream<T> load(Class<T> service) {
        return ServiceLoader.load(service).stream().map(ServiceLoader.Provider::get);
    }
}
