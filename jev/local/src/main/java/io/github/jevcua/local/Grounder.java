package io.github.jevcua.local;

import static io.github.jevcua.local.Vocabulary.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.local.Finder.Found;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Turns one clause into the next move on the screen at hand. */
final class Grounder {
    private static final Words TO = Words.of("to");
    private static final Words BECOMES = Words.of("to", "with", "as", "=", "at");

    private final Turn turn;
    private final Hands hands;
    private final Keypad keypad;
    private final Entering entering;
    private final Choosing choosing;
    private final Commands commands;

    Grounder(Turn turn, Prohibitions prohibitions) {
        this.turn = turn;
        hands = new Hands(turn);
        keypad = new Keypad(turn, hands);
        entering = new Entering(turn, hands, prohibitions);
        choosing = new Choosing(turn, hands);
        commands = new Commands(turn, hands, entering);
    }

    Move unmentionedInputs() {
        return entering.fillUnmentioned();
    }

    /** @throws Unsure if the clause cannot be grounded */
    Move next(Clause clause, int stage) {
        Optional<Found> labelled = stage == 0 ? controlLabelledAs(clause) : Optional.empty();
        if (labelled.isPresent()) {
            return hands.choose(labelled.get());
        }
        return switch (clause.verb()) {
            case PRESS -> press(clause, stage, hands::click);
            case DOUBLE ->
                press(
                        clause,
                        stage,
                        found -> hands.perform(
                                new Action.DoubleClick(found.element().id()), found));
            case CONTEXT ->
                press(
                        clause,
                        stage,
                        found -> hands.perform(
                                new Action.RightClick(found.element().id()), found));
            case CHOOSE -> choose(clause, stage);
            case OPEN -> open(clause, stage);
            case COLLAPSE ->
                press(clause, stage, found -> found.element().is(State.EXPANDED) ? hands.click(found) : Move.NONE);
            case ON -> toggle(clause, stage, true);
            case OFF -> toggle(clause, stage, false);
            case TYPE, APPEND, FILL -> type(clause, stage);
            case ADD -> add(clause, stage);
            case SET, ENSURE -> set(clause, stage);
            case CLEAR -> clear(clause, stage);
            case SEARCH -> search(clause, stage);
            case COMPUTE -> compute(clause, stage);
            case SCROLL, LOCATE -> scroll(clause);
            case COMMAND -> commands.run(clause, stage);
            case READ, VERIFY, WAIT, FORBID, KEEP -> Move.NONE;
        };
    }

    /** "Show line numbers" and "Add to cart" are a verb and its object, and also a label. */
    private Optional<Found> controlLabelledAs(Clause clause) {
        boolean mayBeLabel = !clause.said().isEmpty()
                && !List.of(Verb.PRESS, Verb.COMMAND, Verb.DOUBLE, Verb.CONTEXT).contains(clause.verb())
                && !clause.object().has(Token.Kind.LITERAL);
        String spelling = clause.whole().without(words("article")).label().stems();
        return !mayBeLabel
                ? Optional.empty()
                : turn.finder()
                        .findSame(
                                clause.whole().plus(clause.scope()),
                                element -> Kind.isControl(element)
                                        && !Kind.takesInput(element)
                                        && element.role() != Role.MENU
                                        && turn.screen()
                                                .label(element.name())
                                                .stems()
                                                .equals(spelling));
    }

    private Move press(Clause clause, int stage, Function<Found, Move> use) {
        Phrase words = withoutPurpose(withInputValue(clause.object()));
        if (words.has(Token.Kind.ARROW)) {
            return choosing.path(words, stage, use);
        }
        if (words.without(words("sum.filler"))
                        .without(Words.of("following", "these", "in", "order", "on"))
                        .isEmpty()
                && turn.after(clause).stream()
                        .limit(1)
                        .anyMatch(next -> next.said().isEmpty())) {
            return Move.NONE;
        }
        int times = times(words);
        Phrase once = times == 1 ? words : words.withoutEnding(words("twice").and(words("thrice")));
        Phrase target =
                (once.size() == words.size() && times > 1 ? words.upTo(words.size() - 2) : once).plus(clause.scope());
        Optional<String> keys = keypad.spell(target).filter(spelled -> times == 1 && keypad.isPresent());
        if (keys.isPresent()
                && (stage > 0 || turn.finder().findSame(target, Kind.BUTTON).isEmpty())) {
            return keypad.press(keys.get(), stage);
        }
        return Move.through(Collections.<Supplier<Move>>nCopies(times, () -> pressOnce(clause, target, use)), stage);
    }

