package io.github.jevcua.local;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.CookieNotice;
import io.github.jevcua.language.internal.match.Finder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import java.util.Optional;

/** Clears what lies over a page when a step cannot be taken: a cookie notice, or a list that stayed open. */
final class Obstructions {
    private final Turn turn;
    private final Screen screen;

    Obstructions(Turn turn) {
        this.turn = turn;
        screen = turn.screen();
    }

    /** It is answered as the goal says. If the goal is silent, optional cookies are refused, and never accepted. */
    Optional<Move> cookieNotice() {
        Optional<Clause> said = turn.clauses().stream()
                .filter(clause -> CookieNotice.isMeant(
                        clause.whole().plus(clause.condition()).plus(clause.scope())))
                .findFirst();
        boolean isRestricted = turn.situation().subtask().constraints().stream()
                .anyMatch(
                        constraint -> Lexer.read(constraint).has(words("cookie").and(Words.of("banner", "anything"))));
        return CookieNotice.on(screen)
                .filter(notice -> !isRestricted && blocks(notice))
                .flatMap(notice -> said.isEmpty()
                        ? notice.refusal()
                        : said.filter(clause -> clause.verb().acts())
                                .flatMap(clause -> notice.answerTo(clause.whole())))
                .filter(button -> turn.steps().stream().noneMatch(step -> Popup.isOn(step, button, screen)))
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
    Optional<Move> openList() {
        return Popup.latest(turn)
                .filter(popup -> !popup.options().isEmpty() && popup.covers(screen) && isUsed(popup))
                .flatMap(popup -> screen.snapshot()
                        .find(popup.opener().id())
                        .filter(opener -> opener.can(Operation.CLICK) && !Kind.FIELD.test(opener))
                        .map(opener -> Move.of(new Action.Click(opener.id()), Found.only(opener, 0.9)))
                        .or(() -> Optional.of(Move.of(new Action.Press(Chord.of(Key.ESCAPE))))
                                .filter(escape -> turn.lastAction()
                                        .filter(step -> step.action() instanceof Action.Press)
                                        .isEmpty())));
    }

    /** A list is in the way only once something was chosen in it, or typed. A dialog waits for its answer. */
    private boolean isUsed(Popup popup) {
        return turn.lastAction()
                        .filter(step ->
                                step.action() instanceof Action.Entry || !Popup.isOn(step, popup.opener(), screen))
                        .isPresent()
                && popup.parts().stream().noneMatch(part -> part.is(State.MODAL));
    }
}
