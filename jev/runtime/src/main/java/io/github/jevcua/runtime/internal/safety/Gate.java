package io.github.jevcua.runtime.internal.safety;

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
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one place that says whether something may be done in one app. It ends the run if it is forbidden outright. */
public final class Gate {
    private static final Set<Risk> NEVER_BY_RULE = Set.of(Risk.PURCHASE, Risk.POSITION);

    private final RiskWords words;
    private final Allowances allowed;
    private final List<HostRule> rules;
    private final @Nullable Set<Risk> narrowed;
    private final List<HostRule> guards;
    private final EditHistory edits;
    private final BooleanSupplier holdsOwnCopy;

    /** The gate for what belongs to no app, where every rule applies. */
    public Gate(RiskWords words, Allowances allowed, List<HostRule> rules) {
        this(words, allowed, rules, null, List.of(), new EditHistory(), () -> false);
    }

    private Gate(
            RiskWords words,
            Allowances allowed,
            List<HostRule> rules,
            @Nullable Set<Risk> narrowed,
            List<HostRule> guards,
            EditHistory edits,
            BooleanSupplier holdsOwnCopy) {
        this.holdsOwnCopy = holdsOwnCopy;
        this.words = words;
        this.allowed = allowed;
        this.rules = rules;
        this.narrowed = narrowed;
        this.guards = guards;
        this.edits = edits;
    }

    /** This gate, less the rules that name another app. */
    public Gate inApp(Predicate<String> isThisApp) {
        List<HostRule> here = rules.stream()
                .filter(rule -> rule.app() == null || isThisApp.test(rule.app()))
                .toList();
        return new Gate(words, allowed, here, narrowed, guards, edits, holdsOwnCopy);
    }

    /** This gate, which of the risks that the host allows lets only these pass; all of them, if null. */
    public Gate allowingOnly(@Nullable Set<Risk> risks) {
        return new Gate(words, allowed, rules, risks, guards, edits, holdsOwnCopy);
    }

    /** This gate, which also asks wherever a flow's step wants it to, and knows what its session has typed and copied. */
    public Gate under(StepWatch watch, EditHistory sessionEdits, BooleanSupplier ownCopy) {
        List<HostRule> guarding = watch.guardedLabels().stream()
                .map(label -> new HostRule(HostRule.Answer.ASK, null, Text.bareName(label), Set.of(Deed.Kind.CLICK)))
                .toList();
        List<HostRule> all = new ArrayList<>(rules);
        all.addAll(guarding);
        if (watch.asksFirst()) {
            all.add(new HostRule(
                    HostRule.Answer.ASK,
                    null,
                    null,
                    Set.of(Deed.Kind.CLICK, Deed.Kind.TYPE, Deed.Kind.KEY, Deed.Kind.DRAG)));
        }
        return new Gate(words, allowed, all, narrowed, guarding, sessionEdits, ownCopy);
    }

    public RiskWords words() {
        return words;
    }

    public GateVerdict judgeClipboard() {
        if (!allowed.clipboard()) {
            throw new Halt(
                    ReasonCode.DENIED,
                    "The host has not allowed the clipboard, with allowClipboard or quarkus.cua.allow-clipboard. Read and type the text instead.");
        }
        return judge(Deed.Kind.CLIPBOARD, Set.of());
    }

    /** A script can click and type, and where a button could pay, so can it. */
    public GateVerdict judgeScript(Snapshot page) {
        Set<Risk> risks = ActionRisks.scriptMayPay(words, page) ? Set.of(Risk.PURCHASE) : Set.of();
        GateVerdict clicking = judge(Deed.Kind.CLICK, risks);
        GateVerdict typing = judge(Deed.Kind.TYPE, risks);
        return clicking.question() != null ? clicking : typing;
    }

    public GateVerdict judge(Action action, Snapshot snapshot, Subtask subtask) {
        ActionRisks risks = new ActionRisks(words, action, snapshot, subtask);
        List<Deed> deeds = deeds(action, risks, snapshot, subtask);
        Chord chord = action instanceof Action.Press press ? press.chord() : null;
        boolean pastes = (chord != null && Hotkeys.isPaste(chord))
                ? !allowed.chords().contains(chord)
                : (risks.pastes() && allowed.chords().stream().noneMatch(Hotkeys::isPaste));
        if (pastes && !holdsOwnCopy.getAsBoolean()) {
            throw new Halt(
                    ReasonCode.DENIED,
                    "The clipboard holds nothing that this session copied, and the host has not allowed pasting. "
                            + allowing("MOD+V") + " Copy first, or pass the text as an input.");
        }
        if (chord != null && Hotkeys.reachesSystem(chord) && !allowed.chords().contains(chord)) {
            throw new Halt(
                    ReasonCode.DENIED,
                    chord + " reaches the system, and the host has not allowed it. " + allowing(chord.toString())
                            + " Use the window's own controls.");
        }
        GateVerdict verdict = verdict(risks.find(edits, allowed.chords()), deeds);
        return verdict.question() == null && maySubmitGuarded(action, snapshot)
                ? new GateVerdict(verdict.risks(), "it may press a button that the flow guards")
                : verdict;
    }

