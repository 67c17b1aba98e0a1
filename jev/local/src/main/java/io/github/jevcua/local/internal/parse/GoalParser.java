package io.github.jevcua.local.internal.parse;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.values.Numbers;
import io.github.jevcua.local.internal.parse.Fragment.Tie;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Splits a goal into clauses. Words that it cannot place hand the goal back before anything is done. */
public final class GoalParser {
    private static final int MAX_CLAUSE = 60;
    private static final int MAX_CLAUSES = 200;
    private static final Words CONDITIONS = words("condition");
    private static final Words UNSUPPORTED = words("condition.unsupported").and(words("condition.timing"));
    private static final Words SCOPE_STARTS = Words.of("in", "on", "under", "within", "inside", "from", "for", "using");
    private static final Words CLAUSE_STARTS = Verb.ALL.and(SCOPE_STARTS).and(CONDITIONS);

    private final List<Clause> clauses = new ArrayList<>();
    private final BackReferences references = new BackReferences();
    private Phrase scope = Phrase.EMPTY;
    private Phrase condition = Phrase.EMPTY;

    /** The clause before, in this sentence. */
    private @Nullable Clause previous;

    /** Where the clauses begin that share one verb. */
    private int listStart;

    private GoalParser() {}

    /** @throws Abstention if a clause fits no rule of the grammar */
    public static List<Clause> parse(Phrase goal, Predicate<String> isInLabel) {
        GoalParser parser = new GoalParser();
        goal.split(Token.Kind.FULL_STOP).forEach(sentence -> parser.readSentence(Fragment.split(sentence, isInLabel)));
        for (Clause clause : parser.clauses) {
            if (clause.verb().acts()
                    && Grammar.meanings(clause).isEmpty()
                    && !isInLabel.test(clause.whole().text())) {
                throw notUnderstood(clause.whole());
            }
        }
        return parser.clauses;
    }

    public static Abstention notUnderstood(Phrase words) {
        return new Abstention(
                ReasonCode.NO_MATCH,
                "I do not understand " + Text.quote(words.text()) + ". Give steps, each with a verb such as click, set,"
                        + " check or choose, and the control's label as its target.");
    }

    private void readSentence(List<Fragment> fragments) {
        scope = Phrase.EMPTY;
        condition = Phrase.EMPTY;
        previous = null;
        if (clauses.size() + fragments.size() > MAX_CLAUSES
                || fragments.stream().anyMatch(part -> part.words().size() > MAX_CLAUSE)) {
            throw new Abstention(
                    ReasonCode.NO_MATCH,
                    "A goal may have " + MAX_CLAUSES + " clauses of " + MAX_CLAUSE + " words each. Give steps.");
        }
        for (int index = 0; index < fragments.size(); index++) {
            read(fragments.get(index), index + 1 < fragments.size() ? fragments.get(index + 1) : null);
        }
    }

    private void read(Fragment fragment, @Nullable Fragment next) {
        Phrase opened = fragment.words().withoutLeading(words("opener"));
        // "Next" and "first" open a clause only if one follows: else they are labels.
        Phrase words = opened.startsWith(CLAUSE_STARTS) && opened.size() > 1 ? opened : fragment.words();
        if (asksNothing(words)) {
            return;
        }
        if (next != null && next.tie() == Tie.DETAIL) {
            requirePurpose(words, next.words());
            references.notePurpose(words);
        } else if (words.startsWith(CONDITIONS) && next != null) {
            condition = words.withoutLeading(CONDITIONS);
        } else if (words.startsWith(SCOPE_STARTS)) {
            readScope(words, fragment.tie(), next != null);
        } else {
            readClause(words, fragment.tie());
        }
    }

    private boolean asksNothing(Phrase words) {
        return (previous == null
                        ? words.withoutLeading(words("opener")).isEmpty() || onlyDescribes(words)
                        : words.is(words("aside")) && !words.get(0).isCapitalised())
                || words.startsWith(words("purpose"));
    }

