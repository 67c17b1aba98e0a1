package io.github.jevcua.local.internal.parse;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;
import static io.github.jevcua.local.internal.parse.Framing.CONDITIONS;
import static io.github.jevcua.local.internal.parse.Framing.OPENERS;
import static io.github.jevcua.local.internal.parse.Framing.SCOPE_STARTS;
import static io.github.jevcua.local.internal.parse.Framing.TO;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.local.internal.parse.Fragment.Tie;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Stage one: splits a goal into clauses. Words that it cannot place hand the goal back before anything is done. */
public final class GoalParser {
    private static final int MAX_CLAUSE = 60;
    private static final int MAX_CLAUSES = 200;

    private final List<Clause> clauses = new ArrayList<>();
    private Phrase scope = Phrase.EMPTY;
    private Phrase condition = Phrase.EMPTY;
    private @Nullable Clause previous;
    private int listStart;

    private GoalParser() {}

    /** @throws Unsure if a clause has no verb that the vocabulary knows */
    public static List<Clause> parse(Phrase goal, Predicate<String> isInLabel) {
        GoalParser parser = new GoalParser();
        for (Phrase sentence : goal.split(Token.Kind.FULL_STOP)) {
            parser.readSentence(sentence, isInLabel);
        }
        return parser.clauses;
    }

    private void readSentence(Phrase sentence, Predicate<String> isInLabel) {
        scope = Phrase.EMPTY;
        condition = Phrase.EMPTY;
        previous = null;
        List<Fragment> fragments = Fragment.split(sentence, isInLabel);
        if (clauses.size() + fragments.size() > MAX_CLAUSES
                || fragments.stream().anyMatch(part -> part.words().size() > MAX_CLAUSE)) {
            throw new Abstention(
                    ReasonCode.NO_MATCH,
                    "A goal may have " + MAX_CLAUSES + " steps of " + MAX_CLAUSE
                            + " words each. Split it, and put long texts in inputs.");
        }
        for (int index = 0; index < fragments.size(); index++) {
            Fragment fragment = fragments.get(index);
            Fragment next = index + 1 < fragments.size() ? fragments.get(index + 1) : null;
            Phrase words = Framing.withoutOpeners(fragment.words());
            boolean listFollows = next != null && next.tie() == Tie.DETAIL;
            if (asksNothing(words) || (previous != null && !listFollows && Framing.isVagueMeans(words))) {
                continue;
            }
            if (next == null && sentence.last().kind() == Token.Kind.COLON && Framing.isHeading(words, null)) {
                return;
            }
            if (next != null
                    && next.tie() == Tie.DETAIL
                    && (!Framing.isVagueMeans(next.words())
                            || (index + 2 < fragments.size()
                                    && fragments.get(index + 2).tie() == Tie.DETAIL))
                    && Framing.isHeading(words, next)) {
                continue;
            }
            Phrase object = words.withoutLeading(Verb.ALL).withoutLeading(words("article"));
            if (next != null && object.size() == 1 && object.is(words("contrast"))) {
                words = Framing.withSharedNoun(words, next.words());
            }
            read(fragment.tie(), words, next == null);
        }
    }

    private boolean asksNothing(Phrase words) {
        boolean mayBeLabel = previous != null && words.get(0).isCapitalised();
        return (words.is(words("aside")) && !mayBeLabel)
                || (previous == null && words.withoutLeading(OPENERS).isEmpty())
                || words.startsWith(words("purpose"))
                || (words.has(words("paging"))
                        && words.endsWith(words("if.needed"))
                        && !words.startsWith(Verb.LOCATE.wordings()))
                || (!clauses.isEmpty() && Framing.tellsAnEffect(words))
                || Framing.onlyCitesInputs(words);
    }

