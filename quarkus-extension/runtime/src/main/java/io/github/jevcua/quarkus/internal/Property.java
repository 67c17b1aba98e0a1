package io.github.jevcua.quarkus.internal;

import io.quarkus.runtime.configuration.ConfigurationException;
import java.util.Set;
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

    static ConfigurationException wrong(String name, String causeAndRemedy) {
        String property = "quarkus.cua." + name;
        return new ConfigurationException(property + ": " + causeAndRemedy, Set.of(property));
    }
}
