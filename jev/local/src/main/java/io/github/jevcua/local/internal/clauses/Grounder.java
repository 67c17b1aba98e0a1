package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.CookieNotice;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.values.Numbers;
import io.github.jevcua.local.internal.match.BackReferences;
import io.github.jevcua.local.internal.match.FieldFinder;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.GoalPosition;
import io.github.jevcua.local.internal.match.InputAssignment;
import io.github.jevcua.local.internal.match.Keys;
import io.github.jevcua.local.internal.match.Move;
import io.github.jevcua.local.internal.match.Prohibitions;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.widgets.ControlActions;
import io.github.jevcua.local.internal.widgets.Keypad;
import io.github.jevcua.local.internal.widgets.Scroller;
import io.github.jevcua.local.internal.widgets.StepperSetter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Turns one clause into the next move on the screen at hand, by passing it to the class for its verb. */
final class Grounder {
    private static final List<Verb> ALWAYS_VERBS = List.of(Verb.PRESS, Verb.COMMAND, Verb.DOUBLE, Verb.CONTEXT);

    private final GoalOnScreen goal;
    private final ControlActions controls;
    private final Keypad keypad;
    private final EntryClauses entries;
    private final CommandClauses commands;
    private final PressClauses presses;
    private final SelectClauses selections;
    private final SetClauses setting;

    Grounder(GoalOnScreen goal, Prohibitions prohibitions) {
        this.goal = goal;
        controls = new ControlActions(goal);
        keypad = new Keypad(goal, controls);
        entries = new EntryClauses(goal, controls, prohibitions);
        commands = new CommandClauses(goal, controls);
        presses = new PressClauses(goal, controls, keypad);
        selections = new SelectClauses(goal, controls, presses);
        setting = new SetClauses(goal, controls, entries, selections);
    }

    Move unmentionedInputs() {
        return entries.fillUnmentioned();
    }

    /** @throws Unsure if the clause cannot be grounded */
    Move next(Clause worded, int stage) {
        Clause clause = reread(new BackReferences(goal).resolve(worded));
        Optional<Phrase.Cut> repeated =
                clause.object().cut(Clause.UNTIL).filter(cut -> Clause.mayRepeat(clause.verb(), cut));
        if (repeated.isPresent()) {
            return new RepeatClauses(goal, controls).until(repeated.get());
        }
        Optional<Found> labelled = stage == 0 ? controlLabelledAs(clause) : Optional.empty();
        if (labelled.isPresent()) {
            return controls.choose(labelled.get());
        }
        Optional<Move> onPage = goal.screen().isPage() ? onPage(clause, stage) : Optional.empty();
        if (onPage.isPresent()) {
            return onPage.get();
        }
        return switch (clause.verb()) {
            case PRESS -> presses.press(clause, stage, controls::click);
            case DOUBLE -> presses.press(clause, stage, controls::doubleClick);
            case CONTEXT -> presses.press(clause, stage, controls::rightClick);
            case CHOOSE -> selections.choose(clause, stage);
            case OPEN -> selections.open(clause, stage);
            case COLLAPSE ->
                presses.press(
                        clause, stage, found -> found.element().is(State.EXPANDED) ? controls.click(found) : Move.NONE);
            case ON, OFF -> selections.toggle(clause, stage, clause.verb() == Verb.ON);
            case TYPE, APPEND, FILL -> type(clause, stage);
            case ADD -> add(clause, stage);
            case SET, ENSURE -> setting.set(clause, stage);
            case CLEAR -> clear(clause, stage);
            case SEARCH -> search(clause, stage);
            case COMPUTE -> keypad.compute(clause, stage);
            case SCROLL, LOCATE -> new Scroller(goal).follow(clause);
            case COMMAND -> command(clause, stage);
            case READ, VERIFY, WAIT, FORBID, KEEP -> Move.NONE;
        };
    }

    /** What only a page's widgets need. */
    private Optional<Move> onPage(Clause clause, int stage) {
        Optional<Element> consent = CookieNotice.isMeant(
                        clause.whole().plus(clause.scope()).plus(clause.condition()))
                ? CookieNotice.on(goal.screen())
                        .flatMap(notice ->
                                clause.verb() == Verb.PRESS ? Optional.empty() : notice.answerTo(clause.whole()))
                : Optional.empty();
        return consent.map(button -> controls.click(Found.only(button, 0.9)))
                .or(() -> clause.verb() == Verb.SET || clause.verb() == Verb.CHOOSE
                        ? new StepperSetter(goal, controls).move(clause, stage)
                        : Optional.empty())
                .or(() -> stage == 0 ? new PickClauses(goal, controls).move(clause) : Optional.empty());
    }