    private Move pressOnce(Clause clause, Phrase target, Function<Found, Move> use) {
        Phrase key = target.cut(words("locative"))
                .filter(cut -> turn.scorer()
                        .isBackground(cut.after()
                                .without(Kind.NOUNS)
                                .without(words("article"))
                                .label()
                                .terms()))
                .map(Phrase.Cut::before)
                .orElse(target);
        Optional<Chord> chord =
                clause.verb() == Verb.PRESS && !clause.said().word(0).equals("click")
                        ? Keys.named(key)
                        : Optional.empty();
        if (chord.isPresent()
                && (target.has(Words.of("key", "keyboard", "arrow"))
                        || turn.finder()
                                .findSame(
                                        target,
                                        element -> Kind.BUTTON.test(element)
                                                && turn.screen()
                                                        .label(element.name())
                                                        .terms()
                                                        .equals(key.label().terms()))
                                .isEmpty())) {
            return Keys.press(chord.get(), turn);
        }
        if (target.withoutLeading(words("article")).isEmpty() || target.is(words("pronoun"))) {
            return earlierTarget(clause)
                    .map(earlier -> hands.on(earlier, Kind::isControl, use))
                    .orElseThrow(() -> turn.finder().missing(clause.whole(), Kind::isControl));
        }
        return turn.finder()
                .find(target, Kind::isControl)
                .or(() -> target.is(Words.of("clear")) ? keypad.clearKey() : Optional.empty())
                .map(use)
                .or(() -> Keys.declaredFor(target, turn))
                .orElseGet(() -> hands.seek(target, Kind::isControl));
    }

    /** What "it" stands for: the thing that the clause before looked for or chose. */
    private Optional<Phrase> earlierTarget(Clause clause) {
        return turn.clauses().stream()
                .filter(earlier -> earlier.end() <= clause.start())
                .reduce((first, last) -> last)
                .filter(earlier ->
                        List.of(Verb.SCROLL, Verb.LOCATE, Verb.CHOOSE).contains(earlier.verb()))
                .map(earlier ->
                        withInputValue(earlier.verb() == Verb.SCROLL ? sought(earlier.object()) : earlier.object()));
    }

    /** "Press OK to confirm". The words stay where they are a label's, as in "Add to list". */
    private Phrase withoutPurpose(Phrase words) {
        return words.cuts(TO).stream()
                .filter(cut -> !cut.before().isEmpty()
                        && !cut.after().isEmpty()
                        && !cut.after().get(0).isCapitalised())
                .filter(cut -> cut.after().startsWith(Verb.ALL)
                        || (cut.after().size() > 1
                                && !cut.after().startsWith(words("article"))
                                && !cut.after().get(0).isLiteral()))
                .filter(cut -> !cut.before().last().word().equals("next"))
                .filter(cut -> !turn.screen()
                        .hasInLabel(cut.before().last().text() + " to "
                                + cut.after().word(0)))
                .findFirst()
                .map(Phrase.Cut::before)
                .orElse(words);
    }

    /** In "choose the given country", the input's value is the label. */
    private Phrase withInputValue(Phrase words) {
        Phrase.Cut cut = words.cut(words("locative")).orElse(new Phrase.Cut(words, Phrase.EMPTY, Phrase.EMPTY));
        Phrase head = cut.before();
        boolean refers = head.has(Words.of("input", "given", "provided", "specified", "requested", "supplied"))
                || head.size() == 1 && head.get(0).isLiteral();
        return turn.inputs()
                .named(head)
                .filter(input -> refers && !head.has(Kind.FIELD.nouns()) || refers && head.has(Words.of("input")))
                .filter(input -> !head.get(0).isLiteral()
                        || turn.finder().rank(head, Kind.BUTTON.or(Kind.FIELD)).isEmpty())
                .map(input -> Phrase.literal(turn.inputs().value(input)).plus(cut.rest()))
                .orElse(words);
    }

