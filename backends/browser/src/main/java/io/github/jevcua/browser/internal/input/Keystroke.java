package io.github.jevcua.browser.internal.input;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.cdp.ChromeInstallation;
import io.github.jevcua.browser.internal.cdp.RendererChannel;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.backend.support.Refusal;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** A key as the DevTools protocol describes it. Modifiers are flags on it, so none can be left down. */
record Keystroke(String key, String code, int virtualKey, String text, int modifiers) {
    private static final int ALT = 1;
    private static final int CONTROL = 2;
    private static final int META = 4;
    private static final int SHIFT = 8;
    private static final String SHIFTED_DIGITS = ")!@#$%^&*(";

    /** On macOS these belong to the menu bar, which a page's input does not pass. */
    private static final Map<String, String> MAC_COMMANDS =
            Map.of("a", "selectAll", "c", "copy", "x", "cut", "v", "paste", "z", "undo", "Z", "redo");

    private static final Map<String, Keystroke> BY_CHARACTER = byCharacter();

    /** @throws Refusal for a key that no page gets */
    static Keystroke of(Chord chord) {
        int held = flagsOf(chord.modifiers());
        String name = chord.key().spelling();
        if (name.matches("[A-Z]")) {
            return printable(name.toLowerCase(Locale.ROOT) + name, "Key" + name, name.charAt(0), held);
        }
        if (name.matches("\\d")) {
            return printable(name + SHIFTED_DIGITS.charAt(name.charAt(0) - '0'), "Digit" + name, name.charAt(0), held);
        }
        if (name.matches("F\\d+")) {
            return named(name, 111 + Integer.parseInt(name.substring(1)), held);
        }
        return other(chord.key(), held);
    }

    static int flagsOf(Collection<Modifier> modifiers) {
        int held = 0;
        for (Modifier modifier : modifiers) {
            held |= switch (modifier) {
                case MOD -> ChromeInstallation.isMac() ? META : CONTROL;
                case CTRL -> CONTROL;
                case ALT -> ALT;
                case SHIFT -> SHIFT;
                case WIN -> META;
            };
        }
        return held;
    }

    /** The key that gives this character on a US keyboard; for any other, a key with no code. */
    static Keystroke typing(String character) {
        return BY_CHARACTER.getOrDefault(character, new Keystroke(character, "", 0, character, 0));
    }

    private static Map<String, Keystroke> byCharacter() {
        Map<String, Keystroke> keys = new HashMap<>();
        Stream<String> signs = Stream.of(
                "SPACE",
                "SEMICOLON",
                "EQUAL",
                "COMMA",
                "MINUS",
                "PERIOD",
                "SLASH",
                "GRAVE",
                "LEFT_BRACKET",
                "BACKSLASH",
                "RIGHT_BRACKET",
                "QUOTE");
        Stream.concat(signs, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789".chars().mapToObj(Character::toString))
                .flatMap(name -> Stream.of(name, "SHIFT+" + name))
                .map(chord -> of(Chord.parse(chord)))
                .forEach(key -> keys.putIfAbsent(key.text, key));
        return Map.copyOf(keys);
    }

    private static Keystroke other(Key key, int held) {
        return switch (key) {
            case ENTER -> new Keystroke("Enter", "Enter", 13, (held & ~SHIFT) == 0 ? "\r" : "", held);
            case ESCAPE -> named("Escape", 27, held);
            case TAB -> named("Tab", 9, held);
            case BACKSPACE -> named("Backspace", 8, held);
            case DELETE -> named("Delete", 46, held);
            case INSERT -> named("Insert", 45, held);
            case PAGE_UP -> named("PageUp", 33, held);
            case PAGE_DOWN -> named("PageDown", 34, held);
            case END -> named("End", 35, held);
            case HOME -> named("Home", 36, held);
            case ARROW_LEFT -> named("ArrowLeft", 37, held);
            case ARROW_UP -> named("ArrowUp", 38, held);
            case ARROW_RIGHT -> named("ArrowRight", 39, held);
            case ARROW_DOWN -> named("ArrowDown", 40, held);
            case SPACE -> printable("  ", "Space", 32, held);
            case SEMICOLON -> printable(";:", "Semicolon", 186, held);
            case EQUAL -> printable("=+", "Equal", 187, held);
            case COMMA -> printable(",<", "Comma", 188, held);
            case MINUS -> printable("-_", "Minus", 189, held);
            case PERIOD -> printable(".>", "Period", 190, held);
            case SLASH -> printable("/?", "Slash", 191, held);
            case GRAVE -> printable("`~", "Backquote", 192, held);
            case LEFT_BRACKET -> printable("[{", "BracketLeft", 219, held);
            case BACKSLASH -> printable("\\|", "Backslash", 220, held);
            case RIGHT_BRACKET -> printable("]}", "BracketRight", 221, held);
            case QUOTE -> printable("'\"", "Quote", 222, held);
            default -> throw new Refusal(key + " does not reach a page. Use the page's own controls.");
        };
    }

    private static Keystroke named(String name, int virtualKey, int held) {
        return new Keystroke(name, name, virtualKey, "", held);
    }

    /** @param characters without and with Shift */
    private static Keystroke printable(String characters, String code, int virtualKey, int held) {
        String character = String.valueOf(characters.charAt((held & SHIFT) == 0 ? 0 : 1));
        return new Keystroke(character, code, virtualKey, (held & ~SHIFT) == 0 ? character : "", held);
    }

    /** Presses and releases it. */
    CompletableFuture<JsonNode> sendTo(RendererChannel channel) {
        channel.tell("Input.dispatchKeyEvent", event(text.isEmpty() ? "rawKeyDown" : "keyDown"));
        return channel.ask("Input.dispatchKeyEvent", event("keyUp"));
    }

    private Map<String, ?> event(String type) {
        String command = ChromeInstallation.isMac() && (modifiers & META) != 0 ? MAC_COMMANDS.get(key) : null;
        return Map.of(
                "type", type,
                "key", key,
                "code", code,
                "windowsVirtualKeyCode", virtualKey,
                "text", type.equals("keyUp") ? "" : text,
                "modifiers", modifiers,
                "commands", command == null ? List.of() : List.of(command));
    }
}
