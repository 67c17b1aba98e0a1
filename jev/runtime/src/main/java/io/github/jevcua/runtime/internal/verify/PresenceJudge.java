package io.github.jevcua.runtime.internal.verify;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.criteria.Condition;
import io.github.jevcua.language.internal.criteria.Expected;
import io.github.jevcua.language.internal.criteria.Expected.Relation;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.CookieNotice;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Pager;
import io.github.jevcua.language.internal.match.Scorer;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Subjects;
import io.github.jevcua.language.internal.values.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges that a text, control or dialog is there, or is gone. */
final class PresenceJudge {
    private static final Words DIALOG = words("subject.dialog");
    private static final Words HEADING = Words.of("heading", "headline", "page heading");
    private static final Phrase WINDOW = Lexer.read("window");

    private final JudgedScreen on;
    private final Subjects subjects;
    private final ValueJudge values;
    private final Screen screen;

    PresenceJudge(JudgedScreen on) {
        this.on = on;
        this.subjects = on.subjects;
        this.values = new ValueJudge(on);
        this.screen = on.screen;
    }

    Verdict judge(Condition.Present present) {
        Phrase subject = present.subject();
        Phrase where = present.place().isEmpty() ? WINDOW : present.place().from(1);
        boolean isAnywhere = subjects.isGeneral(where)
                && subjects.title(where).isEmpty()
                && !where.has(Words.of("document", "editor", "display", "list", "table"));
        Verdict verdict = isAnywhere ? byItsKind(subject) : Verdict.UNKNOWN;
        Expected text = present.text();
        if (text != null) {
            verdict = verdict.or(
                            () -> values.shows(where, isAnywhere ? Relation.CONTAINS : Relation.SHOWS, text, false))
                    .or(() -> text.isName() && !isAnywhere && subjects.isGeneral(where)
                            ? on.missing(text)
                            : Verdict.UNKNOWN);
            if (isAnywhere && present.place().isEmpty() && text.exact() && !subject.endsWith(Kind.NOUNS.and(DIALOG))) {
                verdict = new LabelJudge(on, text).judge(verdict);
            }
        }
        if (verdict.isTrue()
                || subject.has(Token.Kind.LITERAL)
                || Numbers.isNumber(subject.last().text())) {
            return verdict;
        }
        Verdict otherwise = verdict;
        if (present.isOpened()) {
            return verdict.or(() -> heading(subject, Role.HEADING, Role.DOCUMENT));
        }
        return subjects.named(subject.plus(isAnywhere ? Phrase.EMPTY : present.place()))
                .or(() -> subjects.isGeneral(subject)
                                && subject.has(words("subject.rows").and(words("value.any")))
                        ? subjects.toRead(subject)
                        : Optional.empty())
                .filter(element -> (!element.is(State.OFFSCREEN) || screen.isOnPage(element))
                        && (!Kind.isControl(element)
                                || !Objects.requireNonNullElse(element.value(), element.name())
                                        .isBlank()))
                .map(Verdict::shown)
                .orElseGet(() -> otherwise.or(
                        () -> isAnywhere ? heading(subject, Role.HEADING, Role.DOCUMENT) : Verdict.UNKNOWN));
    }

    private Verdict byItsKind(Phrase subject) {
        Verdict verdict = subject.has(HEADING)
                ? heading(subject.without(HEADING).without(words("naming")), Role.HEADING)
                : Verdict.UNKNOWN;
        if (subject.has(DIALOG)) {
            verdict = verdict.or(() -> subjects.openDialog(subject)
                    .map(Verdict::shown)
                    .orElse(
                            subject.endsWith(Words.of("dialog", "modal"))
                                            && screen.dialogs().isEmpty()
                                    ? Verdict.absent(subject.text())
                                    : Verdict.UNKNOWN));
        }
        return subject.endsWith(Kind.NOUNS) ? verdict.or(() -> control(subject)) : verdict;
    }

