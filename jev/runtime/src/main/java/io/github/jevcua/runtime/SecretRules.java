package io.github.jevcua.runtime;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.runtime.internal.safety.SecretFields;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says where a secret may be typed in one app. No allowance and no rule widens it. */
final class SecretRules {
    private final Settings settings;
    private final AppIdentity app;

    SecretRules(Settings settings, AppIdentity app) {
        this.settings = settings;
        this.app = app;
    }

    /** Why the host must be asked, if it must. It ends the run if the host has bound the secret to other places. */
    Optional<String> objection(String secret, Element field, Snapshot snapshot) {
        String frame = Stream.concat(Stream.of(field), snapshot.ancestors(field).stream())
                .map(element -> element.hints().origin())
                .filter(origin -> !origin.isEmpty())
                .findFirst()
                .orElse(null);
        List<String> places = settings.secretPlaces().get(Text.letters(secret));
        if (places != null) {
            requireAmong(places, secret, frame != null ? frame : snapshot.application());
        } else if (frame != null && !settings.web().allows(frame)) {
            return Optional.of("it would give the secret " + Text.quote(secret) + " to a frame of "
                    + (Origins.of(frame).isPresent() ? frame : "no known origin") + ", which is not allowed");
        }
        return SecretFields.accept(settings.riskWords(), Secrets.withoutPassword(field), secret)
                ? Optional.empty()
                : Optional.of(
                        "it would put the secret " + Text.quote(secret) + " into a field that is not meant for it");
    }

    private void requireAmong(List<String> places, String secret, String origin) {
        boolean isPage = Origins.of(app.id()).isPresent();
        if (places.stream().noneMatch(place -> isPage ? Origins.names(place, origin) : app.answersTo(place))) {
            throw new Halt(
                    ReasonCode.DENIED,
                    "The host has bound the secret " + Text.quote(secret) + " to " + String.join(", ", places)
                            + ", so it was not typed in " + (isPage ? origin : app.name()) + ". Use it only there.");
        }
    }
}
