package io.github.jevcua.local;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Finder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Subjects;
import io.github.jevcua.local.Expected.Relation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** Judges "the subject is ticked", "is empty", "is shown", "is closed" and the like, and their negations. */
final class StateJudge {
    static final Words STATES =
            Lexicon.family("state").values().stream().reduce(Words::and).orElseThrow();

    private final Turn turn;
    private final Subjects subjects;
    private final ValueJudge values;
    private final PresenceJudge presence;
    private final Screen screen;

    StateJudge(Turn turn, Subjects subjects) {
        this.turn = turn;
        this.subjects = subjects;
        this.values = new ValueJudge(turn, subjects);
        this.presence = new PresenceJudge(turn, subjects);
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
        if (state.is(words("state.accepted")) && !negated && place.isEmpty() && subject.has(PresenceJudge.DIALOG)) {
            verdict = verdict.or(() -> turn.wasAccepted() ? presence.dialogGone(subject) : Verdict.UNKNOWN);
            verdict = verdict.isMet() ? verdict : values.message(Lexer.read("confirmation"), false);
        }
        if (state.is(words("state.shown").and(words("state.gone")))) {
            boolean present = state.is(words("state.shown")) != negated;
            verdict = verdict.or(() -> present ? presence.shown(subject, state, place) : presence.gone(subject, place));
            // What was never there has not been closed or removed.
            boolean mustHaveBeen = state.is(words("state.gone")) && !negated && !state.is(Words.of("absent", "hidden"));
            if (mustHaveBeen && verdict.claim() instanceof Claim.Shown) {
                return Verdict.UNKNOWN;
            }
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
                || (bySelection
                        && (Kind.TAB.or(Kind.ITEM).test(element)
                                || (screen.isOnPage(element) && element.is(State.SELECTED))));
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
                turn.earlier().anyMatch(then -> !then.closed() && !then.window().equals(title.name()));
        return wanted && changed && turn.goal().has(Words.of("save", "saving", "saved"))
                ? Verdict.shown(title)
                : wanted
                        ? values.among(subjects.texts(), Relation.CONTAINS, new Expected("saved", false), false)
                        : Verdict.UNKNOWN;
    }
}
