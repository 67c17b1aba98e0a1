package io.github.jevcua.language.internal.criteria;

import static io.github.jevcua.language.internal.criteria.Condition.readings;
import static io.github.jevcua.language.internal.criteria.StatementCompiler.COPULA;
import static io.github.jevcua.language.internal.criteria.StatementCompiler.NEGATION;
import static io.github.jevcua.language.internal.criteria.StatementCompiler.PREDICATES;
import static io.github.jevcua.language.internal.criteria.StatementCompiler.RELATIONS;
import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.language.internal.criteria.Condition.Stated;
import io.github.jevcua.language.internal.criteria.Condition.Supporting;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.values.Quantity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Splits a criterion into its statements. Every word is accounted for, or the condition stays unknown. */
public final class CriterionCompiler {
    private static final Words JOINERS = words("criterion.joiner").and(Words.of(",", ".", ";"));
    private static final Words OR = Words.of("or");
    // No snapshot holds a colour.
    private static final Words COLOURS = Words.of("in red", "in green", "in blue");
    private static final Words REPORTING =
            Words.of("confirms", "confirming", "indicates", "says that", "says the", "saying that", "saying the");
    private static final Pattern ARITHMETIC = Pattern.compile("[\\d\\s.]+[-+*/×÷x][-+*/×÷x\\d\\s.=]+|\\*|e\\.g.*"
            + "|(the )?(sum|product|result|difference|quotient) of [\\d.]+ ?(and|[-+*/×÷x]) ?[\\d.]+");
    private static final int MAX_WORDS = 60;

    private final Inputs inputs;
    private final Collection<String> values;
    private final StatementCompiler statements;

    public CriterionCompiler(Inputs inputs) {
        this.inputs = inputs;
        this.values = inputs.values();
        this.statements = new StatementCompiler(this.inputs);
    }

    public Condition compile(String criterion) {
        return compile(Lexer.read(criterion, values));
    }

    public Condition compile(Phrase criterion) {
        Phrase phrase = withoutFraming(criterion);
        if (phrase.isEmpty() || phrase.size() > MAX_WORDS || phrase.has(COLOURS)) {
            return stated(phrase, Condition.Readings.UNREADABLE);
        }
        Condition exact = compound(phrase);
        Condition loose = new Stated(Assertion.of(phrase, inputs), new Condition.Describes(phrase), false);
        // "The page confirms the order is placed" quotes nothing, so a text that is not just "placed" is no refutation.
        boolean isReported = phrase.has(REPORTING) && !phrase.has(Token.Kind.LITERAL);
        List<Condition> all = new ArrayList<>(
                List.of(isReported ? readings(new Supporting(exact), loose, exact) : readings(exact, loose)));
        phrase.tokens().stream()
                .filter(token -> !onlyRestates(token, phrase))
                .forEach(token -> all.add(remark(Lexer.read(token.gloss()))));
        return all.size() == 1 ? all.get(0) : new Condition.All(all);
    }

    private static Phrase withoutFraming(Phrase criterion) {
        Phrase phrase = criterion
                .withoutEnding(Words.of("."))
                .withoutEnding(Words.of("below the form", "above the form", "under the form"))
                .withoutLeading(Verb.VERIFY.wordings().and(Verb.ENSURE.wordings()));
        if (phrase.startsWith(words("condition.timing"))) {
            phrase = phrase.cut(Words.of(",")).map(Phrase.Cut::after).orElse(phrase);
        }
        phrase = phrase.cut(words("criterion.tail"))
                .filter(cut ->
                        !cut.before().isEmpty() && !Quantity.is(cut.after().text()))
                .map(cut -> cut.before()
                        .plus(cut.after()
                                .cut(Words.of("and", "but"))
                                .filter(more -> more.after().has(PREDICATES))
                                .map(Phrase.Cut::rest)
                                .orElse(Phrase.EMPTY)))
                .orElse(phrase);
        // "Shows the sum, which is 13" is "shows 13".
        return phrase.cut(Words.of(", which is", ", namely"))
                .flatMap(cut -> predicate(cut.before())
                        .map(verb -> verb.before().plus(verb.at()).plus(cut.after())))
                .orElse(phrase);
    }

    private boolean onlyRestates(Token token, Phrase criterion) {
        Phrase remark = Lexer.read(token.gloss());
        return remark.isEmpty()
                || ARITHMETIC.matcher(token.gloss()).matches()
                || inputs.named(remark).isPresent()
                || (remark.is(StatementCompiler.STATES)
                        && criterion.has(StatementCompiler.STATES)
                        && !remark.is(words("state.saved")));
    }

    /** A parenthesis that is more than another name has to hold as well, or be on the screen as it is. */
    private Condition remark(Phrase remark) {
        return stated(
                remark,
                readings(
                        new Supporting(new Condition.Mentions(remark.text())),
                        statements.compile(remark),
                        statements.compile(Lexer.read("the document is").plus(remark))));
    }

