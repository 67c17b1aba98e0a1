package io.github.jevcua.runtime.internal.verify;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.language.internal.criteria.Condition;
import io.github.jevcua.language.internal.criteria.Expected;
import io.github.jevcua.language.internal.criteria.Expected.Relation;
import io.github.jevcua.language.internal.criteria.Tone;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.match.Reading;
import io.github.jevcua.language.internal.match.Subjects;
import io.github.jevcua.language.internal.values.Amounts;
import io.github.jevcua.language.internal.values.Numbers;
import io.github.jevcua.language.internal.values.Quantity;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Judges what a subject shows: a text, a number, a comparison or a mark of unsaved changes. */
public final class ValueJudge {
    private static final Pattern FULL_NAME = Pattern.compile("\\p{Lu}\\p{Ll}+ \\p{Lu}\\p{Ll}+");

    private final JudgedScreen on;
    private final Subjects subjects;

    ValueJudge(JudgedScreen on) {
        this.on = on;
        this.subjects = on.subjects;
    }

    Verdict shows(Phrase subject, Relation relation, Expected value, boolean negated) {
        Optional<Element> title = subjects.title(subject);
        if (title.isPresent()) {
            return inTitle(title.get(), relation, value, negated);
        }
        List<Element> row = subjects.row(subject);
        if (!row.isEmpty()) {
            return among(row, relation, value, negated);
        }
        Optional<Element> named = subjects.named(subject);
        if (named.isPresent()) {
            Verdict verdict = inControl(named.get(), relation, value, negated);
            // The cell "A-17" does not refute "A-17 has the status Paid": it only picks the row.
            boolean picksRow = Kind.CELL.test(named.get()) && named.get().text().equals(subject.text());
            return picksRow && (negated || !verdict.isTrue()) ? Verdict.UNKNOWN : verdict;
        }
        if (!subjects.isGeneral(subject)) {
            return (negated ? Verdict.UNKNOWN : chosen(subject, value))
                    .or(() -> value.isName() && JudgedScreen.isLabel(subject) ? on.missing(subject) : Verdict.UNKNOWN);
        }
        List<Element> places = subjects.general(subject);
        // "The result" is one thing: among several numbers, none can be taken for it.
        if (subject.has(words("value.any").and(Words.of("display"))) && hasSeveralNumbers(places)) {
            return Verdict.UNKNOWN;
        }
        boolean isInRows = subject.has(words("subject.rows"));
        Verdict verdict = among(
                isInRows || subject.has(words("value.any").and(Words.of("display", "field")))
                        ? places
                        : on.withSentences(places),
                relation,
                value,
                negated);
        if (isInRows && (negated ? verdict.isTrue() && !verdict.witnessIsGone() : verdict.isOpen())) {
            Optional<Verdict> paged = on.doubtAboutOtherPages();
            if (paged.isPresent()) {
                return paged.get();
            }
        }
        if (negated || verdict.isTrue()) {
            return verdict;
        }
        return onAButton(value)
                .or(() -> onANewLink(value))
                .map(Verdict::shown)
                .orElseGet(() -> verdict.or(() -> value.exact() ? on.missing(value) : Verdict.UNKNOWN));
    }

    private boolean hasSeveralNumbers(List<Element> places) {
        return ControlFinder.prefer(places, on::isNew).stream()
                        .filter(ValueJudge::holdsNumber)
                        .map(place -> Numbers.in(place.text()))
                        .distinct()
                        .count()
                > 1;
    }

    /** A link that the run brought up is content, as a new record's name in a list is. */
    private Optional<Element> onANewLink(Expected value) {
        return on
                .screen
                .all(element -> Kind.LINK.test(element)
                        && value.exact()
                        && on.hasActed()
                        && value.isIn(element, Relation.EQUALS, on.notation())
                        && on.run.initial().elements().stream()
                                .noneMatch(was -> was.name().equals(element.name()))
                        && !Tone.has(value.text(), "outcome.claimed"))
                .stream()
                .findFirst();
    }

    /** A button's label is a value if the run changed it, or if it took the place of the option that was picked. */
    private Optional<Element> onAButton(Expected value) {
        return on
                .screen
                .all(element -> Kind.BUTTON.or(Kind.LINK).or(Kind.COMBO).test(element)
                        && on.hasActed()
                        && on.isNew(element)
                        && value.isIn(element, Relation.EQUALS, on.notation()))
                .stream()
                .filter(button -> on.run
                                .initial()
                                .find(button.id())
                                .filter(was -> !was.text().equals(button.text()))
                                .isPresent()
                        || (!Tone.has(value.text(), "outcome.claimed")
                                && on.run.steps().size() > 1
                                && on.clicked()
                                        .anyMatch(option -> option.text().equals(button.text())
                                                && on.run
                                                        .initial()
                                                        .find(option.id())
                                                        .isEmpty()
                                                && on.snapshot.find(option.id()).isEmpty())))
                .findFirst();
    }

