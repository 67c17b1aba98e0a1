package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.criteria.Condition.Aspect;
import io.github.jevcua.language.internal.criteria.Condition.HasState;
import io.github.jevcua.language.internal.criteria.Expected;
import io.github.jevcua.language.internal.criteria.Expected.Relation;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Subjects;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges "the subject is ticked", "is empty", "is saved" and the like. */
final class StateJudge {
    private final JudgedScreen on;
    private final Subjects subjects;
    private final Screen screen;
    private @Nullable Boolean marksOnlyTicks;

    StateJudge(JudgedScreen on) {
        this.on = on;
        this.subjects = on.subjects;
        this.screen = on.screen;
    }

    Verdict judge(HasState state) {
        Phrase subject = state.subject();
        if (state.aspect() == Aspect.SAVED) {
            return subjects.isGeneral(subject) ? saved(state.holds()) : Verdict.UNKNOWN;
        }
        if (state.aspect() == Aspect.ACCEPTED) {
            return on.run.lastAction().filter(Presses::accepts).isPresent()
                    ? new PresenceJudge(on).dialogGone(subject)
                    : Verdict.UNKNOWN;
        }
        Predicate<Element> kind = element -> canHave(element, state.aspect());
        Optional<Element> found = state.aspect() == Aspect.EMPTY || state.aspect() == Aspect.UNCHANGED
                ? field(subject).filter(kind)
                : Optional.empty();
        return found.or(() -> subjects.finder().find(subject, kind).map(ControlFinder.Found::element))
                .or(() -> clickedWith(subject, kind))
                .map(element -> of(element, state))
                .orElseGet(() ->
                        state.isControl() || (state.aspect() == Aspect.EMPTY && subject.endsWith(Kind.FIELD.nouns()))
                                ? on.missing(subject)
                                : Verdict.UNKNOWN);
    }

    /** "Dark" is the box "Dark style", if that is the only one with the word that the run clicked. */
    private Optional<Element> clickedWith(Phrase subject, Predicate<Element> kind) {
        List<String> terms = subject.label().terms();
        List<Element> fitting = on.clicked()
                .flatMap(target -> on.snapshot.find(target.id()).stream())
                .filter(kind.and(element -> screen.label(element.name()).terms().containsAll(terms)))
                .distinct()
                .toList();
        return fitting.stream().filter(only -> fitting.size() == 1).findFirst();
    }

    boolean canHave(Element element, Aspect aspect) {
        return switch (aspect) {
            case ON -> Kind.isCheckable(element) || (element.role() == Role.MENU_ITEM && marksOnlyTicks());
            case SELECTED ->
                canHave(element, Aspect.ON)
                        || Kind.TAB.or(Kind.ITEM).test(element)
                        || ((screen.isOnPage(element) || Kind.BUTTON.test(element)) && element.is(State.SELECTED));
            // Of a menu item, "enabled" more likely means ticked than usable.
            case ENABLED -> Kind.isControl(element) && !Kind.MENU.test(element);
            case EMPTY -> Kind.takesInput(element) || Kind.FIELD.or(Kind.CELL).test(element);
            case EXPANDED -> element.is(State.EXPANDABLE);
            case FOCUSED, UNCHANGED -> Kind.isControl(element);
            case SAVED, ACCEPTED -> false;
        };
    }

    Verdict of(Element element, HasState state) {
        boolean holds = state.holds();
        return switch (state.aspect()) {
            case ON, SELECTED -> switched(element, holds);
            case ENABLED -> flag(element, State.DISABLED, !holds);
            case EXPANDED -> flag(element, State.EXPANDED, holds);
            case FOCUSED -> flag(element, State.FOCUSED, holds);
            case EMPTY ->
                element.is(State.PASSWORD)
                        ? !holds && on.wasEnteredInto(element)
                                ? Verdict.shown(element)
                                : Verdict.doubtful("a password cannot be read", element)
                        : Verdict.of(
                                Objects.requireNonNullElse(
                                                        element.value(),
                                                        Kind.CELL.test(element)
                                                                ? TableRow.text(element, on.snapshot)
                                                                : "")
                                                .isBlank()
                                        == holds,
                                element);
            case UNCHANGED ->
                on.run
                        .initial()
                        .find(element.id())
                        .filter(was -> !element.is(State.PASSWORD))
                        .map(was -> Verdict.of(was.meansTheSameAs(element) == holds, element))
                        .orElse(Verdict.UNKNOWN);
            case SAVED, ACCEPTED -> Verdict.UNKNOWN;
        };
    }

    private Verdict switched(Element element, boolean wanted) {
        Optional<Element> combo = screen.nearest(element, Kind.COMBO);
        if (combo.isPresent()) {
            return Verdict.of(element.name().equals(combo.get().value()) == wanted, combo.get());
        }
        if (isStale(element)) {
            return Verdict.doubtful("its menu is closed, and may hold an old mark. Open the menu first", element);
        }
        boolean is = Kind.isCheckable(element)
                ? element.is(State.CHECKED)
                : element.is(State.SELECTED)
                        || screen.row(element)
                                .filter(row -> row.is(State.SELECTED))
                                .isPresent();
        return Verdict.of(is == wanted && !element.is(State.MIXED), element).saying(is ? "is on" : "is off");
    }

    /** Many apps bring a menu's marks up to date only when it opens. One that the run saw change, or saw open, is. */
    private boolean isStale(Element item) {
        if (item.role() != Role.MENU_ITEM || !screen.isFolded(item) || on.run.wasTouched(item)) {
            return false;
        }
        return on.run.steps().stream()
                .flatMap(step -> step.before().find(item.id()).stream())
                .allMatch(then -> then.is(State.OFFSCREEN));
    }

    private static Verdict flag(Element element, State state, boolean wanted) {
        return Verdict.of(element.is(state) == wanted, element)
                .saying((element.is(state) ? "is " : "is not ") + state.name().toLowerCase(Locale.ROOT));
    }

    /** Some toolkits mark only the ticked menu items, and some none: where any is marked, the rest are off. */
    private boolean marksOnlyTicks() {
        if (marksOnlyTicks == null) {
            marksOnlyTicks = Stream.of(on.run.initial(), on.snapshot)
                    .flatMap(snapshot -> snapshot.elements().stream())
                    .anyMatch(item ->
                            item.role() == Role.MENU_ITEM && item.is(State.CHECKED) && !item.is(State.CHECKABLE));
        }
        return marksOnlyTicks;
    }

    private Optional<Element> field(Phrase subject) {
        List<Element> places = subjects.general(subject);
        return subjects.named(subject).or(() -> places.size() == 1 ? Optional.of(places.get(0)) : Optional.empty());
    }

    /** A title with no mark shows a save only if it had one, or changed its name, during the run. */
    private Verdict saved(boolean wanted) {
        if (on.snapshot.closed()) {
            return Verdict.UNKNOWN;
        }
        Element title = on.snapshot.elements().get(0);
        if (ValueJudge.isUnsaved(title)) {
            return Verdict.of(!wanted, title).saying("the title marks unsaved changes");
        }
        boolean changed = on.run.steps().stream()
                .map(Step::before)
                .anyMatch(then -> !then.closed() && !then.window().equals(title.name()));
        if (wanted
                && changed
                && !on.screen.isPage()
                && (on.goal.has(Words.of("save", "saving", "saved"))
                        || on.run.steps().stream().anyMatch(Presses::saves))) {
            return Verdict.shown(title);
        }
        return wanted
                ? new ValueJudge(on).among(subjects.texts(), Relation.CONTAINS, new Expected("saved", false), false)
                : Verdict.UNKNOWN;
    }
}
