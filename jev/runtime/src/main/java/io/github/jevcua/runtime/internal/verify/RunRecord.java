package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.policy.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the judge knows of a run. All of it is masked. */
public interface RunRecord {
    Snapshot initial();

    Snapshot latest();

    /** The steps that stand, oldest first. */
    List<Step> steps();

    /** Whether it appeared, or said something else, at any time in the run. */
    boolean wasTouched(Element element);

    /** The latest snapshot that had this element. */
    Optional<Snapshot> lastSeenIn(ElementId id);

    /** Every element that the run has seen and that is gone, as it was last seen. */
    Stream<Element> departed();

    List<PassedMessage> passed();

    /** The steps other than waits. */
    default List<Step> actions() {
        return steps().stream()
                .filter(step -> !(step.action() instanceof Action.Wait))
                .toList();
    }

    default Optional<Step> lastAction() {
        return actions().stream().reduce((earlier, later) -> later);
    }
}
