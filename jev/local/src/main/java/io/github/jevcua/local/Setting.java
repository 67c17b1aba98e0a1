package io.github.jevcua.local;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Unsure;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** "Set X to Y" and "make sure X is Y", for whatever kind of control X turns out to be. */
final class Setting {
    private static final Words BECOMES = Words.of("to", "with", "as", "=", "at", "to read", "up to", "down to");
    private static final Words IS = Words.of("is", "are", "is set to", "contains", "shows", "reads");
    private static final Words ON_OR_OFF = words("state.on").and(words("state.off"));
    private static final Words VALUE_OF = words("article").and(words("value.of"));

    private final Turn turn;
    private final Hands hands;
    private final Entering entering;
    private final Selecting selecting;

    Setting(Turn turn, Hands hands, Entering entering, Selecting selecting) {
        this.turn = turn;
        this.hands = hands;
        this.entering = entering;
        this.selecting = selecting;
    }

    Move set(Clause clause, int stage) {
        Phrase words = clause.object();
        Phrase subject = words.withoutEnding(ON_OR_OFF.and(Words.of("selected")));
        Phrase state = words.from(subject.size());
        Phrase control = subject.withoutEnding(BECOMES)
                .withoutEnding(Words.of("set"))
                .withoutEnding(Words.of("not"))
                .withoutEnding(words("copula"));
        boolean negated = subject.endsWith(Words.of("not"));
        boolean isSwitch = !subject.endsWith(BECOMES)
                || control.has(Token.Kind.ARROW)
                || !turn.finder().rank(control, Kind.TOGGLE).isEmpty();
        Optional<Phrase.Cut> selected = words.cut(Words.of("is selected", "are selected", "is chosen"));
        if (selected.isPresent()) {
            return selecting.choose(
                    clause.with(
                            Verb.CHOOSE,
                            selected.get().before().plus(selected.get().after())),
                    stage);
        }
        if (!state.isEmpty() && isSwitch) {
            return selecting.toggle(clause.with(Verb.ON, control), stage, state.is(words("state.off")) == negated);
        }
        if (clause.verb() == Verb.ENSURE && turn.judge(words).isTrue()) {
            return Move.NONE;
        }
        List<Phrase.Cut> cuts = words.cuts(clause.verb() == Verb.ENSURE ? BECOMES.and(IS) : BECOMES);
        if (words.has(Words.of("by"))
                && !clause.said().is(Words.of("replace"))
                && words.last().text().matches("[\\d.]+%?")) {
            throw new Unsure(
                    ReasonCode.NEEDS_INPUT,
                    "I do not work out amounts. Give the new value as an input, and say to set it.");
        }
        if (cuts.isEmpty()) {
            return entering.enter(clause.with(Verb.FILL, words));
        }
        return cuts.stream()
                .flatMap(cut -> assign(cut, clause.scope(), stage).stream())
                .findFirst()
                .orElseGet(() -> unfound(cuts.get(0), clause.scope()));
    }

    private Optional<Move> assign(Phrase.Cut cut, Phrase scope, int stage) {
        Phrase.Cut placed = cut.after()
                .cut(words("locative"))
                .filter(at -> !at.before().isEmpty()
                        && at.after().has(words("container").and(words("place")).and(Kind.NOUNS)))
                .orElse(new Phrase.Cut(cut.after(), Phrase.EMPTY, Phrase.EMPTY));
        Phrase value = placed.before();
        Phrase field = cut.before().before(Words.of("from")).withoutLeading(VALUE_OF);
        Choosing choosing = new Choosing(turn, hands);
        if (field.has(Token.Kind.ARROW)) {
            return Optional.of(choosing.path(field.plus(Lexer.read(">")).plus(value), stage, hands::choose));
        }
        Phrase where = field.plus(placed.rest()).plus(scope);
        Fields fields = new Fields(turn);
        return fields.find(where)
                .or(() -> placed.at().isEmpty() ? Optional.empty() : fields.find(placed.after()))
                .map(control -> choosing.value(control, value))
                .or(() -> amongOptions(value, where))
                .or(() -> asTick(value, where));
    }

    /** A tick box that is given an input such as "yes". */
    private Optional<Move> asTick(Phrase value, Phrase label) {
        return turn.inputs()
                .named(value)
                .flatMap(input -> Inputs.truth(turn.inputs().value(input)))
                .flatMap(on -> turn.finder().find(label, Kind.TOGGLE).map(box -> hands.setChecked(box, on)));
    }

    /** Radio buttons under a caption, or the items of a submenu. */
    private Optional<Move> amongOptions(Phrase value, Phrase group) {
        Phrase option = turn.inputs()
                .named(value)
                .map(turn.inputs()::value)
                .map(Phrase::literal)
                .orElse(value);
        Predicate<Element> choice = Kind.ITEM.or(Kind::isCheckable).or(element -> element.role() == Role.MENU_ITEM);
        return turn.finder()
                .find(option.plus(Lexer.read("in")).plus(group), choice)
                .map(hands::choose);
    }

    private Move unfound(Phrase.Cut cut, Phrase scope) {
        Phrase field = cut.before().withoutLeading(VALUE_OF).plus(scope);
        return turn.inputs()
                .meant(cut.after())
                .map(input -> entering.enterInto(field, input, cut.after(), false))
                .orElseGet(() -> hands.seek(field, Kind::takesInput));
    }
}
