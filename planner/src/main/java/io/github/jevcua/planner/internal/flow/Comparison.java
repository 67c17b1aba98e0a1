package io.github.jevcua.planner.internal.flow;

import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.criteria.Order;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.values.Notation;
import io.github.jevcua.language.internal.values.Quantity;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A condition about a variable, such as {@code ${fare} is under 200}. It is judged in code, and no model is asked.
 *
 * @param order null unless the test is {@link Test#ORDER}
 */
public record Comparison(String left, Test test, @Nullable Order order, boolean negated, String right) {
    enum Test {
        ORDER,
        EQUALS,
        CONTAINS
    }

    private static final String ORDERS = Stream.of(Order.values())
            .flatMap(order -> order.wordings().wordings().stream())
            .sorted(Comparator.comparingInt(String::length).reversed())
            .map(Pattern::quote)
            .collect(Collectors.joining("|"));
    private static final Pattern FORM = Pattern.compile("(?is)(?<left>\\$\\{[^{}]*})\\s*(?<verb>"
            + "(?:is not? |does not |is )?(?<order>" + ORDERS + ")(?<orEqual> or equal to)?"
            + "|!=|≠|does not equal|is not equal to|is not|does not contain|contains|==?|equals|is equal to|is)"
            + "(?:(?<!\\p{L})|\\s)\\s*(?<right>.+?)\\.?");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"|'[^']*'|\\$\\{[^{}]*}");
    private static final Pattern JOINED = Pattern.compile("(?i)\\s(?:and|or)\\s|&&|\\|\\|");

    /**
     * Empty for a statement about the screen, as "${name} is in the list" is.
     *
     * @throws IllegalArgumentException if it joins several comparisons
     */
    public static Optional<Comparison> parse(String condition) {
        Matcher form = FORM.matcher(condition.strip());
        if (!form.matches()) {
            return Optional.empty();
        }
        String verb = form.group("verb").toLowerCase(Locale.ROOT);
        String right = form.group("right");
        boolean mayBeOfTheScreen = verb.matches("is|is not");
        String[] joined = JOINED.split(QUOTED.matcher(right).replaceAll("0"), 2);
        if (joined.length > 1
                && (!mayBeOfTheScreen || joined[0].matches("(?i)empty|between .*") || Quantity.is(joined[0]))) {
            throw new IllegalArgumentException(
                    "A condition makes one comparison. Nest an if for each, or put a text with \"and\" or \"or\" in quotes.");
        }
        if (mayBeOfTheScreen && !right.matches("(?is)empty|\\$\\{[^{}]*}|\".*\"|'.*'") && !Quantity.is(right)) {
            return Optional.empty();
        }
        Order order = Optional.ofNullable(form.group("order"))
                .flatMap(words -> Order.starting(Lexer.read(words)))
                .map(strict ->
                        form.group("orEqual") == null ? strict : strict == Order.LESS ? Order.AT_MOST : Order.AT_LEAST)
                .orElse(null);
        return Optional.of(new Comparison(
                form.group("left"),
                order != null ? Test.ORDER : verb.contains("contain") ? Test.CONTAINS : Test.EQUALS,
                order,
                verb.matches("!=|≠|(?:is|does) not?\\b.*"),
                right));
    }

    /**
     * @param notationOf how the variable at a path is written
     * @throws AmbiguousValueException if one of the two can be read in two ways
     * @throws IllegalArgumentException if they cannot be compared
     */
    public boolean holds(UnaryOperator<String> byPath, Function<String, Notation> notationOf) {
        Side one = Side.of(left, byPath, notationOf);
        Side other = Side.of(
                right.equalsIgnoreCase("empty") ? "" : right.replaceFirst("(?s)^([\"'])(.*)\\1$", "$2"),
                byPath,
                notationOf);
        return negated
                != switch (test) {
                    case ORDER -> Objects.requireNonNull(order).holds(one.quantity(), other.quantity());
                    case CONTAINS -> Text.fold(one.text).contains(Text.fold(other.text));
                    case EQUALS ->
                        Text.fold(one.text).equals(Text.fold(other.text))
                                || (one.isMeasured()
                                        && other.isMeasured()
                                        && one.quantity().compareWith(other.quantity()) == 0);
                };
    }

    private record Side(String text, Notation notation) {
        static Side of(String template, UnaryOperator<String> byPath, Function<String, Notation> notationOf) {
            return new Side(
                    Template.fill(template, byPath),
                    Template.paths(template).stream()
                            .findFirst()
                            .map(notationOf)
                            .orElse(Notation.ENGLISH));
        }

        Quantity quantity() {
            return Quantity.only(text, notation);
        }

        /** "Total: €89.00" equals 89, and "Gate A7" does not equal 7. */
        boolean isMeasured() {
            return Quantity.is(text)
                    || Quantity.in(text, Quantity.Kind.PRICE, notation).size() == 1;
        }
    }
}