    Verdict showsANumber(Phrase subject) {
        Optional<Element> named = subjects.named(subject);
        List<Element> places = subjects.general(subject);
        return named.map(control -> Verdict.of(holdsNumber(control), control))
                .or(() -> places.stream()
                        .filter(place -> (on.isNew(place) || places.size() == 1) && holdsNumber(place))
                        .findFirst()
                        .map(Verdict::shown))
                .orElse(Verdict.UNKNOWN);
    }

    Verdict compares(Condition.Compares comparison) {
        Phrase subject = comparison.subject();
        List<Element> places = ControlFinder.prefer(subjects.general(subject), ValueJudge::holdsNumber);
        return subjects.named(subject)
                .or(() -> places.stream().filter(only -> places.size() == 1).findFirst())
                .map(element -> compares(element, comparison))
                .orElseGet(() -> JudgedScreen.isLabel(subject) ? on.missing(subject) : Verdict.UNKNOWN);
    }

    Verdict compares(Element element, Condition.Compares comparison) {
        try {
            Quantity shown = Quantity.only(
                    Amounts.withoutFormerPrices(element.text()), on.notation().in(element));
            return Verdict.of(comparison.order().holds(shown, comparison.bound()), element);
        } catch (IllegalArgumentException notComparable) {
            return Verdict.doubtful(String.valueOf(notComparable.getMessage()), element);
        }
    }

    /** A new message with all the telling words, and no denial. */
    Verdict reports(Condition.Reports report) {
        return subjects.general(report.place()).stream()
                .filter(place -> Subjects.isMessage(place) && on.isNew(place) && !Tone.has(place.text(), "failure"))
                .filter(place -> {
                    List<String> said = Lexer.read(Text.cut(place.text(), 500))
                            .without(words("copula"))
                            .label()
                            .terms();
                    return report.inARow()
                            ? Collections.indexOfSubList(said, report.terms()) >= 0
                            : said.containsAll(report.terms());
                })
                .findFirst()
                .map(Verdict::shown)
                .orElse(Verdict.UNKNOWN);
    }

    Verdict says(Condition.Says says) {
        Phrase subject = says.subject();
        List<String> place = Reading.Scope.of(subject).name().terms();
        boolean isOnlyDescribed = subject.startsWith(words("article"))
                && PlainDescriptions.names(subject.from(1)).isEmpty()
                && !subject.has(words("comparison").and(words("contrast")).and(Kind.FIELD.nouns()))
                && on.screen
                        .all(part -> !place.isEmpty()
                                && part.role() != Role.TEXT
                                && Label.of(part.name()).terms().containsAll(place))
                        .isEmpty();
        return subjects.texts().stream()
                .filter(text -> isOnlyDescribed
                        && Subjects.isMessage(text)
                        && on.isNew(text)
                        && on.screen.row(text).isEmpty())
                .filter(text -> says.text().isIn(text, Relation.EQUALS, on.notation()))
                .findFirst()
                .map(Verdict::shown)
                .orElse(Verdict.UNKNOWN);
    }

    Verdict allEntered() {
        Verdict verdict = Verdict.UNKNOWN;
        for (String input : on.inputs.names()) {
            Optional<Element> field = on.run.steps().stream()
                    .filter(step -> step.action() instanceof Action.Entry entry
                            && entry.input().equals(input))
                    .flatMap(step -> step.target().stream())
                    .flatMap(target -> on.snapshot.find(target.id()).stream())
                    .filter(now -> now.is(State.PASSWORD) || now.text().equals(on.inputs.value(input)))
                    .findFirst();
            if (field.isEmpty()) {
                return Verdict.UNKNOWN;
            }
            verdict = Verdict.shown(field.get());
        }
        return verdict;
    }

    Verdict marksUnsaved(Condition.MarksUnsaved mark) {
        return subjects.title(mark.title())
                .map(title -> Verdict.of(isUnsaved(title) == mark.holds(), title))
                .orElse(Verdict.UNKNOWN);
    }

    public static boolean isUnsaved(Element title) {
        String document = withoutApp(title.name()).strip();
        return words("unsaved.marker").wordings().stream()
                .anyMatch(mark -> document.startsWith(mark)
                        || document.endsWith(mark)
                        || title.name().toLowerCase(Locale.ROOT).endsWith(mark));
    }

