package io.github.jevcua.runtime.internal.steps;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.Shortlist;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.language.internal.steps.Conclusion;
import io.github.jevcua.language.internal.widgets.Doubt;
import io.github.jevcua.language.internal.widgets.RunScreen;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.act.DeciderCalls;
import io.github.jevcua.runtime.internal.act.Proposal;
import io.github.jevcua.runtime.internal.memory.RunMemory;
import io.github.jevcua.runtime.internal.outline.ControlIds;
import io.github.jevcua.runtime.internal.screen.WindowView;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Settles which control a step means where its label does not: by an id, by memory, or by asking the deciders. */
public final class DoubtSettler {
    /** Who chose a control, and how sure they were. */
    record Answer(ElementId element, String decidedBy, double confidence, long latencyMs) {}

    private record Question(int step, String sought) {}

    private final List<DecisionPolicy> policies;
    private final DeciderCalls calls;
    private final RunMemory memory;
    private final ControlIds.InWindow ids;
    private final Map<Question, Answer> answers = new LinkedHashMap<>();
    private final Set<Question> asked = new HashSet<>();

    public DoubtSettler(List<DecisionPolicy> policies, DeciderCalls calls, RunMemory memory, ControlIds.InWindow ids) {
        this.policies = policies;
        this.calls = calls;
        this.memory = memory;
        this.ids = ids;
    }

    RunScreen.Resolver resolver(int step, Snapshot screen) {
        return (sought, candidates) -> {
            Optional<ElementId> meant = Instruction.isId(sought)
                    ? Optional.of(ids.resolve(sought, screen))
                    : Optional.ofNullable(answers.get(new Question(step, sought)))
                            .map(Answer::element);
            return meant.flatMap(screen::find).filter(candidates::contains);
        };
    }

    /** The latest answer about a step. */
    Optional<Answer> answerFor(int step) {
        return answers.entrySet().stream()
                .filter(answer -> answer.getKey().step == step)
                .map(Map.Entry::getValue)
                .reduce((earlier, later) -> later);
    }

    /** Whether the doubt is now settled. Each is put once, so that asking again cannot wear a decider down. */
    boolean settle(int index, Instruction step, Doubt doubt, RunScreen run) {
        Question question = new Question(index, doubt.sought());
        if (doubt.shortlist().isEmpty() || Instruction.isId(doubt.sought()) || !asked.add(question)) {
            return false;
        }
        Set<ElementId> offered = doubt.shortlist().stream().map(Element::id).collect(Collectors.toSet());
        Shortlist shortlist = new Shortlist(
                run.situation(),
                step,
                doubt.sought(),
                doubt.shortlist().stream()
                        .map(element ->
                                new Shortlist.Option(element, run.vicinity().describe(element)))
                        .toList());
        Optional<Answer> answer = remembered(run.situation().space())
                .filter(known -> offered.contains(known.element))
                .or(() -> ask(shortlist));
        if (answer.filter(given -> !offered.contains(given.element)).isPresent()) {
            throw new Halt(
                    ReasonCode.ILLEGAL_ACTION,
                    "The decider chose a control that was not on its shortlist, so nothing was sent. Use a label as it is shown.");
        }
        answer.ifPresent(given -> answers.put(question, given));
        return answer.isPresent();
    }

    private Optional<Answer> remembered(ActionSpace space) {
        return memory.next(space)
                .flatMap(decision ->
                        decision instanceof Decision.Act act && act.action() instanceof Action.Targeted action
                                ? Optional.of(new Answer(action.target(), Proposal.MEMORY, act.confidence(), 0))
                                : Optional.empty());
    }

    private Optional<Answer> ask(Shortlist shortlist) {
        for (DecisionPolicy policy : policies) {
            DeciderCalls.Answered<Optional<Shortlist.Pick>> answered =
                    calls.await(calls.ask(deadline -> policy.pick(shortlist, deadline)));
            if (answered.answer().isPresent()) {
                Shortlist.Pick pick = answered.answer().get();
                return Optional.of(new Answer(pick.element(), policy.name(), pick.confidence(), answered.latencyMs()));
            }
        }
        return Optional.empty();
    }

    Optional<Proposal> askForEvidence(Situation situation, WindowView on) {
        return Conclusion.needsEvidence(situation) ? calls.askForEvidence(policies, situation, on) : Optional.empty();
    }
}
