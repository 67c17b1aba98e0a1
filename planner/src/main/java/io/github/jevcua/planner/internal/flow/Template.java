package io.github.jevcua.planner.internal.flow;

import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Text with references: {@code ${name}}, {@code ${row.column}}, or {@code ${secret:NAME}} for a host's secret. */
public final class Template {
    public static final Pattern REFERENCE = Pattern.compile("\\$\\{\\s*([^{}]*?)\\s*}");
    private static final Pattern HOST_SECRET = Pattern.compile("(?is)secret\\s*:.*");
    private static final Pattern READ = Pattern.compile("(?i)(?:read\\s*[:.]\\s*)?([^:]+)");
    private static final int MAX_QUOTED = 300;

    private Template() {}

    /** What it refers to, in order. */
    public static List<String> paths(String text) {
        if (REFERENCE.matcher(text).replaceAll("").contains("${")) {
            throw new IllegalArgumentException("A reference has no closing brace. Write it as ${name}.");
        }
        return REFERENCE.matcher(text).results().map(found -> found.group(1)).toList();
    }

    /** The variable that a path begins with. */
    public static String root(String path) {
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
    public static String fill(String text, UnaryOperator<String> byPath) {
        return REFERENCE
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        isHostSecret(found.group(1)) ? found.group() : byPath.apply(found.group(1))));
    }

    /** The names that {@link #fillReads} would fill in. */
    static List<String> reads(String text) {
        return REFERENCE
                .matcher(text)
                .results()
                .map(found -> READ.matcher(found.group(1)))
                .filter(Matcher::matches)
                .map(read -> read.group(1))
                .toList();
    }

    /** For a plan, in which a value is {@code ${read:NAME}} or {@code ${NAME}}. Any other reference is left alone. */
    public static String fillReads(String text, UnaryOperator<String> byName) {
        String filled = REFERENCE.matcher(text).replaceAll(found -> {
            Matcher read = READ.matcher(found.group(1));
            return Matcher.quoteReplacement(read.matches() ? byName.apply(read.group(1)) : found.group());
        });
        if (openings(filled) > openings(text) - reads(text).size()) {
            throw new IllegalArgumentException(
                    "A value that was read forms a reference with the text beside it, so it is not passed on.");
        }
        return filled;
    }

    private static int openings(String text) {
        return text.split("\\$\\{", -1).length - 1;
    }

    /** An id lasts only for its session, and a plan or flow is run in another. */
    static void requireLabels(String... targets) {
        if (Stream.of(targets).map(String::strip).anyMatch(Instruction::isId)) {
            throw new IllegalArgumentException("An id from an outline does not last. Give the control's label.");
        }
    }

    /** An app could show a reference to have a secret typed elsewhere, and a mask is not the value. */
    static String safeToPassOn(String value, String calledBy) {
        if (value.contains("${") || value.contains("[secret:")) {
            throw new IllegalArgumentException(
                    calledBy + " holds a secret, or looks like a reference, so it is not passed on.");
        }
        return value;
    }

    /** For a sentence: each value stands inside quotes that it cannot close, so that it is no instruction. */
    public static String fillQuoted(String text, UnaryOperator<String> byPath) {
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

    public static String quoted(String value) {
        return '"'
                + Require.atMost(Text.plain(value), MAX_QUOTED, "A value in a sentence")
                        .replaceAll("[\"“”]", "'")
                + '"';
    }
}
