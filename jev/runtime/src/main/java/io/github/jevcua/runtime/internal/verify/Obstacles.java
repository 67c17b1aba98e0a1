package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Subjects;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Every criterion may be true while the work was refused. These are the signs that it was. */
final class Obstacles {
    private static final int NAMED_BUTTONS = 6;

    private final JudgedScreen on;
    private final List<Element> evidence;

    /** @param evidence what the criteria rest on, and what is to be read */
    Obstacles(JudgedScreen on, List<Element> evidence) {
        this.on = on;
        this.evidence = evidence;
    }

    /** @param isAnswered whether a criterion shows the app's answer, which a softer word beside it does not undo */
    Optional<Ruling.Objection> refusal(boolean isAnswered, Predicate<Element> isVouchedFor) {
        AppMessages messages = new AppMessages(on);
        return (isAnswered || !on.hasActed() ? messages.alarms() : messages.setbacks())
                .filter(message -> !isVouchedFor.test(message) && !isCited(message, evidence))
                .findFirst()
                .map(message -> new Ruling.Objection(
                        ReasonCode.OBSTACLE,
                        "The app says " + Text.quote(message.text()) + ". Deal with that first.",
                        List.of(message)));
    }

    static boolean isCited(Element message, List<Element> evidence) {
        return evidence.stream()
                .anyMatch(shown -> shown.id().equals(message.id())
                        || (Subjects.isMessage(shown)
                                && !shown.text().isBlank()
                                && (message.text().contains(shown.text())
                                        || shown.text().contains(message.text()))));
    }

    /** A new dialog. One that was there before the last action is none, if the app has answered that action beside it. */
    Optional<Ruling.Objection> question(boolean isAnswered) {
        Snapshot before =
                on.run.lastAction().filter(last -> isAnswered).map(Step::before).orElse(on.run.initial());
        return on.snapshot
                .modal()
                .filter(modal -> modal.role() == Role.DIALOG || modal.role() == Role.ALERT)
                .filter(modal -> before.modal()
                        .filter(was -> was.id().equals(modal.id()) || was.name().equals(modal.name()))
                        .isEmpty())
                .filter(modal -> evidence.stream()
                        .noneMatch(shown -> on.screen
                                .nearest(shown, up -> up.id().equals(modal.id()))
                                .isPresent()))
                .map(modal -> new Ruling.Objection(
                        ReasonCode.OBSTACLE,
                        "The " + modal.label() + " is waiting for an answer. Say which of its buttons to press"
                                + buttons(modal) + ".",
                        on.snapshot.descendants(modal).stream()
                                .filter(Kind.BUTTON.or(Subjects::isMessage))
                                .toList()));
    }

    /** A new dialog that offers a choice and nothing to fill in: the likely reason that a criterion is not met yet. */
    Optional<Ruling.Objection> confirmation() {
        List<Element> parts = on.snapshot.modal().map(on.snapshot::descendants).orElse(List.of());
        return parts.stream().noneMatch(Kind::takesInput)
                        && parts.stream().filter(Kind.BUTTON).count() > 1
                ? question(false)
                : Optional.empty();
    }

    private String buttons(Element dialog) {
        String names = on.snapshot.descendants(dialog).stream()
                .filter(part -> part.role() == Role.BUTTON && !part.name().isBlank() && !part.is(State.OFFSCREEN))
                .limit(NAMED_BUTTONS)
                .map(button -> Text.quote(button.name()))
                .collect(Collectors.joining(", "));
        return names.isEmpty() ? "" : ": " + names;
    }

    Optional<Ruling.Objection> unsavedTitle() {
        List<Step> acted = on.run.actions();
        boolean savedLast = IntStream.range(0, acted.size())
                .anyMatch(index -> Presses.saves(acted.get(index))
                        && acted.subList(index + 1, acted.size()).stream()
                                .allMatch(later -> later.before().modal().isPresent()
                                        && later.target()
                                                .filter(Presses::backsOut)
                                                .isEmpty()));
        return on.screen
                .front()
                .filter(title -> savedLast && on.screen.dialogs().isEmpty() && ValueJudge.isUnsaved(title))
                .map(title -> new Ruling.Objection(
                        ReasonCode.NOT_VERIFIED,
                        "The title still marks unsaved changes. Save under a path that can be written.",
                        List.of()));
    }
}
