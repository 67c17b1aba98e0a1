package io.github.jevcua.runtime;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.host.Secret;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.WordList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Resolves references to secrets, and remembers the secret inputs of earlier subtasks, which apps may still show. */
final class Secrets {
    private static final Pattern REFERENCE =
            Pattern.compile("\\$\\{\\s*secret\\s*:\\s*([^}]*?)\\s*}", Pattern.CASE_INSENSITIVE);
    private static final WordList SECRET_NAMES = WordList.load(Secrets.class, "criteria.txt", "secret-input");
    private static final WordList PASSWORD_FIELDS = WordList.load(Secrets.class, "apps.txt", "password-field");
    private static final int REMEMBERED = 256;

    private final List<SecretSource> sources;
    private final Map<String, String> namesByValue = new LinkedHashMap<>();

    Secrets(List<SecretSource> sources) {
        this.sources = List.copyOf(sources);
    }

    Set<String> names() {
        Set<String> names = new TreeSet<>();
        sources.forEach(source -> names.addAll(source.names()));
        return Collections.unmodifiableSet(names);
    }

    /** Marks the inputs that are declared secret, or named like a password. */
    void noteInputsOf(Subtask subtask) {
        subtask.inputs().forEach((name, value) -> {
            boolean secret = subtask.secretInputs().contains(name) || isNamedLikeOne(name);
            if (secret && !REFERENCE.matcher(value).matches()) {
                remember(name, value);
            }
        });
    }

    static boolean isNamedLikeOne(String name) {
        return SECRET_NAMES.occursIn(name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|\\d+", " "));
    }

    /** A "Show password" button turns the field into an ordinary one, with the stored password as its value. */
    static Element withoutPassword(Element element) {
        return element.role() == Role.TEXT_FIELD && !element.is(State.MULTILINE) && PASSWORD_FIELDS.has(element.name())
                ? element.toBuilder().state(State.PASSWORD, true).build()
                : element;
    }

    synchronized void remember(String name, String value) {
        namesByValue.remove(value);
        namesByValue.put(value, name);
        if (namesByValue.size() > REMEMBERED) {
            namesByValue.remove(namesByValue.keySet().iterator().next());
        }
    }

    void teach(Redactor redactor) {
        synchronized (this) {
            namesByValue.forEach((value, name) -> redactor.learn(name, value));
        }
        for (String name : names()) {
            lookUp(name).ifPresent(value -> redactor.learn(name, value));
        }
    }

    /** Fails before any action, rather than halfway through a form. */
    void requireKnown(Subtask subtask) {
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
    String reveal(String value, Redactor redactor) {
        return REFERENCE.matcher(value).replaceAll(reference -> {
            String name = reference.group(1);
            String secret = lookUp(name).orElseThrow(() -> unknown(name));
            remember(name, secret);
            redactor.learn(name, secret);
            return Matcher.quoteReplacement(secret);
        });
    }

    static String maskReferences(String text) {
        return REFERENCE.matcher(text).replaceAll("[secret:$1]");
    }

    private Optional<String> lookUp(String name) {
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
