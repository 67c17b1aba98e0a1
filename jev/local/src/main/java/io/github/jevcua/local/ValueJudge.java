package io.github.jevcua.local;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Finder;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Plainer;
import io.github.jevcua.language.internal.match.Reading;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Subjects;
import io.github.jevcua.language.internal.values.Numbers;
import io.github.jevcua.local.Expected.Relation;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Judges "the subject shows a value", and its negation. */
final class ValueJudge {
    private static final Words MARKER = words("state.unsaved").and(words("value.marker"));

    private final Turn turn;
    private final Subjects subjects;

    ValueJudge(Turn turn, Subjects subjects) {
        this.turn = turn;
        this.subjects = subjects;
    }

    Verdict judge(Phrase subject, Relation relation, Phrase value, boolean negated) {
        Optional<Element> title = subjects.title(subject);
        if (title.isPresent()) {
            return title(title.get(), relation, value, negated);
        }
        Optional<Expected> expected = Expected.of(value, turn.inputs());
        List<Element> row = subjects.row(subject);
        if (!row.isEmpty()) {
            return expected.map(text -> among(row, relation, text, negated)).orElse(Verdict.UNKNOWN);
        }
        Optional<Element> named = subjects.named(subject);
        if (named.isPresent()) {
            return inControl(named.get(), relation, value, expected, negated);
        }
        List<Element> places = subjects.general(subject);
        if (places.isEmpty()) {
            return expected.filter(text -> !negated)
                    .map(text -> chosen(subject, text))
                    .orElse(Verdict.UNKNOWN);
        }
        if (isAnyValue(value) && expected.filter(Expected::exact).isEmpty() && !negated) {
            return places.stream()
                    .filter(place -> subjects.isNew(place) || places.size() == 1)
                    .filter(ValueJudge::holdsNumber)
                    .findFirst()
                    .map(Verdict::shown)
                    .orElse(Verdict.UNKNOWN);
        }
        // "The result" is one thing: among several numbers, none can be taken for it.
        if (subject.has(words("value.any").and(Words.of("display")))
                && Finder.prefer(places, subjects::isNew).stream()
                                .filter(ValueJudge::holdsNumber)
                                .map(place -> Numbers.in(place.text()))
                                .distinct()
                                .count()
                        > 1) {
            return Verdict.UNKNOWN;
        }
        return message(value, negated)
                .or(() -> expected.map(text -> among(places, relation, text, negated))
                        .orElse(Verdict.UNKNOWN))
                .or(() -> negated ? Verdict.UNKNOWN : paraphrased(places, value));
    }

    /** "Confirms that the changes were saved": a new message with all the telling words, and no denial. */
    private Verdict paraphrased(List<Element> places, Phrase value) {
        List<String> terms = value.from(Math.min(1, value.size()))
                .without(words("copula"))
                .label()
                .terms();
        boolean isReported = value.startsWith(Words.of("that")) && terms.size() > 1 && !value.has(words("negation"));
        return places.stream()
                .filter(place -> isReported
                        && Subjects.isMessage(place)
                        && subjects.isNew(place)
                        && !has(place.text(), "failure"))
                .filter(place -> Label.of(place.text()).terms().containsAll(terms))
                .findFirst()
                .map(Verdict::shown)
                .orElse(Verdict.UNKNOWN);
    }

    /** In 'the counter says "4 items left"', a new text of just those words will do, whatever it is called. */
    Verdict wholeMessage(Phrase subject, Phrase value) {
        Screen screen = subjects.screen();
        List<String> place = Reading.Scope.of(subject).name().terms();
        boolean isOnlyDescribed = subject.startsWith(words("article"))
                && Plainer.names(subject.from(1)).isEmpty()
                && !subject.has(words("comparison").and(words("contrast")).and(Kind.FIELD.nouns()))
                && screen.all(part -> !place.isEmpty()
                                && part.role() != Role.TEXT
                                && Label.of(part.name()).terms().containsAll(place))
                        .isEmpty();
        if (!isOnlyDescribed || value.size() != 1 || !value.text().matches(".*\\S \\S.*")) {
            return Verdict.UNKNOWN;
        }
        Expected expected = new Expected(value.text(), true);
        return subjects.texts().stream()
                .filter(text -> Subjects.isMessage(text)
                        && subjects.isNew(text)
                        && screen.row(text).isEmpty())
                .filter(text -> expected.isIn(text, Relation.EQUALS))
                .findFirst()
                .map(Verdict::shown)
                .orElse(Verdict.UNKNOWN);
    }

