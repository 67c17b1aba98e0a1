package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.cdp.DevTools;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.core.internal.backend.SignIns;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Answers a server that asks for a user and a password. The browser's own prompt cannot be seen from here. */
final class BasicSignIn {
    private final DevTools devTools;
    private final SignIns signIns;
    private final Set<String> answered = new HashSet<>();

    BasicSignIn(DevTools devTools, SignIns signIns) {
        this.devTools = devTools;
        this.signIns = signIns;
    }

    /** @param tab null for a tab that is not driven, which is left to the browser */
    void answer(JsonNode asked, @Nullable Tab tab) {
        String request = asked.path("requestId").asText();
        JsonNode challenge = asked.path("authChallenge");
        Map<String, String> response =
                tab == null || !challenge.path("source").asText().equals("Server")
                        ? Map.of("response", "Default")
                        : responseTo(challenge, request, tab);
        devTools.call("Fetch.continueWithAuth", Map.of("requestId", request, "authChallengeResponse", response));
    }

    private Map<String, String> responseTo(JsonNode challenge, String request, Tab tab) {
        String origin = Origins.of(challenge.path("origin").asText()).orElse("The server");
        Optional<SignIns.Account> account =
                challenge.path("scheme").asText().equalsIgnoreCase("basic") ? signIns.at(origin) : Optional.empty();
        // A second try with the same password could lock the account.
        if (account.isPresent() && answered.add(origin + " " + request)) {
            return Map.of(
                    "response",
                    "ProvideCredentials",
                    "username",
                    account.get().user(),
                    "password",
                    account.get().password().reveal());
        }
        tab.window.notice(
                Role.ALERT,
                origin
                        + (account.isPresent()
                                ? " refused the sign-in. The host must correct its user or secret."
                                : " asks for a sign-in. For HTTP Basic, the host can give one with basicSignIn."));
        return Map.of("response", "CancelAuth");
    }
}