    /** A tab is shown when it is selected, and a menu when it is open: their titles are always there. */
    private Verdict control(Phrase subject) {
        Phrase noun = subject.from(subject.withoutEnding(Kind.NOUNS).size());
        return subjects.finder()
                .findSame(
                        subject,
                        element -> Kind.isControl(element)
                                && (!element.is(State.OFFSCREEN)
                                        || (screen.isOnPage(element) && !screen.isFolded(element)))
                                && Kind.named(noun).or(Kind.RADIO).test(element))
                .map(ControlFinder.Found::element)
                .map(element -> switch (element.role()) {
                    case TAB -> Verdict.of(element.is(State.SELECTED), element);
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
                .orElseGet(() -> noun.is(Words.of("button", "link", "field", "checkbox", "check box", "tab"))
                        ? on.missing(subject)
                        : Verdict.UNKNOWN);
    }

    /** "The Billing page is shown", by its heading or the window's title. */
    private Verdict heading(Phrase subject, Role... roles) {
        Label name = subject.withoutLeading(words("article"))
                .withoutEnding(Kind.TAB.nouns().and(Words.of("heading", "screen", "form", "step")))
                .label();
        return screen.all(element -> List.of(roles).contains(element.role()) && !element.is(State.OFFSCREEN)).stream()
                .filter(element -> Match.isSame(name, screen.label(element.name())))
                .findFirst()
                .map(Verdict::shown)
                .orElse(Verdict.UNKNOWN);
    }

    Verdict judge(Condition.Absent absent) {
        Verdict verdict = gone(absent);
        if (verdict.isTrue() && absent.mustHaveBeen() && verdict.witnessIsShown()) {
            return Verdict.unmet(Verdict.Answer.UNRESOLVED, "it was not seen before either", List.of());
        }
        return verdict;
    }

    private Verdict gone(Condition.Absent absent) {
        Phrase subject = absent.subject();
        Phrase place = absent.place();
        Optional<Element> notice = Stream.concat(
                        Stream.of(on.snapshot), on.run.steps().stream().map(Step::before))
                .filter(then -> CookieNotice.isMeant(subject))
                .flatMap(then -> CookieNotice.on(new Screen(then)).stream())
                .map(CookieNotice::text)
                .findFirst();
        if (notice.isPresent()) {
            return went(notice.get(), on);
        }
        Phrase noun = subject.before(words("naming")).withoutLiterals();
        if (noun.endsWith(DIALOG.and(Words.of("app", "application")))
                && noun.size() <= 5
                && !subject.has(Words.of("check box", "error"))) {
            return place.isEmpty() || subjects.isGeneral(place) ? dialogGone(subject) : Verdict.UNKNOWN;
        }
        Optional<Element> control =
                subjects
                        .finder()
                        .rank(subject, element -> Kind.isControl(element) && !screen.isFolded(element))
                        .stream()
                        .filter(fit -> place.isEmpty() && fit.label() >= Match.SAME)
                        .map(Scorer.Fit::element)
                        .findFirst();
        if (control.isPresent()) {
            return Verdict.refuted(control.get(), "is still there");
        }
        Expected text = absent.text();
        Optional<Element> editor = screen
                .all(element -> text != null
                        && text.exact()
                        && place.isEmpty()
                        && Subjects.isEditor(element)
                        && (text.occursIn(element.text()) || element.hints().cut()))
                .stream()
                .findFirst();
        if (editor.isPresent()) {
            return editor.get().hints().cut()
                    ? Verdict.doubtful("its text is too long to be read whole", editor.get())
                    : Verdict.refuted(editor.get(), "still holds it");
        }
        Verdict byText = text == null
                ? Verdict.UNKNOWN
                : values.shows(place.isEmpty() ? WINDOW : place.from(1), Relation.CONTAINS, text, true);
        return byText.or(() ->
                place.isEmpty() && subject.endsWith(Kind.BUTTON.nouns().and(Kind.LINK.nouns()))
                        ? controlGone(subject)
                        : Verdict.UNKNOWN);
    }

    private Verdict controlGone(Phrase subject) {
        Label name = subject.withoutEnding(Kind.NOUNS)
                .withoutLeading(words("article"))
                .label();
        return on.run
                .departed()
                .filter(was -> Kind.isControl(was) && Match.isSame(name, screen.label(was.name())))
                .findFirst()
                .map(was -> went(was, on))
                .or(() -> on.missing(subject).answer() == Verdict.Answer.ABSENT
                        ? on.doubtAboutAbsence()
                                .or(() -> screen.front().map(front -> Verdict.lacking(front, "has no such control")))
                        : Optional.empty())
                .orElse(Verdict.UNKNOWN);
    }

    Verdict dialogGone(Phrase subject) {
        List<String> name = Subjects.dialogName(subject);
        boolean isWindow = subject.has(Words.of("window", "app", "application"));
        List<Element> seen = Stream.concat(on.run.departed(), on.snapshot.elements().stream())
                .filter(element -> element.role() == Role.DIALOG
                        || (element.parent() == null && element.role() == Role.ALERT)
                        || (element.parent() == null
                                && element.role() == Role.WINDOW
                                && (isWindow || on.snapshot.closed())))
                .toList();
        List<Element> named = ControlFinder.prefer(
                seen,
                dialog -> !name.isEmpty() && screen.label(dialog.name()).terms().containsAll(name));
        // "The dialog" is the one that the run worked in, whatever else is open.
        List<Element> meant =
                subject.startsWith(Words.of("the")) ? ControlFinder.prefer(named, this::wasWorkedIn) : named;
        return meant.stream()
                .map(dialog -> went(dialog, on))
                .min(Comparator.comparing(Verdict::isTrue))
                // A dialog that never opened proves nothing by being closed, unless none is wanted.
                .or(() -> subject.startsWith(Words.of("the"))
                        ? Optional.empty()
                        : on.doubtAboutTheTree()
                                .or(() -> screen.front().map(front -> Verdict.lacking(front, "has no dialog"))))
                .orElse(Verdict.UNKNOWN);
    }

    private boolean wasWorkedIn(Element dialog) {
        return on.run.steps().stream()
                .anyMatch(step -> step.target().or(step.before()::focused).stream()
                        .flatMap(target -> step.before().ancestors(target).stream())
                        .anyMatch(up -> up.id().equals(dialog.id())));
    }

    /** Whether an element that the run has seen is really gone, and not redrawn, scrolled away or lost in a crash. */
    static Verdict went(Element element, JudgedScreen on) {
        Snapshot now = on.snapshot;
        Optional<Element> still = now.elements().stream()
                .filter(other -> other.id().equals(element.id())
                        ? !(element.is(State.MODAL)
                                && (other.role() == Role.MENU ? !other.is(State.MODAL) : other.is(State.OFFSCREEN)))
                        : !element.name().isEmpty()
                                && other.role() == element.role()
                                && other.name().equals(element.name())
                                && Objects.equals(other.value(), element.value()))
                .findFirst();
        if (still.isPresent()) {
            return Verdict.refuted(still.get(), "is still there");
        }
        boolean isFrame = element.parent() == null || element.role() == Role.DIALOG;
        Action last = on.run.lastAction().map(Step::action).orElse(null);
        Optional<Element> root = on.run
                .lastSeenIn(element.id())
                .flatMap(then -> then.ancestors(element).stream()
                        .filter(up -> up.parent() == null)
                        .findFirst());
        if (!isFrame && root.filter(frame -> now.find(frame.id()).isEmpty()).isPresent()) {
            return Verdict.doubtful("its whole window went, which does not show this", element);
        }
        if (now.closed() && (last == null || last instanceof Action.Entry || last instanceof Action.Scroll)) {
            return Verdict.doubtful("the window closed by itself, so the app may have crashed", element);
        }
        boolean turnedPage = on.run.steps().stream()
                .anyMatch(step -> step.before().find(element.id()).isPresent()
                        && step.target()
                                .filter(control -> Pager.turnsPage(control, step.before())
                                        || (on.doubtAboutOtherPages().isPresent()
                                                && control.name().matches("(?i)\\W*(?:next|prev|previous|\\d+)?\\W*")
                                                && !control.name().isEmpty()
                                                && step.before().ancestors(control).stream()
                                                        .noneMatch(Kind.ITEM)))
                                .isPresent());
        if (!isFrame && turnedPage) {
            return Verdict.doubtful("it may only be on another page", element);
        }
        if (!isFrame && last instanceof Action.Scroll) {
            return Verdict.doubtful("it may only have scrolled out of view", element);
        }
        return (element.source() == Element.Source.OCR ? on.doubtAboutAbsence() : on.doubtAboutTheTree())
                .orElse(Verdict.gone(element));
    }
}
