package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Role;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.match.Stepper;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.local.internal.match.FieldFinder;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.GoalPosition;
import io.github.jevcua.local.internal.match.Keys;
import io.github.jevcua.local.internal.match.Prohibitions;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.parse.GoalParser;
import io.github.jevcua.local.internal.parse.Grammar;
import io.github.jevcua.local.internal.parse.Meaning;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Takes the first meaning of a clause that fits the screen, and gives its next move. */
final class ClauseGrounder {
    private final GoalOnScreen goal;
    private final TypedSteps steps;
    private final KeypadClauses keypad;
    private final FormFiller forms;
    private final EntryClauses entries;
    private final ChoiceClauses choices;
    private final CountClauses counts;
    private final CommandClauses commands;
    private final RowSearch rows;

    ClauseGrounder(GoalOnScreen goal, Prohibitions prohibitions) {
        this.goal = goal;
        steps = new TypedSteps(goal);
        keypad = new KeypadClauses(goal, steps);
        forms = new FormFiller(goal, steps, prohibitions);
        entries = new EntryClauses(goal, steps, prohibitions);
        choices = new ChoiceClauses(goal, steps);
        counts = new CountClauses(goal, steps);
        commands = new CommandClauses(goal, steps);
        rows = new RowSearch(goal);
    }

    FormFiller forms() {
        return forms;
    }

    Suggestions suggestions() {
        return new Suggestions(goal, steps, choices);
    }

    CookieAnswer cookies() {
        return new CookieAnswer(goal, steps);
    }

    /** @throws Abstention if no meaning fits */
    Move next(Clause worded, int stage) {
        Clause clause = hasLeftItsScope(worded) ? worded.with(worded.object(), Phrase.EMPTY) : worded;
        Optional<Move> move = (stage == 0 ? labelledAs(clause) : Optional.<Found>empty())
                .map(steps::select)
                .or(() -> cookies().asTold(clause));
        if (move.isPresent() || !clause.verb().acts()) {
            return move.orElse(Move.NONE);
        }
        List<Meaning> meanings = Grammar.meanings(clause);
        for (Meaning meaning : meanings) {
            move = ground(clause, meaning, stage);
            if (move.isPresent()) {
                return move.get();
            }
        }
        return seek(clause, meanings);
    }

    /** Empty if the screen has nothing that the clause could mean in this way. */
    private Optional<Move> ground(Clause clause, Meaning meaning, int stage) {
        Phrase target = meaning.placedTarget();
        return switch (meaning.intent()) {
            case CLICK -> point(Instruction.Verb.CLICK, target, stage);
            case DOUBLE_CLICK -> point(Instruction.Verb.DOUBLE_CLICK, target, stage);
            case RIGHT_CLICK -> point(Instruction.Verb.RIGHT_CLICK, target, stage);
            case TIMES ->
                counts.number(meaning.value())
                        .filter(times -> times > 0)
                        .map(times -> repeat(clause.with(meaning.target(), meaning.place()), times, stage));
            case REPEAT ->
                counts.until(target, meaning.value()).or(() -> rows.until(meaning.target(), meaning.value()));
            case KEY -> key(target).map(steps::press);
            case SHORTCUT -> Keys.declaredFor(target, goal).map(steps::press);
            case KEYPAD -> keypad.press(clause, target, stage);
            case SUM -> keypad.compute(clause, target, stage);
            case SELECT -> choices.select(target, stage);
            case OPEN -> choices.open(clause, target, stage);
            case CHOOSE -> choices.inBox(clause, target, meaning.value());
            case OFFERED -> choices.offered(clause, target);
            case CALENDAR -> counts.inCalendar(clause, meaning.target());
            case CHECK -> choices.tick(Instruction.Verb.CHECK, target, stage);
            case UNCHECK -> choices.tick(Instruction.Verb.UNCHECK, target, stage);
            case COUNT -> counts.set(target, meaning.value());
            case INCREASE -> counts.step(target, meaning.value(), Stepper::plus, stage);
            case DECREASE -> counts.step(target, meaning.value(), Stepper::minus, stage);
            case SET -> entries.enter(Instruction.Verb.SET, meaning);
            case APPEND -> entries.enter(Instruction.Verb.APPEND, meaning);
            case FILL -> forms.fill(clause, meaning.target());
            case CLEAR -> entries.clear(target, stage);
            case FIND -> rows.found(clause, target);
            case COMMAND -> commands.give(clause.said(), meaning.target(), meaning.place());
            case MEANS -> commands.byMeans(clause.said(), meaning, stage);
            case SEND -> send(clause, meaning);
            case SAVE_AS -> commands.saveAs(clause, meaning, stage);
            case SORT ->
                goal.finder()
                        .find(target, Kind.HEADER.or(option -> option.role() == Role.OPTION))
                        .map(steps::click);
            case UNCLEAR -> throw GoalParser.notUnderstood(clause.whole());
        };
    }

