package io.github.jevcua.planner.task;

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
final class Facts {
    private static final int MOST = 100;
    private static final int MAX_VALUE = 20_000;

    final Map<String, String> open = new LinkedHashMap<>();
    final Map<String, String> secret = new LinkedHashMap<>();
    /** The secrets that are so only by their names. */
    private final Set<String> guessed = new HashSet<>();

    void add(String name, String value, boolean declaredSecret) {
        String clean = Require.atMost(Require.text(name, "A fact's name"), 100, "A fact's name");
        if (names().stream().anyMatch(other -> Text.letters(other).equals(Text.letters(clean)))) {
            throw new IllegalArgumentException("The fact " + Text.quote(clean) + " is given twice. Keep one.");
        }
        Require.fewEnough(names().size() + 1, MOST, "The list of facts");
        Require.atMost(value, MAX_VALUE, "The fact " + Text.quote(clean));
        boolean isSecret = declaredSecret || Sensitive.isSecretName(clean);
        Optional<String> inside = isSecret ? Optional.empty() : Sensitive.secretPart(Variables.parse(value));
        inside.ifPresent(part -> {
            throw new IllegalArgumentException("The fact " + Text.quote(clean) + " has a secret in " + Text.quote(part)
                    + ". Give that as a secret fact of its own.");
        });
        if (isSecret && !declaredSecret) {
            guessed.add(clean);
        }
        (isSecret || Sensitive.holdsCardNumber(value) ? secret : open).put(clean, value);
    }

    List<String> names() {
        return Stream.concat(open.keySet().stream(), secret.keySet().stream()).toList();
    }

    Facts copy() {
        Facts copy = new Facts();
        copy.open.putAll(open);
        copy.secret.putAll(secret);
        copy.guessed.addAll(guessed);
        return copy;
    }

    /** From then on the session masks the secrets in whatever an app shows. */
    void teach(Session session) {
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
