package io.github.jevcua.local;

import static io.github.jevcua.local.Vocabulary.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.local.Expected.Relation;
import io.github.jevcua.local.Finder.Found;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Judges "the subject is ticked", "is empty", "is shown", "is closed" and the like, and their negations. */
final class StateJudge {
    static final Words STATES =
            Vocabulary.family("state").values().stream().reduce(Words::and).orElseThrow();
    private static final Words DIALOG = words("subject.dialog");

    private final Turn turn;
    private final Subjects subjects;
    private final ValueJudge values;
    private final Screen screen;

    StateJudge(Turn turn, Subjects subjects) {
        this.turn = turn;
        this.subjects = subjects;
        this.values = new ValueJudge(turn, subjects);
        this.screen = subjects.screen();
    }

    /** @param place where it is said to be so, with its preposition; may be empty */
    Verdict judge(Phrase subject, Phrase state, Phrase place, boolean negated) {
        Phrase placed = subject.plus(place);
        Verdict verdict = Verdict.UNKNOWN;
        if (state.is(words("state.on").and(words("state.off")).and(words("state.selected")))) {
            verdict = switched(placed, state, negated);
        }
        if (state.is(words("state.empty").and(words("state.filled")))) {
            verdict = verdict.or(() -> content(placed, state.is(words("state.empty")) != negated));
        }
        if (state.is(words("state.expanded").and(words("state.collapsed")))) {
            verdict = hasState(
                    placed,
                    element -> element.is(State.EXPANDABLE),
                    State.EXPANDED,
                    state.is(words("state.expanded")) != negated);
        }
        if (state.is(words("state.focused"))) {
            verdict = hasState(placed, Kind::isControl, State.FOCUSED, !negated);
        }
        if (state.is(words("state.unchanged")) && !negated) {
            verdict = unchanged(placed);
        }
        if (state.is(words("state.saved").and(words("state.unsaved"))) && subjects.isGeneral(placed)) {
            verdict = saved(state.is(words("state.saved")) != negated);
        }
        if (state.is(words("state.accepted")) && !negated && place.isEmpty() && subject.has(DIALOG)) {
            verdict = verdict.or(() -> wasAccepted() ? dialogGone(subject) : Verdict.UNKNOWN);
            verdict = verdict.isMet() ? verdict : values.message(Lexer.read("confirmation"), false);
        }
        if (state.is(words("state.shown").and(words("state.gone")))) {
            boolean present = state.is(words("state.shown")) != negated;
            verdict = verdict.or(() -> present ? shown(subject, state, place) : gone(subject, place));
 // What was never there has not been closed or removed.
 boolean mustHaveBeen = state.is(words("state.gone")) && !negated && !state.is(Words.of("absent", "hidden"));
 if (mustHaveBeen && verdict.claim() instanceof Claim.Shown) { return Verdict.UNKNOWN; }
        }
        return verdict;
    }

    private Verdict switched(Phrase subject, Phrase state, boolean negated) {
        boolean on = state.is(words("state.off")) == negated;
        Phrase words = turn.inputs()
                .named(subject)
                .filter(input ->
                        subjects.finder().rank(subject, Kind::isCheckable).isEmpty())
                .map(input -> Phrase.literal(turn.inputs().value(input)))
                .orElse(subject);
        boolean bySelection = state.is(words("state.selected").and(Words.of("active", "deselected", "unselected")));
        Predicate<Element> stateful = element -> Kind.isCheckable(element)
                || (bySelection && Kind.TAB.or(Kind.ITEM).test(element));
        Optional<Element> found = subjects.finder()
                .find(words, stateful)
                .or(() -> subjects.finder()
                        .find(words, element -> element.role() == Role.MENU_ITEM && turn.showsTick(element)))
                .map(Found::element);
        if (found.isEmpty() && state.is(Words.of("enabled", "disabled"))) {
            // Of a menu item, "enabled" more likely means ticked than usable.
            return hasState(
                    subject, element -> Kind.isControl(element) && !Kind.MENU.test(element), State.DISABLED, !on);
        }
        if (found.isEmpty() && bySelection && on) {
            return subject.cuts(words("locative").and(Words.of("as"))).stream()
                    .map(cut -> values.judge(cut.after(), Relation.EQUALS, cut.before(), false))
                    .filter(Verdict::isKnown)
                    .findFirst()
                    .orElse(Verdict.UNKNOWN);
        }
        return found.map(element -> {
                    Optional<Element> combo = screen.nearest(element, Kind.COMBO);
                    if (combo.isPresent()) {
                        return Verdict.ofText(element.name().equals(combo.get().value()) == on, combo.get());
                    }
                    boolean is = Kind.isCheckable(element)
                            ? element.is(State.CHECKED)
                            : element.is(State.SELECTED)
                                    || screen.row(element)
                                            .filter(row -> row.is(State.SELECTED))
                                            .isPresent();
                    return Verdict.of(is == on && !element.is(State.MIXED), element, is ? "is on" : "is not on");
                })
                .orElse(Verdict.UNKNOWN);
    }