    private static String withoutApp(String title) {
        return title.replaceFirst(" [-–—] [^-–—]*$", "");
    }

    private Verdict inTitle(Element title, Relation relation, Expected value, boolean negated) {
        if (negated && !value.exact() && !wasShown(value)) {
            return Verdict.UNKNOWN;
        }
        // "The title is notes.txt" leaves out the app's name, but not a mark of unsaved changes.
        boolean holds = value.isInTitle(title.name(), relation)
                || (relation == Relation.EQUALS
                        && !isUnsaved(title)
                        && value.isInTitle(withoutApp(title.name()), relation));
        return settled(holds != negated, title, value);
    }

    Verdict inControl(Element control, Relation relation, Expected value, boolean negated) {
        if (control.is(State.PASSWORD)) {
            boolean entered = on.run.steps().stream()
                    .anyMatch(step -> step.action() instanceof Action.Entry entry
                            && entry.target().equals(control.id())
                            && value.text().equals(on.inputs.value(entry.input())));
            return entered && !negated ? Verdict.shown(control) : Verdict.UNKNOWN;
        }
        if (negated && !value.exact() && !wasShown(value)) {
            return Verdict.UNKNOWN;
        }
        List<Element> inside = on.snapshot.descendants(control);
        if (control.value() == null && !inside.isEmpty() && !Kind.isControl(control) && !Subjects.isMessage(control)) {
            return among(
                    inside.stream().filter(Kind.BUTTON.or(Kind.MENU).negate()).toList(), relation, value, negated);
        }
        if (Subjects.isMessage(control) && relation == Relation.EQUALS) {
            String after = control.text().replaceFirst("^[^:=]*[:=]|^[\\p{L} ]+ (?=\\p{Sc}\\d)", "");
            boolean holds =
                    value.isIn(after, relation, false, on.notation()) || value.isIn(control, relation, on.notation());
            return settled(holds != negated, control, value);
        }
        // An unset field has no value, and its label must not stand in for one.
        Element held = control.value() == null && Kind.takesInput(control) && !Kind.CELL.test(control)
                ? control.toBuilder().value("").build()
                : control;
        boolean holds = value.isIn(held, relation, on.notation());
        if (control.hints().cut() && (!holds || relation == Relation.EQUALS || relation == Relation.ENDS)) {
            return Verdict.doubtful("its text is too long to be read whole", control);
        }
        return settled(holds != negated, held, value);
    }

    /** "The balance is low" is not refuted by 50: words that only describe are compared with words alone. */
    private static Verdict settled(boolean holds, Element element, Expected value) {
        return holds || value.isName() || element.text().isBlank() || Kind.COMBO.test(element)
                ? Verdict.of(holds, element)
                : Verdict.unmet(Verdict.Answer.UNRESOLVED, Verdict.reading(element), List.of(element));
    }

    /** "The size is Large", where Large is a radio button under Size. */
    private Verdict chosen(Phrase subject, Expected option) {
        return subjects.finder()
                .findSame(
                        Phrase.literal(option.text())
                                .plus(Lexer.read("in"))
                                .plus(subject.without(words("state.selected"))),
                        element -> Kind.isCheckable(element)
                                || Kind.TAB.or(Kind.ITEM).test(element))
                .map(ControlFinder.Found::element)
                .map(element -> element.is(State.CHECKED) || element.is(State.SELECTED)
                        ? Verdict.shown(element)
                        : Verdict.refuted(element, "is not chosen"))
                .orElse(Verdict.UNKNOWN);
    }

