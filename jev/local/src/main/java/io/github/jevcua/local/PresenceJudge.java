package io.github.jevcua.local;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.CookieNotice;
import io.github.jevcua.language.internal.match.Finder;
import io.github.jevcua.language.internal.match.Finder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Scorer;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Subjects;
import io.github.jevcua.language.internal.values.Numbers;
import io.github.jevcua.local.Expected.Relation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Judges that a text, control or dialog is there, or is gone. */
final class PresenceJudge {
    static final Words DIALOG = words("subject.dialog");
    private static final Words HEADING = Words.of("heading", "headline", "page heading");

    private final Turn turn;
    private final Subjects subjects;
    private final ValueJudge values;
    private final Screen screen;

    PresenceJudge(Turn turn, Subjects subjects) {
        this.turn = turn;
        this.subjects = subjects;
        this.values = new ValueJudge(turn, subjects);
        this.screen = subjects.screen();
    }

    Verdict shown(Phrase subject, Phrase state, Phrase place) {
        Phrase where = place.isEmpty() ? Lexer.read("window") : place.from(1);
        boolean isAnywhere = place.isEmpty()
                || (subjects.isGeneral(where)
                        && subjects.title(where).isEmpty()
                        && !where.has(Words.of("document", "editor", "display", "list", "table")));
        Verdict verdict = values.message(subject, false);
        if (subject.has(HEADING) && isAnywhere) {
            verdict = verdict.or(() -> heading(subject.without(HEADING).without(words("naming")), Role.HEADING));
        }
        if (subject.has(DIALOG) && isAnywhere) {
            verdict = verdict.or(() -> openDialog(subject).map(Verdict::shown).orElse(Verdict.UNKNOWN));
        }
        if (isAnywhere && subject.withoutEnding(Kind.NOUNS).size() < subject.size()) {
            verdict = verdict.or(() -> control(subject));
        }
        verdict =
                verdict.or(() -> values.judge(where, isAnywhere ? Relation.CONTAINS : Relation.SHOWS, subject, false));
        if (verdict.isMet()
                || subject.has(Token.Kind.LITERAL)
                || Numbers.isNumber(subject.last().text())) {
            return verdict;
        }
        Verdict otherwise = verdict;
        if (state.word(0).startsWith("open")) {
            return verdict.or(() -> heading(subject));
        }
        return subjects.named(subject.plus(isAnywhere ? Phrase.EMPTY : place))
                .or(() -> subjects.isGeneral(subject)
                                && subject.has(words("subject.rows").and(words("value.any")))
                        ? subjects.toRead(subject)
                        : Optional.empty())
                .filter(element -> !element.is(State.OFFSCREEN)
                        && (!Kind.isControl(element)
                                || !Objects.requireNonNullElse(element.value(), element.name())
                                        .isBlank()))
                .map(Verdict::shown)
                .orElseGet(() -> otherwise.or(() -> isAnywhere ? heading(subject) : Verdict.UNKNOWN));
    }

    /** A tab is shown when it is selected, and a menu when it is open: their titles are always there. */
    private Verdict control(Phrase subject) {
        return subjects.finder()
                .findSame(
                        subject,
                        element -> Kind.isControl(element)
                                && !element.is(State.OFFSCREEN)
                                && (Kind.named(subject.from(subject.withoutEnding(Kind.NOUNS)
                                                        .size()))
                                                .test(element)
                                        || Kind.RADIO.test(element)))
                .map(Found::element)
                .map(element -> switch (element.role()) {
                    case TAB -> Verdict.of(element.is(State.SELECTED), element, "is not selected");
                    case RADIO ->
                        subject.has(Kind.RADIO.nouns()) || element.is(State.CHECKED)
                                ? Verdict.shown(element)
                                : Verdict.UNKNOWN;
                    case MENU, COMBO_BOX ->
                        element.is(State.EXPANDED) || element.is(State.MODAL)
                                ? Verdict.shown(element)
                                : Verdict.UNKNOWN;
                    case MENU_ITEM -> Verdict.UNKNOWN;
                    default -> Verdict.shown(element);
                })
                .orElse(Verdict.UNKNOWN);
    }

    /** "The Billing page is shown", by its heading or the window's title. */
    private Verdict heading(Phrase subject) {
        return heading(subject, Role.HEADING, Role.DOCUMENT);
    }

