package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.match.Scorer;
import io.github.jevcua.language.internal.values.Dates;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.InputAssignment;
import io.github.jevcua.local.internal.match.Keys;
import io.github.jevcua.local.internal.match.Move;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.widgets.ControlActions;
import io.github.jevcua.local.internal.widgets.OptionChooser;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Clauses that ask for a state, and so do nothing where it holds already: choose, open, tick, untick. */
final class SelectClauses {
    private static final Words LOCATIVE = words("locative");

    private final GoalOnScreen goal;
    private final ControlActions controls;
    private final PressClauses presses;
    private final OptionChooser chooser;
    private final ControlFinder finder;

    SelectClauses(GoalOnScreen goal, ControlActions controls, PressClauses presses) {
        this.goal = goal;
        this.controls = controls;
        this.presses = presses;
        chooser = new OptionChooser(goal, controls);
        finder = goal.finder();
    }

    Move choose(Clause clause, int stage) {
        Phrase words = goal.target(clause).plus(clause.scope());
        Optional<Move> move = words.has(Token.Kind.ARROW)
                ? Optional.empty()
                : fromComboBox(words)
                        .or(() -> byInput(words))
                        .or(() -> byMark(words))
                        .or(() -> byCaption(words));
        return move.orElseGet(() -> presses.press(clause, stage, found -> chooseOrFill(found, words)));
    }

    /** "The Editor role" and "size Medium" name a page's dropdown, and beside it the option. */
    Optional<Move> byCaption(Phrase words) {
        Phrase bare = words.withoutLeading(words("article"));
        Predicate<Element> dropdown = element -> goal.screen().isOnPage(element) && Kind.opens(element);
        if (bare.has(words("preposition").and(words("means")))
                || finder.all(dropdown).isEmpty()
                || finder.findSame(words, Kind::isControl).isPresent()
                || !finder.rank(
                                words,
                                dropdown.negate()
                                        .and(Kind::isControl)
                                        .and(element -> !Kind.ITEM.test(element)
                                                || (element.can(Operation.CLICK)
                                                        && !goal.screen().isFolded(element))))
                        .isEmpty()) {
            return Optional.empty();
        }
        for (int size = 1; size < bare.size(); size++) {
            Phrase.Cut cut = new Phrase.Cut(bare.upTo(size), Phrase.EMPTY, bare.from(size));
            for (Phrase.Cut way : List.of(cut, cut.swapped())) {
                Optional<Found> box =
                        way.before().without(words("input.filler")).isEmpty()
                                ? Optional.empty()
                                : finder.findSame(way.after(), dropdown);
                if (box.isPresent()) {
                    return Optional.of(chooser.value(box.get(), way.before()));
                }
            }
        }
        return Optional.empty();
    }

    /** In "choose the start date using the calendar", opening the field is not all that is asked. */
    private Move chooseOrFill(Found found, Phrase words) {
        Element control = found.element();
        if (!goal.screen().isOnPage(control) || !(Kind.opens(control) || Kind.takesInput(control))) {
            return controls.choose(found);
        }
        return chooser.inputFor(control)
                .filter(input -> !words.endsWith(Kind.FIELD.nouns()))
                .map(input -> controls.put(found, input))
                .orElseGet(() -> {
                    if (Kind.takesInput(control)
                            && words.startsWith(words("article"))
                            && !words.endsWith(Kind.NOUNS.and(words("widget")))) {
                        throw goal.inputs().needed(words);
                    }
                    return controls.choose(found);
                });
    }

    /** In a list of radio buttons or check boxes, each may bear the name of the cell beside it. The mark picks the row. */
    private Optional<Move> byMark(Phrase words) {
        List<Scorer.Fit> fits = finder.rank(words, Kind::isControl);
        List<Element> best = fits.stream()
                .filter(fit -> fit.rank() > fits.get(0).rank() - Match.MARGIN)
                .map(Scorer.Fit::element)
                .toList();
        return best.stream()
                .filter(mark -> best.size() == 2
                        && Kind.isCheckable(mark)
                        && fits.get(0).reading().ordinal() == 0)
                .filter(mark -> goal.screen().rowMates(mark).stream()
                        .anyMatch(mate -> best.contains(mate) && mate.text().equals(mark.name())))
                .findFirst()
                .map(mark -> controls.setChecked(Found.only(mark, fits.get(0).label()), true));
    }

