package io.github.jevcua.planner.internal.flow;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.language.internal.lexicon.SensitiveNames;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells secrets by their names and shapes, in case the caller did not say. */
public final class SecretDetector {
    private static final Pattern PREPOSITION = Pattern.compile("(?i)\\s(?:to|with|in|into|as|field|box)\\b");
    private static final Pattern LONG_NUMBER = Pattern.compile("(?<![\\d-])\\d(?:[ -]?\\d){14,15}(?!\\d)");

    private SecretDetector() {}

    static boolean isSecret(String name, String value) {
        return isSecretName(name) || holdsCardNumber(value);
    }

    public static boolean holdsCardNumber(String text) {
        return !text.matches("(?is)https?://.*")
                && LONG_NUMBER.matcher(text).results().anyMatch(found -> isCardNumber(found.group()));
    }

    /** The name of a part of this record or list that is a secret. Only whole facts can be masked and kept off the disk. */
    static Optional<String> secretPart(JsonNode value) {
        return value.propertyStream()
                .filter(field -> field.getValue().isValueNode()
                        && isSecret(field.getKey(), field.getValue().asText()))
                .map(Map.Entry::getKey)
                .findFirst()
                .or(() -> value.valueStream()
                        .flatMap(part -> secretPart(part).stream())
                        .findFirst());
    }

    static boolean isSecretName(String name) {
        return SensitiveNames.isSensitive(name);
    }

    /** For a clause such as "Set the PIN to", in which a name ends at a preposition. */
    static boolean mentionsSecret(String clause) {
        return PREPOSITION.splitAsStream(clause).anyMatch(SecretDetector::isSecretName);
    }

    public static boolean isOneTimeCode(String name) {
        return SensitiveNames.CODE.names(name);
    }

    public static boolean isCardField(String label) {
        return SensitiveNames.CARD.names(label);
    }

    /** By its length, its first digit and its Luhn check digit. */
    private static boolean isCardNumber(String value) {
        String digits = value.replaceAll("[ -]", "");
        if (!digits.matches("[2-6]\\d{14,15}")) {
            return false;
        }
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            int weighted = (digits.charAt(digits.length() - 1 - i) - '0') * (1 + i % 2);
            sum += weighted / 10 + weighted % 10;
        }
        return sum % 10 == 0;
    }
}
