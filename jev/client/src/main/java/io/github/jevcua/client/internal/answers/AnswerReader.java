package io.github.jevcua.client.internal.answers;

import io.github.jevcua.client.internal.questions.NextOperation;
import io.github.jevcua.client.internal.questions.OptionSet;
import io.github.jevcua.client.internal.questions.OptionSet.Option;
import io.github.jevcua.client.internal.questions.StepQuestions;
import io.github.jevcua.client.internal.questions.StepQuestions.Finding;
import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Decision.Candidate;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.core.question.Answers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the answers to one request into a decision. */
final class AnswerReader {

    private static final double YES = 0.7;
    private static final double NO = 0.3;
    /** With a smaller lead, the questions are asked again in other words. */
    private static final double THIN = 0.2;
    /** The first option, which models favour, and a risky action are asked about again unless they lead by this much. */
    private static final double CLEAR = 0.6;
    /** A smaller lead, even then, is a tie. */
    private static final double TIE = 0.1;

    private static final int FEW = 5;

    private final StepQuestions asked;
    private final AveragedAnswers answers;

    private final Decision decision;
    private double weakest = 1;
    private boolean thin;
    private @Nullable TieBreak tieBreak;
    private Decision.@Nullable HandBack tie;

    AnswerReader(StepQuestions asked, AveragedAnswers answers) {
        this.asked = asked;
        this.answers = answers;
        Decision decided = decide();
        this.decision = tie == null ? orUndo(decided) : tie;
    }

    Decision decision() {
        return decision;
    }

    /** Whether an answer that the decision rests on barely led. */
    boolean thin() {
        return thin;
    }

    /** The first choice whose two best options are still close. */
    Optional<TieBreak> tieBreak() {
        return Optional.ofNullable(tieBreak);
    }

    /** A menu in which nothing fits was the wrong menu, and an action that keeps changing nothing is the wrong action. */
    private Decision orUndo(Decision decided) {
        Situation situation = asked.situation;
        if (!situation.space().offersUndo() || situation.steps().isEmpty()) {
            return decided;
        }
        Step last = situation.steps().get(situation.steps().size() - 1);
        if (last.changes().isEmpty()) {
            return decided instanceof Decision.Act act && act.action().equals(last.action())
                    ? Decision.undo(act.confidence())
                    : decided;
        }
        boolean wrongMenu = decided instanceof Decision.HandBack back
                && back.code() == ReasonCode.NO_MATCH
                && asked.part
                        .ids()
                        .containsAll(situation.space().targets(Operation.CLICK).stream()
                                .map(Element::id)
                                .toList())
                && situation
                        .snapshot()
                        .modal()
                        .filter(open -> open.role() == Role.MENU)
                        .isPresent();
        return wrongMenu ? Decision.undo(Math.max(weakest, 1 - answers.yes(StepQuestions.ANYTHING_FITS))) : decided;
    }

    private Decision decide() {
        if (!asked.situation.space().isOpen()) {
            return complete();
        }
        if (answers.has(StepQuestions.MISTAKE) && answers.yes(StepQuestions.MISTAKE) >= YES) {
            return Decision.undo(answers.yes(StepQuestions.MISTAKE));
        }
        Answers.Choice operation = use(StepQuestions.OPERATION);
        thin |= operation.margin() < THIN;
        NextOperation next = NextOperation.valueOf(operation.chosen().toUpperCase(Locale.ROOT));
        return switch (next) {
            case CLICK, DOUBLE_CLICK, RIGHT_CLICK, TYPE_TEXT, APPEND_TEXT, SET_VALUE ->
                anythingFits() ? act(asked.actions(next)) : noMatch();
            case PRESS_KEY, SCROLL -> act(asked.actions(next));
            case DRAG_TO -> anythingFits() ? drag() : noMatch();
            case WAIT -> Decision.act(new Action.Wait(), weakest);
            case DONE -> complete();
            case NEEDS_INPUT ->
                handBack(
                        ReasonCode.NEEDS_INPUT,
                        "A field needs text that is not among the inputs; add it to the inputs.",
                        element -> element.can(Operation.TYPE_TEXT) || element.can(Operation.SET_VALUE));
            case AMBIGUOUS ->
                handBack(
                        ReasonCode.AMBIGUOUS,
                        "Several controls fit the next step; say in the goal which one is meant.",
                        this::usable);
            case BLOCKED ->
                handBack(
                        ReasonCode.OBSTACLE,
                        "An error or a disabled control stands in the way; deal with that first.",
                        this::obstructs);
            case NO_MATCH -> noMatch();
        };
    }

    private boolean anythingFits() {
        double fits = answers.yes(StepQuestions.ANYTHING_FITS);
        weakest = Math.min(weakest, fits);
        return fits >= NO;
    }

    private Decision act(OptionSet<Action> optionSet) {
        Optional<Action> picked = pick(optionSet);
        thin |= answers.choice(optionSet.id()).margin() < CLEAR
                && picked.filter(asked.situation.space()::isRisky).isPresent();
        return picked.<Decision>map(action -> Decision.act(action, weakest).withCandidates(candidates(optionSet)))
                .orElseGet(this::noMatch);
    }

    private Decision drag() {
        Optional<ElementId> item = pick(asked.dragged);
        Optional<ElementId> destination = pick(asked.destinations);
        if (item.isEmpty() || destination.isEmpty() || item.equals(destination)) {
            return noMatch();
        }
        return Decision.act(new Action.Drag(item.get(), destination.get()), weakest)
                .withCandidates(candidates(asked.dragged));
    }