    private Verdict heading(Phrase subject, Role... roles) {
        Label name = subject.withoutLeading(words("article"))
                .withoutEnding(Kind.TAB.nouns().and(Words.of("heading", "screen", "form", "step")))
                .label();
        return screen.all(element -> List.of(roles).contains(element.role()) && !element.is(State.OFFSCREEN)).stream()
                .filter(element -> Match.of(name, screen.label(element.name())).score() >= Match.SAME)
                .findFirst()
                .map(Verdict::shown)
                .orElse(Verdict.UNKNOWN);
    }

    Optional<Element> openDialog(Phrase subject) {
        List<String> name = dialogName(subject);
        List<Element> open = name.isEmpty() && !subject.has(Words.of("window", "form"))
                ? screen.dialogs()
                : screen.all(element -> element.role() == Role.WINDOW || element.role() == Role.DIALOG);
        return open.stream()
                .filter(dialog -> screen.label(dialog.name()).terms().containsAll(name))
                .reduce((back, front) -> front);
    }

    private static List<String> dialogName(Phrase subject) {
        return subject.without(DIALOG)
                .without(words("article"))
                .without(words("naming"))
                .without(Words.of("any", "main"))
                .label()
                .terms();
    }

    Verdict gone(Phrase subject, Phrase place) {
        Optional<CookieNotice> notice = CookieNotice.isMeant(subject)
                ? Stream.concat(Stream.of(screen.snapshot()), turn.earlier())
                        .map(Screen::new)
                        .flatMap(then -> CookieNotice.on(then).stream())
                        .findFirst()
                : Optional.empty();
        if (notice.isPresent()) {
            Element text = notice.get().text();
            return screen.snapshot().find(text.id()).isPresent()
                    ? Verdict.refuted(text, "is still there")
                    : Verdict.gone(text);
        }
        Phrase noun = subject.before(words("naming")).withoutLiterals();
        if (noun.endsWith(DIALOG.and(Words.of("app", "application")))
                && noun.size() <= 5
                && !subject.has(Words.of("check box", "error"))) {
            return place.isEmpty() || subjects.isGeneral(place) ? dialogGone(subject) : Verdict.UNKNOWN;
        }
        Phrase where = place.isEmpty()
                ? Lexer.read(ValueJudge.isUnsavedMarker(subject) ? "window title" : "window")
                : place.from(1);
        Phrase thing = subject.withoutEnding(Kind.ITEM.nouns()).withoutEnding(Words.of("'s"));
        Phrase name =
                thing.withoutLeading(words("article").and(Kind.ITEM.nouns()).and(Words.of("for")));
        Optional<Element> control =
                subjects
                        .finder()
                        .rank(subject, element -> Kind.isControl(element) && !screen.isFolded(element))
                        .stream()
                        .filter(fit -> fit.label() >= Match.SAME)
                        .map(Scorer.Fit::element)
                        .findFirst();
        if (control.isPresent() && place.isEmpty()) {
            return Verdict.refuted(control.get(), "is still there");
        }
        return values.message(subject, true)
                .or(() -> values.judge(where, Relation.CONTAINS, name.isEmpty() ? subject : name, true));
    }

    Verdict dialogGone(Phrase subject) {
        List<String> name = dialogName(subject);
        boolean isWindow = subject.has(Words.of("window", "app", "application"));
        Predicate<Element> meant = element -> element.role() == Role.DIALOG
                || (element.parent() == null
                        && element.role() == Role.WINDOW
                        && (isWindow || screen.snapshot().closed()));
        List<Element> seen = Stream.concat(turn.earlier(), Stream.of(screen.snapshot()))
                .flatMap(then -> then.elements().stream())
                .filter(meant)
                .toList();
        List<Element> named = Finder.prefer(
                seen,
                dialog -> !name.isEmpty() && screen.label(dialog.name()).terms().containsAll(name));
        Optional<Element> open = named.stream()
                .flatMap(dialog -> screen.snapshot().find(dialog.id()).stream())
                .findFirst();
        if (open.isPresent()) {
            return Verdict.refuted(open.get(), "is still open");
        }
        if (named.isEmpty()) {
            // A dialog that never opened proves nothing by being closed, unless none is wanted.
            return subject.startsWith(Words.of("the"))
                    ? Verdict.UNKNOWN
                    : screen.front().map(Verdict::shown).orElse(Verdict.UNKNOWN);
        }
        return Verdict.gone(named.get(named.size() - 1));
    }
}
