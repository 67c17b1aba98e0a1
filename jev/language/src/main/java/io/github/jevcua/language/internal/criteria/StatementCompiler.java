package io.github.jevcua.language.internal.criteria;

import static io.github.jevcua.language.internal.criteria.Condition.Readings.UNREADABLE;
import static io.github.jevcua.language.internal.criteria.Condition.readings;
import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.language.internal.criteria.Condition.Anywhere;
import io.github.jevcua.language.internal.criteria.Condition.Supporting;
import io.github.jevcua.language.internal.criteria.Expected.Relation;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.values.Notation;
import io.github.jevcua.language.internal.values.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the subject and the predicate of one statement, in each way that its words allow. */
final class StatementCompiler {
    static final Words COPULA = words("copula");
    static final Words NEGATION = words("negation");
    static final Words STATES =
            Lexicon.family("state").values().stream().reduce(Words::and).orElseThrow();
    static final Words RELATIONS = Stream.of(Relation.values())
            .map(Relation::wordings)
            .reduce(Words::and)
            .orElseThrow();
    static final Words PREDICATES = COPULA.and(NEGATION).and(RELATIONS).and(STATES);

    private static final Words STARTS_PREDICATE =
            PREDICATES.and(Words.of(":", "<", "<=", ">", ">=", "≤", "≥", "exceeds"));
    private static final Words ALL_ENTERED = Stream.of(
                    "input.all", "input.filler", "article", "state.filled", "relation.shows", "relation.contains")
            .map(Lexicon::words)
            .reduce(Words.of("is", "are"), Words::and);
    private static final Words SURFACES = Words.of("page", "window", "screen", "app", "dialog", "form", "message");
    private static final Words IN = Words.of("in", "on");

    private final PredicateCompiler predicates;

    StatementCompiler(Inputs inputs) {
        predicates = new PredicateCompiler(inputs);
    }

    Condition compile(Phrase statement) {
        return compile(statement, true);
    }

    /** @param mayNest whether it may hold a statement itself, as "the page shows that Bold is on" does */
    private Condition compile(Phrase statement, boolean mayNest) {
        Phrase phrase = statement.withoutLeading(Words.of("there is", "there are", "both"));
        boolean none = phrase.startsWith(Words.of("no")) && phrase.size() > 1;
        phrase = none ? phrase.from(1) : phrase;
        if (phrase.has(words("input.all"))
                && !phrase.has(words("success"))
                && phrase.without(ALL_ENTERED).isEmpty()
                && !none) {
            return new Condition.AllEntered();
        }
        List<Condition> readings = new ArrayList<>();
        for (Phrase.Cut cut : phrase.cuts(STARTS_PREDICATE)) {
            if (!cut.before().without(words("article")).isEmpty()) {
                readings.add(predicated(cut.before(), cut.rest(), none, null, mayNest));
            }
        }
        boolean saysItIsThere = phrase.size() < statement.size()
                || (phrase.size() == 1 && phrase.get(0).isLiteral());
        Phrase.Cut placed = phrase.cut(IN).orElse(new Phrase.Cut(phrase, Phrase.EMPTY, Phrase.EMPTY));
        if (saysItIsThere && !placed.before().isEmpty()) {
            readings.add(predicates.presence(placed.before(), placed.rest(), !none));
        }
        readings.add(none ? UNREADABLE : PredicateCompiler.outcome(phrase));
        return new Condition.Readings(readings);
    }

    /** Takes one verb or denial off the predicate, until a state, a comparison or a value is left. */
    private Condition predicated(
            Phrase subject, Phrase rest, boolean negated, @Nullable Relation relation, boolean mayNest) {
        Optional<Condition> comparison = comparison(subject, rest.withoutLeading(COPULA), negated);
        if (rest.isEmpty() || comparison.isPresent()) {
            return comparison.orElse(UNREADABLE);
        }
        if (rest.startsWith(Words.of("in")) && !rest.is(STATES) && relation == Relation.EQUALS) {
            return predicates.presence(subject, rest, !negated);
        }
        int length = STATES.lengthAt(rest, 0);
        Phrase place = rest.from(length).withoutEnding(Words.of("successfully", "now", "again", "anymore", "any more"));
        boolean isPlace =
                place.startsWith(words("locative").and(Words.of("as"))) && !place.startsWith(Words.of("with"));
        if (length == 0 || !(place.isEmpty() || isPlace)) {
            return asValue(subject, rest, negated, relation, mayNest);
        }
        Condition state = predicates.state(subject, rest.upTo(length), place, negated);
        if (PredicateCompiler.isUnsavedMark(rest)) {
            return readings(new Condition.MarksUnsaved(subject, !negated), state);
        }
        // "The status is Active", "the page shows Saved": a state word may also be the very text that is shown.
        boolean isCapitalised = rest.get(0).isCapitalised();
        if (negated || relation == null || (!isCapitalised && relation == Relation.EQUALS)) {
            return state;
        }
        Condition text = asValue(subject, rest, false, relation, mayNest);
        boolean mayBeState = !isCapitalised
                || relation == Relation.EQUALS
                || rest.is(words("state.on").and(words("state.off")));
        return mayBeState ? readings(state, text) : text;
    }