    private Decision complete() {
        List<Claim> claims = new ArrayList<>();
        for (Finding<Claim> criterion : asked.criteria) {
            if (asked.situation.judgedBySteps()) {
                claims.add(carriedOut(criterion));
                continue;
            }
            // Two elements may prove it equally well, so a thin margin between them is no cause to ask again.
            Optional<Claim> proof = holds(criterion)
                    ? criterion
                            .element()
                            .find(use(criterion.element().id()).chosen())
                            .map(Option::meaning)
                    : Optional.empty();
            claims.add(proof.orElseGet(() -> new Claim.Unmet("the decider sees nothing on screen that shows it")));
        }
        Map<String, ElementId> reads = new LinkedHashMap<>();
        asked.reads.forEach((name, value) -> {
            if (holds(value)) {
                pick(value.element()).ifPresent(element -> reads.put(name, element));
            }
        });
        return Decision.complete(claims, weakest).withReads(reads);
    }

    /** No one element shows that the steps were taken, so the window stands for it. */
    private Claim carriedOut(Finding<Claim> finding) {
        double yes = answers.yes(finding.verdictId());
        weakest = Math.min(weakest, yes);
        return yes >= YES
                ? new Claim.Shown(asked.situation.initial().elements().get(0).id())
                : new Claim.Unmet("the decider finds a step still to do");
    }

    private boolean holds(Finding<?> finding) {
        double yes = answers.yes(finding.verdictId());
        weakest = Math.min(weakest, yes);
        return yes >= YES && !finding.element().options().isEmpty();
    }

    /** The chosen option, noting whether a rival came close. */
    private <T> Optional<T> pick(OptionSet<T> optionSet) {
        Answers.Choice answer = use(optionSet.id());
        Optional<Option<T>> chosen = optionSet.find(answer.chosen());
        boolean isFirst = chosen.equals(optionSet.options().stream().findFirst())
                && optionSet.options().size() > 1;
        for (String name : answer.ranked()) {
            double lead = answer.probability() - answer.probabilityOf(name);
            if (name.equals(answer.chosen()) || lead >= (isFirst ? CLEAR : THIN)) {
                continue;
            }
            Optional<Option<T>> rival = optionSet.find(name);
            if (chosen.isPresent() && rival.isPresent() && bothCanBeRight(chosen.get(), rival.get())) {
                continue;
            }
            thin = true;
            if (lead < THIN && tieBreak == null) {
                tieBreak = new TieBreak(optionSet.id(), answer, name);
            }
            if (lead < TIE && chosen.isPresent() && tie == null) {
                tie = tie(chosen.get(), rival);
            }
        }
        return chosen.map(Option::meaning);
    }

    /** Two different fields with two different inputs differ only in which is filled first. */
    private static boolean bothCanBeRight(Option<?> chosen, Option<?> rival) {
        return chosen.meaning() instanceof Action.Entry one
                && rival.meaning() instanceof Action.Entry other
                && !one.target().equals(other.target())
                && !one.input().equals(other.input());
    }

    private static <T> Decision.HandBack tie(Option<T> chosen, Optional<Option<T>> rival) {
        if (rival.isEmpty()) {
            return Decision.handBack(
                            ReasonCode.LOW_CONFIDENCE,
                            "The decider is unsure that " + chosen.label() + " is meant; name the control in the goal.")
                    .about(chosen.about());
        }
        return Decision.handBack(
                        ReasonCode.AMBIGUOUS,
                        chosen.label() + " and " + rival.get().label() + " fit equally well; say which one is meant.")
                .about(Stream.concat(chosen.about().stream(), rival.get().about().stream())
                        .distinct()
                        .toList());
    }

    private List<Candidate> candidates(OptionSet<?> optionSet) {
        Answers.Choice answer = answers.choice(optionSet.id());
        return answer.ranked().stream()
                .limit(FEW)
                .map(name ->
                        new Candidate(optionSet.find(name).map(Option::label).orElse(name), answer.probabilityOf(name)))
                .toList();
    }

    private Decision noMatch() {
        if (asked.situation.snapshot().closed()) {
            return Decision.handBack(
                    ReasonCode.WINDOW_CLOSED, "The window closed before the goal was met; open the app again.");
        }
        return handBack(
                ReasonCode.NO_MATCH,
                "No control on screen serves the goal; reword it, or say which menu leads there.",
                this::usable);
    }

    private Decision handBack(ReasonCode code, String reason, Predicate<Element> relevant) {
        return Decision.handBack(code, reason)
                .about(asked.ranking.best().stream()
                        .filter(relevant)
                        .limit(FEW)
                        .map(Element::id)
                        .toList());
    }

    private boolean usable(Element element) {
        return element.parent() != null && !element.actions().isEmpty() && asked.ranking.reachable(element);
    }

    private boolean obstructs(Element element) {
        if (asked.ranking.snapshot().modal().isPresent() && element.role() == Role.TEXT) {
            return asked.ranking.reachable(element);
        }
        return element.role() == Role.ALERT || element.role() == Role.STATUS || element.is(State.DISABLED);
    }

    private Answers.Choice use(String id) {
        Answers.Choice answer = answers.choice(id);
        weakest = Math.min(weakest, answer.probability());
        return answer;
    }
}
