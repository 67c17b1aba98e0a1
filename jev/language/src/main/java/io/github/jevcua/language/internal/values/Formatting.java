package io.github.jevcua.language.internal.values;

import io.github.jevcua.core.internal.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells a field's mere formatting of a text, as of a phone number, from a change in what it means. */
public final class Formatting {
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\p{Cf}]+");
    private static final Pattern SEPARATORS = Pattern.compile("[-–./,:()+]");
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    /** Mostly digits, as in a phone number, an account number or a postcode. */
    private static final Pattern CODE = Pattern.compile("(?=.*\\d)(?:\\p{L}{0,4}+[-./,:()+\\d]++)++\\p{L}{0,4}");

    private static final int SHORTEST_PHONE = 7;
    private static final int LONGEST_CODE = 60;

    private Formatting() {}

    /** @throws AmbiguousValueException if that depends on how a date or a number is read */
    public static boolean keepsMeaning(String typed, String whole, Notation notation) {
        String shown = withoutTrimmings(typed, whole);
        String given = tight(typed);
        String held = tight(shown);
        if (given.length() > LONGEST_CODE || held.length() > LONGEST_CODE || !typed.matches(".*\\d.*")) {
            return plain(typed).equals(plain(shown));
        }
        if (plain(typed).equals(plain(shown))) {
            return true;
        }
        // 00742 is a code, which 742 is not.
        boolean isPadded = given.matches("0\\d+");
        boolean hasSameGroups = groups(given).size() > 2 && groups(given).equals(groups(held));
        if (!isPadded && !hasSameGroups) {
            Optional<Quantity> wanted = only(typed, Notation.ENGLISH);
            Optional<Quantity> got = wanted.flatMap(any -> only(shown, notation))
                    .filter(other -> isMoneyOrNumber(other) == isMoneyOrNumber(wanted.get()));
            if (got.isPresent()) {
                return isSame(wanted.get(), got.get());
            }
        }
        String letters = SEPARATORS.matcher(given).replaceAll("");
        String heldLetters = SEPARATORS.matcher(held).replaceAll("");
        // In a short text, such as 1:30 or 1/2, a separator is part of the meaning.
        boolean mayLoseSeparators = letters.equals(given)
                || (letters.length() >= SHORTEST_PHONE && !given.matches("[-(]?[\\d,]*[.,]\\d+\\)?|-\\d+"));
        boolean addsCountry = held.startsWith("+")
                && !given.startsWith("+")
                && letters.matches("\\d{" + SHORTEST_PHONE + ",}")
                && heldLetters.matches("\\d{1,3}" + letters.replaceFirst("^0", ""));
        return hasSameGroups
                || addsCountry
                || given.equals(held)
                || (CODE.matcher(given).matches()
                        && mayLoseSeparators
                        && letters.equals(heldLetters)
                        && given.startsWith("+") == held.startsWith("+")
                        && !held.startsWith("-"));
    }

    /** What a field adds around a value: the rest of its mask, a unit, or the start of an address. */
    private static String withoutTrimmings(String typed, String shown) {
        if (typed.matches("[\\w.-]+\\.\\p{L}+(?:/\\S*)?")) {
            return shown.matches("https?://" + Pattern.quote(typed) + "/?") ? typed : shown;
        }
        return typed.matches("[-\\d.,]+")
                ? shown.replaceFirst("(?<=\\d)(?:[- ]_+| (?!million|billion|bn)\\p{L}{2,5}\\.?)$", "")
                : shown;
    }

    private static Optional<Quantity> only(String text, Notation notation) {
        try {
            return Quantity.whole(
                    text.replaceFirst("\\h?%$", "").replaceFirst("^\\p{L}{3,9},\\h(?=.*\\d{4})", ""), notation);
        } catch (AmbiguousValueException twoWays) {
            throw twoWays;
        } catch (IllegalArgumentException noSuchDay) {
            return Optional.empty();
        }
    }

    private static boolean isMoneyOrNumber(Quantity value) {
        return value.kind() == Quantity.Kind.NUMBER || value.kind() == Quantity.Kind.PRICE;
    }

    private static boolean isSame(Quantity one, Quantity other) {
        try {
            return one.compareWith(other) == 0;
        } catch (IllegalArgumentException otherUnit) {
            return false;
        }
    }

    /** 5/2/2027 and 05.02.2027 are the same day, whichever that is. */
    private static List<String> groups(String text) {
        return text.matches("\\d{1,4}([-./])\\d\\d?\\1\\d{1,4}")
                ? DIGITS.matcher(text)
                        .results()
                        .map(group -> group.group().replaceFirst("^0+", ""))
                        .toList()
                : List.of();
    }

    /** Editors curl quotes, and fields trim or raise letters. */
    private static String plain(String text) {
        return Text.fold(text).replaceAll("[‘’]", "'").replaceAll("[“”]", "\"");
    }

    private static String tight(String text) {
        return SPACE.matcher(plain(text)).replaceAll("");
    }
}
