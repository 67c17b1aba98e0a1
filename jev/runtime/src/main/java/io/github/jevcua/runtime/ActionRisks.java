package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Says which controls an action would press, and what it may do. */
final class ActionRisks {
    private final RiskWords words;
    private final Snapshot snapshot;
    private final Subtask subtask;

    ActionRisks(RiskWords words, Snapshot snapshot, Subtask subtask) {
        this.words = words;
        this.snapshot = snapshot;
        this.subtask = subtask;
    }

    List<Element> pressedBy(Action action) {
        if (action instanceof Action.Press press) {
            return new KeyRisks(words, snapshot).pressedBy(press.chord());
        }
        Element target = target(action).orElse(null);
        if (target == null) {
            return List.of();
        }
        if (action instanceof Action.SetValue set && target.role() == Role.COMBO_BOX) {
            // Choosing an option by its text is a click on it.
            return List.of(target.toBuilder()
                    .role(Role.OPTION)
                    .name(subtask.inputs().getOrDefault(set.input(), ""))
                    .description("")
                    .build());
        }
        if (!(action instanceof Action.Click || action instanceof Action.DoubleClick)) {
            return List.of();
        }
        // The text or icon inside a button is that button.
        return List.of(
                Surroundings.MESSAGES.contains(target.role())
                        ? Surroundings.nearest(
                                        target, snapshot, up -> up.role() == Role.BUTTON || up.role() == Role.LINK)
                                .orElse(target)
                        : target);
    }

    Set<Risk> of(Action action) {
        if (action instanceof Action.Press press) {
            return new KeyRisks(words, snapshot)
                    .of(press.chord(), subtask.shortcuts().getOrDefault(press.chord(), ""));
        }
        if (action instanceof Action.Drag drag) {
            return snapshot.find(drag.destination())
                    .map(destination -> words.bin.occursIn(destination.name())
                            ? Set.of(Risk.DELETE)
                            : words.ofLabel(destination.name()))
                    .orElse(Set.of());
        }
        if (action instanceof Action.Entry
                && target(action).filter(target -> target.is(State.FILE_ITEM)).isPresent()) {
            return Set.of(Risk.OVERWRITE);
        }
        return pressedBy(action).stream()
                .flatMap(control -> new ControlRisks(words, snapshot).ofPressing(control).stream())
                .collect(Collectors.toSet());
    }

    private Optional<Element> target(Action action) {
        return action instanceof Action.Targeted targeted ? snapshot.find(targeted.target()) : Optional.empty();
    }
}
