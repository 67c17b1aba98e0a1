package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Hints;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import java.util.List;
import java.util.Set;

/** Says which controls one action would press on one screen, and what it may do. */
public final class ActionRisks {
    private final RiskWords words;
    private final Layout layout;
    private final ControlRisks controls;
    private final KeyRisks keys;
    private final Action action;
    private final Subtask subtask;
    private final List<Element> pressed;

    public ActionRisks(RiskWords words, Action action, Snapshot snapshot, Subtask subtask) {
        this.words = words;
        this.layout = new Layout(snapshot);
        this.controls = new ControlRisks(words, layout);
        this.keys = new KeyRisks(words, layout, controls);
        this.action = action;
        this.subtask = subtask;
        this.pressed = findPressed();
    }

    /** Whether a script, which can press anything, could pay there. */
    public static boolean scriptMayPay(RiskWords words, Snapshot page) {
        return !page.closed() && new Payments(words, new Layout(page)).arePossibleOn(page.elements());
    }

    public List<Element> pressed() {
        return pressed;
    }

    public boolean pastes() {
        return pressed.stream().anyMatch(controls::pastes);
    }

    /** @param allowedChords those that the host has named */
    public RiskFinding find(EditHistory edits, Set<Chord> allowedChords) {
        boolean overwrites = edits.lostBy(action, input(), layout, words).isPresent()
                || (action instanceof Action.Entry
                        && ControlContext.target(action, layout.snapshot)
                                .filter(target -> target.is(State.FILE_ITEM))
                                .isPresent());
        RiskFinding found = overwrites ? RiskFinding.of(Set.of(Risk.OVERWRITE)) : RiskFinding.NONE;
        if (action instanceof Action.Press press) {
            Chord chord = press.chord();
            return found.and(keys.of(
                    chord, pressed, subtask.shortcuts().getOrDefault(chord, ""), allowedChords.contains(chord)));
        }
        if (action instanceof Action.Drag drag) {
            return layout.snapshot
                    .find(drag.destination())
                    .map(this::ofDropping)
                    .orElse(found);
        }
        return pressed.stream().map(controls::ofPressing).reduce(found, RiskFinding::and);
    }

    private RiskFinding ofDropping(Element destination) {
        boolean isBin = words.section("bin").occursIn(destination.name())
                || words.icons.risks(destination.hints().style(), false).contains(Risk.DELETE);
        return RiskFinding.of(isBin ? Set.of(Risk.DELETE) : words.ofLabel(destination.name()));
    }

    private List<Element> findPressed() {
        if (action instanceof Action.Press press) {
            return keys.pressedBy(press.chord());
        }
        Element target = ControlContext.target(action, layout.snapshot).orElse(null);
        if (target == null) {
            return List.of();
        }
        if (action instanceof Action.SetValue && target.role() == Role.COMBO_BOX) {
            // Choosing an option by its text is a click on it.
            return List.of(target.toBuilder()
                    .role(Role.OPTION)
                    .name(input())
                    .description("")
                    .hints(Hints.NONE)
                    .build());
        }
        if (!(action instanceof Action.Click || action instanceof Action.DoubleClick)) {
            return List.of();
        }
        // The text or icon inside a button is that button.
        return List.of(
                Layout.WORDING.contains(target.role())
                        ? layout.nearest(target, up -> up.role() == Role.BUTTON || up.role() == Role.LINK)
                                .orElse(target)
                        : target);
    }

    private String input() {
        return action instanceof Action.Entry entry ? subtask.inputs().getOrDefault(entry.input(), "") : "";
    }
}
