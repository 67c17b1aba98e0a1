package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.match.Scorer;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.Keys;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.parse.Meaning;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Clauses whose verb is the control's label: "save the file", "submit the form", "delete Bob's row". */
final class CommandClauses {
    private static final double BY_CONVENTION = 0.8;
    private static final Predicate<Element> COMMAND =
            Kind.BUTTON.or(Kind.LINK).or(element -> element.role() == Role.MENU_ITEM);

    private final GoalOnScreen goal;
    private final TypedSteps steps;
    private final ControlFinder finder;
    private final Screen screen;

    CommandClauses(GoalOnScreen goal, TypedSteps steps) {
        this.goal = goal;
        this.steps = steps;
        finder = goal.finder();
        screen = goal.screen();
    }

    Optional<Move> give(Phrase verb, Phrase object, Phrase place) {
        return find(verb, object.without(words("article").and(Words.of("it", "them"))), place)
                .map(found -> Kind.isCheckable(found.element()) && !Kind.BUTTON.test(found.element())
                        ? steps.select(found)
                        : steps.click(found))
                .or(() -> Keys.declaredFor(verb.plus(object), goal).map(steps::press))
                .or(() -> escape(verb, object))
                .or(() -> openFileMenu(verb));
    }

    private Optional<Found> find(Phrase verb, Phrase object, Phrase place) {
        boolean isGeneral = goal.scorer().isBackground(object.label().terms());
        // A dialog is closed or confirmed by its own buttons, not by the window's menus.
        boolean isDialog = frontDialog()
                        .filter(front ->
                                front.is(State.MODAL) || !screen.isOnPage(front) || object.has(words("subject.dialog")))
                        .isPresent()
                && !object.has(words("document").and(Words.of("window", "app", "application")));
        Predicate<Element> wanted = isDialog ? COMMAND.and(screen::isInFront) : COMMAND;
        Optional<Found> named = finder.find(
                verb.plus(object).plus(place),
                isGeneral
                        ? wanted
                        : wanted.or(
                                tick -> Kind.isCheckable(tick) && !tick.name().isEmpty()));
        if (named.isPresent() || !isGeneral) {
            return named.or(() ->
                    finder.findSame(verb.plus(Lexer.read("for")).plus(object).plus(place), wanted));
        }
        return finder.findSame(Phrase.literal(verb.text()).plus(place), wanted)
                .or(() -> byOtherLabel(verb, place, wanted))
                .or(() ->
                        isDialog && verb.is(Words.of("submit", "confirm", "accept")) ? onlyAnswer() : Optional.empty());
    }

    /** Beside a "Send", a "Submit feedback" may belong to another form, or the other way round. */
    private Optional<Found> byOtherLabel(Phrase verb, Phrase place, Predicate<Element> wanted) {
        String name = verb.text().toLowerCase(Locale.ROOT);
        // Closing keeps what was just set in a dialog. It does not agree to what an untouched one asks.
        Words labels = Lexicon.family("command")
                .getOrDefault(name.equals("close") && !hasChangedDialog() ? "dismiss" : name, Words.of());
        Optional<Found> other = labels.wordings().stream()
                .flatMap(
                        label -> finder
                                .findSame(
                                        Phrase.literal(label).plus(place),
                                        wanted.and(element -> !screen.isFolded(element)))
                                .stream())
                .findFirst();
        // "Save the form" is "Save profile", but not "Save draft".
        List<Element> own = finder.all(wanted.and(Kind.BUTTON)
                .and(screen::isOnPage)
                .and(button -> verb.is(Words.of("save", "submit"))
                        && Lexer.read(button.name()).word(0).equals(name)));
        if (other.filter(found -> Kind.BUTTON.test(found.element())).isPresent() && !own.isEmpty()) {
            throw ControlFinder.ambiguous(verb, List.of(own.get(0), other.get().element()));
        }
        return own.isEmpty()
                ? other
                : own.stream()
                        .filter(button -> own.size() == 1
                                && place.isEmpty()
                                && screen.row(button).isEmpty())
                        .filter(button -> Lexer.read(button.name()).size() == 2
                                && !Lexer.read(button.name()).has(words("contrast")))
                        .findFirst()
                        .map(button -> Found.only(button, BY_CONVENTION));
    }

    private boolean hasChangedDialog() {
        return goal.targets()
                .flatMap(target -> screen.snapshot().find(target.id()).stream())
                .anyMatch(screen::isInFront);
    }

    /** A dialog's default button or, of its two, the one that does not back out. */
    private Optional<Found> onlyAnswer() {
        List<Element> buttons = finder.all(element -> element.role() == Role.BUTTON && screen.isInFront(element));
        List<Element> answers = ControlFinder.prefer(
                buttons.stream()
                        .filter(button -> !Lexer.read(button.name()).is(words("refusal")))
                        .toList(),
                button -> button.is(State.DEFAULT));
        return answers.stream()
                .filter(button -> answers.size() == 1
                        && (button.is(State.DEFAULT)
                                || (buttons.size() > 1
                                        && !Lexer.read(button.name()).is(words("neutral")))))
                .findFirst()
                .map(button -> Found.only(button, BY_CONVENTION));
    }