    private Optional<Move> fromComboBox(Phrase words) {
        for (Phrase.Cut cut : words.cuts(LOCATIVE.and(Words.of("as")))) {
            Phrase holder = cut.after();
            // What an accordion holds is no option of its header.
            Predicate<Element> holds = Kind.COMBO.or(element -> goal.screen().isOnPage(element)
                    && (Kind.opens(element)
                            || (Kind.FIELD.test(element)
                                    && Dates.isDate(cut.before().text())))
                    && (!Kind.BUTTON.test(element)
                            || finder.rank(words, Kind::isControl).isEmpty()));
            boolean isMenu = holder.has(Words.of("menu"))
                    && !finder.rank(holder, Kind.MENU).isEmpty();
            Optional<Found> combo =
                    isMenu || cut.before().isEmpty() ? Optional.empty() : finder.findSame(holder, holds);
            if (combo.isEmpty()
                    && !isMenu
                    && finder.rank(words, Kind::isControl).isEmpty()) {
                combo = finder.find(holder, holds);
            }
            if (combo.isEmpty()
                    && !isMenu
                    && Suggestions.namesAnOption(cut)
                    && finder.rank(words, element -> Kind.isControl(element) && !Kind.FIELD.test(element))
                            .isEmpty()) {
                combo = finder.findSame(holder, Kind.FIELD.and(Kind::takesInput));
            }
            if (combo.isPresent()) {
                return Optional.of(chooser.value(combo.get(), cut.before()));
            }
        }
        return Optional.empty();
    }

    /** "Choose the country", where an input has that name. */
    private Optional<Move> byInput(Phrase words) {
        boolean isOnScreen = !finder.rank(
                        words, Kind.ITEM.or(Kind.TAB).or(Kind.MENU).and(Kind.CELL.negate()))
                .isEmpty();
        return goal.inputs()
                .named(words)
                .filter(input -> words.startsWith(words("article")) && !isOnScreen)
                .map(input -> Optional.ofNullable(
                                InputAssignment.of(goal).pairs().get(input))
                        .map(control -> controls.put(control, input))
                        .orElseGet(() -> controls.on(
                                Phrase.literal(goal.inputs().value(input)), Kind::isControl, controls::choose)));
    }

    Move open(Clause clause, int stage) {
        Phrase words = clause.object();
        if (!words.has(Token.Kind.ARROW) && isOpenAlready(clause)) {
            return Move.NONE;
        }
        Optional<Found> ownLink = linkThatSays(clause);
        if (ownLink.isPresent()) {
            return controls.click(ownLink.get());
        }
        Clause opening = words.cut(words("means").and(Words.of("from")))
                .filter(cut -> cut.after().has(Token.Kind.ARROW)
                        || Keys.named(cut.after()).isPresent())
                .map(cut -> clause.with(Verb.PRESS, cut.after()))
                .or(() -> opener(words).map(control -> clause.with(Verb.PRESS, control)))
                .orElse(clause);
        return presses.press(opening, stage, found -> open(found, clause));
    }

    /** "View the order of Ann" is the View link in her row, where nothing by that name can be clicked. */
    private Optional<Found> linkThatSays(Clause clause) {
        Phrase name = PlainDescriptions.names(clause.object());
        boolean isInert = goal.screen().isPage()
                && !name.isEmpty()
                && clause.said().is(Words.of("view", "open", "show"))
                && finder.rank(name, element -> element.can(Operation.CLICK)).isEmpty()
                && !finder.rank(name, Kind.CELL).isEmpty()
                && clause.object().withoutLeading(words("article")).startsWith(words("record"));
        return isInert
                ? finder.findSame(
                        clause.said().plus(Lexer.read("for")).plus(name).plus(clause.scope()),
                        Kind.LINK.or(Kind.BUTTON))
                : Optional.empty();
    }

