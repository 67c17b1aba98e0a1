package io.github.jevcua.ax.internal.input;

import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.backend.support.Refusal;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Virtual key codes and modifier flags. A code names a place on the keyboard, not a letter. */
public final class KeyCodes {
    /** What each code types on a US keyboard, with a space where it types nothing. */
    private static final String US = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `";

    private static final int[] FUNCTION = {
        0x7A, 0x78, 0x63, 0x76, 0x60, 0x61, 0x62, 0x64, 0x65, 0x6D, 0x67, 0x6F, 0x69, 0x6B, 0x71, 0x6A, 0x40, 0x4F,
        0x50, 0x5A
    };
    /** In the order of {@link Key}, from {@code MINUS}. */
    private static final String PUNCTUATION = "-=[]\\;',./`";

    private KeyCodes() {}

    static long flags(Set<Modifier> modifiers) {
        return modifiers.stream()
                .mapToLong(modifier -> switch (modifier) {
                    case SHIFT -> 0x20000;
                    case CTRL -> 0x40000;
                    case ALT -> 0x80000;
                    case MOD -> 0x100000;
                    case WIN -> throw new Refusal("A Mac has no WIN key. Use MOD, which is Command.");
                })
                .sum();
    }

    /** @param layout what a code types on the user's keyboard */
    public static int code(Key key, IntFunction<String> layout) {
        return switch (key) {
            case ENTER -> 0x24;
            case TAB -> 0x30;
            case SPACE -> 0x31;
            case BACKSPACE -> 0x33;
            case ESCAPE -> 0x35;
            case HOME -> 0x73;
            case PAGE_UP -> 0x74;
            case DELETE -> 0x75;
            case END -> 0x77;
            case PAGE_DOWN -> 0x79;
            case ARROW_LEFT -> 0x7B;
            case ARROW_RIGHT -> 0x7C;
            case ARROW_DOWN -> 0x7D;
            case ARROW_UP -> 0x7E;
            default -> {
                if (isBetween(key, Key.F1, Key.F20)) {
                    yield FUNCTION[key.compareTo(Key.F1)];
                } else if (isBetween(key, Key.A, Key.DIGIT_9)) {
                    yield placeOf(Character.toLowerCase(key.spelling().charAt(0)), layout);
                } else if (isBetween(key, Key.MINUS, Key.GRAVE)) {
                    yield placeOf(PUNCTUATION.charAt(key.compareTo(Key.MINUS)), layout);
                }
                throw new Refusal("The key " + key + " cannot be pressed on a Mac. Use the app's own control.");
            }
        };
    }

    /** By the US place, Command+A would quit the app on a French keyboard. */
    private static int placeOf(char wanted, IntFunction<String> layout) {
        int usual = US.indexOf(wanted);
        return IntStream.concat(IntStream.of(usual), IntStream.range(0, US.length()))
                .filter(code -> layout.apply(code).equalsIgnoreCase(String.valueOf(wanted)))
                .findFirst()
                .orElseGet(() -> {
                    // Shortcuts keep their US places where the layout has no Latin letters, or shifts its digits.
                    if (!Character.isLetterOrDigit(wanted)
                            || layout.apply(usual).matches("[a-zA-Z]")) {
                        throw new Refusal("The keyboard layout has no key for " + wanted + ". Use the menu instead.");
                    }
                    return usual;
                });
    }

    private static boolean isBetween(Key key, Key first, Key last) {
        return key.compareTo(first) >= 0 && key.compareTo(last) <= 0;
    }
}
