package io.github.jevcua.local.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.criteria.CriterionCompiler;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Scorer;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.widgets.RunScreen;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.parse.GoalParser;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What one decision works from: the situation, read once. */
public record GoalOnScreen(
        Situation situation,
        Phrase wording,
        List<Clause> clauses,
        Screen screen,
        Scorer scorer,
        ControlFinder finder,
        Inputs inputs,
        RunScreen run) {

    /** @throws Abstention if the goal is not understood */
    public static GoalOnScreen of(Situation situation) {
        RunScreen run = new RunScreen(situation, (sought, candidates) -> Optional.empty());
        Screen screen = run.screen();
        Inputs inputs = new Inputs(situation.subtask().inputs());
        Phrase goal = Lexer.read(
                situation.subtask().goal(), situation.subtask().inputs().values());
        Scorer scorer = Scorer.of(screen, goal, inputs, situation.steps());
        return new GoalOnScreen(
                situation,
                goal,
                GoalParser.parse(goal, screen::hasInLabel),
                screen,
                scorer,
                new ControlFinder(screen, scorer, run.reachable(any -> true)),
                inputs,
                run);
    }

    public List<Step> steps() {
        return situation.steps();
    }

    /** The controls that the run has acted on, as they were then. */
    public Stream<Element> targets() {
        return steps().stream().flatMap(step -> step.target().stream());
    }

    /** The next clause that acts. */
    public Optional<Clause> next(Clause clause) {
        return after(clause).stream().findFirst();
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

    /** The runtime's verdict on a statement in the goal. */
    public Verdict judge(Phrase statement) {
        return situation.judge().judge(new CriterionCompiler(Inputs.of(situation.subtask())).compile(statement));
    }
}