    private void read(Tie tie, Phrase fragment, boolean isLast) {
        Phrase words = fragment;
        if (tie != Tie.LIST) {
            listStart = clauses.size();
        }
        if (words.startsWith(words("condition.unsupported"))) {
            throw notUnderstood(words);
        }
        if (words.startsWith(CONDITIONS)) {
            if (isLast && previous != null) {
                makeConditional(words.withoutLeading(CONDITIONS));
            } else {
                condition = words.withoutLeading(CONDITIONS);
            }
            return;
        }
        if (words.startsWith(words("condition.timing"))) {
            words = words.withoutLeading(words("condition.timing"));
            if (!words.word(0).endsWith("ing")) {
                add(Verb.WAIT, Phrase.EMPTY, words, Phrase.EMPTY, fragment);
                return;
            }
        }
        if (words.startsWith(TO)
                && (previous != null || !isLast)
                && words.from(1).startsWith(Verb.ALL)) {
            return;
        }
        if (words.startsWith(SCOPE_STARTS) && readScope(words, tie, isLast)) {
            return;
        }
        readClause(tie, words);
    }

    /** "In the Format menu, choose Bold", with or without the comma. */
    private boolean readScope(Phrase words, Tie tie, boolean isLast) {
        for (Phrase.Cut cut : words.cuts(Verb.ALL)) {
            boolean endsScope = cut.before().size() > 1
                    && !cut.after().isEmpty()
                    && !cut.at().get(0).isCapitalised()
                    && !cut.before().from(cut.before().size() - 1).is(words("article"))
                    && !cut.at().is(words("container").and(words("place")).and(words("kind.field")));
            if (endsScope) {
                scope = cut.before();
                readClause(tie, cut.rest());
                return true;
            }
        }
        if (!isLast) {
            scope = words;
        } else if (previous != null) {
            clauses.set(clauses.size() - 1, previous.within(words));
        }
        return !isLast || previous != null;
    }

    private void readClause(Tie tie, Phrase fragment) {
        Phrase words = fragment.get(0).isCapitalised() && previous != null ? fragment : Verb.withPlainVerb(fragment);
        Phrase ownCondition = Phrase.EMPTY;
        words = words.cut(words("purpose")).map(Phrase.Cut::before).orElse(words);
        Optional<Phrase.Cut> conditional = words.cut(CONDITIONS);
        if (conditional.isPresent() && !words.startsWith(Verb.VERIFY.wordings())) {
            ownCondition = conditional.get().after();
            words = conditional.get().before();
        }
        if (words.word(0).equals("use")) {
            words = Framing.meansLast(words);
        }
        Optional<Verb> verb = Verb.starting(words);
        Optional<Phrase.Cut> obligation = words.cut(words("obligation"));
        if (obligation.isPresent()
                && verb.filter(Verb.ENSURE::equals).isEmpty()
                && !words.startsWith(Verb.VERIFY.wordings())
                && previous == null) {
            add(
                    clauses.isEmpty() ? Verb.ENSURE : Verb.VERIFY,
                    Phrase.EMPTY,
                    obligation
                            .get()
                            .before()
                            .plus(Lexer.read("is"))
                            .plus(obligation.get().after()),
                    ownCondition,
                    fragment);
            return;
        }
        // "Negate it with the +/- key": whatever the verb, the control is named.
        Optional<Phrase> means = words.cut(words("means"))
                .map(Phrase.Cut::after)
                .filter(control -> control.endsWith(Words.of("button", "key", "menu item", "link"))
                        || control.has(Token.Kind.ARROW));
        if (verb.isEmpty() && means.isPresent() && (previous == null || tie == Tie.THEN)) {
            add(Verb.PRESS, Phrase.EMPTY, means.get(), ownCondition, fragment);
            return;
        }
        if (previous == null && verb.isEmpty() && Framing.setsTheScene(words)) {
            add(Verb.WAIT, Phrase.EMPTY, words, ownCondition, fragment);
            return;
        }
        if (previous == null && verb.isEmpty() && ownCondition.isEmpty() && Framing.describesTheApp(words)) {
            return;
        }
        if (previous == null && verb.isEmpty() && words.has(Words.of("="))) {
            add(Verb.SET, Phrase.EMPTY, words, ownCondition, fragment);
            return;
        }
        if (previous != null
                && verb.isEmpty()
                && previous.verb() == Verb.COMMAND
                && previous.object().has(Words.of("with", "using"))) {
            Clause command = clauses.remove(clauses.size() - 1);
            add(
                    Verb.COMMAND,
                    command.said(),
                    command.object().plus(Lexer.read("and")).plus(words),
                    ownCondition,
                    command.whole().upTo(1).plus(fragment));
            return;
        }
        if (previous != null && (verb.isEmpty() || isLabel(words, tie))) {
            if (tie == Tie.THEN && previous.verb().prohibits()) {
                throw notUnderstood(words);
            }
            add(
                    previous.verb(),
                    Phrase.EMPTY,
                    tie == Tie.LIST ? Framing.withSharedHead(previous.object(), words) : words,
                    ownCondition,
                    fragment);
            shareScope(words);
            shareState(words);
            return;
        }
        Verb known = verb.orElseThrow(() -> notUnderstood(fragment));
        int length = known.wordings().lengthAt(words, 0);
        listStart = clauses.size();
        add(
                Framing.isOnlyLooking(words) ? Verb.VERIFY : known,
                words.upTo(length),
                words.from(length),
                ownCondition,
                fragment);
    }