    private Verdict hasState(Phrase subject, Predicate<Element> wanted, State state, boolean holds) {
        return subjects.finder()
                .find(subject, wanted)
                .map(found -> Verdict.of(found.element().is(state) == holds, found.element(), "is otherwise"))
                .orElse(Verdict.UNKNOWN);
    }

    private Optional<Element> field(Phrase subject) {
        List<Element> places = subjects.general(subject);
        return subjects.named(subject).or(() -> places.size() == 1 ? Optional.of(places.get(0)) : Optional.empty());
    }

    private Verdict content(Phrase subject, boolean empty) {
        return field(subject)
                .filter(field -> !field.is(State.PASSWORD) && Kind.isControl(field))
                .map(field -> Verdict.ofText(
                        Objects.requireNonNullElse(field.value(), "").isBlank() == empty, field))
                .orElse(Verdict.UNKNOWN);
    }

    private Verdict unchanged(Phrase subject) {
        return field(subject)
                .or(() -> subjects.finder().find(subject, Kind::isCheckable).map(Found::element))
                .filter(now -> !now.is(State.PASSWORD))
                .flatMap(now -> turn.situation()
                        .initial()
                        .find(now.id())
                        .map(was -> Verdict.of(was.meansTheSameAs(now), now, "has changed")))
                .orElse(Verdict.UNKNOWN);
    }

    /** A title with no mark shows a save only if it had one, or changed its name, during the run. */
    private Verdict saved(boolean wanted) {
        if (screen.snapshot().closed()) {
            return Verdict.UNKNOWN;
        }
        Element title = screen.snapshot().elements().get(0);
        if (ValueJudge.isUnsaved(title)) {
            return Verdict.ofText(!wanted, title);
        }
        boolean changed =
                earlier().anyMatch(then -> !then.closed() && !then.window().equals(title.name()));
        return wanted && changed && turn.goal().has(Words.of("save", "saving", "saved"))
                ? Verdict.shown(title)
                : wanted
                        ? values.among(subjects.texts(), Relation.CONTAINS, new Expected("saved", false), false)
                        : Verdict.UNKNOWN;
    }

    private Verdict shown(Phrase subject, Phrase state, Phrase place) {
        Phrase where = place.isEmpty() ? Lexer.read("window") : place.from(1);
        boolean isAnywhere = place.isEmpty()
                || (subjects.isGeneral(where)
                        && subjects.title(where).isEmpty()
                        && !where.has(Words.of("document", "editor", "display", "list", "table")));
        Verdict verdict = values.message(subject, false);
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
        Label name = subject.withoutLeading(words("article"))
                .withoutEnding(Kind.TAB.nouns().and(Words.of("heading", "screen", "form", "step")))
                .label();
        return screen
                .all(element -> (element.role() == Role.HEADING || element.role() == Role.DOCUMENT)
                        && !element.is(State.OFFSCREEN))
                .stream()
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

    private Verdict gone(Phrase subject, Phrase place) {
        Phrase noun = subject.before(words("naming")).withoutLiterals();
        if (noun.endsWith(DIALOG.and(Words.of("app", "application"))) && noun.size() <= 5 && !subject.has(Words.of("check box", "error"))) {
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

    private Verdict dialogGone(Phrase subject) {
        List<String> name = dialogName(subject);
        boolean isWindow = subject.has(Words.of("window", "app", "application"));
        Predicate<Element> meant = element -> element.role() == Role.DIALOG
                || (element.parent() == null
                        && element.role() == Role.WINDOW
                        && (isWindow || screen.snapshot().closed()));
        List<Element> seen = Stream.concat(earlier(), Stream.of(screen.snapshot()))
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

    private Stream<Snapshot> earlier() {
        return Stream.concat(
                Stream.of(turn.situation().initial()), turn.steps().stream().map(Step::before));
    }

    /** Whether the last action confirmed something, and did not back out. */
    boolean wasAccepted() {
        return turn.lastAction()
                .filter(step -> step.action() instanceof Action.Press press
                        ? press.chord().key() == Key.ENTER
                        : step.target()
                                .filter(target -> Kind.BUTTON.or(Kind.ITEM).test(target)
                                        && !Lexer.read(target.name()).is(words("refusal")))
                                .isPresent())
                .isPresent();
    }
}
