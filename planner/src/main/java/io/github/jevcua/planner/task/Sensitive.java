package io.github.jevcua.planner.task;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.internal.Text;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells secrets by their names and shapes, in case the caller did not say. */
final class Sensitive {
    private static final Pattern SECRET = words(
            "pass ?(?:word|wd|phrase|code|wort)|^pass$|pwd|pin|cvv|cvc|secret|api ?key|(?:access|auth|api) token|^token$"
                    + "|private key|(?:card|cc|passport|account|licen[cs]e) ?(?:number|num|no)|^passport$|credit card|security (?:code|answer)"
                    + "|iban|ssn|social security|national (?:id|insurance)|tax id|kennwort|mot de passe|contraseña");
    private static final Pattern CODE = words("otp|totp|2fa|mfa|one time (?:code|password|passcode|pin)"
            + "|(?:verification|authentication|authenticator|sms|login|digit) code");
    private static final Pattern CARD = words(
            "card number|credit card|cvv|cvc|name on card|cardholder|kartennummer|numéro de carte|número de tarjeta");

    private static final Pattern LONG_NUMBER = Pattern.compile("(?<![\\d-])\\d(?:[ -]?\\d){14,15}(?!\\d)");

    private Sensitive() {}

    static boolean isSecret(String name, String value) {
        return isSecretName(name) || holdsCardNumber(value);
    }

    static boolean holdsCardNumber(String text) {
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
        return SECRET.matcher(spaced(name)).find() || isOneTimeCode(name);
    }

    static boolean isOneTimeCode(String name) {
        return CODE.matcher(spaced(name)).find();
    }

    static boolean isCardField(String label) {
        return CARD.matcher(spaced(label)).find();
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

    private static Pattern words(String choices) {
        return Pattern.compile("\\b(?:" + choices + ")\\b");
    }

    private static String spaced(String name) {
        return Text.fold(name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L}{3})(?=\\d)|[_-]", " "));
    }
}