    private void add(Verb verb, Phrase said, Phrase object, Phrase ownCondition, Phrase source) {
        Phrase bare = object;
        while (bare.size() > 1
                && bare.withoutEnding(words("aside")).size() < bare.size()
                && !bare.last().isCapitalised()) {
            bare = bare.withoutEnding(words("aside"));
        }
        if (verb.acts()
                && bare.cuts(words("condition.unsupported")).stream()
                        .anyMatch(cut -> verb != Verb.SCROLL
                                && !Clause.mayRepeat(verb, cut)
                                && cut.before().size() > 0
                                && cut.after().size() > 1)) {
            throw notUnderstood(source);
        }
        int end = source.tokens().stream().mapToInt(Token::position).max().orElse(0) + 1;
        Phrase when = ownCondition.isEmpty() ? condition : ownCondition;
        previous = new Clause(verb, said, bare, scope, when, source.get(0).position(), end);
        clauses.add(previous);
    }

    private void makeConditional(Phrase when) {
        Clause last = clauses.remove(clauses.size() - 1);
        clauses.add(new Clause(last.verb(), last.said(), last.object(), last.scope(), when, last.start(), last.end()));
    }

    /** In "tick Bold and Italic in the Format menu", the menu holds both. */
    private void shareScope(Phrase words) {
        words.cut(words("locative"))
                .filter(cut -> cut.after().has(words("container").and(words("kind.combo"))))
                .ifPresent(cut -> {
                    for (int index = listStart; index < clauses.size() - 1; index++) {
                        Clause earlier = clauses.get(index);
                        boolean picks = List.of(Verb.PRESS, Verb.CHOOSE, Verb.ON, Verb.OFF)
                                .contains(earlier.verb());
                        if (picks
                                && earlier.scope().isEmpty()
                                && !earlier.object().has(words("locative"))) {
                            clauses.set(index, earlier.within(cut.rest()));
                        }
                    }
                });
    }

    /** In "make sure Bold and Italic are on", both are. */
    private void shareState(Phrase words) {
        words.cut(Words.of("are")).ifPresent(cut -> {
            for (int index = listStart; index < clauses.size() - 1; index++) {
                Clause earlier = clauses.get(index);
                if (!earlier.object().has(words("copula"))) {
                    clauses.set(
                            index, earlier.with(earlier.verb(), earlier.object().plus(cut.rest())));
                }
            }
        });
    }

    /** In "tick Bold and Show grid", the capital letter shows that Show starts a label. */
    private boolean isLabel(Phrase words, Tie tie) {
        return previous != null
                && previous.verb() != Verb.WAIT
                && tie != Tie.DETAIL
                && words.get(0).isCapitalised()
                && !words.startsWith(Verb.PRESS.wordings())
                && !words.withoutLeading(Verb.ALL).startsWith(words("article"))
                && !(words.size() > 1 && words.get(1).isLiteral());
    }

    private static Abstention notUnderstood(Phrase words) {
        return new Abstention(
                ReasonCode.NO_MATCH,
                "I do not understand " + Text.quote(words.text())
                        + ". Give explicit steps in order, each with a verb such as press, choose, tick or type,"
                        + " and the control's label.");
    }
}
