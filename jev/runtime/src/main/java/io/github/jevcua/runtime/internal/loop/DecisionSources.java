package io.github.jevcua.runtime.internal.loop;

import io.github.jevcua.core.policy.DecisionPolicy;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where decisions come from: the folder of remembered runs, if there is one, and else the policy. */
public record DecisionSources(
        DecisionPolicy policy, @Nullable Path memory) {}