    /** Whether one of the places shows the text. A message that denies it, or that is left from before, does not. */
    Verdict among(List<Element> places, Relation relation, Expected value, boolean negated) {
        Relation within =
                relation == Relation.EQUALS && places.size() > 1 && value.isNumber() ? Relation.SHOWS : relation;
        List<Element> showing = places.stream()
                .filter(place -> !isNamesake(place, value))
                .filter(place -> value.isIn(
                        place, negated && within == Relation.SHOWS ? Relation.CONTAINS : within, on.notation()))
                .toList();
        if (negated) {
            return showing.isEmpty() ? absent(places, value) : Verdict.of(false, showing.get(0));
        }
        // Before any action, a text that claims no outcome is only looked for.
        boolean expectsFailure = Tone.ofWords(value.text()) == Tone.BAD
                || (!on.hasActed()
                        && value.exact()
                        && !Tone.has(value.text(), "success")
                        && !Tone.has(value.text(), "outcome.claimed"));
        boolean mustBeNew = (Tone.has(value.text(), "success") || value.isNumber()) && on.hasActed();
        List<Element> proofs = showing.stream()
                .filter(place -> !Subjects.isMessage(place) || !denies(place.text(), value, expectsFailure))
                .filter(place -> on.isNew(place) || !mustBeNew || (places.size() == 1 && !Subjects.isMessage(place)))
                .toList();
        if (!proofs.isEmpty()) {
            return Verdict.shown(ControlFinder.prefer(proofs, on::isNew).get(0));
        }
        if (!showing.isEmpty()) {
            Element nearest = showing.get(0);
            return on.isNew(nearest) || !mustBeNew
                    ? Verdict.doubtful(Verdict.reading(nearest) + ", which denies it or reports a failure", nearest)
                    : Verdict.doubtful("it said the same before the run", nearest);
        }
        List<Element> changed = ControlFinder.prefer(places, on::isNew);
        if (changed.size() != 1 || !value.exact()) {
            return Verdict.UNKNOWN;
        }
        Element only = changed.get(0);
        boolean isTheSubject =
                places.size() == 1 && !Subjects.isMessage(only) && !only.hints().cut();
        return Verdict.unmet(
                isTheSubject ? Verdict.Answer.FALSE : on.missing(value).answer(),
                Verdict.reading(only) + ", not " + (value.isNumber() ? value.text() : Text.quote(value.text())),
                changed);
    }

    /** Whether the clause that has the text denies it, or the message reports a failure where none is expected. */
    private static boolean denies(String message, Expected value, boolean mayBeAFailure) {
        List<String> clauses = List.of(message.split("(?<=[.!?;,])\\s+", -1));
        List<String> having = clauses.stream().filter(value::occursIn).toList();
        boolean isDenied = !having.isEmpty()
                && having.stream().allMatch(clause -> {
                    int at =
                            clause.toLowerCase(Locale.ROOT).indexOf(value.text().toLowerCase(Locale.ROOT));
                    return at > 0
                            && Tone.has(
                                    clause.substring(0, at).replaceFirst("(?s).*\\s((?:\\S+\\s+){3}\\W*)$", "$1"),
                                    "hedge.negative");
                });
        return isDenied
                || (!mayBeAFailure
                        && (Tone.isAlarming(message)
                                || (having.isEmpty() ? clauses : having)
                                        .stream().anyMatch(clause -> Tone.has(clause, "failure"))));
    }

    /** In a row, "Mary Ann Lee" and "Ann Lee Jr." are not Ann Lee. */
    private boolean isNamesake(Element place, Expected value) {
        String name = Pattern.quote(value.text());
        return FULL_NAME.matcher(value.text()).matches()
                && place.text().contains(value.text())
                && on.screen.nearest(place, Kind.ITEM).isPresent()
                && !Pattern.compile("(?<!\\p{Lu}\\p{Ll}{1,20} )" + name + "(?!,? (?:Jr|Sr|II|III)\\b)")
                        .matcher(place.text())
                        .find();
    }

    private Verdict absent(List<Element> places, Expected value) {
        // A search box that held the text, and went with its dialog, is the last place to be meant.
        Optional<Element> was = Stream.of(
                        on.run
                                .departed()
                                .filter(gone ->
                                        Kind.CELL.test(gone) || !(Kind.takesInput(gone) || gone.role() == Role.OPTION)),
                        on.run.initial().elements().stream(),
                        on.run.departed())
                .flatMap(Function.identity())
                .filter(element -> !Kind.BUTTON.test(element) && value.occursIn(element.text()))
                .findFirst();
        if (was.isEmpty() && !value.exact()) {
            return Verdict.UNKNOWN;
        }
        Optional<Element> cut = places.stream()
                .flatMap(place -> on.screen.nearest(place, up -> up.hints().cut()).stream())
                .filter(part -> was.isEmpty() || !TableRow.holdsRows(part))
                .findFirst();
        if (cut.isPresent()) {
            return Verdict.doubtful("it goes on beyond what can be read", cut.get());
        }
        return on.doubtAboutAbsence()
                .or(() -> was.map(element -> on.snapshot
                        .find(element.id())
                        .map(Verdict::shown)
                        .orElseGet(() -> PresenceJudge.went(element, on))))
                .or(() -> (places.size() == 1 ? Optional.of(places.get(0)) : on.screen.front())
                        .map(place -> Verdict.lacking(place, "does not show " + Text.quote(value.text()))))
                .orElse(Verdict.UNKNOWN);
    }

    private boolean wasShown(Expected value) {
        return on.run.initial().elements().stream().anyMatch(element -> value.occursIn(element.text()));
    }

    private static boolean holdsNumber(Element element) {
        return Numbers.in(element.text()).size() == 1 && !Tone.has(element.text(), "failure");
    }
}
