package io.github.jevcua.runtime.internal.verify;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.language.internal.criteria.Assertion;
import io.github.jevcua.language.internal.criteria.Condition;
import io.github.jevcua.language.internal.criteria.Expected;
import io.github.jevcua.language.internal.criteria.Expected.Relation;
import io.github.jevcua.language.internal.criteria.Tone;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Subjects;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Judges the element that a decider offers for a statement that code could not resolve. The nomination only says where
 * to look: the texts, numbers and states that the statement asks for are still compared in code.
 */
final class NominationJudge {
    private final JudgedScreen on;
    private final Assertion assertion;
    private final List<Condition> readings;

    NominationJudge(JudgedScreen on, Condition.Stated statement) {
        this.on = on;
        this.assertion = statement.assertion();
        this.readings = leaves(statement).toList();
    }

    private static Stream<Condition> leaves(Condition condition) {
        return condition instanceof Condition.Supporting
                ? Stream.empty()
                : Stream.concat(Stream.of(condition), condition.parts().stream().flatMap(NominationJudge::leaves));
    }

    private <T> Stream<T> all(Class<T> kind) {
        return readings.stream().filter(kind::isInstance).map(kind::cast);
    }

    Verdict gone(ElementId id) {
        Snapshot then = on.run.lastSeenIn(id).orElse(null);
        if (then == null) {
            return open("the element said to be gone was never on screen");
        }
        Element element = then.find(id).orElseThrow();
        boolean isFrame = element.parent() == null || element.role() == Role.DIALOG;
        List<Element> went = withParts(element, then).toList();
        if (!assertion.claimsAbsence()
                || assertion.claimsOutcome()
                || !assertion.wanted().isEmpty()
                || (!isFrame
                        && all(Condition.Absent.class)
                                .anyMatch(absent -> absent.subject().endsWith(words("subject.dialog"))))
                || !assertion.unwanted().stream().allMatch(text -> hasText(went, text))) {
            return open("the going of " + element.label() + " does not show this");
        }
        return PresenceJudge.went(element, on);
    }

    Verdict shown(Element element) {
        StateJudge states = new StateJudge(on);
        Optional<Condition.HasState> state = all(Condition.HasState.class).findFirst();
        Optional<Verdict> typed = all(Condition.HasState.class)
                .filter(asked -> states.canHave(element, asked.aspect()))
                .findFirst()
                .map(asked -> on.isAnother(element, asked.subject()) ? notIt(element) : states.of(element, asked))
                .or(() -> all(Condition.Compares.class)
                        .findFirst()
                        .map(asked -> on.isAnother(element, asked.subject())
                                ? notIt(element)
                                : new ValueJudge(on).compares(element, asked)));
        if (typed.isPresent()) {
            return typed.get();
        }
        List<Element> parts = withParts(element, on.snapshot)
                .filter(part -> part.equals(element) || isWording(part))
                .toList();
        List<Element> witnesses =
                ControlFinder.prefer(parts, part -> wanted().anyMatch(text -> text.occursIn(part.text())));
        if (state.filter(asked -> asked.isControl() || asked.aspect() == Condition.Aspect.EMPTY)
                        .isPresent()
                && witnesses.stream()
                        .noneMatch(part -> Subjects.isMessage(part)
                                && on.isNew(part)
                                && isAbout(part, state.get().subject()))) {
            return open(element.label() + " has no such state");
        }
        return wrongText(element, parts)
                .or(() -> noProof(element, ControlFinder.prefer(witnesses, on::isNew))
                        .map(why -> Verdict.unmet(Verdict.Answer.UNRESOLVED, why, List.of(element))))
                .orElse(Verdict.shown(element));
    }

    private boolean isAbout(Element message, Phrase subject) {
        return on.screen
                .label(message.text())
                .terms()
                .containsAll(subject.withoutEnding(Kind.NOUNS).label().terms());
    }

    private Stream<Expected> wanted() {
        return Stream.concat(
                assertion.wanted().stream(),
                all(Condition.Shows.class)
                        .filter(shows -> !shows.negated() && shows.value().exact())
                        .map(Condition.Shows::value));
    }