    private Optional<Move> point(Instruction.Verb verb, Phrase target, int stage) {
        if (target.has(Token.Kind.ARROW)) {
            return Optional.of(steps.along(verb, target, stage));
        }
        // "Click in the document" does not mean the Document menu.
        Phrase place = target.withoutLeading(Words.of("in", "into"));
        boolean isDocument = place.startsWith(words("article"))
                && place.has(words("document"))
                && PlainDescriptions.names(place).isEmpty();
        return (isDocument ? new FieldFinder(goal).find(place) : Optional.<Found>empty())
                .or(() -> goal.finder().find(goal.withInputValue(target), Kind::isControl))
                .map(found -> steps.on(verb, found, ""));
    }

    private Move repeat(Clause once, int times, int stage) {
        return Move.through(Collections.<Supplier<Move>>nCopies(times, () -> next(once, 0)), stage);
    }

    /** "Press Delete" means the button if there is one, and "press the Delete key" never does. */
    private Optional<Chord> key(Phrase target) {
        Phrase name = target.cut(words("locative"))
                .filter(cut -> goal.scorer().isBackground(cut.after().without(Kind.NOUNS)))
                .map(Phrase.Cut::before)
                .orElse(target);
        boolean isButton = !target.has(Words.of("key", "keyboard", "arrow"))
                && goal.finder().all(Kind.BUTTON).stream()
                        .anyMatch(button ->
                                Match.isSame(name.label(), goal.screen().label(button.name())));
        return isButton ? Optional.empty() : Keys.named(name);
    }

    /** "Log in with the username and password" enters them first, and leaves the button to a clause that presses one. */
    private Optional<Move> send(Clause clause, Meaning meaning) {
        if (!goal.inputs().cover(meaning.value())) {
            return Optional.empty();
        }
        Move fill = forms.fillAll(clause);
        return fill.act() != null || goal.after(clause).stream().anyMatch(later -> later.verb() == Verb.PRESS)
                ? Optional.of(fill)
                : commands.give(clause.said(), meaning.target(), meaning.place());
    }

    /** "Show line numbers" and "Get quote" are a verb and its object, and also a label. */
    private Optional<Found> labelledAs(Clause clause) {
        if (List.of(Verb.PRESS, Verb.COMMAND, Verb.DOUBLE, Verb.CONTEXT, Verb.FORBID, Verb.KEEP)
                        .contains(clause.verb())
                || (!clause.verb().acts() && clause.object().isEmpty())
                || (clause.verb().enters()
                        && goal.inputs().meant(clause.object()).isPresent())) {
            return Optional.empty();
        }
        List<String> terms = clause.whole().label().terms();
        return goal.finder()
                .findSame(
                        clause.whole().plus(clause.scope()),
                        element -> Kind.isControl(element)
                                && !Kind.takesInput(element)
                                && element.role() != Role.MENU
                                && goal.screen().label(element.name()).terms().equals(terms)
                                && Lexer.read(element.name())
                                        .word(0)
                                        .equals(clause.said().word(0)));
    }

    /** In "on Bob's card click Remove and then OK", OK is in the dialog that the card brought up. */
    private boolean hasLeftItsScope(Clause clause) {
        Optional<Element> dialog = goal.screen().snapshot().modal().filter(modal -> modal.role() == Role.DIALOG);
        return dialog.isPresent()
                && !clause.scope().has(words("subject.dialog").and(Words.of("tab")))
                && goal.clauses().stream()
                        .filter(first ->
                                first.end() <= clause.start() && first.scope().equals(clause.scope()))
                        .anyMatch(first -> goal.steps().stream()
                                .anyMatch(step -> GoalPosition.after(List.of(step))
                                                        .position()
                                                >= first.end()
                                        && step.before().find(dialog.get().id()).isEmpty()));
    }

    /** No meaning fits: the row may be further on, or else an input or a control is missing. */
    private Move seek(Clause clause, List<Meaning> meanings) {
        if (meanings.isEmpty()) {
            throw GoalParser.notUnderstood(clause.whole());
        }
        if (clause.verb().enters()) {
            throw entries.lacking(clause, meanings);
        }
        Phrase sought = meanings.get(meanings.size() - 1).intent() == Meaning.Intent.FIND
                ? meanings.get(0).placedTarget()
                : clause.objects().get(clause.objects().size() - 1).plus(clause.scope());
        return rows.onward(goal.withInputValue(sought))
                .orElseThrow(() -> goal.finder().missing(clause.points() ? sought : clause.whole(), Kind::isControl));
    }
}
