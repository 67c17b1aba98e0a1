package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.local.internal.match.FieldFinder;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.Keys;
import io.github.jevcua.local.internal.match.Move;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.widgets.ControlActions;
import io.github.jevcua.local.internal.widgets.Keypad;
import io.github.jevcua.local.internal.widgets.OptionChooser;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Clauses that name something to press: a control, a path of menus, a key, or a run of keypad buttons. */
final class PressClauses {
    private static final Words TWICE = words("twice");
    private static final Words THRICE = words("thrice");
    private static final Set<String> UNNAMED = Set.of("buttons", "keys", "digits", "numbers");
    private static final Words ANNOUNCES =
            words("sum.filler").and(Words.of("following", "this", "these", "in", "order", "on"));

    private final GoalOnScreen goal;
    private final ControlActions controls;
    private final Keypad keypad;

    PressClauses(GoalOnScreen goal, ControlActions controls, Keypad keypad) {
        this.goal = goal;
        this.controls = controls;
        this.keypad = keypad;
    }

    Move press(Clause clause, int stage, Function<Found, Move> use) {
        Phrase words = goal.target(clause);
        if (words.has(Token.Kind.ARROW)) {
            return new OptionChooser(goal, controls).path(words, stage, use);
        }
        boolean listFollows = goal.after(clause).stream()
                .limit(1)
                .anyMatch(next -> next.said().isEmpty());
        if (listFollows
                && words.without(ANNOUNCES)
                        .without(Words.of("calculator", "keypad", "'s", "on-screen"))
                        .isEmpty()) {
            return Move.NONE;
        }
        // "Press the buttons" names none, even where a menu happens to be called Buttons.
        if (words.without(ANNOUNCES).isEmpty()
                && words.tokens().stream()
                        .anyMatch(token -> UNNAMED.contains(token.text()) && token.kind() == Token.Kind.WORD)) {
            throw new Abstention(
                    ReasonCode.NO_MATCH, "The goal does not say which buttons to press. List their labels.");
        }
        int times = times(words);
        Phrase once = words.withoutEnding(TWICE.and(THRICE));
        Phrase target = (times > 1 && once.equals(words) ? words.upTo(words.size() - 2) : once).plus(clause.scope());
        Optional<String> keys = keypad.spell(target).filter(spelled -> times == 1 && keypad.isPresent());
        if (keys.isPresent()
                && (stage > 0 || goal.finder().findSame(target, Kind.BUTTON).isEmpty())) {
            return keypad.press(keys.get(), stage);
        }
        return Move.through(Collections.<Supplier<Move>>nCopies(times, () -> pressOnce(clause, target, use)), stage);
    }

    private Move pressOnce(Clause clause, Phrase target, Function<Found, Move> use) {
        return key(clause, target)
                .map(chord -> Keys.press(chord, goal))
                .or(() -> document(target).map(use))
                .or(() -> goal.finder()
                        .find(target, Kind::isControl)
                        .or(() -> target.is(Words.of("clear")) ? keypad.clearKey() : Optional.empty())
                        .map(found -> optionIn(target, found.element())
                                .map(option -> new OptionChooser(goal, controls).value(found, option))
                                .orElseGet(() -> use.apply(found))))
                .or(() -> Keys.declaredFor(target, goal))
                .orElseGet(() -> controls.seek(target, Kind::isControl));
    }

    /** "Click Owner in the Role dropdown" is not done by opening the dropdown. */
    private Optional<Phrase> optionIn(Phrase target, Element control) {
        Screen screen = goal.screen();
        if (!screen.isOnPage(control) || !Kind.COMBO.test(control)) {
            return Optional.empty();
        }
        List<String> known = Stream.concat(
                        screen.names(control).stream().map(Screen.Name::label), screen.context(control).stream())
                .flatMap(label -> label.terms().stream())
                .toList();
        return Optional.of(PlainDescriptions.names(target.before(words("locative"))))
                .filter(name ->
                        !name.isEmpty() && !known.containsAll(name.label().terms()));
    }

    /** "Click in the document" does not mean the Document menu. */
    private Optional<Found> document(Phrase target) {
        Phrase place = target.withoutLeading(Words.of("in", "into", "inside", "anywhere"));
        boolean describes = place.startsWith(words("article"))
                && place.has(words("document"))
                && !place.has(Words.of("tab", "page", "file"))
                && place.tokens().stream().allMatch(token -> token.word().equals(token.text()));
        return describes
                ? new FieldFinder(goal)
                        .find(place)
                        .filter(found -> found.element().is(State.MULTILINE))
                : Optional.empty();
    }

    /** "Press Delete" means the button if there is one, and "press the Delete key" never does. */
    private Optional<Chord> key(Clause clause, Phrase target) {
        if (clause.verb() != Verb.PRESS || clause.said().startsWith(Words.of("click"))) {
            return Optional.empty();
        }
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

    private static int times(Phrase words) {
        if (words.size() > 1 && words.endsWith(TWICE.and(THRICE))) {
            return words.endsWith(TWICE) ? 2 : 3;
        }
        String count = words.size() > 2 && words.last().word().equals("times")
                ? String.join("", Label.of(words.word(words.size() - 2)).terms())
                : "";
        return count.matches("[1-9]\\d?") ? Integer.parseInt(count) : 1;
    }
}
