package io.github.jevcua.runtime;

import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Backends;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.PolicyProvider;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Finds the policies and back ends on the class path. */
final class Providers {
    private Providers() {}

    static DecisionPolicy policy(@Nullable String name, Map<String, String> environment) {
        List<PolicyProvider> providers = ServiceLoader.load(PolicyProvider.class).stream()
                .map(ServiceLoader.Provider::get)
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
        return Backends.platform()
                .map(platform -> switch (isolation) {
                    case AUTO -> Backends.isolatedIfPreferred(platform);
                    case HELPER ->
                        Backends.wrapped(platform, "helper")
                                .orElseThrow(() -> new IllegalStateException(
                                        "The helper process needs jev-backend-helper. Add it to the class path."));
                    case IN_PROCESS -> platform;
                })
                .map(provider -> ocr ? Backends.wrapped(provider, "ocr").orElse(provider) : provider);
    }
}
