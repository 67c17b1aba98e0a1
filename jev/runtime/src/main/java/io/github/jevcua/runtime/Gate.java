package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Ordered;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The one place that says whether an action may be sent. */
final class Gate {
    /** An action that may go ahead, once approved if {@code question} says why it must be. */
    record Verdict(Set<Risk> risks, @Nullable String question) {}

    private final Settings settings;
    private final RiskWords words = RiskWords.DEFAULT;
    private final Subtask subtask;

    Gate(Settings settings, Subtask subtask) {
        this.settings = settings;
        this.subtask = subtask;
    }

    /** Ends the run if the action is forbidden outright. */
    Verdict judge(Action action, Snapshot snapshot) {
        requireAllowance(action, snapshot);
        Set<Risk> risks = risks(action, snapshot);
        Set<Risk> open = Ordered.copyOf(
                Risk.class, risks.stream().filter(risk -> !isAllowed(risk)).toList());
        return new Verdict(
                risks,
                open.isEmpty()
                        ? null
                        : "it may " + open.stream().map(Gate::verb).collect(Collectors.joining(" and ")));
    }

    private boolean isAllowed(Risk risk) {
        Set<Risk> narrowed = subtask.allowedRisks();
        return settings.allowedRisks().contains(risk) && (narrowed == null || narrowed.contains(risk));
    }

    private void requireAllowance(Action action, Snapshot snapshot) {
        if (action instanceof Action.Press press
                && KeyRisks.needsAllowance(press.chord())
                && !settings.allowedChords().contains(press.chord())) {
            throw new Halt(
                    ReasonCode.DENIED,
                    press.chord() + " pastes or reaches the system, and the host has not allowed it. "
                            + "Pass text as an input, and use the window's own controls.");
        }
        List<Element> pressed = action instanceof Action.Press press
                ? new KeyRisks(words, snapshot).pressedBy(press.chord())
                : action instanceof Action.Click || action instanceof Action.DoubleClick
                        ? target(action, snapshot).stream().toList()
                        : List.of();
        boolean pastes = pressed.stream()
                .anyMatch(control -> control.role() != Role.MENU
                        && !control.can(Operation.TYPE_TEXT)
                        && words.paste.occursIn(Surroundings.caption(control, snapshot)));
        if (pastes && settings.allowedChords().stream().noneMatch(KeyRisks::isPaste)) {
            throw new Halt(
                    ReasonCode.DENIED,
                    "The host has not allowed pasting from the clipboard. Pass the text as an input.");
        }
    }

    private Set<Risk> risks(Action action, Snapshot snapshot) {
        if (action instanceof Action.Press press) {
            return new KeyRisks(words, snapshot)
                    .of(press.chord(), subtask.shortcuts().getOrDefault(press.chord(), ""));
        }
        Element target = target(action, snapshot).orElse(null);
        if (target == null) {
            return Set.of();
        }
        if (action instanceof Action.Drag drag) {
            return snapshot.find(drag.destination())
                    .map(destination -> words.bin.occursIn(destination.name())
                            ? Set.of(Risk.DELETE)
                            : words.ofLabel(destination.name()))
                    .orElse(Set.of());
        }
        if (action instanceof Action.Entry entry) {
            if (target.is(State.FILE_ITEM)) {
                return Set.of(Risk.OVERWRITE);
            }
            // Choosing an option by its text is a click on it.
            boolean chooses = action instanceof Action.SetValue && target.role() == Role.COMBO_BOX;
            Element option = target.toBuilder()
                    .role(Role.OPTION)
                    .name(subtask.inputs().getOrDefault(entry.input(), ""))
                    .description("")
                    .build();
            return chooses ? new ControlRisks(words, snapshot).ofPressing(option) : Set.of();
        }
        boolean presses = action instanceof Action.Click || action instanceof Action.DoubleClick;
        return presses ? new ControlRisks(words, snapshot).ofPressing(target) : Set.of();
    }

    private static Optional<Element> target(Action action, Snapshot snapshot) {
        return action instanceof Action.Targeted targeted ? snapshot.find(targeted.target()) : Optional.empty();
    }

    private static String verb(Risk risk) {
        return switch (risk) {
            case PURCHASE -> "spend money (purchase)";
            case POSITION -> "hit anything at that position";
            default -> risk.toString();
        };
    }
}