    Move suggestion(Optional<Clause> next) {
        return new Suggestions(goal, controls).settle(next);
    }

    /** "Show line numbers" and "Add to cart" are a verb and its object, and also a label. */
    private Optional<Found> controlLabelledAs(Clause clause) {
        if (clause.said().isEmpty()
                || ALWAYS_VERBS.contains(clause.verb())
                || clause.verb().prohibits()
                || (!clause.verb().acts() && clause.object().isEmpty())) {
            return Optional.empty();
        }
        List<String> terms = clause.whole().label().terms();
        boolean enters = clause.verb().enters();
        Predicate<Element> labelled = element -> Kind.isControl(element)
                && !Kind.takesInput(element)
                && element.role() != Role.MENU
                && (!enters || isCommandFor(clause, element))
                && goal.screen().label(element.name()).terms().equals(terms);
        return goal.finder().findSame(clause.whole().plus(clause.scope()), labelled);
    }

    /** "Enter full screen" may be a command. "Enter the name" is never the caption or column "Name". */
    private boolean isCommandFor(Clause clause, Element element) {
        return Kind.BUTTON.or(Kind.LINK).or(Kind.MENU).or(Kind::isCheckable).test(element)
                && Lexer.read(element.name()).word(0).equals(clause.said().word(0))
                && (clause.verb() == Verb.SET
                        || goal.inputs().meant(clause.object()).isEmpty());
    }

    /** Some verbs mean another, given their object and what is on screen. */
    private Clause reread(Clause clause) {
        Phrase object = clause.object();
        Inputs inputs = goal.inputs();
        if (List.of(Verb.READ, Verb.LOCATE).contains(clause.verb())
                && goal.steps().stream()
                        .allMatch(step -> GoalPosition.after(List.of(step)).position() == clause.start())
                && keypad.sum(clause).isPresent()
                && keypad.isPresent()) {
            return clause.with(Verb.COMPUTE, object);
        }
        Phrase answer = object.cut(Words.of("with")).map(Phrase.Cut::after).orElse(object);
        return switch (clause.said().text().toLowerCase(Locale.ROOT)) {
            case "open" ->
                !object.has(Words.of("menu", "dialog", ">"))
                                && commands.pathIn(object).isPresent()
                        ? clause.with(Verb.COMMAND, object)
                        : clause;
            case "use" ->
                inputs.named(object.before(Words.of("for", "as", "in"))).isPresent()
                        ? clause.with(Verb.TYPE, object)
                        : clause;
            case "toggle", "flip" -> {
                Phrase state = object.endsWith(Words.of("the on position", "the off position"))
                        ? object.upTo(object.size() - 3)
                                .plus(object.from(object.size() - 2).upTo(1))
                        : object;
                yield state.endsWith(Words.of("on", "off")) ? clause.with(Verb.SET, state) : clause;
            }
            case "respond to", "reply to" ->
                object.before(Words.of("with")).endsWith(words("subject.dialog"))
                        ? clause.with(inputs.meant(answer).isPresent() ? Verb.TYPE : Verb.CHOOSE, answer)
                        : clause.with(Verb.COMMAND, object);
            case "mark" ->
                object.cut(Words.of("as"))
                        .map(cut -> new Phrase.Cut(
                                Phrase.literal("Mark " + cut.rest().text()), Lexer.read("for"), cut.before()))
                        .filter(cut -> goal.finder().rank(cut.before(), Kind.BUTTON.or(Kind.LINK)).stream()
                                .anyMatch(fit -> fit.label() >= Match.SAME))
                        .map(cut -> clause.with(Verb.PRESS, cut.before().plus(cut.rest())))
                        .orElse(clause);
            case "filter", "filter by" ->
                clause.whole()
                        .cut(Words.of("by"))
                        .map(Phrase.Cut::after)
                        .filter(option -> goal.screen().isPage()
                                && !PlainDescriptions.names(option).isEmpty()
                                && inputs.meant(option).isEmpty())
                        .filter(option -> goal.finder()
                                .findSame(clause.whole(), Kind.BUTTON)
                                .isEmpty())
                        .map(option -> clause.with(Verb.CHOOSE, option))
                        .orElse(clause);
            case "answer" -> clause.with(inputs.meant(answer).isPresent() ? Verb.TYPE : Verb.CHOOSE, answer);
            case "edit", "update", "modify" ->
                object.has(Words.of("to", "with")) || inputs.meant(object).isPresent()
                        ? clause
                        : clause.with(Verb.COMMAND, object);
            case "look up", "look for" ->
                inputs.meant(object.before(words("locative"))).isPresent() ? clause : clause.with(Verb.LOCATE, object);
            case "delete", "remove" ->
                object.has(Words.of("text", "content", "contents"))
                                && !object.has(Words.of("selected"))
                                && new FieldFinder(goal).find(object).isPresent()
                        ? clause.with(Verb.CLEAR, object)
                        : clause;
            default -> clause;
        };
    }

