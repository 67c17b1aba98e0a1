package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.runtime.internal.safety.ActionRisks;
import io.github.jevcua.runtime.internal.safety.Edits;
import io.github.jevcua.runtime.internal.safety.Finding;
import io.github.jevcua.runtime.internal.safety.Hotkeys;
import io.github.jevcua.runtime.internal.safety.RiskWords;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one place that says whether something may be done in one app. It ends the run if it is forbidden outright. */
final class Gate {
    private static final Set<Risk> NEVER_BY_RULE = Set.of(Risk.PURCHASE, Risk.POSITION);

    /** It may go ahead, once approved if {@code question} says why it must be. */
    record Verdict(Set<Risk> risks, @Nullable String question) {
        /** With a further reason to ask, which no allowance answers. */
        Verdict asking(String reason, Risk risk) {
            Set<Risk> all = EnumSet.of(risk);
            all.addAll(risks);
            return new Verdict(all, question == null ? reason : reason + ", and " + question);
        }
    }

    /** One of the things that an action amounts to. A key can be several: a key, typing, and a click on what it presses. */
    private record Deed(Activity activity, String label) {}

    private final Settings settings;
    private final RiskWords words;
    private final List<Rule> rules;
    private final @Nullable Set<Risk> narrowed;
    private final List<Rule> guards;
    private final Edits edits;

    /**
     * @param rules those of the host's rules that apply to the app
     * @param narrowed if given, only these of the risks that the host allows
     */
    Gate(Settings settings, List<Rule> rules, @Nullable Set<Risk> narrowed) {
        this(settings, rules, narrowed, List.of(), new Edits());
    }

    private Gate(Settings settings, List<Rule> rules, @Nullable Set<Risk> narrowed, List<Rule> guards, Edits edits) {
        this.edits = edits;
        this.guards = guards;
        this.settings = settings;
        this.words = settings.riskWords();
        this.rules = rules;
        this.narrowed = narrowed;
    }

    /** This gate, which also asks wherever a flow's step wants it to, and knows what its session has typed. */
    Gate under(StepWatch watch, Edits sessionEdits) {
        List<Rule> all = new ArrayList<>(rules);
        List<Rule> guarding = watch.guardedLabels().stream()
                .map(label -> Rule.ask().onControl(label).when(Activity.CLICK))
                .toList();
        all.addAll(guarding);
        if (watch.asksFirst()) {
            all.add(Rule.ask().when(Activity.CLICK, Activity.TYPE, Activity.KEY, Activity.DRAG));
        }
        return new Gate(settings, all, narrowed, guarding, sessionEdits);
    }

    Verdict judge(Action action, Snapshot snapshot, Subtask subtask) {
        ActionRisks risks = new ActionRisks(words, action, snapshot, subtask);
        List<Deed> deeds = deeds(action, risks, snapshot, subtask);
        if (risks.pastes() && settings.allowedChords().stream().noneMatch(Hotkeys::isPaste)) {
            throw new Halt(
                    ReasonCode.DENIED,
                    "The host has not allowed pasting from the clipboard. Pass the text as an input.");
        }
        if (action instanceof Action.Press press
                && Hotkeys.needsAllowance(press.chord())
                && !settings.allowedChords().contains(press.chord())) {
            throw new Halt(
                    ReasonCode.DENIED,
                    press.chord() + " pastes or reaches the system, and the host has not allowed it. "
                            + "Pass text as an input, and use the window's own controls.");
        }
        Verdict verdict = verdict(risks.find(edits, settings.allowedChords()), deeds);
        return verdict.question() == null && maySubmitGuarded(action, snapshot)
                ? new Verdict(verdict.risks(), "it may press a button that the flow guards")
                : verdict;
    }

    /** The controls that the action is on, and those that it may press. */
    List<Element> subjects(Action action, Snapshot snapshot, Subtask subtask) {
        Optional<Element> chief =
                action instanceof Action.Targeted targeted ? snapshot.find(targeted.target()) : snapshot.focused();
        Optional<Element> destination =
                action instanceof Action.Drag drag ? snapshot.find(drag.destination()) : Optional.empty();
        return Stream.of(
                        chief.stream(),
                        destination.stream(),
                        new ActionRisks(words, action, snapshot, subtask).pressed().stream())
                .flatMap(some -> some)
                .distinct()
                .toList();
    }

