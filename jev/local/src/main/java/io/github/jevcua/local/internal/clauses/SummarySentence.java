package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.values.Numbers;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.InputAssignment;
import io.github.jevcua.local.internal.parse.Clause;
import java.util.List;
import java.util.Objects;

/** Tells a first sentence that sums up the rest ("Create an account. Enter ...") from one that is a step. */
final class SummarySentence {
    private static final Words MAKES = words("summary.make");

    private final GoalOnScreen goal;
    private final ClauseGrounder grounder;

    SummarySentence(GoalOnScreen goal, ClauseGrounder grounder) {
        this.goal = goal;
        this.grounder = grounder;
    }

    /** The rest must be a form that is ready to fill in and is then sent, and no other control may fit the sentence. */
    boolean is(Clause clause) {
        List<Clause> rest = goal.after(clause);
        if (!isWordedSo(clause) || rest.size() < 2) {
            return false;
        }
        Clause last = rest.get(rest.size() - 1);
        return List.of(Verb.PRESS, Verb.COMMAND).contains(last.verb())
                && goal.finder().all(control -> mayBeMeant(control, clause)).isEmpty()
                && isReady(rest.get(0));
    }

    private boolean isWordedSo(Clause clause) {
        Phrase object = clause.object();
        boolean endsSentence = goal.wording().tokens().stream()
                .anyMatch(token -> token.position() == clause.end() && token.kind() == Token.Kind.FULL_STOP);
        return endsSentence
                && goal.clauses().get(0).equals(clause)
                && clause.said().is(MAKES)
                && !object.has(words("summary.not").and(words("input.all")))
                && !object.has(Token.Kind.LITERAL)
                && !object.has(Token.Kind.ARROW)
                && object.tokens().stream().noneMatch(token -> Numbers.isNumber(token.text()));
    }

    private boolean mayBeMeant(Element control, Clause clause) {
        if (!Kind.isControl(control) || control.role() == Role.MENU) {
            return false;
        }
        List<String> label = goal.screen().label(control.name()).terms();
        List<String> said = clause.whole().plus(Lexer.read("new add")).label().terms();
        boolean isNamedLater = goal.after(clause).stream()
                .anyMatch(later -> later.whole().label().terms().containsAll(label));
        return !isNamedLater
                && !Kind.takesInput(control)
                && !(Kind.TAB.test(control) && control.is(State.SELECTED))
                && (goal.screen().isWithin(control, Role.DOCUMENT) || !isWebPage())
                && (said.containsAll(label)
                        || label.containsAll(clause.whole().label().terms()));
    }

    private boolean isWebPage() {
        return goal.finder().all(InputAssignment.fillable(goal)).stream()
                .anyMatch(field -> goal.screen().isWithin(field, Role.DOCUMENT));
    }

    /** A field that holds something belongs to a record that exists, which is not to be taken for a new one. */
    private boolean isReady(Clause first) {
        try {
            Decision.Act act = grounder.next(first, 0).act();
            return act != null
                    && act.action() instanceof Action.Targeted action
                    && goal.screen()
                            .snapshot()
                            .find(action.target())
                            .filter(target -> action instanceof Action.Entry
                                    ? !target.is(State.MULTILINE)
                                            && (!Kind.FIELD.test(target)
                                                    || Objects.toString(target.value(), "")
                                                            .isEmpty())
                                    : Kind.isCheckable(target))
                            .isPresent();
        } catch (Abstention notYet) {
            return false;
        }
    }
}
