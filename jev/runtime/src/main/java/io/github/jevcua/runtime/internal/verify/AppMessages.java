package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.language.internal.criteria.Tone;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Subjects;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the app has said during the run, and whether any of it is an error. */
public final class AppMessages {
    /** More changes than this are a new screen, whose ordinary text is no answer. */
    private static final int SMALL_CHANGE = 10;

    private static final int FEW_LINES = 4;
    private static final int LONGEST_ALARM = 200;

    private final JudgedScreen on;
    private final Screen screen;

    AppMessages(JudgedScreen on) {
        this.on = on;
        this.screen = on.screen;
    }

    static boolean isLive(Element element, Snapshot screen) {
        return Stream.concat(Stream.of(element), screen.ancestors(element).stream())
                .anyMatch(up -> up.role() == Role.ALERT || up.role() == Role.STATUS);
    }

    /** Its own text, with that of the messages inside it. */
    public static String text(Element message, Snapshot screen) {
        return Stream.concat(Stream.of(message), screen.descendants(message).stream())
                .filter(Subjects::isMessage)
                .map(Element::text)
                .filter(text -> !text.isBlank())
                .distinct()
                .collect(Collectors.joining(" "));
    }

    /** The new messages on screen, then those that came and went. */
    Stream<Element> news() {
        return Stream.concat(
                on.subjects.texts().stream().filter(text -> Subjects.isMessage(text) && on.isNew(text)), passed());
    }

    private Stream<Element> passed() {
        return on.run.passed().stream().map(PassedMessage::message);
    }

    /** New alerts, each with all of its text. One that is drawn again is said again. */
    List<Element> alerts() {
        Stream<Element> shown = screen.all(element -> isAlert(element) && !screen.isFolded(element)).stream()
                .filter(alert -> on.run.initial().find(alert.id()).isEmpty()
                        || on.isNew(alert)
                        || on.snapshot.descendants(alert).stream().anyMatch(on::isNew))
                .map(alert -> alert.toBuilder()
                        .name(text(alert, on.snapshot))
                        .value(null)
                        .build());
        return Stream.concat(shown, passed().filter(message -> message.role() == Role.ALERT))
                .filter(alert -> !alert.text().isBlank() && tone(alert) != Tone.WORKING)
                .toList();
    }

    /** A dialog is one if it only tells, and has nothing to choose. */
    private boolean isAlert(Element element) {
        if (element.role() != Role.DIALOG && !(element.role() == Role.ALERT && element.is(State.MODAL))) {
            return element.role() == Role.ALERT;
        }
        List<Element> controls = on.snapshot.descendants(element).stream()
                .filter(Kind::isControl)
                .toList();
        return element.is(State.MODAL) && controls.size() == 1 && Kind.BUTTON.test(controls.get(0));
    }

    /** The text inside an alert has that alert's class. */
    Tone tone(Element message) {
        Tone own = Tone.of(message, on.snapshot);
        return screen.parent(message)
                .filter(up -> Subjects.isMessage(up) && !Tone.isAlarming(message.text()))
                .map(up -> Tone.of(up, on.snapshot))
                .filter(outer -> outer == Tone.BAD || own == Tone.UNKNOWN)
                .orElse(own);
    }

    /** New messages that say plainly that something failed. */
    Stream<Element> alarms() {
        return news().filter(text -> text.text().length() < LONGEST_ALARM || isLive(text, on.snapshot))
                .filter(text -> Tone.isAlarming(text.text()) && isAnAnswer(text));
    }

    /** Those, and new messages that may say so in softer words or by their colour. */
    Stream<Element> setbacks() {
        return Stream.of(
                        alarms(),
                        alerts().stream().filter(alert -> tone(alert) == Tone.BAD),
                        news().filter(text -> isLive(text, on.snapshot) && tone(text) == Tone.BAD),
                        news().filter(text -> isOnlyAnswer()
                                && (Tone.has(text.text(), "setback") || Tone.has(text.text(), "request.mend"))))
                .flatMap(Function.identity());
    }

    /** Every error that a person would see, old ones included. */
    Optional<Element> error() {
        Stream<Element> shown = on.subjects.texts().stream()
                .filter(text -> Subjects.isMessage(text) && text.text().length() < LONGEST_ALARM)
                .filter(text -> on.isNew(text)
                        ? Tone.isAlarming(text.text())
                                || (isAnAnswer(text) && Tone.has(text.text(), "failure"))
                                || Tone.ofStyle(text, on.snapshot) == Tone.BAD
                        : screen.isWithin(text, Role.ALERT) && Tone.isAlarming(text.text()));
        return Stream.of(setbacks(), shown, passed().filter(message -> tone(message) == Tone.BAD))
                .flatMap(Function.identity())
                .findFirst();
    }

    /** A new alert that nothing marks as good news. */
    Optional<Element> unreadAlert(Predicate<Element> isVouchedFor) {
        return alerts().stream()
                .filter(alert -> tone(alert) != Tone.GOOD && !isVouchedFor.test(alert))
                .findFirst();
    }

    Optional<Element> success() {
        return news().filter(text ->
                        tone(text) == Tone.GOOD && on.snapshot.find(text.id()).isPresent())
                .findFirst();
    }

    /** Whether a button brought a line or two, and nothing else. */
    private boolean isOnlyAnswer() {
        return on.run
                .lastAction()
                .filter(Presses::maySubmit)
                .filter(step -> step.changes().size() <= FEW_LINES
                        && step.changes().stream()
                                .map(Change::element)
                                .allMatch(part -> Subjects.isMessage(part) || Kind.takesInput(part)))
                .filter(step -> step.target()
                        .filter(button -> button.is(State.EXPANDABLE))
                        .isEmpty())
                .isPresent();
    }

    private boolean isAnAnswer(Element text) {
        return isLive(text, on.snapshot)
                || on.snapshot.find(text.id()).isEmpty()
                || screen.nearest(text, up -> up.role() == Role.DIALOG && on.hasActed() && isAlert(up))
                        .isPresent()
                || on.run
                        .lastAction()
                        .filter(step -> step.changes().size() < SMALL_CHANGE)
                        .isPresent();
    }
}