    private static int times(Phrase words) {
        if (words.size() < 2) {
            return 1;
        }
        if (words.withoutEnding(words("twice")).size() < words.size()) {
            return 2;
        }
        if (words.withoutEnding(words("thrice")).size() < words.size()) {
            return 3;
        }
        String count = words.size() > 2 && words.last().word().equals("times")
                ? String.join("", Label.of(words.word(words.size() - 2)).terms())
                : "";
        return count.matches("[1-9]\\d?") ? Integer.parseInt(count) : 1;
    }

    private Move choose(Clause clause, int stage) {
        Phrase words = withoutPurpose(withInputValue(clause.object())).plus(clause.scope());
        if (!words.has(Token.Kind.ARROW)) {
            for (Phrase.Cut cut : words.cuts(words("locative").and(Words.of("as")))) {
                Optional<Found> combo =
                        turn.finder().rank(cut.after(), Kind.COMBO).isEmpty()
                                        || cut.after().has(Words.of("menu"))
                                                && turn.finder()
                                                        .findSame(cut.after(), Kind.MENU)
                                                        .isPresent()
                                ? Optional.empty()
                                : turn.finder().findSame(cut.after(), Kind.COMBO);
                if (combo.isPresent()) {
                    return assign(combo.get(), cut.before());
                }
            }
            // "Choose the country", where an input has that name.
            Optional<String> input = turn.inputs().named(words).filter(name -> words.startsWith(words("article")));
            if (input.isPresent()
                    && turn.finder()
                            .rank(words, Kind.ITEM.or(Kind.TAB).or(Kind.MENU).and(element -> !Kind.CELL.test(element)))
                            .isEmpty()) {
                Found control = Assignment.of(turn).pairs().get(input.get());
                return control != null
                        ? entering.put(control, input.get(), false)
                        : hands.on(Phrase.literal(turn.inputs().value(input.get())), Kind::isControl, hands::choose);
            }
            if (turn.finder().rank(words, Kind::isControl).isEmpty()) {
                List<Element> closed = turn.finder()
                        .all(Kind.COMBO.and(combo ->
                                turn.screen().snapshot().children(combo).isEmpty()));
                Optional<Phrase.Cut> cut = words.cut(words("locative"))
                        .filter(at -> at.after().without(words("article")).is(Kind.COMBO.nouns()));
                if (closed.size() == 1 && cut.isPresent()) {
                    return choosing.option(
                            Found.only(closed.get(0), 0.8), cut.get().before());
                }
            }
        }
        return press(clause, stage, hands::choose);
    }

    private Move open(Clause clause, int stage) {
        Phrase words = clause.object();
        List<String> terms = words.without(words("article")).label().terms();
        boolean isFirst = turn.clauses().get(0).equals(clause);
        if (isFirst && !words.has(Kind.MENU.nouns().and(Kind.TAB.nouns())) && isOpenAlready(terms)) {
            return Move.NONE;
        }
        if (clause.said().is(Words.of("open"))
                && !words.has(Token.Kind.ARROW)
                && !words.has(Words.of("menu", "dialog"))
                && commands.pathIn(words).isPresent()) {
            return commands.run(clause, stage);
        }
        if (words.has(Words.of("dialog", "window")) && !words.has(Token.Kind.ARROW) && new Judge(turn).isOpen(words)) {
            return Move.NONE;
        }
        Optional<Phrase.Cut> means = words.cut(words("means").and(Words.of("from")))
                .filter(cut -> cut.after().has(Token.Kind.ARROW)
                        || Keys.named(cut.after()).isPresent());
        Clause opening = means.map(cut -> clause.with(Verb.PRESS, cut.after())).orElse(clause);
        return press(
                opening, stage, found -> found.element().is(State.EXPANDED) ? Move.NONE : openControl(found, clause));
    }