    private static String allowing(String chord) {
        return "It would with allowChords(\"" + chord + "\"), or quarkus.cua.allowed-chords.";
    }

    /** The controls that the action is on, and those that it may press. */
    public List<Element> subjects(Action action, Snapshot snapshot, Subtask subtask) {
        return Stream.of(
                        ControlContext.subject(action, snapshot).stream(),
                        ControlContext.destination(action, snapshot).stream(),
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
                                .anyMatch(guard -> guard.covers(
                                        new Deed(Deed.Kind.CLICK, ControlContext.caption(button, snapshot)))));
    }

    /** For what is not an action on a control: a launch, a window operation, the clipboard. */
    public GateVerdict judge(Deed.Kind kind, Set<Risk> risks) {
        return verdict(RiskFinding.of(risks), List.of(new Deed(kind, "")));
    }

    /** A click on a place is also a click on whatever control lies there. */
    public GateVerdict judgePosition(Optional<Element> under, Snapshot snapshot, Subtask subtask) {
        if (!allowed.positionClicks()) {
            throw new Halt(
                    ReasonCode.DENIED, "The host has not turned on clicks by position. Click an element by its id.");
        }
        Set<Risk> risks = EnumSet.of(Risk.POSITION);
        under.ifPresent(control -> risks.addAll(
                judge(new Action.Click(control.id()), snapshot, subtask).risks()));
        return verdict(
                RiskFinding.of(risks),
                List.of(new Deed(
                        Deed.Kind.CLICK,
                        under.map(control -> ControlContext.caption(control, snapshot))
                                .orElse(""))));
    }

    private GateVerdict verdict(RiskFinding found, List<Deed> deeds) {
        Set<Risk> risks = found.risks();
        if (deeds.stream().anyMatch(deed -> isRuled(HostRule.Answer.DENY, deed))) {
            throw new Halt(ReasonCode.DENIED, "The host's rules forbid this action here. Do not try it another way.");
        }
        boolean ruledIn = !deeds.isEmpty() && deeds.stream().allMatch(deed -> isRuled(HostRule.Answer.ALLOW, deed));
        List<String> open = risks.stream()
                .filter(risk -> !(allowed.risks().contains(risk) || (ruledIn && !NEVER_BY_RULE.contains(risk)))
                        || (narrowed != null && !narrowed.contains(risk)))
                .sorted()
                .map(Gate::verb)
                .toList();
        if (!open.isEmpty()) {
            return new GateVerdict(
                    risks,
                    (found.unread() ? "the gate cannot tell what it does, so it may " : "it may ")
                            + String.join(" and ", open));
        }
        return new GateVerdict(
                risks,
                deeds.stream().anyMatch(deed -> isRuled(HostRule.Answer.ASK, deed))
                        ? "the host's rules ask first"
                        : null);
    }

    private boolean isRuled(HostRule.Answer answer, Deed deed) {
        return rules.stream().anyMatch(rule -> rule.answer() == answer && rule.covers(deed));
    }

    private static List<Deed> deeds(Action action, ActionRisks risks, Snapshot snapshot, Subtask subtask) {
        List<Deed> deeds = new ArrayList<>();
        risks.pressed()
                .forEach(control -> deeds.add(new Deed(Deed.Kind.CLICK, ControlContext.caption(control, snapshot))));
        Optional<Element> subject = ControlContext.subject(action, snapshot);
        String label = subject.map(element -> ControlContext.caption(element, snapshot))
                .orElse("");
        switch (action.operation()) {
            case TYPE_TEXT, APPEND_TEXT, INSERT_TEXT, SET_VALUE -> deeds.add(new Deed(Deed.Kind.TYPE, label));
            case RIGHT_CLICK, SELECT_TEXT -> deeds.add(new Deed(Deed.Kind.CLICK, label));
            case SCROLL, HOVER -> deeds.add(new Deed(Deed.Kind.SCROLL, label));
            case DRAG_TO -> deeds.add(new Deed(Deed.Kind.DRAG, label));
            case PRESS_KEY, HOTKEY -> {
                Chord chord = ((Action.Press) action).chord();
                deeds.add(new Deed(
                        Deed.Kind.KEY, label + " " + subtask.shortcuts().getOrDefault(chord, "")));
                if (Hotkeys.mayEdit(chord)
                        && subject.map(element -> element.can(Operation.TYPE_TEXT) || element.parent() == null)
                                .orElse(true)) {
                    deeds.add(new Deed(Deed.Kind.TYPE, label));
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
