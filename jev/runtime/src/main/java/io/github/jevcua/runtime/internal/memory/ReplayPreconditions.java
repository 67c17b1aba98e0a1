package io.github.jevcua.runtime.internal.memory;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.WordList;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import io.github.jevcua.runtime.internal.screen.Phrases;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Digests of what must be as it was for a remembered decision to be right again. A step that the subtask spells out
 * needs the form in the same state. Any other was the decider's judgement, and needs the same screen and inputs.
 */
final class ReplayPreconditions {
    private static final WordList JUDGING = WordList.load(ReplayPreconditions.class, "memory.txt", "judging");
    private static final WordList NOT_JUDGING = WordList.load(ReplayPreconditions.class, "memory.txt", "not-judging");
    private static final Pattern QUOTED = Pattern.compile("[\"“][^\"”]*[\"”]");
    private static final Set<Role> NOTICES = EnumSet.of(Role.HEADING, Role.ALERT, Role.DIALOG);
    private static final Set<Role> SWITCHES = EnumSet.of(Role.CHECKBOX, Role.SWITCH);

    private final Subtask subtask;
    private final Routine routine;
    private final ControlSignature signatures;
    private final TickFilter ticks;
    private final boolean judging;

    /** @param routine its moves and inputs are used, and its guards are not */
    ReplayPreconditions(Subtask subtask, Routine routine, ControlSignature signatures, TickFilter ticks) {
        this.subtask = subtask;
        this.routine = routine;
        this.signatures = signatures;
        this.ticks = ticks;
        this.judging = isJudging(subtask.goal() + " " + String.join(" ", subtask.constraints()));
    }

    /** @param done the steps before it, waits left out */
    String ofMove(Action action, List<Step> done, Snapshot screen) {
        Optional<Element> target = ControlContext.target(action, screen);
        if (!judging && isSpelledOut(action, target, screen)) {
            return ControlSignature.digest(
                    form(done.size(), screen), !lastChanges(done, screen).isEmpty());
        }
        boolean orderless = !judging
                && action instanceof Action.Click
                && target.filter(control -> control.role() == Role.BUTTON
                                && !ControlSignature.isItem(control, screen)
                                && control.name().codePoints().noneMatch(Character::isDigit))
                        .isPresent();
        return whole(screen, orderless);
    }

    /** @param proofs for each criterion its element, or empty if it is judged by the steps alone */
    String ofEnding(List<Optional<Element>> proofs, List<Step> done, Snapshot screen) {
        boolean spelledOut = IntStream.range(0, proofs.size())
                .allMatch(i -> proofs.get(i)
                        .map(proof -> isQuotedBy(subtask.verification().get(i), proof))
                        .orElse(true));
        if (judging || !spelledOut || done.isEmpty() || !subtask.read().isEmpty()) {
            return whole(screen, false);
        }
        return ControlSignature.digest(
                form(done.size(), screen),
                proofs.stream()
                        .map(proof -> proof.map(this::reading).orElse(""))
                        .toList(),
                lastChanges(done, screen).stream()
                        .map(change -> change.after() == null ? "gone" : reading(change.after()))
                        .distinct()
                        .sorted()
                        .toList());
    }

    private boolean isSpelledOut(Action action, Optional<Element> target, Snapshot screen) {
        if (action instanceof Action.Press press) {
            return signatures.isInGoal(Text.fold(press.chord().toString()))
                    || subtask.shortcuts().containsKey(press.chord());
        }
        return !(action instanceof Action.Scroll || action instanceof Action.Drag)
                && target.filter(control -> signatures.isNamed(control, screen)
                                || (action instanceof Action.Entry
                                        && !control.name().isEmpty()
                                        && !ControlSignature.isItem(control, screen)
                                        && signatures.isAlone(control, screen)))
                        .isPresent();
    }

    private boolean isQuotedBy(String criterion, Element proof) {
        String text = Text.bareName(proof.text());
        String said = Text.fold(criterion);
        return Phrases.indexOf(text, said) >= 0 && !isJudging(said.replace(text, " "));
    }

    private boolean isJudging(String words) {
        return JUDGING.occursIn(NOT_JUDGING.removeFrom(QUOTED.matcher(words).replaceAll(" ")));
    }

    /** The app, what is filled in, ticked and selected, what it announces, and the inputs that may have steered the decider. */
    private List<Object> form(int position, Snapshot screen) {
        List<Routine.Mark> stillToFill = routine.moves().stream()
                .skip(position)
                .filter(Routine.Move::overwrites)
                .map(Routine.Move::target)
                .filter(Objects::nonNull)
                .toList();
        List<String> lines = new ArrayList<>();
        for (Element element : screen.elements()) {
            boolean field = element.can(Operation.TYPE_TEXT) || element.can(Operation.SET_VALUE);
            if ((field || SWITCHES.contains(element.role())) && !ControlSignature.isItem(element, screen)) {
                boolean settled =
                        field && stillToFill.stream().noneMatch(mark -> signatures.isCalled(mark, element, screen));
                lines.add(element.role() + element.name() + (settled ? signatures.general("" + element.value()) : ""));
            }
            if (isOn(element, screen) || isNotice(element, screen)) {
                lines.add(reading(element));
            }
        }
        Collections.sort(lines);
        Set<String> entered = routine.entered();
        return List.of(
                screen.application(),
                lines,
                inputs((name, value) -> signatures.isInGoal(Text.fold(value))
                        || !(entered.contains(name) || routine.naming().contains(name))));
    }

    /** A combo box's chosen option is told by its value. */
    private static boolean isOn(Element element, Snapshot screen) {
        return (element.is(State.CHECKED)
                        || element.is(State.MIXED)
                        || element.is(State.SELECTED)
                        || element.is(State.EXPANDED))
                && !(element.is(State.OFFSCREEN)
                        && element.role() == Role.OPTION
                        && ControlContext.nearest(element, screen, up -> up.role() == Role.COMBO_BOX)
                                .isPresent());
    }

    private static boolean isNotice(Element element, Snapshot screen) {
        return NOTICES.contains(element.role())
                || (element.role() == Role.TEXT
                        && ControlContext.nearest(
                                        element, screen, up -> up.role() == Role.ALERT || up.role() == Role.DIALOG)
                                .isPresent());
    }

    private String reading(Element element) {
        return Json.write(List.of(
                element.role(),
                signatures.general(element.name()),
                signatures.general(element.text()),
                element.is(State.CHECKED),
                element.is(State.MIXED)));
    }

    private String whole(Snapshot screen, boolean orderless) {
        Stream<String> lines = screen.elements().stream()
                .map(element -> Json.write(List.of(
                        element.role(),
                        element.name(),
                        element.text(),
                        element.states().stream()
                                .filter(state -> state != State.FOCUSED)
                                .toList(),
                        screen.ancestors(element).stream()
                                .limit(1)
                                .map(Element::name)
                                .toList())));
        return ControlSignature.digest(
                screen.application(), (orderless ? lines.sorted() : lines).toList(), inputs((name, value) -> true));
    }

    private Map<String, String> inputs(BiPredicate<String, String> counts) {
        Map<String, String> counted = new TreeMap<>(subtask.inputs());
        counted.entrySet()
                .removeIf(input ->
                        routine.hidden().contains(input.getKey()) || !counts.test(input.getKey(), input.getValue()));
        return counted;
    }

    private List<Change> lastChanges(List<Step> done, Snapshot screen) {
        return done.isEmpty()
                ? List.of()
                : ticks.relevant(done.get(done.size() - 1).before(), screen);
    }
}