    private Optional<Verdict> wrongText(Element element, List<Element> parts) {
        Optional<Verdict> value = all(Condition.Shows.class)
                .filter(shows -> shows.value().exact()
                        || (shows.value().isName() && shows.value().text().split(" ", -1).length <= 3))
                .limit(1)
                .map(shows -> on.isAnother(element, shows.subject())
                        ? notIt(element)
                        : parts.size() == 1 && !Subjects.isMessage(element)
                                ? new ValueJudge(on)
                                        .inControl(element, shows.relation(), shows.value(), shows.negated())
                                : new ValueJudge(on)
                                        .among(
                                                parts,
                                                shows.relation() == Relation.EQUALS ? Relation.SHOWS : shows.relation(),
                                                shows.value(),
                                                shows.negated()))
                .findFirst();
        if (value.filter(verdict -> !verdict.isTrue()).isPresent()) {
            return value;
        }
        boolean showsAny = value.isPresent() || assertion.wanted().stream().anyMatch(text -> hasText(parts, text));
        List<Element> around = Stream.of(
                        on.screen.rowMates(element).stream(), on.snapshot.ancestors(element).stream(), on.clicked())
                .flatMap(Function.identity())
                .toList();
        return assertion.wanted().stream()
                .filter(text ->
                        !element.is(State.PASSWORD) && !hasText(parts, text) && !(showsAny && hasText(around, text)))
                .findFirst()
                .map(text -> open(element.label() + " does not show " + Text.quote(text.text())))
                .or(() -> assertion.unwanted().stream()
                        .flatMap(text -> parts.stream().filter(part -> text.occursIn(part.text())))
                        .findFirst()
                        .map(part -> Verdict.of(false, part)))
                .or(() -> assertion.claimsAbsence() ? on.doubtAboutAbsence() : Optional.empty());
    }

    private Optional<String> noProof(Element element, List<Element> witnesses) {
        boolean isNew = witnesses.stream().anyMatch(on::isNew);
        if (witnesses.stream().allMatch(on::wasEnteredInto)
                && (assertion.claimsOutcome()
                        || assertion.phrase().has(Words.of("list", "table", "title", "heading", "row")))) {
            return Optional.of("it only holds the text that was typed, which does not show that the app took it");
        }
        boolean isValue = isNew
                && wanted().findAny().isPresent()
                && !assertion.claimsOutcome()
                && on.clicked()
                        .noneMatch(key ->
                                key.id().equals(element.id()) && key.text().equals(element.text()));
        if (Kind.BUTTON.or(Kind.LINK).or(Kind.MENU).test(element) && !assertion.isAboutAControl() && !isValue) {
            return Optional.of("it is only a control's label");
        }
        if (assertion.claimsOutcome()
                && (element.parent() == null || Kind.TAB.test(element))
                && ValueJudge.isUnsaved(element)) {
            return Optional.of("the title marks unsaved changes");
        }
        boolean isContainer = !on.snapshot.children(element).isEmpty() && !Subjects.isMessage(element);
        if (!isNew
                && (assertion.claimsOutcome()
                        || (isContainer && wanted().findAny().isEmpty() && element.parent() == null))) {
            return Optional.of("it said the same before the run");
        }
        if (all(Condition.Absent.class).anyMatch(Condition.Absent::mustHaveBeen) && !isNew) {
            return Optional.of("it does not show that anything has gone");
        }
        AppMessages messages = new AppMessages(on);
        boolean wantsGoodNews = all(Condition.Announces.class).anyMatch(news -> news.tone() == Tone.GOOD);
        if (wantsGoodNews && !isNew) {
            return Optional.of("it said the same before the run");
        }
        if (wantsGoodNews
                && witnesses.stream()
                        .filter(part -> messages.tone(part) != Tone.GOOD)
                        .anyMatch(part -> on.screen.isWithin(part, Role.ALERT)
                                || messages.tone(part) == Tone.WORKING
                                || Tone.has(part.text(), "proviso")
                                || Tone.has(part.text(), "success"))) {
            return Optional.of("it does not say that the work is done");
        }
        return witnesses.stream()
                .filter(part ->
                        Subjects.isMessage(part) && !assertion.expectsBadNews() && messages.tone(part) == Tone.BAD)
                .filter(part -> witnesses.size() == 1 || AppMessages.isLive(part, on.snapshot))
                .findFirst()
                .map(part -> Verdict.reading(part) + ", which reports a failure");
    }

    private static Verdict notIt(Element element) {
        return open("the decider offered " + element.label() + ", which is another control");
    }

    /** A combo box's unchosen options, and a window's keys and buttons, are not what it shows. */
    private boolean isWording(Element part) {
        return !Kind.BUTTON.or(Kind.MENU).test(part)
                && part.role() != Role.OPTION
                && !on.screen.isFolded(part)
                && on.screen.parent(part).filter(Kind.BUTTON).isEmpty()
                && !part.text().isBlank();
    }

    private static Stream<Element> withParts(Element element, Snapshot screen) {
        return Stream.concat(
                Stream.of(element), element.value() == null ? screen.descendants(element).stream() : Stream.empty());
    }

    private static boolean hasText(List<Element> elements, Expected text) {
        return elements.stream().anyMatch(element -> text.occursIn(element.text()) || text.occursIn(element.name()));
    }

    private static Verdict open(String why) {
        return Verdict.unmet(Verdict.Answer.UNRESOLVED, why, List.of());
    }
}
