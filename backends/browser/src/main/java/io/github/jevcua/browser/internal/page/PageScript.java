package io.github.jevcua.browser.internal.page;

import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The scripts that run in each document. */
final class PageScript {
    private static final List<String> PARTS = List.of(
            "names",
            "roles",
            "shadows",
            "fields",
            "structure",
            "grids",
            "hints",
            "widgets",
            "dropdowns",
            "editors",
            "hover",
            "messages",
            "legible",
            "captions",
            "prices",
            "flow",
            "kept",
            "walk",
            "cover",
            "tree",
            "reply",
            "rest",
            "act",
            "entry",
            "caret",
            "drag",
            "scroll",
            "cursor",
            "exports");

    private static final String ISOLATED = bits(State.class)
            + bits(Operation.class)
            + PARTS.stream().map(PageScript::load).collect(Collectors.joining("\n"));
    private static final String ARRIVAL = load("arrival");
    private static final String CAUSES = load("causes");

    private PageScript() {}

    /** What reads and acts. {@code channel} names the events by which the two worlds speak. */
    static String forIsolatedWorld(String channel) {
        return enclosed(channel, ISOLATED);
    }

    static String forPagesWorld(String channel) {
        return enclosed(channel, CAUSES);
    }

    static String forArrivals(Collection<String> allowedOrigins) {
        return "(() => {'use strict'; const ALLOWED = " + Json.write(allowedOrigins) + ";" + ARRIVAL + "})()";
    }

    private static String enclosed(String channel, String source) {
        return "(() => {'use strict'; const CHANNEL = '" + channel + "';" + source + "})()";
    }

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