    private Condition compound(Phrase phrase) {
        Condition readings = statements.compile(phrase);
        Condition whole = new Stated(Assertion.of(phrase, inputs), readings, false);
        if (phrase.has(JOINERS)) {
            return readings(new Supporting(whole), new Condition.All(parts(phrase, JOINERS)), whole);
        }
        if (!phrase.has(OR) || phrase.has(Words.of("or equal to", "on or"))) {
            return stated(phrase, readings);
        }
        // "Shows neither A nor B" is put as "does not show A or B".
        List<Condition> options = parts(phrase, OR);
        return readings(
                new Supporting(whole),
                phrase.has(NEGATION) ? new Condition.All(options) : new Condition.AnyOf(options));
    }

    /** A part with no subject takes that of the one before; one with no predicate, that of its neighbours. */
    private List<Condition> parts(Phrase phrase, Words joiners) {
        List<Phrase> parts = split(phrase, joiners);
        List<Condition> conditions = new ArrayList<>();
        Optional<Phrase.Cut> earlier = Optional.empty();
        for (int index = 0; index < parts.size(); index++) {
            Phrase part = parts.get(index);
            Optional<Phrase.Cut> own = predicate(part);
            List<Phrase> completed = earlier.isPresent()
                    ? continuing(earlier.get(), part)
                    : parts.subList(own.isPresent() ? parts.size() : index + 1, parts.size()).stream()
                            .flatMap(later -> predicate(later).stream())
                            .limit(1)
                            .map(later -> part.plus(later.rest()))
                            .toList();
            boolean lacksSubject =
                    part.startsWith(COPULA.and(RELATIONS)) && !part.get(0).isCapitalised();
            boolean standsAlone = own.isPresent() && !part.startsWith(PREDICATES);
            // A lone quotation belongs to the verb before it, which may be a denial.
            Stream<Phrase> ways = lacksSubject || (part.size() == 1 && !completed.isEmpty())
                    ? completed.stream()
                    : Stream.concat(Stream.of(part), completed.stream());
            conditions.add(stated(
                    standsAlone || completed.isEmpty() ? part : completed.get(0),
                    new Condition.Readings(ways.map(statements::compile).toList())));
            earlier = standsAlone ? own : earlier;
        }
        return conditions;
    }

    private static List<Phrase> split(Phrase phrase, Words joiners) {
        List<Phrase> parts = new ArrayList<>();
        Phrase rest = phrase;
        Phrase carried = Phrase.EMPTY;
        for (Optional<Phrase.Cut> cut = rest.cut(joiners); cut.isPresent(); cut = rest.cut(joiners)) {
            if (isInsideRelation(cut.get())) {
                carried = carried.plus(rest.upTo(cut.get().before().size() + 1));
            } else {
                parts.add(carried.plus(cut.get().before()));
                carried = cut.get().at().word(0).equals("without") ? Lexer.read("no") : Phrase.EMPTY;
            }
            rest = cut.get().after();
        }
        parts.add(carried.plus(rest));
        parts.removeIf(Phrase::isEmpty);
        return parts;
    }

    private static boolean isInsideRelation(Phrase.Cut cut) {
        return cut.at().word(0).equals("with")
                && !cut.before().isEmpty()
                && cut.before().last().word().matches("(start|begin|end)s?|filled|in");
    }

    private static List<Phrase> continuing(Phrase.Cut earlier, Phrase part) {
        Phrase subject = earlier.before();
        if (part.startsWith(Words.of("no", "not"))
                && !part.withoutLeading(NEGATION).startsWith(PREDICATES)) {
            return List.of(subject.plus(Lexer.read("does not contain")).plus(part.from(1)));
        }
        if (part.startsWith(PREDICATES)) {
            return List.of(subject.plus(part), subject.plus(Lexer.read("is")).plus(part));
        }
        Phrase object = earlier.rest().withoutLeading(COPULA.and(NEGATION).and(RELATIONS));
        Phrase verb = earlier.rest().upTo(earlier.rest().size() - object.size());
        return object.isEmpty() ? List.of() : List.of(subject.plus(verb).plus(part));
    }

    private static Optional<Phrase.Cut> predicate(Phrase phrase) {
        return phrase.cuts(COPULA.and(NEGATION).and(RELATIONS).and(words("state.gone"))).stream()
                .filter(cut -> !cut.before().without(words("article")).isEmpty()
                        && !cut.at().get(0).isCapitalised())
                .filter(cut -> !cut.after().startsWith(COPULA.and(RELATIONS))
                        || !cut.at().is(words("subject.output")))
                .findFirst();
    }

    private Condition stated(Phrase phrase, Condition readings) {
        return new Stated(Assertion.of(phrase, inputs), readings, true);
    }
}
