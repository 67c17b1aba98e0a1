package io.github.jevcua.runtime.internal.secrets;

import io.github.jevcua.core.host.Secret;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.core.internal.backend.SignIns;
import io.github.jevcua.runtime.internal.Halt;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The host's HTTP Basic sign-ins. Each holds only at the origins that its secret is bound to. */
public final class BoundSignIns implements SignIns {
    private record SignIn(String secret, String user, List<String> places) {}

    private final List<SignIn> all;
    private final Secrets secrets;

    /**
     * @param placesBySecret by the letters of each secret's name
     * @throws IllegalArgumentException if a secret is bound to nothing
     */
    public BoundSignIns(Map<String, String> usersBySecret, Map<String, List<String>> placesBySecret, Secrets secrets) {
        this.secrets = secrets;
        all = usersBySecret.entrySet().stream()
                .map(each -> new SignIn(each.getKey(), each.getValue(), placesOf(each.getKey(), placesBySecret)))
                .toList();
    }

    private static List<String> placesOf(String secret, Map<String, List<String>> placesBySecret) {
        List<String> places = placesBySecret.get(Text.letters(secret));
        if (places == null) {
            throw new IllegalArgumentException("The secret " + Text.quote(secret)
                    + " of a Basic sign-in is bound to no origin. Name its origin with bindSecret or secret-bindings.");
        }
        return places;
    }

    @Override
    public Optional<Account> at(String origin) {
        return all.stream()
                .filter(signIn -> signIn.places.stream().anyMatch(place -> Origins.names(place, origin)))
                .findFirst()
                .flatMap(this::accountOf);
    }

    private Optional<Account> accountOf(SignIn signIn) {
        try {
            return secrets.lookUp(signIn.secret).map(password -> new Account(signIn.user, Secret.of(password)));
        } catch (Halt sourceFailed) {
            // The server must get an answer, and every run reports a failing source itself.
            return Optional.empty();
        }
    }
}
