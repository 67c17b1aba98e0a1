package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.CookieNotice;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.parse.Clause;
import java.util.Optional;
import java.util.function.Predicate;

/** Answers a page's notice about cookies. */
final class CookieAnswer {
    private static final double BY_MEANING = 0.9;

    private final GoalOnScreen goal;
    private final TypedSteps steps;

    CookieAnswer(GoalOnScreen goal, TypedSteps steps) {
        this.goal = goal;
        this.steps = steps;
    }

    /** Empty if the clause is about something else, or names its button. */
    Optional<Move> asTold(Clause clause) {
        return isAboutCookies(clause) && clause.verb().acts() && clause.verb() != Verb.PRESS
                ? CookieNotice.on(goal.screen())
                        .flatMap(notice -> notice.answerTo(clause.whole()))
                        .map(this::click)
                : Optional.empty();
    }

    /** For a notice that is in the way. If the goal is silent, optional cookies are refused, and never accepted. */
    Optional<Move> clearAway() {
        Optional<Clause> said =
                goal.clauses().stream().filter(CookieAnswer::isAboutCookies).findFirst();
        boolean isRestricted = goal.situation().subtask().constraints().stream()
                .anyMatch(
                        constraint -> Lexer.read(constraint).has(words("cookie").and(Words.of("banner", "anything"))));
        return CookieNotice.on(goal.screen())
                .filter(notice -> !isRestricted && blocks(notice))
                .flatMap(notice -> said.isEmpty()
                        ? notice.refusal()
                        : said.filter(clause -> clause.verb().acts())
                                .flatMap(clause -> notice.answerTo(clause.whole())))
                .filter(button ->
                        goal.targets().noneMatch(target -> target.name().equals(button.name())))
                .map(this::click);
    }

    private static boolean isAboutCookies(Clause clause) {
        return CookieNotice.isMeant(clause.whole().plus(clause.scope()).plus(clause.condition()));
    }

    private boolean blocks(CookieNotice notice) {
        Predicate<Element> covered = element -> element.actions().isEmpty() && !element.is(State.DISABLED);
        return notice.text().is(State.MODAL)
                || !goal.screen()
                        .all(Kind.BUTTON.or(Kind.FIELD).or(Kind.LINK).and(covered))
                        .isEmpty();
    }

    private Move click(Element button) {
        return steps.click(Found.only(button, BY_MEANING));
    }
}
