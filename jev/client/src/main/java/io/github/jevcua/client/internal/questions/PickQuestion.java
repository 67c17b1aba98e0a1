package io.github.jevcua.client.internal.questions;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.internal.InputReferences;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Shortlist;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.Limits;
import io.github.jevcua.core.question.Questions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The one small question that a doubtful step costs: which control of its shortlist is meant. */
public final class PickQuestion {
    private static final String ID = "target";

    /** The lead over the next option, which may be "none", that an answer needs. */
    private static final double LEAD = 0.4;

    private static final double LEAD_IF_RISKY = 0.8;
    private static final double MAJORITY = 0.5;

    private final Shortlist shortlist;
    private final OptionSet<ElementId> options;

    public PickQuestion(Shortlist shortlist, Limits limits) {
        this.shortlist = shortlist;
        List<OptionSet.Option<ElementId>> offered = new ArrayList<>();
        shortlist.options().stream()
                .limit(limits.options() - 1L)
                .forEach(option -> offered.add(new OptionSet.Option<>(
                        "c" + (offered.size() + 1),
                        option.description(),
                        option.description(),
                        List.of(option.element().id()),
                        option.element().id())));
        options = new OptionSet<>(
                ID,
                "The step is: " + shortlist.step() + ". Which option is the " + Text.quote(shortlist.sought())
                        + " that it means? Pick none if each does something else, or if nothing says which of"
                        + " several is meant." + StepQuestions.UNTRUSTED,
                offered);
    }

    public Questions questions() {
        return new Questions(
                StateWriter.write(shortlist),
                Map.of(ID, StepQuestions.withGoal(options.question(), shortlist.situation())));
    }

    /** Empty if the model picked none, or is not sure enough for what is at stake. */
    public Optional<Shortlist.Pick> read(Answers answers) {
        Answers.Choice answer = answers.choice(ID);
        return options.find(answer.chosen())
                .map(OptionSet.Option::meaning)
                .filter(id ->
                        answer.probability() >= MAJORITY && answer.margin() >= (isRisky(id) ? LEAD_IF_RISKY : LEAD))
                .map(id -> new Shortlist.Pick(id, answer.probability()));
    }

    /** The step's action is not yet made, so each that it may become is weighed. */
    private boolean isRisky(ElementId id) {
        Instruction step = shortlist.step();
        List<Action> possible = new ArrayList<>(List.of(new Action.Click(id), new Action.DoubleClick(id)));
        InputReferences.whole(step.value()).ifPresent(input -> possible.add(new Action.Type(id, input)));
        if (step.verb() == Instruction.Verb.PRESS) {
            possible.add(new Action.Press(Chord.parse(step.value())));
        }
        return possible.stream().anyMatch(shortlist.situation().space()::isRisky);
    }
}
