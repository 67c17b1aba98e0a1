package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Reading;
import io.github.jevcua.language.internal.match.Scorer;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.Move;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.widgets.ControlActions;
import io.github.jevcua.local.internal.widgets.Dropdown;
import io.github.jevcua.local.internal.widgets.OptionChooser;
import io.github.jevcua.local.internal.widgets.Popup;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** Clauses that pick from what is open already: "select the first suggestion". */
final class PickClauses {
    private static final List<Verb> VERBS = List.of(Verb.CHOOSE, Verb.PRESS, Verb.OPEN, Verb.ON, Verb.LOCATE);
    private static final Words LIST = words("list").and(words("suggestion"));
    private static final Words FILLER =
            LIST.and(words("list.filler")).and(words("article")).and(words("naming"));
    private static final Words PLACED = words("locative").and(Words.of("as", "among"));

    private final GoalOnScreen goal;
    private final ControlActions controls;

    PickClauses(GoalOnScreen goal, ControlActions controls) {
        this.goal = goal;
        this.controls = controls;
    }

    /** Empty if the clause is about something else. */
    Optional<Move> move(Clause clause) {
        if (!goal.screen().isPage()
                || !VERBS.contains(clause.verb())
                || clause.object().has(Token.Kind.ARROW)) {
            return Optional.empty();
        }
        return head(clause, Popup.latest(goal))
                .flatMap(head -> new CalendarClauses(goal, controls).move(clause, head))
                .or(() -> clause.verb() == Verb.LOCATE
                        ? Optional.empty()
                        : inSelect(clause).or(() -> inList(clause)));
    }

    /** Whether it will choose among the options, or among those that are still to come. */
    boolean picks(Clause clause, List<Element> options) {
        return VERBS.contains(clause.verb())
                && (clause.scopedObject().has(words("suggestion"))
                        || head(clause, Popup.latest(goal))
                                .filter(head -> head.without(FILLER).isEmpty()
                                        || Reading.ordinal(head.without(FILLER)) != 0
                                        || named(head, options).isPresent())
                                .isPresent());
    }

    private Optional<Move> inList(Clause clause) {
        boolean saysList = clause.scopedObject().has(LIST);
        Optional<Popup> popup = Popup.latest(goal)
                .or(() -> goal.lastAction()
                        .filter(step -> saysList)
                        .flatMap(Step::target)
                        .flatMap(last -> Popup.of(goal, last)));
        Optional<Phrase> head = popup.flatMap(open -> head(clause, popup));
        if (head.isEmpty()) {
            return Optional.empty();
        }
        List<Element> options = Dropdown.options(popup.get(), goal);
        Optional<Found> found = named(head.get(), options).or(() -> described(head.get(), options));
        if (found.isEmpty()
                && clause.scopedObject().has(words("suggestion"))
                && Kind.opens(popup.get().opener())) {
            throw Dropdown.lacks(popup.get().opener(), head.get(), options);
        }
        Dropdown dropdown = new Dropdown(goal, controls);
        boolean isSelect = Kind.COMBO.test(popup.get().opener())
                && clause.verb() == Verb.CHOOSE
                && goal.hasJustClicked(popup.get().opener());
        return found.map(dropdown::take)
                .or(() -> goal.screen()
                        .snapshot()
                        .find(popup.get().opener().id())
                        .filter(box -> isSelect)
                        .map(box -> new OptionChooser(goal, controls).value(Found.only(box, 1), head.get())));
    }

    private Optional<Found> named(Phrase head, List<Element> options) {
        Phrase name = head.withoutLeading(FILLER).withoutEnding(LIST).withoutEnding(LIST);
        Optional<String> value = goal.inputs().named(name).map(goal.inputs()::value);
        Optional<String> loose = value.or(() -> Optional.of(name.text()))
                .filter(text -> !text.isEmpty() && Suggestions.typed(goal).isPresent());
        return goal.finder()
                .find(head, options::contains)
                .or(() -> name.isEmpty()
                        ? Optional.empty()
                        : goal.finder().find(value.map(Phrase::literal).orElse(name), options::contains))
                .or(() -> loose.flatMap(text -> Suggestions.typed(goal).equals(loose)
                        ? Suggestions.completing(text, options, goal)
                        : Suggestions.matching(text, options, goal)));
    }

    /** "The second result", "the matching suggestion", "it". */
    private Optional<Found> described(Phrase head, List<Element> options) {
        Phrase rest = head.without(FILLER);
        int ordinal = rest.size() == 1 ? Reading.ordinal(rest) : 0;
        if (ordinal != 0 && head.has(LIST) && ordinal <= options.size() && !options.isEmpty()) {
            return Optional.of(Found.only(options.get(ordinal < 0 ? options.size() - 1 : ordinal - 1), 0.9));
        }
        return Suggestions.typed(goal)
                .filter(text -> rest.isEmpty()
                        || (head.has(words("suggestion").and(Words.of("matching")))
                                && rest.size() == 1
                                && rest.text().matches("\\p{Ll}+")))
                .flatMap(text -> Suggestions.completing(text, options, goal)
                        .or(() -> options.stream()
                                .filter(only -> options.size() == 1
                                        && only.name()
                                                .toLowerCase(Locale.ROOT)
                                                .startsWith(text.toLowerCase(Locale.ROOT)))
                                .findFirst()
                                .map(only -> Found.only(only, 0.8))));
    }

    /** The words for what to pick, less those that say it is in the list. Empty if they say it is elsewhere. */
    private Optional<Phrase> head(Clause clause, Optional<Popup> popup) {
        Phrase words =
                (clause.object().is(words("pronoun")) ? clause.object() : goal.target(clause)).plus(clause.scope());
        Predicate<Phrase> isHere =
                place -> place.without(FILLER).without(PLACED).isEmpty()
                        || place.without(words("article")).is(Words.of("calendar", "date picker", "datepicker"))
                        || popup.filter(open -> goal.screen().names(open.opener()).stream()
                                        .anyMatch(name -> Match.isSame(
                                                place.without(FILLER)
                                                        .without(PLACED)
                                                        .without(Kind.NOUNS)
                                                        .label(),
                                                name.label())))
                                .isPresent();
        return words.cuts(PLACED).stream()
                .filter(cut -> !cut.before().isEmpty() && isHere.test(cut.after()))
                .map(Phrase.Cut::before)
                .findFirst()
                .or(() -> Optional.of(words).filter(all -> !all.isEmpty()));
    }

    /** A native select needs no opening, so the clause that opened it only says which is meant. */
    private Optional<Move> inSelect(Clause clause) {
        return goal.before(clause.start())
                .filter(last -> (last.verb() == Verb.OPEN || last.verb() == Verb.PRESS) && clause.verb() != Verb.OPEN)
                .flatMap(last -> goal.finder().rank(last.scopedObject(), Kind::isControl).stream()
                        .findFirst())
                .map(Scorer.Fit::element)
                .filter(select -> Kind.COMBO.test(select) && !select.can(Operation.CLICK))
                .flatMap(select -> head(clause, Optional.empty())
                        .filter(head -> !head.has(PLACED))
                        .map(head -> new OptionChooser(goal, controls).value(Found.only(select, 1), head)));
    }
}
