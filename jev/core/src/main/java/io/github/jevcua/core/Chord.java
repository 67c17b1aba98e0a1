package io.github.jevcua.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.jevcua.core.internal.Ordered;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One key, pressed while any modifiers are held: {@code ENTER}, {@code MOD+SHIFT+S}. */
public record Chord(Set<Modifier> modifiers, Key key) {
    public Chord {
        modifiers = Ordered.copyOf(Modifier.class, modifiers);
        Objects.requireNonNull(key, "key");
    }

    public static Chord of(Key key, Modifier... modifiers) {
        return new Chord(Set.of(modifiers), key);
    }

    /**
     * Reads a chord in any letter case, with the usual other names for keys ({@code Cmd}, {@code Esc}, {@code Down}).
     *
     * @throws IllegalArgumentException naming the part that is wrong
     */
    @JsonCreator
    public static Chord parse(String text) {
        return ChordParser.parse(text);
    }

    @JsonValue
    @Override
    public String toString() {
        return Stream.concat(modifiers.stream().map(Modifier::name), Stream.of(key.spelling()))
                .collect(Collectors.joining("+"));
    }
}
