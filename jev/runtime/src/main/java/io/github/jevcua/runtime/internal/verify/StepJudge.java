package io.github.jevcua.runtime.internal.verify;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.criteria.Expected;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Subjects;
import io.github.jevcua.language.internal.values.Dates;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Judges a flow's step that states no criterion, by what was sent and what came of it. */
final class StepJudge {
    private static final Set<Role> FIELDS = Roles.with(Roles.FIELDS, Role.CHECKBOX, Role.RADIO);

    private final JudgedScreen on;
    private final List<Step> sent;

    StepJudge(JudgedScreen on) {
        this.on = on;
        this.sent = on.run.actions().stream()
                .filter(step -> !(step.action() instanceof Action.Scroll))
                .toList();
    }

    Verdict judge(Predicate<Element> isVouchedFor) {
        Element window = on.run.initial().elements().get(0);
        AppMessages messages = new AppMessages(on);
        return missingAction()
                .or(this::missingInput)
                .or(this::unprovenEnd)
                .map(why -> Verdict.unmet(Verdict.Answer.FALSE, why, List.of()))
                .or(() -> messages.setbacks()
                        .filter(message -> !sent.isEmpty() && !isVouchedFor.test(message))
                        .findFirst()
                        .map(message -> Verdict.unmet(
                                Verdict.Answer.FALSE, "the app says " + Text.quote(message.text()), List.of())))
                .or(() -> messages.unreadAlert(isVouchedFor)
                        .filter(alert -> !sent.isEmpty())
                        .map(alert -> Verdict.doubtful("it is new, and may be an error", alert)))
                .or(() -> on.doubtAboutAbsence()
                        .filter(cut -> on.snapshot.truncated() && sent.stream().anyMatch(Presses::maySubmit)))
                .orElse(new Verdict(
                        Verdict.Answer.TRUE,
                        window.id(),
                        false,
                        sent.isEmpty() ? "nothing needed doing" : "the app took each action",
                        List.of()));
    }

    private Optional<String> missingAction() {
        return sent.isEmpty() && on.goal.startsWith(words("always.acts"))
                ? Optional.of("nothing was sent")
                : Optional.empty();
    }

    private Optional<String> missingInput() {
        return on.inputs.names().stream()
                .filter(input -> !wasEntered(input) && !wasChosen(on.inputs.value(input)))
                .findFirst()
                .map(input -> "the input " + Text.quote(input) + " did not reach the app");
    }

    private boolean wasEntered(String input) {
        return sent.stream()
                .anyMatch(step -> step.action() instanceof Action.Entry entry
                        && entry.input().equals(input));
    }

    /** A value may be there already, or be picked by a click, as an option, a tick or a day in a calendar is. */
    private boolean wasChosen(String value) {
        Expected label = new Expected(
                Dates.parse(value)
                        .map(date -> String.valueOf(date.getDayOfMonth()))
                        .orElse(value),
                false);
        return Inputs.truth(value).isPresent()
                || on.clicked().anyMatch(clicked -> label.occursIn(clicked.name()))
                || on.snapshot.elements().stream()
                        .filter(element -> element.value() != null
                                || element.is(State.CHECKED)
                                || element.is(State.SELECTED)
                                || (Subjects.isMessage(element) && on.isNew(element)))
                        .anyMatch(element -> Text.letters(element.text()).equals(Text.letters(value)));
    }

    private Optional<String> unprovenEnd() {
        if (sent.isEmpty()) {
            return Optional.empty();
        }
        Step last = sent.get(sent.size() - 1);
        List<Step> steps = on.run.steps();
        boolean changed = !on.run.passed().isEmpty()
                || steps.subList(steps.lastIndexOf(last), steps.size()).stream()
                        .anyMatch(step -> !step.changes().isEmpty());
        boolean movedFocus = last.action() instanceof Action.Press
                && !last.before()
                        .focused()
                        .map(Element::id)
                        .equals(on.snapshot.focused().map(Element::id));
        if (!changed && wasTurnedBack(last)) {
            return Optional.of("the page did not change, and the focus is in "
                    + on.snapshot.focused().orElseThrow().label() + ", as when a form refuses that field");
        }
        return last.effect() == Effect.CONFIRMED || last.action() instanceof Action.Entry || changed || movedFocus
                ? Optional.empty()
                : Optional.of("nothing shows that the app took the last action");
    }

    /** A browser refuses a form with a bubble that is no part of the page, and puts the focus in the field at fault. */
    private boolean wasTurnedBack(Step last) {
        return Presses.maySubmit(last)
                && on.snapshot
                        .focused()
                        .filter(field -> FIELDS.contains(field.role()) && on.screen.isWithin(field, Role.DOCUMENT))
                        .isPresent();
    }
}
