package io.github.jevcua.runtime;

import io.github.jevcua.core.backend.BackendLayer;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.internal.backend.Backends;
import io.github.jevcua.runtime.internal.desktop.Providers;
import io.github.jevcua.runtime.internal.desktop.SuppliedBackend;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The back ends and layers that a builder was given. */
final class BackendChoice {
    final List<BackendProvider> others = new ArrayList<>();
    final List<BackendLayer> layers = new ArrayList<>();

    @Nullable
    BackendProvider first;

    Isolation isolation = Isolation.AUTO;
    boolean ocr = true;
    boolean attachToJavaApps;

    /** Each back end, in a helper process if it should be, then under Swing support and OCR, then under the host's layers. */
    List<BackendProvider> providers() {
        for (BackendLayer layer : layers) {
            if (Set.of("helper", "ocr", "swing", "swing-attach").contains(layer.name())) {
                throw new IllegalStateException("The runtime adds the layer " + layer.name()
                        + " by itself. Use the builder's isolation, ocr and attachToJavaApps in place of layer.");
            }
        }
        return chosen().map(this::layered).toList();
    }

    boolean areInMemory() {
        return chosen().allMatch(BackendChoice::isInMemory);
    }

    private Stream<BackendProvider> chosen() {
        return Stream.concat(Stream.of(first != null ? first : Providers.platformBackend()), others.stream());
    }

    private BackendProvider layered(BackendProvider bare) {
        BackendProvider provider = switch (isolation) {
            case AUTO -> Backends.isolatedIfPreferred(bare);
            case HELPER -> inHelper(bare);
            case IN_PROCESS -> bare;
        };
        if (attachToJavaApps) {
            provider = Backends.wrapped(provider, "swing-attach")
                    .orElseThrow(() -> new IllegalStateException(
                            "Attaching to Java apps needs jev-backend-swing. Add it to the class path."));
        } else if (!isInMemory(bare)) {
            provider = Backends.wrapped(provider, "swing").orElse(provider);
        }
        if (ocr && !isInMemory(bare)) {
            provider = Backends.wrapped(provider, "ocr").orElse(provider);
        }
        for (BackendLayer layer : layers) {
            provider = layer.around(provider);
        }
        return provider;
    }

    private static BackendProvider inHelper(BackendProvider provider) {
        if (provider instanceof SuppliedBackend) {
            throw new IllegalStateException("A back end that is open already cannot move to a helper process."
                    + " Give the builder its BackendProvider, or leave out Isolation.HELPER.");
        }
        return Backends.wrapped(provider, "helper")
                .orElseThrow(() -> new IllegalStateException(
                        "The helper process needs jev-backend-helper. Add it to the class path."));
    }

    private static boolean isInMemory(BackendProvider provider) {
        return provider instanceof SuppliedBackend supplied
                && supplied.backend().isInMemory();
    }
}
