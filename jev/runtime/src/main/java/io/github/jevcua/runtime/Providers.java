package io.github.jevcua.runtime;

import io.github.jevcua.core.backend.BackendProvider;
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

    static Optional<BackendProvider> backend() {
        return load(BackendProvider.class).filter(BackendProvider::fitsPlatform).findFirst();
    }

    private static <T> Stream<T> load(Class<T> service) {
        return ServiceLoader.load(service).stream().map(ServiceLoader.Provider::get);
    }
}
