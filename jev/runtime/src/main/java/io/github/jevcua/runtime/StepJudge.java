package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.StepWatch;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.WordList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Judges {@link StepWatch#CARRIED_OUT}: the decider's word must agree with what was sent and what came of it. */
final class StepJudge {
    private static final WordList ALWAYS_ACTS = WordList.load(StepJudge.class, "criteria.txt", "always-acts");

    private static final Pattern ISO_DATE = Pattern.compile("\\d{4}-\\d\\d-0?(\\d{1,2})");

    private static final Set<Role> FIELDS =
            EnumSet.of(Role.TEXT_FIELD, Role.COMBO_BOX, Role.SPIN_BUTTON, Role.CHECKBOX, Role.RADIO);

    private final Trail trail;
    private final Subtask subtask;
    private final Snapshot fresh;
    private final List<Step> sent;

    StepJudge(Trail trail, Subtask subtask) {
        this.trail = trail;
        this.subtask = subtask;
        this.fresh = trail.view().shown();
        this.sent = trail.steps().stream()
                .filter(step -> !(step.action() instanceof Action.Wait || step.action() instanceof Action.Scroll))
                .toList();
    }

    Evidence judge(Claim claim) {
        Optional<String> objection = claim instanceof Claim.Unmet unmet
                ? Optional.of(unmet.why())
                : missingAction().or(this::missingInput).or(this::unprovenEnd).or(this::newFailure);
        return Evidence.of(
                StepWatch.CARRIED_OUT,
                objection.isEmpty() ? Evidence.Verdict.SATISFIED : Evidence.Verdict.NOT_SATISFIED,
                null,
                objection.orElse(sent.isEmpty() ? "nothing needed doing" : "the app took each action"));
    }

    private Optional<String> missingAction() {
        return sent.isEmpty() && ALWAYS_ACTS.has(subtask.goal().split("\\s+", 2)[0])
                ? Optional.of("nothing was sent")
                : Optional.empty();
    }

    private Optional<String> missingInput() {
        return subtask.inputs().entrySet().stream()
                .filter(input -> !wasEntered(input.getKey()) && !wasChosen(input.getValue()))
                .findFirst()
                .map(input -> "the input " + Text.quote(input.getKey()) + " did not reach the app");
    }

    /** An app that reformats a number or a date has still taken it. */
    private boolean wasEntered(String input) {
        return sent.stream()
                .anyMatch(step -> step.action() instanceof Action.Entry entry
                        && entry.input().equals(input)
                        && (step.effect() == Effect.CONFIRMED
                                || fresh.find(entry.target()).isEmpty()
                                || fresh.find(entry.target())
                                        .filter(field -> !trail.holdsUnprovenText(field))
                                        .isPresent()));
    }

    /** A value may be there already, or be picked by a click, as an option, a tick or a day in a calendar is. */
    private boolean wasChosen(String value) {
        String wanted = Text.letters(value);
        Matcher date = ISO_DATE.matcher(value.strip());
        String label = date.matches() ? date.group(1) : Text.fold(value);
        return wanted.matches("true|false|yes|no|on|off")
                || sent.stream()
                        .filter(step -> step.action() instanceof Action.Click)
                        .flatMap(step -> step.target().stream())
                        .anyMatch(clicked -> Phrases.indexOf(label, Text.fold(clicked.name())) >= 0)
                || fresh.elements().stream()
                        .filter(element ->
                                element.value() != null || element.is(State.CHECKED) || element.is(State.SELECTED))
                        .anyMatch(element -> Text.letters(element.text()).equals(wanted));
    }

    private Optional<String> unprovenEnd() {
        if (sent.isEmpty()) {
            return Optional.empty();
        }
        Step last = sent.get(sent.size() - 1);
        boolean changed = trail
                .steps()
                .subList(trail.steps().lastIndexOf(last), trail.steps().size())
                .stream()
                .anyMatch(step -> !step.changes().isEmpty());
        boolean movedFocus = last.action() instanceof Action.Press
                && !last.before()
                        .focused()
                        .map(Element::id)
                        .equals(fresh.focused().map(Element::id));
        if (!changed && wasTurnedBack(last)) {
            return Optional.of("the page did not change, and the focus is in "
                    + fresh.focused().orElseThrow().label() + ", as when a form refuses that field");
        }
        return last.effect() == Effect.CONFIRMED || changed || movedFocus
                ? Optional.empty()
                : Optional.of("nothing shows that the app took the last action");
    }

    /** A browser refuses a form with a bubble that is no part of the page, and puts the focus in the field at fault. */
    private boolean wasTurnedBack(Step last) {
        return Aftermath.maySubmit(last)
                && fresh.focused()
                        .filter(element -> FIELDS.contains(element.role()))
                        .flatMap(field -> Surroundings.nearest(field, fresh, up -> up.role() == Role.DOCUMENT))
                        .isPresent();
    }

    private Optional<String> newFailure() {
        Criterion asked = new Criterion(subtask.goal(), subtask.inputs().values());
        return fresh.elements().stream()
                .filter(element ->
                        !sent.isEmpty() && trail.wasTouched(element) && ClaimJudge.reportsFailure(asked, element))
                .filter(element -> Surroundings.nearest(
                                element, fresh, up -> up.role() == Role.ALERT || up.role() == Role.STATUS)
                        .isPresent())
                .findFirst()
                .map(element -> "the app says " + Text.quote(element.text()));
    }
}
