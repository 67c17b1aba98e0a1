package io.github.jevcua.planner.task;

import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text with references: {@code ${name}}, {@code ${row.column}}, or {@code ${secret:NAME}} for a host's secret. */
final class Template {
    static final Pattern REFERENCE = Pattern.compile("\\$\\{\\s*([^{}]*?)\\s*}");
    private static final Pattern HOST_SECRET = Pattern.compile("(?is)secret\\s*:.*");
    private static final int MAX_QUOTED = 300;

    private Template() {}

    /** What it refers to, in order. */
    static List<String> paths(String text) {
        if (REFERENCE.matcher(text).replaceAll("").contains("${")) {
            throw new IllegalArgumentException("A reference has no closing brace. Write it as ${name}.");
        }
        return REFERENCE.matcher(text).results().map(found -> found.group(1)).toList();
    }

    /** The variable that a path begins with. */
    static String root(String path) {
        return path.split("\\.", -1)[0].strip();
    }

    static boolean isHostSecret(String path) {
        return HOST_SECRET.matcher(path).matches();
    }

    /** A name that may have been written as a reference. */
    static String bare(String text) {
        Matcher reference = REFERENCE.matcher(text);
        return reference.matches() ? reference.group(1) : text;
    }

    /** A host's secret stays a reference, for the runtime to resolve as it types. */
    static String fill(String text, UnaryOperator<String> byPath) {
        return REFERENCE
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        isHostSecret(found.group(1)) ? found.group() : byPath.apply(found.group(1))));
    }

    /** For a sentence: each value stands inside quotes that it cannot close, so that it is no instruction. */
    static String fillQuoted(String text, UnaryOperator<String> byPath) {
        return REFERENCE.matcher(text).replaceAll(found -> {
            boolean inQuotes = text.substring(0, found.start())
                                    .chars()
                                    .filter(c -> c == '"' || c == '“' || c == '”')
                                    .count()
                            % 2
                    == 1;
            String value = quoted(byPath.apply(found.group(1)));
            return Matcher.quoteReplacement(inQuotes ? value.substring(1, value.length() - 1) : value);
        });
    }

    static String quoted(String value) {
        return '"'
                + Require.atMost(Text.plain(value), MAX_QUOTED, "A value in a sentence")
                        .replaceAll("[\"“”]", "'")
                + '"';
    }
}