    private boolean isOpenAlready(List<String> terms) {
        return !terms.isEmpty()
                && turn.scorer().isBackground(terms)
                && turn.finder().all(Kind.TAB.or(Kind.LINK).or(Kind.BUTTON)).stream()
                        .noneMatch(control ->
                                turn.screen().label(control.name()).terms().equals(terms)
                                        && !control.is(State.SELECTED));
    }

    private Move openControl(Found found, Clause clause) {
        Element element = found.element();
        boolean opensByDoubleClick = clause.said().is(Words.of("open"))
                && Kind.ITEM.test(element)
                && element.can(Operation.DOUBLE_CLICK)
                && !element.is(State.EXPANDABLE);
        if (opensByDoubleClick) {
            return hands.perform(new Action.DoubleClick(element.id()), found);
        }
        return element.is(State.EXPANDABLE) ? hands.click(found) : hands.choose(found);
    }

    private Move toggle(Clause clause, int stage, boolean on) {
        Phrase words = withoutPurpose(withInputValue(clause.object()));
        Function<Found, Move> use = found -> hands.setChecked(found, on);
        Optional<Phrase.Cut> means =
                words.cut(words("locative")).filter(cut -> cut.after().has(Token.Kind.ARROW));
        if (words.has(Token.Kind.ARROW)) {
            Phrase path = means.map(Phrase.Cut::after).orElse(words);
            boolean endsAtControl = means.isEmpty()
                    || Match.of(
                                            means.get().before().label(),
                                            path.split(Token.Kind.ARROW).stream()
                                                    .reduce((a, b) -> b)
                                                    .orElse(path)
                                                    .label())
                                    .score()
                            > 0;
            return choosing.path(
                    endsAtControl
                            ? path
                            : path.plus(Lexer.read(">")).plus(means.get().before()),
                    stage,
                    found -> Kind.isCheckable(found.element()) ? use.apply(found) : hands.click(found));
        }
        if (words.is(words("pronoun"))) {
            words = earlierTarget(clause).orElse(words);
        }
        return hands.on(
                words.withoutEnding(Words.of("as done", "as checked")).plus(clause.scope()), Kind::isCheckable, use);
    }

    private Move type(Clause clause, int stage) {
        Optional<String> keys = keypad.spell(clause.object());
        if (keys.isPresent()
                && keypad.isPresent()
                && turn.finder()
                        .all(Assignment.fillable(turn).and(field -> !field.is(State.OFFSCREEN)))
                        .isEmpty()) {
            return keypad.press(keys.get(), stage);
        }
        return entering.enter(clause);
    }

    private Move add(Clause clause, int stage) {
        if (clause.object().word(0).matches("[\\d.,]+") && keypad.isPresent()) {
            return compute(clause, stage);
        }
        boolean isText = clause.object().has(words("append"))
                || clause.object()
                        .cut(TO)
                        .filter(cut -> cut.after().has(words("document")))
                        .isPresent();
        return isText ? entering.enter(clause) : commands.run(clause, stage);
    }

    private Move compute(Clause clause, int stage) {
        if (!keypad.isPresent()) {
            throw new Unsure(
                    ReasonCode.NO_MATCH,
                    "There is no keypad here to compute on. Give the sum as an input, and say which field takes it.");
        }
        return keypad.compute(clause, stage);
    }

