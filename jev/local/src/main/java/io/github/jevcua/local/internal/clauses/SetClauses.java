package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.local.internal.match.FieldFinder;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.Move;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.widgets.ControlActions;
import io.github.jevcua.local.internal.widgets.OptionChooser;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** "Set X to Y" and "make sure X is Y", for whatever kind of control X turns out to be. */
final class SetClauses {
    private static final Words BECOMES = Words.of("to", "with", "as", "=", "at", "to read", "up to", "down to");
    private static final Words IS = Words.of("is", "are", "is set to", "contains", "shows", "reads");
    private static final Words ON_OR_OFF = words("state.on").and(words("state.off"));
    private static final Words VALUE_OF = words("article").and(words("value.of"));

    private final GoalOnScreen goal;
    private final ControlActions controls;
    private final EntryClauses entries;
    private final SelectClauses selections;

    SetClauses(GoalOnScreen goal, ControlActions controls, EntryClauses entries, SelectClauses selections) {
        this.goal = goal;
        this.controls = controls;
        this.entries = entries;
        this.selections = selections;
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
                || !goal.finder().rank(control, Kind.TOGGLE).isEmpty();
        Optional<Phrase.Cut> selected = words.cut(Words.of("is selected", "are selected", "is chosen"));
        if (selected.isPresent()) {
            return selections.choose(
                    clause.with(
                            Verb.CHOOSE,
                            selected.get().before().plus(selected.get().after())),
                    stage);
        }
        if (!state.isEmpty() && isSwitch) {
            return selections.toggle(clause.with(Verb.ON, control), stage, state.is(words("state.off")) == negated);
        }
        if (clause.verb() == Verb.ENSURE && goal.judge(words).isTrue()) {
            return Move.NONE;
        }
        List<Phrase.Cut> cuts = words.cuts(clause.verb() == Verb.ENSURE ? BECOMES.and(IS) : BECOMES);
        if (words.has(Words.of("by"))
                && !clause.said().is(Words.of("replace"))
                && words.last().text().matches("[\\d.]+%?")) {
            throw new Abstention(
                    ReasonCode.NEEDS_INPUT,
                    "I do not work out amounts. Give the new value as an input, and say to set it.");
        }
        if (cuts.isEmpty()) {
            return entries.enter(clause.with(Verb.FILL, words));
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
        OptionChooser chooser = new OptionChooser(goal, controls);
        if (field.has(Token.Kind.ARROW)) {
            return Optional.of(chooser.path(field.plus(Lexer.read(">")).plus(value), stage, controls::choose));
        }
        Phrase where = field.plus(placed.rest()).plus(scope);
        FieldFinder fields = new FieldFinder(goal);
        return fields.find(where)
                .or(() -> placed.at().isEmpty() ? Optional.empty() : fields.find(placed.after()))
                .map(control -> chooser.value(control, value))
                .or(() -> amongOptions(value, where))
                .or(() -> asTick(value, where));
    }

    /** A tick box that is given an input such as "yes". */
    private Optional<Move> asTick(Phrase value, Phrase label) {
        return goal.inputs()
                .named(value)
                .flatMap(input -> Inputs.truth(goal.inputs().value(input)))
                .flatMap(on -> goal.finder().find(label, Kind.TOGGLE).map(box -> controls.setChecked(box, on)));
    }

    /** Radio buttons under a caption, or the items of a submenu. */
    private Optional<Move> amongOptions(Phrase value, Phrase group) {
        Phrase option = goal.inputs()
                .named(value)
                .map(goal.inputs()::value)
                .map(Phrase::literal)
                .orElse(value);
        Predicate<Element> choice = Kind.ITEM.or(Kind::isCheckable).or(element -> element.role() == Role.MENU_ITEM);
        return goal.finder()
                .find(option.plus(Lexer.read("in")).plus(group), choice)
                .map(controls::choose);
    }

    private Move unfound(Phrase.Cut cut, Phrase scope) {
        Phrase field = cut.before().withoutLeading(VALUE_OF).plus(scope);
        return goal.inputs()
                .meant(cut.after())
                .map(input -> entries.enterInto(field, input, cut.after(), false))
                .orElseGet(() -> controls.seek(field, Kind::takesInput));
    }
}