    /** Enter in a form presses its button, whatever that is called. */
    private boolean maySubmitGuarded(Action action, Snapshot snapshot) {
        return action instanceof Action.Press press
                && press.chord().key() == Key.ENTER
                && snapshot.modal().map(snapshot::descendants).orElse(snapshot.elements()).stream()
                        .filter(element -> element.role() == Role.BUTTON && !element.is(State.DISABLED))
                        .anyMatch(button -> guards.stream()
                                .anyMatch(
                                        guard -> guard.covers(Activity.CLICK, Surroundings.caption(button, snapshot))));
    }

    /** For what is not an action on a control: a launch, a window operation, the clipboard. */
    Verdict judge(Activity activity, Set<Risk> risks) {
        return verdict(Finding.of(risks), List.of(new Deed(activity, "")));
    }

    /** A click on a place is also a click on whatever control lies there. */
    Verdict judgePosition(Optional<Element> under, Snapshot snapshot, Subtask subtask) {
        if (!settings.positionClicks()) {
            throw new Halt(
                    ReasonCode.DENIED, "The host has not turned on clicks by position. Click an element by its id.");
        }
        Set<Risk> risks = EnumSet.of(Risk.POSITION);
        under.ifPresent(control -> risks.addAll(
                judge(new Action.Click(control.id()), snapshot, subtask).risks()));
        return verdict(
                Finding.of(risks),
                List.of(new Deed(
                        Activity.CLICK,
                        under.map(control -> Surroundings.caption(control, snapshot))
                                .orElse(""))));
    }

    private Verdict verdict(Finding found, List<Deed> deeds) {
        Set<Risk> risks = found.risks();
        if (deeds.stream().anyMatch(deed -> isRuled(Rule.Kind.DENY, deed))) {
            throw new Halt(ReasonCode.DENIED, "The host's rules forbid this action here. Do not try it another way.");
        }
        boolean ruledIn = !deeds.isEmpty() && deeds.stream().allMatch(deed -> isRuled(Rule.Kind.ALLOW, deed));
        List<String> open = risks.stream()
                .filter(risk -> !(settings.allowedRisks().contains(risk) || (ruledIn && !NEVER_BY_RULE.contains(risk)))
                        || (narrowed != null && !narrowed.contains(risk)))
                .sorted()
                .map(Gate::verb)
                .toList();
        if (!open.isEmpty()) {
            return new Verdict(
                    risks,
                    (found.unread() ? "the gate cannot tell what it does, so it may " : "it may ")
                            + String.join(" and ", open));
        }
        return new Verdict(
                risks,
                deeds.stream().anyMatch(deed -> isRuled(Rule.Kind.ASK, deed)) ? "the host's rules ask first" : null);
    }

    private boolean isRuled(Rule.Kind kind, Deed deed) {
        return rules.stream().anyMatch(rule -> rule.kind == kind && rule.covers(deed.activity, deed.label));
    }

    private static List<Deed> deeds(Action action, ActionRisks risks, Snapshot snapshot, Subtask subtask) {
        List<Deed> deeds = new ArrayList<>();
        risks.pressed()
                .forEach(control -> deeds.add(new Deed(Activity.CLICK, Surroundings.caption(control, snapshot))));
        Optional<Element> subject =
                action instanceof Action.Targeted targeted ? snapshot.find(targeted.target()) : snapshot.focused();
        String label =
                subject.map(element -> Surroundings.caption(element, snapshot)).orElse("");
        switch (action.operation()) {
            case TYPE_TEXT, APPEND_TEXT, SET_VALUE -> deeds.add(new Deed(Activity.TYPE, label));
            case RIGHT_CLICK -> deeds.add(new Deed(Activity.CLICK, label));
            case SCROLL -> deeds.add(new Deed(Activity.SCROLL, label));
            case DRAG_TO -> deeds.add(new Deed(Activity.DRAG, label));
            case PRESS_KEY, HOTKEY -> {
                Chord chord = ((Action.Press) action).chord();
                deeds.add(
                        new Deed(Activity.KEY, label + " " + subtask.shortcuts().getOrDefault(chord, "")));
                if (Hotkeys.mayEdit(chord)
                        && subject.map(element -> element.can(Operation.TYPE_TEXT) || element.parent() == null)
                                .orElse(true)) {
                    deeds.add(new Deed(Activity.TYPE, label));
                }
            }
            case CLICK, DOUBLE_CLICK, WAIT -> {}
        }
        return deeds;
    }

    private static String verb(Risk risk) {
        return switch (risk) {
            case PURCHASE -> "spend money (purchase)";
            case POSITION -> "hit anything at that position";
            default -> risk.toString();
        };
    }
}
