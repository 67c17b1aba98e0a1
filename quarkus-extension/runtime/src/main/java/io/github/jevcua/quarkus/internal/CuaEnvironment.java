package io.github.jevcua.quarkus.internal;

import java.util.Map;

/** The variables in which keys are looked up. The {@code jev} command adds those of its env file. */
public final class CuaEnvironment {
    private final Map<String, String> variables;

    public CuaEnvironment(Map<String, String> variables) {
        this.variables = Map.copyOf(variables);
    }

    public Map<String, String> variables() {
        return variables;
    }
}
