package io.github.jevcua.swing.internal;

import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.backend.support.Refusal;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Set;

/** Keys and modifiers as AWT numbers them. */
final class AwtKeys {
    private static final boolean MAC = System.getProperty("os.name", "").startsWith("Mac");

    private AwtKeys() {}

    static int mask(Set<Modifier> modifiers) {
        return modifiers.stream()
                .mapToInt(modifier -> switch (modifier) {
                    case MOD -> MAC ? InputEvent.META_DOWN_MASK : InputEvent.CTRL_DOWN_MASK;
                    case CTRL -> InputEvent.CTRL_DOWN_MASK;
                    case ALT -> InputEvent.ALT_DOWN_MASK;
                    case SHIFT -> InputEvent.SHIFT_DOWN_MASK;
                    case WIN -> throw forTheSystem();
                })
                .reduce(0, (all, one) -> all | one);
    }

    static int code(Key key) {
        String spelling = key.spelling();
        if (spelling.length() == 1) {
            return spelling.charAt(0);
        } else if (spelling.matches("F\\d+")) {
            int number = Integer.parseInt(spelling.substring(1));
            return number <= 12 ? KeyEvent.VK_F1 + number - 1 : KeyEvent.VK_F13 + number - 13;
        }
        return switch (key) {
            case ENTER -> KeyEvent.VK_ENTER;
            case ESCAPE -> KeyEvent.VK_ESCAPE;
            case TAB -> KeyEvent.VK_TAB;
            case SPACE -> KeyEvent.VK_SPACE;
            case BACKSPACE -> KeyEvent.VK_BACK_SPACE;
            case DELETE -> KeyEvent.VK_DELETE;
            case ARROW_UP -> KeyEvent.VK_UP;
            case ARROW_DOWN -> KeyEvent.VK_DOWN;
            case ARROW_LEFT -> KeyEvent.VK_LEFT;
            case ARROW_RIGHT -> KeyEvent.VK_RIGHT;
            case HOME -> KeyEvent.VK_HOME;
            case END -> KeyEvent.VK_END;
            case PAGE_UP -> KeyEvent.VK_PAGE_UP;
            case PAGE_DOWN -> KeyEvent.VK_PAGE_DOWN;
            case INSERT -> KeyEvent.VK_INSERT;
            case MINUS -> KeyEvent.VK_MINUS;
            case EQUAL -> KeyEvent.VK_EQUALS;
            case LEFT_BRACKET -> KeyEvent.VK_OPEN_BRACKET;
            case RIGHT_BRACKET -> KeyEvent.VK_CLOSE_BRACKET;
            case BACKSLASH -> KeyEvent.VK_BACK_SLASH;
            case SEMICOLON -> KeyEvent.VK_SEMICOLON;
            case QUOTE -> KeyEvent.VK_QUOTE;
            case COMMA -> KeyEvent.VK_COMMA;
            case PERIOD -> KeyEvent.VK_PERIOD;
            case SLASH -> KeyEvent.VK_SLASH;
            case GRAVE -> KeyEvent.VK_BACK_QUOTE;
            case APPS -> KeyEvent.VK_CONTEXT_MENU;
            default -> throw forTheSystem();
        };
    }

    private static Refusal forTheSystem() {
        return new Refusal("That key is the system's, and means nothing to a Java app. Press it in another window.");
    }
}