    private Move set(Clause clause, int stage) {
        Phrase words = clause.object();
        Phrase subject = words.withoutEnding(words("state.on").and(words("state.off")));
        Optional<Boolean> state = Entering.truth(words.from(subject.size()));
        Phrase control =
                subject.withoutEnding(BECOMES).withoutEnding(words("copula").and(Words.of("is set", "is not")));
        if (state.isPresent()
                && (control.has(Token.Kind.ARROW)
                        || !turn.finder().rank(control, Kind.TOGGLE).isEmpty()
                        || !subject.has(BECOMES))) {
            return toggle(clause.with(Verb.ON, control), stage, state.get() != subject.has(Words.of("is not")));
        }
        List<Phrase.Cut> cuts = words.cuts(
                clause.verb() == Verb.ENSURE ? BECOMES.and(Words.of("is", "is set to", "contains", "shows")) : BECOMES);
        for (Phrase.Cut cut : cuts) {
            Phrase.Cut value = cut.after()
                    .cut(words("locative"))
                    .filter(at -> !at.before().isEmpty()
                            && at.after().has(words("container").and(words("place"))))
                    .orElse(new Phrase.Cut(cut.after(), Phrase.EMPTY, Phrase.EMPTY));
            Phrase field =
                    cut.before().cut(Words.of("from")).map(Phrase.Cut::before).orElse(cut.before());
            field = field.withoutLeading(words("article"))
                    .withoutLeading(Words.of("value of", "value in", "text in", "text of", "contents of", "content of"))
                    .plus(value.rest())
                    .plus(clause.scope());
            Optional<Found> found = entering.findField(field);
            if (found.isPresent()) {
                return assign(found.get(), value.before());
            }
            Phrase option = turn.inputs()
                    .named(value.before())
                    .map(input -> Phrase.literal(turn.inputs().value(input)))
                    .orElse(value.before());
            Optional<Found> radio = turn.finder()
                    .find(
                            option.plus(Lexer.read("in")).plus(field),
                            element -> Kind.isCheckable(element)
                                    || Kind.ITEM.test(element)
                                    || element.role() == Role.MENU_ITEM);
            if (radio.isPresent()) {
                return hands.choose(radio.get());
            }
        }
        if (cuts.isEmpty()) {
            return clause.verb() == Verb.ENSURE
                            && words.withoutEnding(words("state.selected")).size() < words.size()
                    ? choose(
                            clause.with(
                                    Verb.CHOOSE,
                                    words.withoutEnding(words("state.selected")).withoutEnding(words("copula"))),
                            stage)
                    : entering.enter(clause.with(Verb.FILL, words));
        }
        Phrase field = cuts.get(0).before().plus(clause.scope());
        return turn.inputs()
                .meant(cuts.get(0).after())
                .map(input -> entering.enterInto(field, input, cuts.get(0).after(), false))
                .orElseGet(() -> hands.seek(field, Kind::takesInput));
    }

    /** Gives a control the value that the words name: an input, or one of its own options. */
    private Move assign(Found control, Phrase value) {
        Optional<String> input = turn.inputs().meant(value);
        if (input.isEmpty() && Kind.RANGE.test(control.element())) {
            input = Numbers.in(value.text()).stream()
                    .findFirst()
                    .flatMap(number -> turn.inputs()
                            .only(name -> Numbers.in(turn.inputs().value(name)).equals(List.of(number))));
        }
        if (input.isPresent()) {
            return entering.put(control, input.get(), false);
        }
        if (Kind.COMBO.test(control.element())) {
            return choosing.option(control, value);
        }
        if (value.text().equals(control.element().value())) {
            return Move.NONE;
        }
        throw turn.inputs().needed(value);
    }

    private Move clear(Clause clause, int stage) {
        Optional<Found> key = keypad.isPresent() ? keypad.clearKey() : Optional.empty();
        if (key.isPresent()
                && clause.object()
                        .without(words("article"))
                        .without(words("subject.output"))
                        .without(words("place"))
                        .isEmpty()) {
            return hands.click(key.get());
        }
        Optional<Found> field =
                clause.object().isEmpty() ? Optional.empty() : entering.findField(clause.scopedObject());
        if (field.isEmpty()) {
            return clause.object().has(Kind.TOGGLE.nouns())
                    ? toggle(clause, stage, false)
                    : commands.run(clause, stage);
        }
        boolean typesNext = turn.after(clause).stream()
                .limit(1)
                .anyMatch(next -> next.verb() == Verb.TYPE && !next.object().has(Words.of("into", "in")));
        Optional<String> blank =
                turn.inputs().only(name -> turn.inputs().value(name).isEmpty());
        if (blank.isPresent()) {
            return entering.put(field.get(), blank.get(), false);
        }
        if (typesNext) {
            return hands.click(field.get());
        }
        return Move.through(
                List.of(
                        () -> hands.click(field.get()),
                        () -> pressIn(field.get(), "MOD+A"),
                        () -> pressIn(field.get(), "BACKSPACE")),
                stage);
    }

