package io.github.jevcua.runtime.internal.desktop;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.BackendLayer;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Backends;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.PolicyProvider;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the policies and back ends on the class path. */
public final class Providers {
    private Providers() {}

    public static DecisionPolicy policy(@Nullable String name, Map<String, String> environment) {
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
        return named(PolicyProvider.class, PolicyProvider::name, name, "decider")
                .create(environment)
                .orElseThrow(() -> new IllegalArgumentException("The decider " + Text.quote(name)
                        + " has no key. Set TYPESAFE_API_KEY or OPENROUTER_API_KEY, or choose the local decider."));
    }

    /** This platform's back end. If there is none, one that says so when it is used. */
    public static BackendProvider platformBackend() {
        return Backends.platform().orElseGet(NoBackend::new);
    }

    public static BackendProvider backend(String name) {
        return named(BackendProvider.class, BackendProvider::name, name, "back end");
    }

    public static BackendLayer layer(String name) {
        return named(BackendLayer.class, BackendLayer::name, name, "layer");
    }

    private static <T> T named(Class<T> service, Function<T, String> nameOf, String name, String kind) {
        List<T> all = ServiceLoader.load(service).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
        List<T> found = all.stream()
                .filter(one -> nameOf.apply(one).equalsIgnoreCase(name.strip()))
                .toList();
        if (found.size() != 1) {
            throw new IllegalArgumentException(
                    found.isEmpty()
                            ? "Unknown " + kind + " " + Text.quote(name) + ". Use one of "
                                    + all.stream().map(nameOf).sorted().toList() + ", or add its jar to the class path."
                            : "Several jars offer a " + kind + " called " + Text.quote(name)
                                    + ". Keep one on the class path.");
        }
        return found.get(0);
    }

    private static final class NoBackend implements BackendProvider {
        private static final String CAUSE =
                "There is no back end for " + System.getProperty("os.name") + " on the class path.";
        private static final String REMEDY = "Depend on langchain4j-cua, or give the builder a back end.";

        @Override
        public String name() {
            return "none";
        }

        @Override
        public List<Diagnosis> diagnose(Map<String, String> environment) {
            return List.of(Diagnosis.missing("back end", CAUSE, REMEDY));
        }

        @Override
        public DesktopBackend open(Map<String, String> environment) {
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, CAUSE + " " + REMEDY);
        }
    }
}
