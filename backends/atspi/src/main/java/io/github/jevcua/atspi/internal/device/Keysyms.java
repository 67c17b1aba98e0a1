package io.github.jevcua.atspi.internal.device;

import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;

/** The symbols for keys and characters, which X11 and Wayland share. */
public final class Keysyms {
    public static final int SHIFT = 0xffe1;
    public static final int CAPS_LOCK = 0xffe5;

    private static final int UNICODE = 0x01000000;
    private static final int F1 = 0xffbe;

    private Keysyms() {}

    /** From kana to Hangul among the old symbols, and from Greek to Khmer among Unicode's. */
    public static boolean isNonLatin(int symbol) {
        return (symbol >= 0x400 && symbol < 0x800)
                || (symbol >= 0xc00 && symbol < 0xf00)
                || (symbol >= (UNICODE | 0x370) && symbol < (UNICODE | 0x1800));
    }

    public static int ofCharacter(int codePoint) {
        return codePoint <= 0xff ? codePoint : UNICODE | codePoint;
    }

    public static int of(Modifier modifier) {
        return switch (modifier) {
            case MOD, CTRL -> 0xffe3;
            case ALT -> 0xffe9;
            case SHIFT -> SHIFT;
            case WIN -> 0xffeb;
        };
    }

    public static int of(Key key) {
        return switch (key) {
            case ENTER -> 0xff0d;
            case ESCAPE -> 0xff1b;
            case TAB -> 0xff09;
            case SPACE -> ' ';
            case BACKSPACE -> 0xff08;
            case DELETE -> 0xffff;
            case HOME -> 0xff50;
            case ARROW_LEFT -> 0xff51;
            case ARROW_UP -> 0xff52;
            case ARROW_RIGHT -> 0xff53;
            case ARROW_DOWN -> 0xff54;
            case PAGE_UP -> 0xff55;
            case PAGE_DOWN -> 0xff56;
            case END -> 0xff57;
            case INSERT -> 0xff63;
            case MINUS -> '-';
            case EQUAL -> '=';
            case LEFT_BRACKET -> '[';
            case RIGHT_BRACKET -> ']';
            case BACKSLASH -> '\\';
            case SEMICOLON -> ';';
            case QUOTE -> '\'';
            case COMMA -> ',';
            case PERIOD -> '.';
            case SLASH -> '/';
            case GRAVE -> '`';
            case WIN -> of(Modifier.WIN);
            case APPS -> 0xff67;
            case VOLUME_DOWN -> 0x1008ff11;
            case VOLUME_MUTE -> 0x1008ff12;
            case VOLUME_UP -> 0x1008ff13;
            case MEDIA_PLAY_PAUSE -> 0x1008ff14;
            case MEDIA_STOP -> 0x1008ff15;
            case MEDIA_PREV -> 0x1008ff16;
            case MEDIA_NEXT -> 0x1008ff17;
            default -> ofLetterDigitOrFunctionKey(key.spelling());
        };
    }

    private static int ofLetterDigitOrFunctionKey(String spelling) {
        return spelling.length() == 1
                ? Character.toLowerCase(spelling.charAt(0))
                : F1 + Integer.parseInt(spelling.substring(1)) - 1;
    }
}
