package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.CookieNotice;
import io.github.jevcua.language.internal.steps.Conclusion;
import io.github.jevcua.language.internal.widgets.IgnoredClick;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.language.internal.widgets.OpenList;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.GoalPosition;
import io.github.jevcua.local.internal.match.Prohibitions;
import io.github.jevcua.local.internal.parse.Clause;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Goes through the clauses from where the last step left off, to the first that needs an action. */
public final class GoalWalker {
    private static final int PATIENT_WAITS = 4;

    private final GoalOnScreen goal;
    private final Prohibitions prohibitions;
    private final ClauseGrounder grounder;
    private GoalPosition progress;

    public GoalWalker(GoalOnScreen goal) {
        this.goal = goal;
        prohibitions = new Prohibitions(goal);
        grounder = new ClauseGrounder(goal, prohibitions);
        progress = GoalPosition.after(goal.steps());
    }

    public Decision decide() {
        try {
            return next();
        } catch (Abstention unsure) {
            boolean mayClear = unsure.handBack().code() == ReasonCode.NO_MATCH;
            return (mayClear ? grounder.cookies().clearAway() : Optional.<Move>empty())
                    .or(() ->
                            unsure.mayPass() && mayWait() ? Optional.of(Move.of(new Action.Wait())) : Optional.empty())
                    .or(() -> mayClear ? new OpenList(goal.run()).close() : Optional.empty())
                    .map(this::aside)
                    .orElseGet(unsure::handBack);
        }
    }

    /** A move that belongs to no clause, and leaves the place in the goal as it was. */
    private Decision aside(Move move) {
        Decision.Act act = Objects.requireNonNull(move.act());
        prohibitions.check(act.action());
        return act.withMemo(GoalPosition.after(goal.steps()).memo());
    }

    private Decision next() {
        IgnoredClick.check(goal.run());
        Move suggestion = grounder.suggestions()
                .settle(goal.clauses().stream()
                        .filter(clause -> clause.start() >= progress.position()
                                && clause.verb().acts())
                        .findFirst());
        if (suggestion.act() != null) {
            return aside(suggestion);
        }
        for (Clause clause : goal.clauses()) {
            if (clause.start() < progress.position()) {
                continue;
            }
            Move move = progress.stage() > 0 || applies(clause) ? move(clause) : Move.NONE;
            if (move.act() != null) {
                return act(move, clause.start(), clause.end());
            }
            progress = new GoalPosition(clause.end(), 0);
        }
        boolean acts = goal.clauses().stream().anyMatch(clause -> clause.verb().acts());
        Move rest = acts && goal.steps().stream().noneMatch(step -> commits(step.action()))
                ? grounder.forms().fillUnmentioned()
                : Move.NONE;
        return rest.act() != null
                ? act(rest, progress.position(), progress.position())
                : Conclusion.reach(goal.situation());
    }

    private Move move(Clause clause) {
        if (clause.verb() == Verb.VERIFY || clause.verb() == Verb.WAIT) {
            check(clause);
            return Move.NONE;
        }
        if (goal.screen().snapshot().closed() && clause.verb().acts()) {
            throw new Abstention(
                    ReasonCode.WINDOW_CLOSED,
                    "The window closed before " + Text.quote(clause.whole().text()) + ". Open it again for that step.");
        }
        if (goal.steps().isEmpty() && new SummarySentence(goal, grounder).is(clause)) {
            return Move.NONE;
        }
        // Inputs go in before the button that sends them, and may be what enables it.
        boolean presses =
                progress.stage() == 0 && List.of(Verb.PRESS, Verb.COMMAND).contains(clause.verb());
        boolean typesLater =
                goal.after(clause).stream().anyMatch(later -> later.verb().enters());
        Move first = presses && !typesLater ? grounder.forms().fillUnmentioned() : Move.NONE;
        return first.act() != null ? first : grounder.next(clause, progress.stage());
    }

    /** A check that steps depend on has to be shown. One at the end must not be refuted: the criteria do the rest. */
    private void check(Clause clause) {
        Verdict verdict = goal.judge(clause.object().withoutLeading(Words.of("that")));
        // The next step waits for its own control, so what is only awaited loosely needs no proof.
        boolean isLoose = clause.verb() == Verb.WAIT
                && (clause.object().isEmpty()
                        || clause.object().has(words("awaited").and(words("condition.prompt"))))
                && !clause.object().has(Token.Kind.LITERAL);
        if ((verdict.isKnown() && !(isLoose && verdict.about().isEmpty()))
                || !(isLoose || goal.after(clause).isEmpty())) {
            Conclusion.require(clause.object().text(), verdict);
        }
    }

    private boolean applies(Clause clause) {
        Phrase condition = clause.condition();
        if (condition.isEmpty()) {
            return true;
        }
        if (CookieNotice.isMeant(condition) && !condition.has(words("negation"))) {
            return CookieNotice.on(goal.screen()).isPresent();
        }
        if (condition.has(words("condition.prompt")) && !condition.has(words("negation"))) {
            return goal.screen().dialogs().stream()
                            .anyMatch(dialog -> dialog.parent() != null
                                    || !dialog.equals(
                                            goal.screen().snapshot().elements().get(0)))
                    || !goal.screen()
                            .all(element -> element.role() == Role.ALERT)
                            .isEmpty();
        }
        Verdict verdict = goal.judge(condition);
        if (!verdict.isKnown()) {
            throw new Abstention(
                    ReasonCode.AMBIGUOUS,
                    "I cannot tell whether " + Text.quote(condition.text())
                            + ". Read that first, then give the steps that apply.");
        }
        return verdict.isTrue();
    }

    private Decision act(Move move, int start, int end) {
        Decision.Act act = Objects.requireNonNull(move.act());
        prohibitions.check(act.action());
        GoalPosition next = switch (move.next()) {
            case Move.FINISHED -> new GoalPosition(end, 0);
            case Move.AGAIN -> new GoalPosition(start, progress.stage());
            default -> new GoalPosition(start, move.next());
        };
        return act.withMemo(next.memo());
    }

    /** An app may answer a click late. It gets one wait, and more while it is changing or the goal says to wait. */
    private boolean mayWait() {
        if (goal.screen().snapshot().closed() || !goal.situation().objections().isEmpty()) {
            return false;
        }
        int waits = goal.steps().size()
                - 1
                - goal.run()
                        .lastAction()
                        .map(last -> goal.steps().lastIndexOf(last))
                        .orElse(-1);
        boolean isPatient = goal.clauses().stream().anyMatch(clause -> clause.verb() == Verb.WAIT);
        boolean isChanging = waits > 0
                && !goal.steps().get(goal.steps().size() - 1).changes().isEmpty();
        Optional<Action> last = goal.run().lastAction().map(step -> step.action());
        boolean mayAnswer =
                last.filter(action -> !(action instanceof Action.Scroll)).isPresent();
        return waits < (isPatient || isChanging ? PATIENT_WAITS : mayAnswer ? 1 : 0);
    }

    private static boolean commits(Action action) {
        return action instanceof Action.Click
                || (action instanceof Action.Press press && press.chord().key() == Key.ENTER);
    }
}