    private static Optional<Condition> comparison(Phrase subject, Phrase rest, boolean negated) {
        return Order.starting(rest).flatMap(order -> {
            String bound = rest.from(order.wordings().lengthAt(rest, 0)).text().replaceFirst(" ?%$", "");
            try {
                return Quantity.whole(bound, Notation.ENGLISH)
                        .map(quantity -> new Condition.Compares(subject, negated ? order.negated() : order, quantity));
            } catch (IllegalArgumentException noOneValue) {
                return Optional.of(UNREADABLE);
            }
        });
    }

    private Condition asValue(
            Phrase subject, Phrase rest, boolean negated, @Nullable Relation relation, boolean mayNest) {
        if (rest.startsWith(NEGATION) && rest.size() > 1 && !rest.get(0).isCapitalised()) {
            return predicated(subject, rest.from(NEGATION.lengthAt(rest, 0)), !negated, relation, mayNest);
        }
        int length = Math.max(
                RELATIONS.lengthAt(rest, 0), COPULA.and(Words.of(":", "to be")).lengthAt(rest, 0));
        if (length > 0
                && length < rest.size()
                && (relation == null || !rest.get(0).isCapitalised())) {
            Phrase verb = rest.upTo(length);
            Relation said = Stream.of(Relation.values())
                    .filter(each -> verb.is(each.wordings()))
                    .findFirst()
                    .orElse(Objects.requireNonNullElse(relation, Relation.EQUALS));
            return predicated(subject, rest.from(length), negated, said, mayNest);
        }
        Phrase value = rest.withoutEnding(words("state.selected").and(Words.of("now", "exactly")));
        return relation == null || value.isEmpty() ? UNREADABLE : valued(subject, relation, value, negated, mayNest);
    }

    private Condition valued(Phrase subject, Relation relation, Phrase value, boolean negated, boolean mayNest) {
        Condition direct = predicates.value(subject, relation, value, negated);
        List<Condition> readings = new ArrayList<>(List.of(new Supporting(direct)));
        boolean shows = !negated && relation == Relation.SHOWS;
        if (shows) {
            readings.add(attribute(subject, value));
        }
        // "The document contains X at the end", "the window shows 13 in the display".
        Phrase beforeEnd = value.withoutEnding(words("append"));
        if (beforeEnd.size() < value.size()) {
            readings.add(new Anywhere(subject, predicates.value(subject, Relation.ENDS, beforeEnd, negated)));
        } else {
            value.cut(IN)
                    .filter(cut -> !cut.before().isEmpty() && !cut.after().isEmpty())
                    .ifPresent(cut -> readings.add(
                            new Anywhere(subject, predicates.value(cut.after(), relation, cut.before(), negated))));
        }
        readings.add(direct);
        if (shows && value.size() == 1 && value.text().matches(".*\\S \\S.*")) {
            readings.add(new Condition.Says(subject, new Expected(value.text(), true)));
        }
        if (mayNest && !negated && subject.endsWith(SURFACES)) {
            readings.add(new Anywhere(
                    subject,
                    readings(
                            compile(value, false),
                            value.has(PREDICATES) ? UNREADABLE : predicates.presence(value, Phrase.EMPTY, true))));
        }
        return new Condition.Readings(readings);
    }

    /** "Order 17 has the status Paid" is "the status of order 17 is Paid". */
    private Condition attribute(Phrase owner, Phrase phrase) {
        int length = (int) phrase.tokens().stream()
                .takeWhile(token -> !PlainDescriptions.isName(token))
                .count();
        Phrase caption = phrase.upTo(length).withoutLeading(words("article")).withoutEnding(Words.of("of"));
        if (caption.isEmpty() || caption.size() > 2 || length == phrase.size()) {
            return UNREADABLE;
        }
        Phrase name = PlainDescriptions.names(owner.from(owner.startsWith(words("article")) ? 1 : 0));
        Phrase subject = caption.plus(Lexer.read("of")).plus(name.isEmpty() ? owner : name);
        return new Supporting(predicates.value(subject, Relation.EQUALS, phrase.from(length), false));
    }
}
