package io.github.jevcua.local;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.policy.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What one decision works from: the situation, read once. */
record Turn(
        Situation situation,
        Phrase goal,
        List<Clause> clauses,
        Screen screen,
        Scorer scorer,
        Finder finder,
        Inputs inputs) {

    /** @throws Unsure if the goal is not understood */
    static Turn of(Situation situation) {
        Screen screen = new Screen(situation.snapshot());
        Phrase goal = Lexer.read(
                situation.subtask().goal(), situation.subtask().inputs().values());
        List<String> opened = new ArrayList<>();
        for (Step step : situation.steps()) {
            step.target()
                    .filter(target -> step.action() instanceof Action.Click && !Kind.ITEM.test(target))
                    .ifPresent(target -> opened.add(target.name()));
        }
        Scorer scorer = new Scorer(screen, goal, opened);
        return new Turn(
                situation,
                goal,
                GoalParser.parse(goal, screen::hasInLabel),
                screen,
                scorer,
                new Finder(screen, scorer, unblocked(situation)),
                new Inputs(situation.subtask().inputs()));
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

    List<Step> steps() {
        return situation.steps();
    }

    /** The last action other than a wait. */
    Optional<Step> lastAction() {
        return steps().stream()
                .filter(step -> !(step.action() instanceof Action.Wait))
                .reduce((first, last) -> last);
    }

    /** The steps taken for the clause and stage at hand, which prepared it and did not finish it. */
    List<Step> preparations() {
        List<Step> steps = steps();
        int from = steps.size();
        while (from > 0
                && steps.get(from - 1).memo().equals(steps.get(steps.size() - 1).memo())) {
            from--;
        }
        return steps.subList(from, steps.size());
    }

    boolean hasJustClicked(Element element) {
        return preparations().stream().anyMatch(step -> step.action().equals(new Action.Click(element.id())));
    }

    boolean hasEntered(String input) {
        return steps().stream()
                .anyMatch(step -> step.action() instanceof Action.Entry entry
                        && entry.input().equals(input));
    }

    List<Clause> after(Clause clause) {
        return clauses.stream()
                .filter(other -> other.start() >= clause.end() && other.verb().acts())
                .toList();
    }
}