    /** The button in "open the calendar with the Choose date button". One in a row must be in that of what is opened. */
    private Optional<Phrase> opener(Phrase words) {
        return words.cut(words("means"))
                .filter(cut -> cut.after().endsWith(Words.of("button", "link", "icon")))
                .map(cut -> {
                    Phrase control = cut.after().withoutLeading(words("article"));
                    Phrase name = PlainDescriptions.names(cut.before());
                    Phrase placed = control.plus(Lexer.read("for")).plus(name.isEmpty() ? cut.before() : name);
                    boolean isOneOfMany = cut.after().word(0).equals("its")
                            || (!name.isEmpty()
                                    && finder.rank(control, Kind::isControl).stream()
                                            .anyMatch(fit -> goal.screen()
                                                    .row(fit.element())
                                                    .isPresent()));
                    return isOneOfMany ? placed : control;
                });
    }

    /** The app itself, as a goal's first step, or a dialog that is up. */
    private boolean isOpenAlready(Clause clause) {
        Phrase words = clause.object();
        if (words.has(Words.of("dialog", "window"))
                && goal.subjects().openDialog(words).isPresent()) {
            return true;
        }
        return goal.clauses().get(0).equals(clause)
                && !words.isEmpty()
                && !words.has(Words.of("menu", "tab", "dialog"))
                && goal.scorer().isBackground(words)
                && finder.findSame(words, Kind.TAB.or(Kind.LINK).or(Kind.BUTTON))
                        .isEmpty();
    }

    private Move open(Found found, Clause clause) {
        Element element = found.element();
        if (element.is(State.EXPANDABLE)) {
            return element.is(State.EXPANDED) ? Move.NONE : controls.click(found);
        }
        boolean isEntry = Kind.ITEM.test(element) && element.can(Operation.DOUBLE_CLICK) && !Kind.takesInput(element);
        return isEntry && clause.said().is(Words.of("open")) ? controls.doubleClick(found) : controls.choose(found);
    }

    Move toggle(Clause clause, int stage, boolean on) {
        Phrase words = goal.target(clause).withoutEnding(Words.of("as done", "as complete", "as checked"));
        Function<Found, Move> use = found -> controls.setChecked(found, on);
        if (words.has(Token.Kind.ARROW)) {
            return chooser.path(pathTo(words), stage, use);
        }
        Phrase target = words.plus(clause.scope());
        // Not every toolkit says that a menu item has a tick.
        return finder.find(target, Kind::isCheckable)
                .or(() -> finder.find(target, element -> element.role() == Role.MENU_ITEM))
                .map(use)
                .or(() -> closingButton(clause, target).map(controls::click))
                .orElseGet(() -> controls.seek(target, Kind::isCheckable));
    }

    /** In "tick Tips, then Save profile", the capital does not make a check box of the last step. */
    private Optional<Found> closingButton(Clause clause, Phrase target) {
        boolean sends = clause.said().isEmpty()
                && goal.after(clause).isEmpty()
                && target.startsWith(Words.of("save", "submit", "apply", "continue"));
        return sends ? finder.findSame(target, Kind.BUTTON) : Optional.empty();
    }

    /** "Wrap via View > Wrap" and "Wrap in Edit > Preferences" both end at Wrap. */
    private static Phrase pathTo(Phrase words) {
        return words.cut(LOCATIVE)
                .filter(cut -> cut.after().split(Token.Kind.ARROW).size() > 1
                        && !cut.before().has(Token.Kind.ARROW))
                .map(cut -> {
                    List<Phrase> parts = cut.after().split(Token.Kind.ARROW);
                    boolean endsThere = Match.of(
                                            cut.before().label(),
                                            parts.get(parts.size() - 1).label())
                                    .score()
                            > 0;
                    return endsThere
                            ? cut.after()
                            : cut.after().plus(Lexer.read(">")).plus(cut.before());
                })
                .orElse(words);
    }
}
