package io.github.jevcua.runtime.internal.loop;

import io.github.jevcua.core.policy.DecisionPolicy;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where decisions come from: the folder of remembered runs, if there is one, and else the deciders in their order. */
public record DeciderChain(
        List<DecisionPolicy> policies, @Nullable Path memory) {
    /** As results name them: {@code local}, or {@code local,jev} for a chain. */
    public String name() {
        return policies.stream().map(DecisionPolicy::name).collect(Collectors.joining(","));
    }
}