    private Move pressIn(Found field, String chord) {
        if (!field.element().is(State.FOCUSED)) {
            throw new Unsure(
                    ReasonCode.NO_MATCH,
                    "The " + field.element().label()
                            + " did not take the focus. To clear it, add an input that is empty.");
        }
        return Keys.press(Chord.parse(chord), turn);
    }

    private Move search(Clause clause, int stage) {
        Phrase.Cut cut = clause.object()
                .cut(words("locative"))
                .orElse(new Phrase.Cut(clause.object(), Phrase.EMPTY, Phrase.EMPTY));
        String input = turn.inputs()
                .meant(cut.before())
                .orElseThrow(() -> turn.inputs().needed(cut.before()));
        Phrase name = Phrase.literal(clause.said().word(0).equals("filter") ? "filter" : "search");
        boolean sendsNext = turn.after(clause).stream()
                .limit(1)
                .anyMatch(next -> next.whole().has(Words.of("enter", "search", "go", "submit", "find")));
        return Move.through(
                List.of(
                        () -> hands.on(name, Assignment.fillable(turn), found -> entering.put(found, input, false)),
                        () -> sendsNext
                                ? Move.NONE
                                : turn.finder()
                                        .findSame(name, Kind.BUTTON)
                                        .map(hands::click)
                                        .orElseGet(() -> Keys.press(Chord.of(Key.ENTER), turn))),
                stage);
    }

    private Move scroll(Clause clause) {
        Phrase words = clause.object();
        Phrase sought = withInputValue(clause.verb() == Verb.LOCATE ? words : sought(words));
        boolean toEnd =
                sought.without(words("article")).startsWith(Words.of("bottom", "end", "top", "start", "beginning"));
        if (!sought.isEmpty() && !toEnd) {
            boolean isThere = !turn.finder().rank(sought, element -> true).isEmpty();
            // What is only to be read may be worded in any way: the subtask's reads and criteria answer for it.
            return isThere
                            || (clause.verb() == Verb.LOCATE
                                    && turn.after(clause).isEmpty())
                    ? Move.NONE
                    : hands.scrollOn().orElseThrow(() -> turn.finder().missing(sought, Kind.ITEM));
        }
        Direction direction = words.has(Words.of("top", "start", "beginning"))
                ? Direction.UP
                : Arrays.stream(Direction.values())
                        .filter(way -> words.has(Words.of(way.name().toLowerCase(Locale.ROOT))))
                        .findFirst()
                        .orElse(Direction.DOWN);
        Element scroller = hands.mainScroller().orElse(null);
        boolean atEnd = turn.preparations().stream()
                .anyMatch(step ->
                        step.action() instanceof Action.Scroll && step.changes().isEmpty());
        if (scroller == null && turn.after(clause).isEmpty()) {
            throw new Unsure(ReasonCode.NO_MATCH, "Nothing here scrolls. Leave that step out.");
        }
        if (scroller == null || atEnd) {
            return Move.NONE;
        }
        return toEnd ? hands.scroll(scroller, direction).preparing() : hands.scroll(scroller, direction);
    }

    /** The thing in "scroll down to find X" or "scroll until X is visible"; empty if there is none. */
    private static Phrase sought(Phrase words) {
        return words.cut(Words.of(
                        "to", "until", "to find", "to reach", "to see", "to locate", "until you find", "until you see"))
                .map(cut -> cut.after().withoutEnding(words("state.shown")).withoutEnding(words("copula")))
                .orElse(Phrase.EMPTY);
    }
}
