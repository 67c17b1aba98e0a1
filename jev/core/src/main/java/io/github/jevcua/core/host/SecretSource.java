package io.github.jevcua.core.host;

import io.github.jevcua.core.internal.Ordered;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The host's secrets. A subtask refers to one as {@code ${secret:NAME}}, and models see only the names. */
public interface SecretSource {
    Set<String> names();

    /** Called when a run begins, to mask the value wherever an app shows it, and again at the moment of typing. */
    Optional<Secret> resolve(String name);

    static SecretSource of(Map<String, String> valuesByName) {
        Map<String, String> values = Ordered.copyOf(valuesByName);
        return new SecretSource() {
            @Override
            public Set<String> names() {
                return values.keySet();
            }

            @Override
            public Optional<Secret> resolve(String name) {
                return Optional.ofNullable(values.get(name)).map(Secret::of);
            }
        };
    }
}