    /** "All fields hold the given values": each input is still in the control that it was put into. */
    Verdict allInputsEntered() {
        Verdict verdict = Verdict.UNKNOWN;
        for (String input : turn.inputs().names()) {
            Optional<Element> field = turn.steps().stream()
                    .filter(step -> step.action() instanceof Action.Entry entry
                            && entry.input().equals(input))
                    .flatMap(step -> step.target().stream())
                    .flatMap(target -> subjects.screen().snapshot().find(target.id()).stream())
                    .filter(now -> now.is(State.PASSWORD)
                            || now.text().equals(turn.inputs().value(input)))
                    .findFirst();
            if (field.isEmpty()) {
                return Verdict.UNKNOWN;
            }
            verdict = Verdict.shown(field.get());
        }
        return verdict;
    }

    private Verdict title(Element title, Relation relation, Phrase value, boolean negated) {
        if (isUnsavedMarker(value)) {
            return Verdict.ofText(isUnsaved(title) != negated, title);
        }
        return Expected.of(value, turn.inputs())
                .filter(expected -> !negated || expected.exact() || wasShown(expected))
                .map(expected -> {
                    // "The title is notes.txt" leaves out the app's name, but not a mark of unsaved changes.
                    boolean holds = expected.isInTitle(title.name(), relation)
                            || (relation == Relation.EQUALS
                                    && !isUnsaved(title)
                                    && expected.isInTitle(title.name().replaceFirst(" [-–—] [^-–—]*$", ""), relation));
                    return Verdict.ofText(holds != negated, title);
                })
                .orElse(Verdict.UNKNOWN);
    }

    static boolean isUnsavedMarker(Phrase value) {
        Phrase words = Lexer.read(value.text()).without(words("article")).without(Words.of("any", "for", "of", "or"));
        return words.has(words("state.unsaved")) && words.without(MARKER).isEmpty();
    }

    static boolean isUnsaved(Element title) {
        String document = title.name().replaceFirst(" [-–—] [^-–—]*$", "").strip();
        return words("unsaved.marker").wordings().stream()
                .anyMatch(mark -> document.startsWith(mark)
                        || document.endsWith(mark)
                        || title.name().toLowerCase(Locale.ROOT).endsWith(mark));
    }

    private Verdict inControl(
            Element control, Relation relation, Phrase value, Optional<Expected> expected, boolean negated) {
        if (control.is(State.PASSWORD)) {
            boolean entered = turn.steps().stream()
                    .anyMatch(step -> step.action() instanceof Action.Entry entry
                            && entry.target().equals(control.id())
                            && expected.filter(text ->
                                            text.text().equals(turn.inputs().value(entry.input())))
                                    .isPresent());
            return entered && !negated ? Verdict.shown(control) : Verdict.UNKNOWN;
        }
        if (isAnyValue(value)
                && relation != Relation.EQUALS
                && expected.filter(Expected::exact).isEmpty()
                && !negated) {
            return Verdict.ofText(holdsNumber(control), control);
        }
        if (expected.isEmpty() || (negated && !expected.get().exact() && !wasShown(expected.get()))) {
            return Verdict.UNKNOWN;
        }
        List<Element> rows = subjects.screen().snapshot().descendants(control);
        if (control.value() == null && !rows.isEmpty() && !Kind.isControl(control) && !Subjects.isMessage(control)) {
            return among(rows, relation, expected.get(), negated);
        }
        if (Subjects.isMessage(control) && relation == Relation.EQUALS) {
            String after = control.text().replaceFirst("^[^:=]*[:=]|^[\\p{L} ]+ (?=\\p{Sc}\\d)", "");
            return Verdict.ofText(
                    (expected.get().isIn(after, relation, false)
                                    || expected.get().isIn(control, relation))
                            != negated,
                    control);
        }
        // An unset field has no value, and its label must not stand in for one.
        Element held = control.value() == null && Kind.takesInput(control) && !Kind.CELL.test(control)
                ? control.toBuilder().value("").build()
                : control;
        return Verdict.ofText(expected.get().isIn(held, relation) != negated, held);
    }

    /** "The size is Large", where Large is a radio button under Size. */
    private Verdict chosen(Phrase subject, Expected option) {
        Phrase group = subject.without(words("state.selected"));
        return subjects.finder()
                .findSame(
                        Phrase.literal(option.text()).plus(Lexer.read("in")).plus(group),
                        element -> Kind.isCheckable(element)
                                || Kind.TAB.or(Kind.ITEM).test(element))
                .map(Finder.Found::element)
                .map(element ->
                        Verdict.of(element.is(State.CHECKED) || element.is(State.SELECTED), element, "is not chosen"))
                .orElse(Verdict.UNKNOWN);
    }

