package io.github.jevcua.client.internal;

import io.github.jevcua.client.JevClient;
import io.github.jevcua.client.JevPolicy;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.PolicyProvider;
import java.util.Map;
import java.util.Optional;

/** Makes Jev the decider whenever the environment holds a key or a base URL for it. */
public final class JevPolicyProvider implements PolicyProvider {

    @Override
    public String name() {
        return "jev";
    }

    @Override
    public int priority() {
        return 100;
    }

    @Override
    public Optional<DecisionPolicy> create(Map<String, String> environment) {
        return JevClient.builder().environment(environment).buildIfConfigured().map(JevPolicy::of);
    }
}
