package io.github.jevcua.local.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.local.internal.parse.Restriction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the goal and the constraints rule out: "do not press Save", "leave the title unchanged". */
public final class Prohibitions {
    private final GoalOnScreen goal;
    private final List<Phrase> rules = new ArrayList<>();
    private final List<Phrase> kept = new ArrayList<>();

    public Prohibitions(GoalOnScreen goal) {
        this.goal = goal;
        Stream.concat(
                        goal.clauses().stream()
                                .filter(clause -> clause.verb().prohibits())
                                .flatMap(
                                        clause -> Restriction.of(clause.verb() == Verb.KEEP, clause.object()).stream()),
                        goal.situation().subtask().constraints().stream()
                                .flatMap(constraint -> Restriction.in(constraint).stream()))
                .forEach(restriction -> (restriction.keeps() ? kept : rules).add(restriction.words()));
    }

    public boolean covers(Element element) {
        return ruleAgainst(element, true).isPresent();
    }

    /** "Keeping the existing text", "do not overwrite what is there". */
    public boolean keepsExistingText() {
        return Stream.concat(rules.stream(), kept.stream())
                .anyMatch(rule -> rule.has(words("existing")) && !rule.has(Words.of("file", "files")));
    }

    /** "Fill in everything except the phone". */
    public boolean excepts(String input) {
        return rules.stream()
                .anyMatch(rule -> goal.inputs()
                        .named(rule.withoutLeading(Verb.ALL))
                        .filter(input::equals)
                        .isPresent());
    }

    /** @throws Abstention if the action is one that was ruled out */
    public void check(Action action) {
        Optional<Phrase> broken = Optional.empty();
        if (action instanceof Action.Targeted targeted && !(action instanceof Action.Scroll)) {
            broken = goal.screen()
                    .snapshot()
                    .find(targeted.target())
                    .flatMap(target -> ruleAgainst(target, !(action instanceof Action.Append)));
        } else if (action instanceof Action.Press press) {
            Label effect = Label.of(goal.situation().subtask().shortcuts().getOrDefault(press.chord(), ""));
            broken = rules.stream()
                    .filter(rule -> rule.has(Words.of("keyboard", "shortcuts"))
                            || Keys.named(rule.withoutLeading(Verb.PRESS.wordings()))
                                    .filter(press.chord()::equals)
                                    .isPresent()
                            || (rule.startsWith(Verb.COMMAND.wordings())
                                    && effect.terms()
                                            .contains(rule.label().terms().get(0))))
                    .findFirst()
                    .or(() ->
                            goal
                                    .finder()
                                    .all(element -> element.is(State.DEFAULT)
                                            && press.chord().key() == Key.ENTER)
                                    .stream()
                                    .flatMap(button -> ruleAgainst(button, true).stream())
                                    .findFirst());
        }
        if (broken.isPresent()) {
            throw new Abstention(
                    ReasonCode.AMBIGUOUS,
                    "The next step conflicts with what was said of "
                            + Text.quote(broken.get().text()) + ". Drop either the step or the restriction.");
        }
    }

    private Optional<Phrase> ruleAgainst(Element element, boolean alters) {
        return rules.stream()
                .filter(rule -> forbids(rule, element, alters))
                .findFirst()
                .or(() -> kept.stream()
                        .filter(rule -> alters && names(rule, element))
                        .findFirst());
    }

    private boolean forbids(Phrase rule, Element element, boolean alters) {
        Verb verb = Verb.starting(rule).orElse(Verb.PRESS);
        if (verb == Verb.COMMAND && !rule.get(0).isCapitalised()) {
            // "Do not close the window" says nothing of a dialog's Close button.
            boolean isElsewhere = rule.has(Words.of("window", "app", "application"))
                    && goal.screen().isWithin(element, Role.DIALOG);
            return !isElsewhere && !Kind.takesInput(element) && names(rule, element);
        }
        if ((verb == Verb.ON && element.is(State.CHECKED)) || (verb == Verb.OFF && !element.is(State.CHECKED))) {
            return false;
        }
        Phrase object = rule.get(0).isCapitalised()
                ? rule
                : rule.withoutLeading(verb.wordings().and(words("touch")));
        return alters && names(object.withoutLeading(Words.of("on", "in", "into", "for")), element);
    }

    private boolean names(Phrase words, Element element) {
        return goal.finder().rank(words, other -> Kind.isControl(other)).stream()
                .filter(fit -> !fit.reading().label().isEmpty() && fit.label() > 0.7)
                .reduce((best, other) ->
                        other.element().equals(element) && other.rank() > best.rank() - Match.MARGIN ? other : best)
                .filter(fit -> fit.element().equals(element))
                .isPresent();
    }
}
