package io.github.jevcua.core.internal.backend;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Keeps the host's keys from the apps that it starts. */
public final class Credentials {
    private static final Pattern NAME =
            Pattern.compile("(?i)API_?KEY|ACCESS_?KEY|(?:^|_)KEY$|TOKEN|SECRET|PASSW(?:OR)?D|CREDENTIAL");

    private Credentials() {}

    /** A copy that the caller may change. */
    public static Map<String, String> removedFrom(Map<String, String> environment) {
        Map<String, String> variables = new HashMap<>(environment);
        variables.keySet().removeIf(name -> NAME.matcher(name).find());
        return variables;
    }
}