    /** "Log in with the username and password" enters them first. */
    private Move command(Clause clause, int stage) {
        Optional<Phrase.Cut> given = clause.object()
                .cut(Words.of("with", "using"))
                .filter(cut -> goal.inputs().cover(cut.after())
                        && commands.pathIn(clause.object()).isEmpty());
        if (given.isEmpty()) {
            return commands.run(clause, stage);
        }
        Move fill = stage == 0 ? entries.enter(clause.with(Verb.FILL, Phrase.EMPTY)) : Move.NONE;
        boolean sendsNext = goal.after(clause).stream().anyMatch(next -> next.verb() == Verb.PRESS);
        return fill.act() != null || sendsNext
                ? fill
                : commands.run(clause.with(Verb.COMMAND, given.get().before()), stage);
    }

    private Move type(Clause clause, int stage) {
        boolean hasField = !goal.finder()
                .all(InputAssignment.fillable(goal).and(field -> !field.is(State.OFFSCREEN)))
                .isEmpty();
        return keypad.spell(clause.object())
                .filter(keys -> !hasField && keypad.isPresent())
                .map(keys -> keypad.press(keys, stage))
                .orElseGet(() -> entries.enter(clause));
    }

    /** "Add 6 and 7", "add the line to the document", "add the kettle to the basket". */
    private Move add(Clause clause, int stage) {
        if (Numbers.isNumber(clause.object().word(0)) && keypad.isPresent()) {
            return keypad.compute(clause, stage);
        }
        boolean isText = clause.object().has(words("append"))
                || clause.object()
                        .cut(Words.of("to"))
                        .filter(cut -> cut.after().has(words("document").and(Kind.FIELD.nouns())))
                        .isPresent();
        return isText ? entries.enter(clause) : commands.run(clause, stage);
    }

    private Move clear(Clause clause, int stage) {
        Optional<Found> key = keypad.isPresent() ? keypad.clearKey() : Optional.empty();
        if (key.isPresent() && goal.subjects().isGeneral(clause.object())) {
            return controls.click(key.get());
        }
        return new FieldFinder(goal)
                .find(clause.scopedObject())
                .map(field -> entries.clear(field, clause, stage))
                .orElseGet(() -> clause.object().has(Kind.TOGGLE.nouns())
                        ? selections.toggle(clause, stage, false)
                        : commands.run(clause, stage));
    }

    /** Types the query, then sends it, unless the next clause does. */
    private Move search(Clause clause, int stage) {
        Phrase query = clause.object().before(words("locative"));
        String input =
                goal.inputs().meant(query).orElseThrow(() -> goal.inputs().needed(query));
        Phrase name = Phrase.literal(clause.said().word(0).equals("filter") ? "filter" : "search");
        FieldFinder fields = new FieldFinder(goal);
        Supplier<Move> type = () -> controls.put(
                goal.finder()
                        .find(name, InputAssignment.fillable(goal))
                        .orElseGet(() -> fields.forInput(input, query, Phrase.EMPTY)),
                input);
        Supplier<Move> send = () -> goal.finder()
                .findSame(name, Kind.BUTTON)
                .map(controls::click)
                .orElseGet(() -> Keys.press(Chord.of(Key.ENTER), goal));
        boolean sendsNext = goal.nextHas(clause, Words.of("enter", "search", "go", "submit", "find"));
        return Move.through(sendsNext ? List.of(type) : List.of(type, send), stage);
    }
}
