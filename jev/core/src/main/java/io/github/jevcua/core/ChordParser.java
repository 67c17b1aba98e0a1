package io.github.jevcua.core;

import static java.util.Map.entry;

import io.github.jevcua.core.internal.Text;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

final class ChordParser {
    private static final Map<String, Modifier> MODIFIERS = withOwnNames(
            Modifier.values(),
            Modifier::name,
            Map.of(
                    "CMD",
                    Modifier.MOD,
                    "COMMAND",
                    Modifier.MOD,
                    "CONTROL",
                    Modifier.CTRL,
                    "OPTION",
                    Modifier.ALT,
                    "SUPER",
                    Modifier.WIN,
                    "WINDOWS",
                    Modifier.WIN));

    private static final Map<String, Key> KEYS = withOwnNames(
            Key.values(),
            Key::spelling,
            Map.ofEntries(
                    entry("RETURN", Key.ENTER),
                    entry("ESC", Key.ESCAPE),
                    entry("DEL", Key.DELETE),
                    entry("INS", Key.INSERT),
                    entry("UP", Key.ARROW_UP),
                    entry("DOWN", Key.ARROW_DOWN),
                    entry("LEFT", Key.ARROW_LEFT),
                    entry("RIGHT", Key.ARROW_RIGHT),
                    entry("PGUP", Key.PAGE_UP),
                    entry("PGDN", Key.PAGE_DOWN),
                    entry("-", Key.MINUS),
                    entry("=", Key.EQUAL),
                    entry("[", Key.LEFT_BRACKET),
                    entry("]", Key.RIGHT_BRACKET),
                    entry("\\", Key.BACKSLASH),
                    entry(";", Key.SEMICOLON),
                    entry("'", Key.QUOTE),
                    entry(",", Key.COMMA),
                    entry(".", Key.PERIOD),
                    entry("/", Key.SLASH),
                    entry("`", Key.GRAVE)));

    private ChordParser() {}

    static Chord parse(String text) {
        String[] parts = text.split("\\+", -1);
        Set<Modifier> modifiers = EnumSet.noneOf(Modifier.class);
        for (int i = 0; i < parts.length - 1; i++) {
            Modifier modifier = MODIFIERS.get(plain(parts[i]));
            if (modifier == null) {
                throw malformed(text, Text.quote(parts[i].strip()) + " is not one of MOD, CTRL, ALT, SHIFT and WIN");
            }
            if (!modifiers.add(modifier)) {
                throw malformed(text, modifier + " is given twice");
            }
        }
        String last = parts[parts.length - 1];
        Key key = KEYS.get(plain(last));
        if (key == null) {
            throw malformed(text, Text.quote(last.strip()) + " is not a key such as S, 1, F5, ENTER or ARROW_UP");
        }
        return new Chord(modifiers, key);
    }

    private static IllegalArgumentException malformed(String text, String cause) {
        return new IllegalArgumentException("The chord " + Text.quote(text) + " is malformed: " + cause
                + ". Write modifiers, then one key, joined by +, as in MOD+SHIFT+S.");
    }

    private static String plain(String part) {
        return part.toUpperCase(Locale.ROOT).replaceAll("[\\s_]", "");
    }

    private static <T> Map<String, T> withOwnNames(T[] values, Function<T, String> name, Map<String, T> aliases) {
        Map<String, T> all = new HashMap<>(aliases);
        for (T value : values) {
            all.put(plain(name.apply(value)), value);
        }
        return Map.copyOf(all);
    }
}
