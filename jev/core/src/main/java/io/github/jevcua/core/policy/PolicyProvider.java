package io.github.jevcua.core.policy;

import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;

/** Offers a policy through {@link ServiceLoader}. */
public interface PolicyProvider {
    String name();

    /** With no decider named, the highest one that is configured runs. The local policy is 0. */
    int priority();

    /**
     * Empty if the environment does not configure it, as when it has no key.
     *
     * @throws IllegalArgumentException if it is configured wrongly
     */
    Optional<DecisionPolicy> create(Map<String, String> environment);
}