    /** Whether one of the places shows the text. A message that denies it, or that is left from before, does not. */
    Verdict among(List<Element> places, Relation relation, Expected expected, boolean negated) {
        Relation within = relation == Relation.EQUALS && places.size() > 1 && Numbers.isNumber(expected.text())
                ? Relation.SHOWS
                : relation;
        List<Element> showing = places.stream()
                .filter(place -> expected.isIn(place, negated && within == Relation.SHOWS ? Relation.CONTAINS : within))
                .toList();
        if (negated) {
            return showing.isEmpty() ? absent(places, expected) : Verdict.ofText(false, showing.get(0));
        }
        boolean expectsFailure = has(expected.text(), "failure");
        boolean reportsOutcome = has(expected.text(), "success") || Numbers.isNumber(expected.text());
        boolean acted = turn.lastAction()
                .filter(step -> !(step.action() instanceof Action.Scroll))
                .isPresent();
        List<Element> proofs = showing.stream()
                .filter(place -> !Subjects.isMessage(place) || expectsFailure || !has(place.text(), "failure"))
                .filter(place -> subjects.isNew(place)
                        || !acted
                        || !reportsOutcome
                        || (places.size() == 1 && !Subjects.isMessage(place)))
                .toList();
        if (!proofs.isEmpty()) {
            return Verdict.shown(Finder.prefer(proofs, subjects::isNew).get(0));
        }
        List<Element> changed = Finder.prefer(places, subjects::isNew);
        return changed.size() == 1 && expected.exact() ? Verdict.ofText(false, changed.get(0)) : Verdict.UNKNOWN;
    }

    private Verdict absent(List<Element> places, Expected expected) {
        Optional<Element> was = turn.steps().stream()
                .flatMap(step -> step.before().elements().stream())
                .filter(element -> expected.isIn(element, Relation.CONTAINS) && !Kind.BUTTON.test(element))
                .findFirst();
        if (was.isEmpty() && !expected.exact()) {
            return Verdict.UNKNOWN;
        }
        return was.map(element -> subjects.screen()
                        .snapshot()
                        .find(element.id())
                        .map(Verdict::shown)
                        .orElse(Verdict.gone(element)))
                .orElse(
                        places.isEmpty()
                                ? Verdict.UNKNOWN
                                : Verdict.shown(
                                        places.size() == 1
                                                ? places.get(0)
                                                : subjects.screen().root(places.get(0))));
    }

    /** "A confirmation message" and "an error", with no words quoted. */
    Verdict message(Phrase value, boolean negated) {
        Phrase rest = value.without(words("value.message")).without(words("article"));
        boolean isError = rest.is(Words.of("error", "errors", "validation error"));
        boolean isSuccess = rest.isEmpty()
                && value.has(Words.of("confirmation", "success", "thank-you"))
                && !value.has(Words.of("dialog"));
        if (!isError && (!isSuccess || negated)) {
            return Verdict.UNKNOWN;
        }
        Optional<Element> found = subjects.texts().stream()
                .filter(text -> Subjects.isMessage(text) && subjects.isNew(text))
                .filter(text -> isError ? has(text.text(), "failure") : reportsSuccess(text))
                .findFirst();
        if (!negated) {
            return found.map(Verdict::shown).orElse(Verdict.UNKNOWN);
        }
        return found.map(error -> Verdict.ofText(false, error))
                .or(() -> subjects.screen().front().map(Verdict::shown))
                .or(() -> turn.situation().initial().elements().stream()
                        .findFirst()
                        .map(Verdict::gone))
                .orElse(Verdict.UNKNOWN);
    }

    static boolean reportsSuccess(Element message) {
        return has(message.text(), "success")
                && new Report(message.text(), "").tellsOfSuccess()
                && !has(message.text(), "failure")
                && !has(message.text(), "setback")
                && !message.text().endsWith("?");
    }

    private boolean wasShown(Expected expected) {
        return turn.situation().initial().elements().stream()
                .anyMatch(element -> expected.isIn(element.text(), Relation.CONTAINS, false));
    }

    private static boolean isAnyValue(Phrase value) {
        return value.has(words("value.any"))
                && value.without(words("value.any")).without(words("article")).isEmpty();
    }

    private static boolean holdsNumber(Element element) {
        return Numbers.in(element.text()).size() == 1 && !has(element.text(), "failure");
    }

    static boolean has(String text, String wordClass) {
        return Lexer.read(Text.cut(text, 500).replaceAll("[\"()\\[\\]]", " ")).has(words(wordClass));
    }
}