    /** "It opens in a new tab". A sentence with a name, a denial or a duty in it may be meant as an instruction. */
    private static boolean onlyDescribes(Phrase words) {
        boolean mayInstruct = !PlainDescriptions.names(words.from(1)).isEmpty()
                || words.has(words("negation").and(words("hedge.future")).and(words("hedge.condition")));
        return !mayInstruct
                && words.cuts(words("describes").and(words("effect"))).stream()
                        .anyMatch(cut -> cut.before().is(words("pronoun"))
                                ? cut.at().is(words("effect"))
                                : cut.before().startsWith(words("article"))
                                        && cut.before().endsWith(words("surface")));
    }

    /** Words before "by" or a colon are passed over only where steps follow that say how they are done. */
    private static void requirePurpose(Phrase words, Phrase steps) {
        boolean isMeans = !Verb.withPlainVerb(steps).equals(steps);
        boolean isHeading = steps.startsWith(Verb.ALL)
                && steps.size() > 1
                && List.of(Verb.COMMAND, Verb.COMPUTE, Verb.ADD)
                        .contains(Verb.starting(words).orElse(Verb.PRESS));
        if (!(isMeans || isHeading)
                || words.startsWith(SCOPE_STARTS)
                || words.has(CONDITIONS.and(UNSUPPORTED).and(Verb.FORBID.wordings()))) {
            throw notUnderstood(words.plus(steps));
        }
    }

    /** "In the Format menu, choose Bold", with or without the comma. */
    private void readScope(Phrase words, Tie tie, boolean goesOn) {
        Optional<Phrase.Cut> verb = words.cuts(Verb.ALL).stream()
                .filter(cut -> cut.before().size() > 1 && !cut.after().isEmpty())
                .filter(cut -> !cut.at().get(0).isCapitalised() && !cut.before().endsWith(words("article")))
                .filter(cut ->
                        !cut.at().is(words("container").and(words("place")).and(Kind.FIELD.nouns())))
                .findFirst();
        if (verb.isEmpty() && !goesOn) {
            throw notUnderstood(words);
        }
        Phrase place = references.inPlace(verb.map(Phrase.Cut::before).orElse(words));
        // The capital that starts a sentence does not make a label of "In".
        scope = new Phrase(List.of(place.get(0).reworded(place.word(0)))).plus(place.from(1));
        verb.ifPresent(cut -> readClause(cut.rest(), tie));
    }

    private void readClause(Phrase source, Tie tie) {
        Phrase words = (source.get(0).isCapitalised() && previous != null ? source : Verb.withPlainVerb(source))
                .before(words("purpose"));
        Optional<Phrase.Cut> conditional =
                words.cut(CONDITIONS).filter(cut -> !source.startsWith(Verb.VERIFY.wordings()));
        Phrase when = conditional.map(Phrase.Cut::after).orElse(condition);
        words = conditional.map(Phrase.Cut::before).orElse(words);
        if (words.isEmpty()
                || (words.startsWith(UNSUPPORTED) && !words.get(0).isCapitalised())
                || (conditional.isPresent() && !condition.isEmpty())) {
            throw notUnderstood(source);
        }
        // "File > Save As" needs no verb.
        if (words.has(Token.Kind.ARROW)
                && (!words.startsWith(Verb.ALL) || words.word(1).equals(">"))
                && (previous == null || !previous.points())) {
            words = Lexer.read("click").plus(words);
        }
        Optional<Verb> verb = verbOf(words);
        int end = source.tokens().stream().mapToInt(Token::position).max().orElse(0) + 1;
        int start = source.get(0).position();
        if (previous != null && (verb.isEmpty() || isLabel(words, tie))) {
            carryOn(previous, new Clause(previous.verb(), previous.said(), words, scope, when, start, end), tie);
        } else {
            int length = Verb.ALL.lengthAt(words, 0);
            listStart = clauses.size();
            add(new Clause(
                    verb.orElseThrow(() -> notUnderstood(source)),
                    words.upTo(length),
                    words.from(length),
                    scope,
                    when,
                    start,
                    end));
        }
    }

