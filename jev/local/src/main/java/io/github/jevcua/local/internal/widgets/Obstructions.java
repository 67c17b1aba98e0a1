package io.github.jevcua.local.internal.widgets;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.CookieNotice;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.Move;
import io.github.jevcua.local.internal.parse.Clause;
import java.util.Optional;

/** Clears what lies over a page when a step cannot be taken: a cookie notice, or a list that stayed open. */
public final class Obstructions {
    private final GoalOnScreen goal;
    private final Screen screen;

    public Obstructions(GoalOnScreen goal) {
        this.goal = goal;
        screen = goal.screen();
    }

    /** It is answered as the goal says. If the goal is silent, optional cookies are refused, and never accepted. */
    public Optional<Move> cookieNotice() {
        Optional<Clause> said = goal.clauses().stream()
                .filter(clause -> CookieNotice.isMeant(
                        clause.whole().plus(clause.condition()).plus(clause.scope())))
                .findFirst();
        boolean isRestricted = goal.situation().subtask().constraints().stream()
                .anyMatch(
                        constraint -> Lexer.read(constraint).has(words("cookie").and(Words.of("banner", "anything"))));
        return CookieNotice.on(screen)
                .filter(notice -> !isRestricted && blocks(notice))
                .flatMap(notice -> said.isEmpty()
                        ? notice.refusal()
                        : said.filter(clause -> clause.verb().acts())
                                .flatMap(clause -> notice.answerTo(clause.whole())))
                .filter(button -> goal.steps().stream().noneMatch(step -> Popup.isOn(step, button, screen)))
                .map(button -> Move.of(new Action.Click(button.id()), Found.only(button, 0.9)));
    }

    private boolean blocks(CookieNotice notice) {
        return notice.text().is(State.MODAL)
                || !screen.all(element ->
                                Kind.BUTTON.or(Kind.FIELD).or(Kind.LINK).test(element)
                                        && element.actions().isEmpty()
                                        && !element.is(State.DISABLED))
                        .isEmpty();
    }

    /** Its own button is tried before Escape, which may close a dialog around it too. */
    public Optional<Move> openList() {
        return Popup.latest(goal)
                .filter(popup -> !popup.options().isEmpty() && popup.covers(screen) && isUsed(popup))
                .flatMap(popup -> screen.snapshot()
                        .find(popup.opener().id())
                        .filter(opener -> opener.can(Operation.CLICK) && !Kind.FIELD.test(opener))
                        .map(opener -> Move.of(new Action.Click(opener.id()), Found.only(opener, 0.9)))
                        .or(() -> Optional.of(Move.of(new Action.Press(Chord.of(Key.ESCAPE))))
                                .filter(escape -> goal.lastAction()
                                        .filter(step -> step.action() instanceof Action.Press)
                                        .isEmpty())));
    }

    /** A list is in the way only once something was chosen in it, or typed. A dialog waits for its answer. */
    private boolean isUsed(Popup popup) {
        return goal.lastAction()
                        .filter(step ->
                                step.action() instanceof Action.Entry || !Popup.isOn(step, popup.opener(), screen))
                        .isPresent()
                && popup.parts().stream().noneMatch(part -> part.is(State.MODAL));
    }
}
