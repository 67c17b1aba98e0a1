package io.github.jevcua.core.internal;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Unmodifiable copies that keep a stable order, so that requests and results are reproducible. */
public final class Ordered {
    private Ordered() {}

    public static <E extends Enum<E>> Set<E> copyOf(Class<E> type, Collection<E> values) {
        Set<E> copy = EnumSet.noneOf(type);
        copy.addAll(values);
        return Collections.unmodifiableSet(copy);
    }

    public static <K, V> Map<K, V> copyOf(Map<K, V> entries) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(entries));
    }
}
