package io.github.jevcua.planner.task;

import io.github.jevcua.core.internal.Text;
import java.util.regex.Pattern;

/** Tells secrets by their names and shapes, in case the caller did not say. */
final class Sensitive {
    private static final Pattern SECRET = words(
            "pass(?:word|wd|phrase|code|wort)|pwd|pin|cvv|cvc|secret|api key|(?:access|auth) token"
                    + "|private key|(?:card|passport|account) (?:number|no)|credit card|security code|iban|ssn|social security");
    private static final Pattern CODE = words("otp|totp|2fa|mfa|one time (?:code|password|passcode|pin)"
            + "|(?:verification|authentication|authenticator|sms|login|digit) code");
    private static final Pattern CARD = words(
            "card number|credit card|cvv|cvc|name on card|cardholder|kartennummer|numéro de carte|número de tarjeta");

    private Sensitive() {}

    static boolean isSecret(String name, String value) {
        return isSecretName(name) || isCardNumber(value);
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
        return Text.fold(name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[_-]", " "));
    }
}
