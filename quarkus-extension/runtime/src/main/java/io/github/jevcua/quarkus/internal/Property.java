package io.github.jevcua.quarkus.internal;

import io.quarkus.runtime.configuration.ConfigurationException;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Lets the library's builders judge each value, and adds the name of the property that it came from. */
final class Property {

    private Property() {}

    static <T> void set(String name, T value, Consumer<T> setter) {
        try {
            setter.accept(value);
        } catch (IllegalArgumentException e) {
            throw wrong(name, String.valueOf(e.getMessage()));
        }
    }

    /** As {@link #set}, for an immutable target. */
    static <T, V> T with(String name, Optional<V> value, T target, BiFunction<T, V, T> wither) {
        try {
            return value.map(given -> wither.apply(target, given)).orElse(target);
        } catch (IllegalArgumentException e) {
            throw wrong(name, String.valueOf(e.getMessage()));
        }
    }

    static ConfigurationException wrong(String name, String causeAndRemedy) {
        String property = "quarkus.cua." + name;
        return new ConfigurationException(property + ": " + causeAndRemedy, Set.of(property));
    }
}
