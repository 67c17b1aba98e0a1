package io.github.jevcua.local.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.criteria.CriterionCompiler;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Scorer;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Subjects;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.parse.GoalParser;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What one decision works from: the situation, read once. */
public record GoalOnScreen(
        Situation situation,
        Phrase wording,
        List<Clause> clauses,
        Screen screen,
        Scorer scorer,
        ControlFinder finder,
        Inputs inputs) {

    /** @throws Unsure if the goal is not understood */
    public static GoalOnScreen of(Situation situation) {
        Screen screen = new Screen(situation.snapshot());
        Inputs inputs = new Inputs(situation.subtask().inputs());
        Phrase goal = inputs.withAssignments(Lexer.read(
                situation.subtask().goal(), situation.subtask().inputs().values()));
        Scorer scorer = Scorer.of(screen, goal, inputs, situation.steps());
        return new GoalOnScreen(
                situation,
                goal,
                GoalParser.parse(goal, screen::hasInLabel),
                screen,
                scorer,
                new ControlFinder(screen, scorer, unblocked(situation)),
                inputs);
    }

    /** Disabled controls are kept, so that one is reported as such and its lookalike is not taken for it. */
    private static List<Element> unblocked(Situation situation) {
        Set<ElementId> ids = new HashSet<>();
        situation.space().reachable().forEach(element -> ids.add(element.id()));
        List<Element> pool = new ArrayList<>();
        for (Element element : situation.snapshot().elements()) {
            if (ids.contains(element.id()) || (element.is(State.DISABLED) && ids.contains(element.parent()))) {
                ids.add(element.id());
                pool.add(element);
            }
        }
        return pool;
    }

    public List<Step> steps() {
        return situation.steps();
    }

    /** The last action other than a wait. */
    public Optional<Step> lastAction() {
        return steps().stream()
                .filter(step -> !(step.action() instanceof Action.Wait))
                .reduce((first, last) -> last);
    }

    /** The steps taken for the clause and stage at hand, which prepared it and did not finish it. */
    public List<Step> preparations() {
        List<Step> steps = steps();
        int from = steps.size();
        while (from > 0
                && steps.get(from - 1).memo().equals(steps.get(steps.size() - 1).memo())) {
            from--;
        }
        return steps.subList(from, steps.size());
    }

    public boolean hasJustClicked(Element element) {
        return preparations().stream().anyMatch(step -> step.action().equals(new Action.Click(element.id())));
    }

    public boolean hasEntered(String input) {
        return steps().stream()
                .anyMatch(step -> step.action() instanceof Action.Entry entry
                        && entry.input().equals(input));
    }

    public List<Clause> after(Clause clause) {
        return clauses.stream()
                .filter(other -> other.start() >= clause.end() && other.verb().acts())
                .toList();
    }

    /** The last clause that ends by this position in the goal. */
    public Optional<Clause> before(int position) {
        return clauses.stream().filter(clause -> clause.end() <= position).reduce((first, last) -> last);
    }

    public boolean nextHas(Clause clause, Words wanted) {
        return after(clause).stream().limit(1).anyMatch(next -> next.whole().has(wanted));
    }

    /** The words for the control that a clause acts on, with "it" and inputs spelled out, and no purpose. */
    public Phrase target(Clause clause) {
        Phrase words = clause.object();
        Optional<Phrase> earlier = before(clause.start())
                .filter(last -> List.of(Verb.SCROLL, Verb.LOCATE, Verb.CHOOSE).contains(last.verb()))
                .map(Clause::sought)
                .or(() -> before(clause.start()).flatMap(Clause::soughtByRepeating));
        Phrase rowless = words.withoutEnding(words("same.row"));
        if (words.isEmpty() || words.is(words("pronoun"))) {
            words = earlier.orElse(words.isEmpty() ? clause.said() : words);
        } else if (words.startsWith(Words.of("its", "their", "his", "her")) && earlier.isPresent()) {
            words = withoutPurpose(words).plus(Lexer.read("for")).plus(withInputValue(earlier.get()));
        } else if (rowless.size() < words.size() && earlier.isPresent()) {
            words = rowless.plus(withInputValue(earlier.get()));
        }
        Phrase target = withoutPurpose(withInputValue(words));
        Phrase bare = target.withoutEnding(words("aside"));
        return bare.isEmpty() || target.last().isCapitalised() ? target : bare;
    }

    /** "Press OK to confirm". The words stay where they are a label's, as in "Add to list". */
    private Phrase withoutPurpose(Phrase words) {
        return words.cuts(Words.of("to")).stream()
                .filter(cut -> !cut.before().isEmpty() && !cut.after().isEmpty())
                .filter(cut -> cut.after().get(0).kind() != Token.Kind.ARROW)
                .filter(cut ->
                        !cut.after().get(0).isCapitalised() && !cut.before().endsWith(Words.of("next", "belongs")))
                .filter(cut -> cut.after().startsWith(Verb.ALL)
                        || (cut.after().size() > 1
                                && !cut.after().startsWith(words("article"))
                                && !cut.after().get(0).isLiteral()))
                .filter(cut -> !screen.hasInLabel(
                        cut.before().last().text() + " to " + cut.after().word(0)))
                .findFirst()
                // In "the box to accept the terms", the purpose is all there is to go by.
                .map(cut -> cut.before().withoutLeading(words("article")).is(Kind.NOUNS)
                                && !cut.before().last().isCapitalised()
                        ? cut.after().plus(cut.before().from(cut.before().size() - 1))
                        : cut.before())
                .orElse(words);
    }

    /** In "choose the given country" and "click {item}", the input's value is the label. */
    public Phrase withInputValue(Phrase words) {
        Phrase head = words.before(words("locative"));
        boolean refers = head.has(words("input.given")) && !head.endsWith(Words.of("field", "box"));
        boolean isPlaceholder = head.size() == 1
                && head.get(0).isLiteral()
                && finder.rank(head, Kind.BUTTON.or(Kind.FIELD)).isEmpty();
        return inputs.named(head)
                .filter(input -> refers || isPlaceholder)
                .map(input -> Phrase.literal(inputs.value(input)).plus(words.from(head.size())))
                .orElse(words);
    }

    /** Some toolkits mark only the ticked menu items, and some none: where any is marked, the rest are off. */
    public boolean showsTick(Element element) {
        return Kind.isCheckable(element)
                || Stream.of(situation.initial(), situation.snapshot())
                        .flatMap(snapshot -> snapshot.elements().stream())
                        .anyMatch(item ->
                                item.role() == Role.MENU_ITEM && item.is(State.CHECKED) && !item.is(State.CHECKABLE));
    }

    /** The runtime's verdict on a statement in the goal. */
    public Verdict judge(Phrase statement) {
        return situation.judge().judge(new CriterionCompiler(situation.subtask().inputs()).compile(statement));
    }

    public Subjects subjects() {
        return new Subjects(
                screen,
                scorer,
                element -> situation.initial().find(element.id()).isEmpty());
    }
}
