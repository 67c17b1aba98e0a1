package io.github.jevcua.language.internal.criteria;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.values.Quantity;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How one date, number or price must stand to another. */
public enum Order {
    LESS,
    AT_MOST,
    MORE,
    AT_LEAST;

    public Words wordings() {
        return words("order." + name().toLowerCase(Locale.ROOT));
    }

    /** The one with the longest wording that starts the phrase. */
    public static Optional<Order> starting(Phrase phrase) {
        return Stream.of(values())
                .filter(order -> phrase.startsWith(order.wordings()))
                .max(Comparator.comparingInt(order -> order.wordings().lengthAt(phrase, 0)));
    }

    public Order negated() {
        return switch (this) {
            case LESS -> AT_LEAST;
            case AT_MOST -> MORE;
            case MORE -> AT_MOST;
            case AT_LEAST -> LESS;
        };
    }

    /** @throws IllegalArgumentException if the two cannot be compared */
    public boolean holds(Quantity value, Quantity bound) {
        int sign = value.compareWith(bound);
        return switch (this) {
            case LESS -> sign < 0;
            case AT_MOST -> sign <= 0;
            case MORE -> sign > 0;
            case AT_LEAST -> sign >= 0;
        };
    }
}
