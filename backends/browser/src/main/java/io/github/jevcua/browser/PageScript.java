package io.github.jevcua.browser;

import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The script that runs in each document's isolated world. */
final class PageScript {
    private static final List<String> PARTS = List.of(
            "names",
            "roles",
            "fields",
            "structure",
            "grids",
            "hints",
            "widgets",
            "captions",
            "prices",
            "flow",
            "walk",
            "cover",
            "tree",
            "act",
            "cursor",
            "exports");

    static final String SOURCE = "(() => {'use strict';" + bits(State.class) + bits(Operation.class)
            + PARTS.stream().map(PageScript::load).collect(Collectors.joining("\n")) + "})()";

    private PageScript() {}

    /** The constants whose bits the script has set. */
    static <E extends Enum<E>> Set<E> decode(Class<E> type, int bits) {
        Set<E> all = EnumSet.allOf(type);
        all.removeIf(constant -> (bits & bit(constant)) == 0);
        return all;
    }

    private static <E extends Enum<E>> String bits(Class<E> type) {
        return EnumSet.allOf(type).stream()
                .map(constant -> constant.name() + ":" + bit(constant))
                .collect(Collectors.joining(",", "const " + type.getSimpleName() + " = {", "};"));
    }

    @SuppressWarnings("EnumOrdinal") // Both sides of the pipe get their bits from here.
    private static int bit(Enum<?> constant) {
        return 1 << constant.ordinal();
    }

    private static String load(String part) {
        try (InputStream in = Objects.requireNonNull(PageScript.class.getResourceAsStream(part + ".js"), part)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
