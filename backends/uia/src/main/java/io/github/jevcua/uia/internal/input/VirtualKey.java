package io.github.jevcua.uia.internal.input;

import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import java.util.Map;
import java.util.Optional;

/** The virtual keys other than letters and digits, each named as in the SDK without {@code VK_}. */
public enum VirtualKey {
    LBUTTON(0x01),
    RBUTTON(0x02),
    BACK(0x08),
    TAB(0x09),
    RETURN(0x0D),
    SHIFT(0x10),
    CONTROL(0x11),
    MENU(0x12),
    ESCAPE(0x1B),
    SPACE(0x20),
    PRIOR(0x21),
    NEXT(0x22),
    END(0x23),
    HOME(0x24),
    LEFT(0x25),
    UP(0x26),
    RIGHT(0x27),
    DOWN(0x28),
    INSERT(0x2D),
    DELETE(0x2E),
    LWIN(0x5B),
    RWIN(0x5C),
    APPS(0x5D),
    F1(0x70),
    VOLUME_MUTE(0xAD),
    VOLUME_DOWN(0xAE),
    VOLUME_UP(0xAF),
    MEDIA_NEXT_TRACK(0xB0),
    MEDIA_PREV_TRACK(0xB1),
    MEDIA_STOP(0xB2),
    MEDIA_PLAY_PAUSE(0xB3),
    OEM_1(0xBA),
    OEM_PLUS(0xBB),
    OEM_COMMA(0xBC),
    OEM_MINUS(0xBD),
    OEM_PERIOD(0xBE),
    OEM_2(0xBF),
    OEM_3(0xC0),
    OEM_4(0xDB),
    OEM_5(0xDC),
    OEM_6(0xDD),
    OEM_7(0xDE);

    /** The characters of the keys from {@link Key#MINUS} to {@link Key#GRAVE}. */
    private static final Map<Key, Character> PUNCTUATION = Map.ofEntries(
            Map.entry(Key.MINUS, '-'),
            Map.entry(Key.EQUAL, '='),
            Map.entry(Key.LEFT_BRACKET, '['),
            Map.entry(Key.RIGHT_BRACKET, ']'),
            Map.entry(Key.BACKSLASH, '\\'),
            Map.entry(Key.SEMICOLON, ';'),
            Map.entry(Key.QUOTE, '\''),
            Map.entry(Key.COMMA, ','),
            Map.entry(Key.PERIOD, '.'),
            Map.entry(Key.SLASH, '/'),
            Map.entry(Key.GRAVE, '`'));

    public final int code;

    VirtualKey(int code) {
        this.code = code;
    }

    /** Punctuation has the code of its place on a US keyboard. */
    public static int code(Key key) {
        String spelling = key.spelling();
        if (spelling.length() == 1) {
            return spelling.charAt(0);
        }
        return spelling.matches("F\\d+") ? F1.code + Integer.parseInt(spelling.substring(1)) - 1 : named(key).code;
    }

    static Optional<Character> character(Key key) {
        return Optional.ofNullable(PUNCTUATION.get(key));
    }

    static VirtualKey of(Modifier modifier) {
        return switch (modifier) {
            case MOD, CTRL -> CONTROL;
            case ALT -> MENU;
            case SHIFT -> SHIFT;
            case WIN -> LWIN;
        };
    }

    /** Without the extended flag, an arrow arrives as its twin on the number pad, and Shift with it selects nothing. */
    static boolean isExtended(int code) {
        return (code >= PRIOR.code && code <= DELETE.code)
                || (code >= LWIN.code && code <= APPS.code)
                || (code >= VOLUME_MUTE.code && code <= MEDIA_PLAY_PAUSE.code);
    }

    private static VirtualKey named(Key key) {
        return switch (key) {
            case ENTER -> RETURN;
            case BACKSPACE -> BACK;
            case ARROW_UP -> UP;
            case ARROW_DOWN -> DOWN;
            case ARROW_LEFT -> LEFT;
            case ARROW_RIGHT -> RIGHT;
            case PAGE_UP -> PRIOR;
            case PAGE_DOWN -> NEXT;
            case WIN -> LWIN;
            case MEDIA_NEXT -> MEDIA_NEXT_TRACK;
            case MEDIA_PREV -> MEDIA_PREV_TRACK;
            case MINUS -> OEM_MINUS;
            case EQUAL -> OEM_PLUS;
            case LEFT_BRACKET -> OEM_4;
            case RIGHT_BRACKET -> OEM_6;
            case BACKSLASH -> OEM_5;
            case SEMICOLON -> OEM_1;
            case QUOTE -> OEM_7;
            case COMMA -> OEM_COMMA;
            case PERIOD -> OEM_PERIOD;
            case SLASH -> OEM_2;
            case GRAVE -> OEM_3;
            default -> valueOf(key.name());
        };
    }
}
