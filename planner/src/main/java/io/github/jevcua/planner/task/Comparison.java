package io.github.jevcua.planner.task;

import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.values.Notation;
import io.github.jevcua.language.internal.values.Quantity;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A condition about a variable, such as {@code ${fare} is under 200}. It is judged in code, and no model is asked. */
record Comparison(String left, String operator, String right) {
    private static final String LESS = "under|below|before|(?:less|fewer|lower|smaller|cheaper|earlier|shorter) than";
    private static final String MORE = "over|above|after|(?:more|greater|higher|larger|later|longer) than";
    private static final Map<String, IntPredicate> ORDERS = new LinkedHashMap<>();

    static {
        ORDERS.put(
                "<=|≤|is (?:at most|on or before|not? (?:" + MORE + ")|(?:" + LESS + ") or equal to)|does not exceed",
                order -> order <= 0);
        ORDERS.put(
                ">=|≥|is (?:at least|on or after|not? (?:" + LESS + ")|(?:" + MORE + ") or equal to)",
                order -> order >= 0);
        ORDERS.put("<|is (?:" + LESS + ")", order -> order < 0);
        ORDERS.put(">|is (?:" + MORE + ")|exceeds", order -> order > 0);
    }

    private static final String DIFFERS = "!=|≠|does not equal|is not equal to|is not";
    private static final Pattern FORM = Pattern.compile("(?is)(\\$\\{[^{}]*})\\s*(" + String.join("|", ORDERS.keySet())
            + "|" + DIFFERS + "|does not contain|contains|==?|equals|is equal to|is)(?:(?<!\\p{L})|\\s)\\s*(.+?)\\.?");

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"|'[^']*'|\\$\\{[^{}]*}");
    private static final Pattern JOINED = Pattern.compile("(?i)\\s(?:and|or)\\s|&&|\\|\\|");

    /** Empty for a statement about the screen, as "${name} is in the list" is.
     *
     * @throws IllegalArgumentException if it joins several comparisons
     */
    static Optional<Comparison> parse(String condition) {
        Matcher form = FORM.matcher(condition.strip());
        if (!form.matches()) {
            return Optional.empty();
        }
        String operator = form.group(2).toLowerCase(Locale.ROOT);
        String right = form.group(3);
        String unquoted = QUOTED.matcher(right).replaceAll("0");
        String[] joined = JOINED.split(unquoted, 2);
        if (joined.length > 1
                && (!operator.matches("is|is not")
                        || joined[0].matches("(?i)empty|between .*")
                        || Quantity.is(joined[0]))) {
            throw new IllegalArgumentException(
                    "A condition makes one comparison. Nest an if for each, or put a text with \"and\" or \"or\" in quotes.");
        }
        boolean isValue = right.matches("(?is)empty|\\$\\{[^{}]*}|\".*\"|'.*'") || Quantity.is(right);
        return isValue || !operator.matches("is|is not")
                ? Optional.of(new Comparison(form.group(1), operator, right))
                : Optional.empty();
    }

    /** @throws IllegalArgumentException if the two cannot be compared */
    boolean holds(UnaryOperator<String> byPath) {
        String one = Template.fill(left, byPath);
        String other = right.equalsIgnoreCase("empty")
                ? ""
                : Template.fill(right.replaceFirst("(?s)^([\"'])(.*)\\1$", "$2"), byPath);
        for (Map.Entry<String, IntPredicate> order : ORDERS.entrySet()) {
            if (operator.matches(order.getKey())) {
                return order.getValue()
                        .test(Quantity.only(one, Notation.ENGLISH).compareWith(Quantity.only(other, Notation.ENGLISH)));
            }
        }
        if (operator.contains("contain")) {
            return Text.fold(one).contains(Text.fold(other)) == operator.equals("contains");
        }
        boolean same = Text.fold(one).equals(Text.fold(other))
                || (isMeasured(one)
                        && isMeasured(other)
                        && Quantity.only(one, Notation.ENGLISH).compareWith(Quantity.only(other, Notation.ENGLISH))
                                == 0);
        return same != operator.matches(DIFFERS);
    }

    /** "Total: €89.00" equals 89, and "Gate A7" does not equal 7. */
    private static boolean isMeasured(String text) {
        return Quantity.is(text)
                || Quantity.in(text, Quantity.Kind.PRICE, Notation.ENGLISH).size() == 1;
    }
}
