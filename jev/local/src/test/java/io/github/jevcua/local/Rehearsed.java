package io.github.jevcua.local;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.runtime.internal.verify.PassedMessage;
import io.github.jevcua.runtime.internal.verify.RunRecord;
import io.github.jevcua.runtime.internal.verify.SubtaskJudge;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A situation as the runtime's judge would know it. */
record Rehearsed(Situation situation) implements RunRecord {
    SubtaskJudge.Hearing judge() {
        return new SubtaskJudge(situation.subtask(), StepWatch.NONE, this).now();
    }

    @Override
    public Snapshot initial() {
        return situation.initial();
    }

    @Override
    public Snapshot latest() {
        return situation.snapshot();
    }

    @Override
    public List<Step> steps() {
        return situation.steps();
    }

    @Override
    public boolean wasTouched(Element element) {
        return initial().find(element.id()).filter(element::meansTheSameAs).isEmpty();
    }

    @Override
    public Optional<Snapshot> lastSeenIn(ElementId id) {
        return Stream.concat(steps().stream().map(Step::before), Stream.of(latest()))
                .filter(screen -> screen.find(id).isPresent())
                .reduce((earlier, later) -> later);
    }

    @Override
    public Stream<Element> departed() {
        return steps().stream()
                .flatMap(step -> step.before().elements().stream())
                .filter(element -> latest().find(element.id()).isEmpty());
    }

    @Override
    public List<PassedMessage> passed() {
        return List.of();
    }
}
