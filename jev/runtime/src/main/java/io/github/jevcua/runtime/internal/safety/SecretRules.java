package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.secrets.Secrets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Says where a secret may be typed. No allowance and no rule widens it. */
public final class SecretRules {
    private final Map<String, List<String>> placesBySecret;
    private final Predicate<String> allowsOrigin;
    private final RiskWords words;

    /** @param placesBySecret the apps and origins of each secret that is bound, by the letters of its name */
    public SecretRules(Map<String, List<String>> placesBySecret, Predicate<String> allowsOrigin, RiskWords words) {
        this.placesBySecret = placesBySecret;
        this.allowsOrigin = allowsOrigin;
        this.words = words;
    }

    /** Why the host must be asked, if it must. It ends the run if the host has bound the secret to other places. */
    public Optional<String> objection(String secret, Element field, Snapshot snapshot, AppIdentity app) {
        String frame = Stream.concat(Stream.of(field), snapshot.ancestors(field).stream())
                .map(element -> element.hints().origin())
                .filter(origin -> !origin.isEmpty())
                .findFirst()
                .orElse(null);
        List<String> places = placesBySecret.get(Text.letters(secret));
        if (places != null) {
            requireAmong(places, secret, frame != null ? frame : snapshot.application(), app);
        } else if (frame != null && !allowsOrigin.test(frame)) {
            return Optional.of("it would give the secret " + Text.quote(secret) + " to a frame of "
                    + (Origins.of(frame).isPresent() ? frame : "no known origin") + ", which is not allowed");
        }
        return SecretFields.accept(words, Secrets.withoutPassword(field), secret)
                ? Optional.empty()
                : Optional.of(
                        "it would put the secret " + Text.quote(secret) + " into a field that is not meant for it");
    }

    private static void requireAmong(List<String> places, String secret, String origin, AppIdentity app) {
        boolean isPage = Origins.of(app.id()).isPresent();
        if (places.stream().noneMatch(place -> isPage ? Origins.names(place, origin) : app.answersTo(place))) {
            throw new Halt(
                    ReasonCode.DENIED,
                    "The host has bound the secret " + Text.quote(secret) + " to " + String.join(", ", places)
                            + ", so it was not typed in " + (isPage ? origin : app.name()) + ". Use it only there.");
        }
    }
}
