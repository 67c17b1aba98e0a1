package io.github.jevcua.planner.internal.flow;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.Session;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a caller has told a task, with the secrets kept apart. */
public final class Facts {
    private static final int MOST = 100;
    private static final int MAX_VALUE = 20_000;

    public final Map<String, String> open = new LinkedHashMap<>();
    public final Map<String, String> secret = new LinkedHashMap<>();
    /** The facts that count as secret only because of their names. */
    private final Set<String> guessed = new HashSet<>();

    public void add(String name, String value, boolean declaredSecret) {
        String clean = Require.atMost(Require.text(name, "A fact's name"), 100, "A fact's name");
        if (names().stream().anyMatch(other -> Text.letters(other).equals(Text.letters(clean)))) {
            throw new IllegalArgumentException("The fact " + Text.quote(clean) + " is given twice. Keep one.");
        }
        Require.fewEnough(names().size() + 1, MOST, "The list of facts");
        Require.atMost(value, MAX_VALUE, "The fact " + Text.quote(clean));
        boolean isSecret = declaredSecret || SecretDetector.isSecretName(clean);
        Optional<String> inside = isSecret ? Optional.empty() : SecretDetector.secretPart(Variables.parse(value));
        inside.ifPresent(part -> {
            throw new IllegalArgumentException("The fact " + Text.quote(clean) + " has a secret in " + Text.quote(part)
                    + ". Give that as a secret fact of its own.");
        });
        if (isSecret && !declaredSecret) {
            guessed.add(clean);
        }
        (isSecret || SecretDetector.holdsCardNumber(value) ? secret : open).put(clean, value);
    }

    public List<String> names() {
        return Stream.concat(open.keySet().stream(), secret.keySet().stream()).toList();
    }

    public Facts copy() {
        Facts copy = new Facts();
        copy.open.putAll(open);
        copy.secret.putAll(secret);
        copy.guessed.addAll(guessed);
        return copy;
    }

    /** Has the session mask these secrets in whatever an app shows from now on. */
    public void maskIn(Session session) {
        Subtask.Builder carrier = Subtask.builder().goal("Keep these secret").verify("None");
        secret.forEach((name, value) -> {
            if (guessed.contains(name)) {
                carrier.input(name, value);
            } else {
                carrier.secretInput(name, value);
            }
        });
        session.learnSecrets(carrier.build());
    }
}
