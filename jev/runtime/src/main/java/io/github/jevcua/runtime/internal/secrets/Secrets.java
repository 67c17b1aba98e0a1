package io.github.jevcua.runtime.internal.secrets;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.host.Secret;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.SensitiveNames;
import io.github.jevcua.language.internal.lexicon.WordList;
import io.github.jevcua.runtime.internal.Halt;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Resolves references to secrets, and remembers the secret inputs of earlier subtasks, which apps may still show. The
 * runtime has one, and so has each session. They share what is known to be secret, and each keeps its guesses.
 */
public final class Secrets {
    private static final Pattern REFERENCE =
            Pattern.compile("\\$\\{\\s*secret\\s*:\\s*([^}]*?)\\s*}", Pattern.CASE_INSENSITIVE);
    private static final WordList PASSWORD_FIELDS = WordList.load(Secrets.class, "secrets.txt", "password-field");
    private static final int REMEMBERED = 256;

    private final List<SecretSource> sources;
    private final Map<String, String> known;
    private final Map<String, String> guessed = recent();
    /** What a caller named ahead of any subtask, which may pass it on under the name of a field. */
    private final Map<String, String> introduced = recent();

    public Secrets(List<SecretSource> sources) {
        this(List.copyOf(sources), recent());
    }

    private Secrets(List<SecretSource> sources, Map<String, String> known) {
        this.sources = sources;
        this.known = known;
    }

    public Secrets forSession() {
        return new Secrets(sources, known);
    }

    public void takeGuessesOf(Secrets earlier) {
        guessed.putAll(copyOf(earlier.guessed));
    }

    public Set<String> names() {
        Set<String> names = new TreeSet<>();
        sources.forEach(source -> names.addAll(source.names()));
        return Collections.unmodifiableSet(names);
    }

    /** Marks the inputs that are declared secret, or named like one. */
    public void noteInputsOf(Subtask subtask) {
        subtask.inputs().forEach((name, value) -> {
            if (isSecretLiteral(name, subtask)) {
                boolean isGuess = !subtask.secretInputs().contains(name)
                        || introducedIn(value).anyMatch(part -> guessed.containsKey(part.getKey()));
                remember(isGuess ? guessed : known, name, value);
            }
        });
    }

    /** As {@link #noteInputsOf}, and these names then stand wherever the values are typed. */
    public void introduce(Subtask subtask) {
        subtask.inputs().forEach((name, value) -> {
            if (isSecretLiteral(name, subtask)) {
                remember(subtask.secretInputs().contains(name) ? known : guessed, name, value);
                remember(introduced, name, value);
            }
        });
    }

    /** The names of the secrets that typing this input would give away. */
    public List<String> namesIn(String input, Subtask subtask) {
        String value = subtask.inputs().getOrDefault(input, "");
        List<String> names = Stream.concat(
                        REFERENCE.matcher(value).results().map(reference -> reference.group(1)),
                        isSecretLiteral(input, subtask) ? introducedIn(value).map(Map.Entry::getValue) : Stream.of())
                .distinct()
                .toList();
        return names.isEmpty() && isSecretLiteral(input, subtask) ? List.of(input) : names;
    }

    private static boolean isSecretLiteral(String name, Subtask subtask) {
        String value = subtask.inputs().getOrDefault(name, "");
        return (subtask.secretInputs().contains(name) || SensitiveNames.isSensitive(name))
                && !value.isBlank()
                && !REFERENCE.matcher(value).matches();
    }

    /** A PIN may be part of a card's number by chance, so a value that is all one secret is that one alone. */
    private Stream<Map.Entry<String, String>> introducedIn(String value) {
        Map<String, String> all = copyOf(introduced);
        return all.entrySet().stream()
                .filter(secret ->
                        all.containsKey(value) ? value.equals(secret.getKey()) : value.contains(secret.getKey()));
    }

    /** A "Show password" button turns the field into an ordinary one, with the stored password as its value. */
    public static Element withoutPassword(Element element) {
        return element.role() == Role.TEXT_FIELD && !element.is(State.MULTILINE) && PASSWORD_FIELDS.has(element.name())
                ? element.toBuilder().state(State.PASSWORD, true).build()
                : element;
    }

    public void remember(String name, String value) {
        remember(known, name, value);
    }

    private static void remember(Map<String, String> namesByValue, String name, String value) {
        synchronized (namesByValue) {
            namesByValue.remove(value);
            namesByValue.put(value, name);
            if (namesByValue.size() > REMEMBERED) {
                namesByValue.remove(namesByValue.keySet().iterator().next());
            }
        }
    }

    private static Map<String, String> recent() {
        return Collections.synchronizedMap(new LinkedHashMap<>());
    }

    private static Map<String, String> copyOf(Map<String, String> namesByValue) {
        synchronized (namesByValue) {
            return new LinkedHashMap<>(namesByValue);
        }
    }

    /** @throws DesktopException if a source fails */
    public String mask(String text) {
        Redactor redactor = new Redactor();
        try {
            teach(redactor);
        } catch (Halt halt) {
            throw new DesktopException(halt.code, halt.reason());
        }
        return redactor.mask(text);
    }

    public void teach(Redactor redactor) {
        copyOf(known).forEach((value, name) -> redactor.learn(name, value));
        copyOf(guessed).forEach((value, name) -> redactor.learn(name, value));
        for (String name : names()) {
            lookUp(name).ifPresent(value -> redactor.learn(name, value));
        }
    }

    /** Fails before any action, rather than halfway through a form. */
    public void requireKnown(Subtask subtask) {
        Set<String> known = names();
        subtask.inputs().values().stream()
                .flatMap(value -> REFERENCE.matcher(value).results())
                .filter(reference -> !known.contains(reference.group(1)))
                .findFirst()
                .ifPresent(reference -> {
                    throw unknown(reference.group(1));
                });
    }

    /** The text to type for an input's value. */
    public String reveal(String value, Redactor redactor) {
        return REFERENCE.matcher(value).replaceAll(reference -> {
            String name = reference.group(1);
            String secret = lookUp(name).orElseThrow(() -> unknown(name));
            remember(name, secret);
            redactor.learn(name, secret);
            return Matcher.quoteReplacement(secret);
        });
    }

    public static String maskReferences(String text) {
        return REFERENCE.matcher(text).replaceAll("[secret:$1]");
    }

    Optional<String> lookUp(String name) {
        try {
            return sources.stream()
                    .flatMap(source -> source.resolve(name).stream())
                    .findFirst()
                    .map(Secret::reveal);
        } catch (RuntimeException e) {
            // The message is left out: a failing source may quote what it holds.
            throw new Halt(
                    ReasonCode.NEEDS_INPUT,
                    "The host's secret source failed on " + Text.quote(name) + " with "
                            + e.getClass().getSimpleName() + ". The host must repair it.");
        }
    }

    private Halt unknown(String name) {
        return new Halt(
                ReasonCode.NEEDS_INPUT,
                "The host has no secret called " + Text.quote(name) + ". "
                        + (names().isEmpty() ? "It must supply one." : "Use one of " + names() + "."));
    }
}