    /** "Check it is on" and "confirm the total is 5" tick and confirm nothing. */
    private static Optional<Verb> verbOf(Phrase words) {
        return words.startsWith(Words.of("check", "confirm"))
                        && words.has(Words.of("is", "are", "was", "shows", "appears"))
                ? Optional.of(Verb.VERIFY)
                : Verb.starting(words);
    }

    /** In "tick Bold and Show grid", the capital letter shows that Show starts a label. */
    private static boolean isLabel(Phrase words, Tie tie) {
        return tie == Tie.LIST
                && words.get(0).isCapitalised()
                && !words.startsWith(Verb.PRESS.wordings())
                && !words.withoutLeading(Verb.ALL).startsWith(words("article"))
                && !(words.size() > 1 && words.get(1).isLiteral());
    }

    /** Adds a clause that has no verb of its own. */
    private void carryOn(Clause last, Clause clause, Tie tie) {
        Phrase words = clause.object();
        if (tie == Tie.THEN && !last.verb().acts()) {
            throw notUnderstood(words);
        }
        if ((last.verb() == Verb.COMMAND && last.object().has(Words.of("with", "using")))
                || (last.verb() == Verb.ADD && Numbers.isNumber(last.object().text()))) {
            // "Log in with the username and password" is one step.
            clauses.remove(clauses.size() - 1);
            Phrase both = last.object().plus(Lexer.read("and")).plus(words);
            add(new Clause(last.verb(), last.said(), both, scope, last.condition(), last.start(), clause.end()));
            return;
        }
        // In "tick Bold and Italic in the Format menu", the menu holds both. In "Bold and Italic are on", both are.
        Optional<Phrase> place = words.cut(words("locative"))
                .filter(cut ->
                        clause.points() && cut.after().has(words("container").and(Kind.COMBO.nouns())))
                .map(Phrase.Cut::rest);
        Optional<Phrase> state = words.cut(Words.of("are")).map(Phrase.Cut::rest);
        for (int index = listStart; index < clauses.size() && tie == Tie.LIST; index++) {
            Clause earlier = clauses.get(index);
            Phrase shared = place.filter(any ->
                            earlier.scope().isEmpty() && !earlier.object().has(words("locative")))
                    .or(() -> state.filter(any -> !earlier.object().has(words("copula"))))
                    .orElse(Phrase.EMPTY);
            clauses.set(index, earlier.with(earlier.object().plus(shared), earlier.scope()));
        }
        add(clause.with(withSharedHead(last.object(), words), scope));
    }

    /** In "the boxes in the rows of Ann and Bob", Bob stands where Ann did. */
    private static Phrase withSharedHead(Phrase earlier, Phrase name) {
        return earlier.cuts(Words.of("of", "for", "next to")).stream()
                .reduce((first, last) -> last)
                .filter(cut -> cut.before().has(words("plural"))
                        && PlainDescriptions.names(name).equals(name))
                .map(cut -> cut.before().plus(cut.at()).plus(name))
                .orElse(name);
    }

    private void add(Clause clause) {
        Phrase object = clause.object();
        if (object.size() > 1 && !object.last().isCapitalised()) {
            object = object.withoutEnding(words("aside"));
        }
        boolean isTimed = object.cuts(UNSUPPORTED).stream()
                .anyMatch(cut -> !cut.at().get(0).isCapitalised()
                        && !(clause.verb() == Verb.PRESS
                                && cut.at().word(0).equals("until")
                                && Lexer.read(cut.before().text()).has(words("repeatable"))));
        // "What is 6 times 7?" asks for more than a look.
        boolean isSum = clause.verb() == Verb.READ && Numbers.in(object.text()).size() > 1;
        // In "use the calendar to choose a day", what follows "to" is the step itself.
        boolean isMeans = clause.said().word(0).equals("use") && object.has(Words.of("to"));
        if ((clause.verb().acts() && isTimed) || isSum || isMeans) {
            throw notUnderstood(clause.whole());
        }
        if (clause.verb().acts()) {
            object = clause.points() ? references.inObject(object) : references.inPlace(object);
        }
        previous = clause.with(object, clause.scope());
        clauses.add(previous);
        references.note(previous);
    }
}