    /** For a dialog with no button to close it. */
    private Optional<Move> escape(Phrase verb, Phrase object) {
        boolean isTheDialog = object.is(Words.of("it"))
                || (object.has(Words.of("dialog", "popup", "prompt", "modal"))
                        && goal.scorer().isBackground(object));
        return frontDialog()
                .filter(front -> isTheDialog && verb.is(Words.of("close", "dismiss", "cancel")))
                .map(front -> steps.press(Chord.of(Key.ESCAPE)));
    }

    private Optional<Element> frontDialog() {
        return screen.front().filter(front -> front.role() == Role.DIALOG);
    }

    /** Some menus list their items only once they are open. */
    private Optional<Move> openFileMenu(Phrase verb) {
        return verb.is(Words.of("save"))
                ? finder.findSame(
                                Phrase.literal("File"),
                                menu -> Kind.MENU.test(menu)
                                        && screen.snapshot().children(menu).isEmpty()
                                        && !goal.run().hasJustClicked(menu))
                        .map(menu -> steps.click(menu).preparing())
                : Optional.empty();
    }

    /** "Open the calendar with the Choose date button". A button in a row must be in that of what is named. */
    Optional<Move> byMeans(Phrase verb, Meaning meaning, int stage) {
        Phrase means = meaning.value();
        Phrase name = PlainDescriptions.names(meaning.target());
        if (meaning.target().has(words("preposition"))) {
            return Optional.empty();
        }
        if (means.has(Token.Kind.ARROW)) {
            return Optional.of(steps.along(Instruction.Verb.CLICK, means, stage));
        }
        Phrase control = means.withoutLeading(words("article"));
        List<Element> named = finder.rank(control.plus(meaning.place()), COMMAND).stream()
                .map(Scorer.Fit::element)
                .toList();
        boolean isOwned = means.word(0).equals("its")
                || (!name.isEmpty()
                        && named.stream().anyMatch(button -> screen.row(button).isPresent()));
        Phrase owner = name.isEmpty() ? meaning.target() : name;
        Optional<Found> button = isOwned
                ? finder.findSame(verb.plus(owner), named::contains)
                        .or(() -> finder.find(control.plus(Lexer.read("for")).plus(owner), named::contains))
                : finder.findSame(control.plus(meaning.place()), COMMAND);
        return button.map(steps::click).or(() -> Keys.named(means).map(steps::press));
    }

    /** Gives the command, enters the path in the dialog, and confirms it unless the next clause does. */
    Optional<Move> saveAs(Clause clause, Meaning meaning, int stage) {
        Phrase command = Phrase.literal("Save As");
        boolean confirmsNext = goal.next(clause)
                .filter(next ->
                        next.condition().isEmpty() && next.whole().has(Words.of("save", "ok", "enter", "confirm")))
                .isPresent();
        Supplier<Move> open = () -> finder.findSame(command, COMMAND)
                .map(steps::click)
                .or(() -> Keys.declaredFor(command, goal).map(steps::press))
                .or(() -> openFileMenu(clause.said()))
                .orElseThrow(() -> finder.missing(command, COMMAND));
        Supplier<Move> confirm = () -> confirmsNext || frontDialog().isEmpty()
                ? Move.NONE
                : steps.click(find(clause.said(), Phrase.EMPTY, Phrase.EMPTY)
                        .or(this::onlyAnswer)
                        .orElseThrow(() -> finder.missing(clause.said(), Kind.BUTTON)));
        return goal.inputs()
                .meant(meaning.value())
                .filter(path ->
                        meaning.target().is(words("pronoun")) || goal.scorer().isBackground(meaning.target()))
                .map(path -> Move.through(
                        List.of(open, () -> steps.enter(Instruction.Verb.SET, pathField(), path), confirm), stage));
    }

    private Found pathField() {
        List<Element> fields = finder.all(element -> element.can(Operation.TYPE_TEXT)
                && screen.isWithin(element, Role.DIALOG)
                && !element.is(State.OFFSCREEN));
        fields = finder.narrow(
                ControlFinder.prefer(
                        fields,
                        field -> Lexer.read(field.name().replace(":", "")).is(words("input.path"))),
                0,
                "");
        if (fields.size() != 1) {
            throw new Abstention(
                    ReasonCode.NO_MATCH,
                    "No dialog asks for one file name. Give steps that name the command and the field.",
                    fields);
        }
        return Found.only(fields.get(0), BY_CONVENTION);
    }
}
