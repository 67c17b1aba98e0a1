package io.github.jevcua.local.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.match.Reading;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the field that a clause names, or the one that an input must be meant for. */
public final class FieldFinder {
    private static final Words DOCUMENT =
            words("document").and(words("position")).and(Words.of("of", "in", "all"));

    private final GoalOnScreen goal;

    public FieldFinder(GoalOnScreen goal) {
        this.goal = goal;
    }

    public Optional<Found> find(Phrase description) {
        Phrase bare = description.without(words("article"));
        Predicate<Element> editor = element -> element.is(State.MULTILINE) && element.can(Operation.TYPE_TEXT);
        boolean isDocument = bare.has(words("document"))
                && goal.scorer().isBackground(bare.without(DOCUMENT).label().terms());
        if (isDocument && !goal.finder().all(editor).isEmpty()) {
            return goal.finder()
                    .findSame(description, Kind::takesInput)
                    .or(() -> Optional.of(sole(description, editor)));
        }
        // "The field" picks no field by its words, so the input's name gets its say.
        Predicate<Element> field = description.has(Words.of("bar"))
                ? Kind::takesInput
                : InputAssignment.fillable(goal).or(Kind.CELL.and(Kind::takesInput));
        boolean isNamed = goal.finder().rank(description, field).stream()
                .anyMatch(fit -> !fit.reading().label().isEmpty()
                        || fit.reading().ordinal() != 0
                        || !bare.withoutEnding(Kind.FIELD.nouns())
                                .withoutLeading(words("position"))
                                .isEmpty());
        return isNamed
                ? goal.finder().find(description, field.and(element -> bearsTheName(element, description)))
                : goal.finder().findSame(description, InputAssignment.dropdownButton(goal));
    }

    /** A label that is quoted, or spelled with a capital, is no mere part of a longer one. */
    private boolean bearsTheName(Element field, Phrase description) {
        Phrase name = description.withoutLeading(words("article")).withoutEnding(Kind.NOUNS);
        if (name.isEmpty() || !PlainDescriptions.isName(name.get(0))) {
            return true;
        }
        Set<String> tails = Label.termsOf(words("label.tail").and(words("label.lead")));
        List<Match> matches = goal.screen().names(field).stream()
                .map(own -> Match.of(name.label(), own.label()))
                .filter(match -> match.score() > 0)
                .toList();
        return matches.isEmpty()
                || matches.stream().anyMatch(match -> !match.leftover().isEmpty() || tails.containsAll(match.unsaid()));
    }

    /** The field for an input when the goal names none. */
    public Found forInput(String input, Phrase valueWords, Phrase scope) {
        // A text that is only quoted says nothing of the field that it belongs in.
        return forInput(
                input,
                valueWords,
                scope,
                valueWords.size() == 1 && valueWords.get(0).isLiteral());
    }

    /** @param anyLabel whether the only field there is will do, whatever its label */
    public Found forInput(String input, Phrase valueWords, Phrase scope, boolean anyLabel) {
        Predicate<Element> fillable = InputAssignment.fillable(goal);
        Optional<Element> clicked = goal.run()
                .lastAction()
                .filter(step -> step.action() instanceof Action.Click)
                .flatMap(Step::target)
                .flatMap(target -> goal.screen().snapshot().find(target.id()))
                .filter(target -> target.can(Operation.TYPE_TEXT))
                .or(() -> namedBefore(valueWords));
        if (clicked.isPresent()) {
            return Found.only(clicked.get(), 1);
        }
        Phrase name = Lexer.read(input.replace('_', ' '));
        if (!scope.isEmpty()) {
            Optional<Found> scoped = (scope.endsWith(words("surface").and(Words.of("section", "panel", "card")))
                            ? Optional.<Found>empty()
                            : find(scope.from(1)))
                    .or(() -> goal.finder().find(name.plus(scope), fillable));
            if (scoped.isPresent()) {
                return scoped.get();
            }
            if (!goal.scorer()
                            .isBackground(Reading.Scope.of(scope.from(1)).name().terms())
                    && goal.finder().all(fillable).stream()
                            .noneMatch(field -> goal.scorer().surrounds(scope.from(1), field))) {
                throw goal.finder().missing(name.plus(scope), fillable);
            }
        }
        Phrase said = new Phrase(valueWords.tokens().stream()
                        .filter(token -> !token.isLiteral()
                                && !token.text().equals(goal.inputs().value(input)))
                        .toList())
                .without(words("input.filler"));
        InputAssignment assignment = InputAssignment.of(goal);
        Optional<Found> found = (Inputs.isGeneric(said)
                        ? Optional.<Found>empty()
                        : goal.finder().findSame(said, fillable))
                .or(() -> Optional.ofNullable(assignment.pairs().get(input)));
        if (found.isPresent()) {
            return found.get();
        }
        if (assignment.rivals().containsKey(input)) {
            throw ControlFinder.ambiguous(name, assignment.rivals().get(input));
        }
        Predicate<Element> free = fillable.and(element -> element.can(Operation.TYPE_TEXT))
                .and(element -> assignment.pairs().values().stream()
                        .noneMatch(pair -> pair.element().equals(element)));
        return sole(name, free.and(element -> anyLabel || takesAnything(element, input)));
    }

    /** "Select cell B2 and type the text", where the cell needed no click. */
    private Optional<Element> namedBefore(Phrase valueWords) {
        return goal.before(valueWords.isEmpty() ? 0 : valueWords.get(0).position())
                .filter(clause ->
                        List.of(Verb.CHOOSE, Verb.OPEN, Verb.LOCATE, Verb.CLEAR).contains(clause.verb()))
                .flatMap(clause -> goal.finder()
                        .findSame(clause.object().plus(clause.scope()), field -> field.can(Operation.TYPE_TEXT)))
                .map(Found::element);
    }

    /** A field labelled "Email" is not for a phone number. One with no label, or a question for a label, may be. */
    private boolean takesAnything(Element field, String input) {
        return Inputs.isGeneric(Lexer.read(input.replace('_', ' ')))
                || (field.is(State.MULTILINE)
                        && goal.finder().all(InputAssignment.fillable(goal)).size() == 1)
                || field.name().isBlank()
                || field.name().strip().matches("(?s).*\\?|(\\S+\\s+){3}.*")
                || (goal.inputs().isPath(input)
                        && Lexer.read(field.name().replace(":", "")).is(words("input.path")));
    }

    private Found sole(Phrase description, Predicate<Element> wanted) {
        List<Element> fields = goal.finder().all(wanted.and(element -> !element.is(State.DISABLED)));
        if (fields.isEmpty()) {
            throw goal.finder().missing(description, Kind::takesInput);
        }
        List<Element> left = goal.finder().narrow(fields, 0, "");
        left = ControlFinder.prefer(left, element -> !element.is(State.OFFSCREEN));
        // Focus says where text goes only if it is in a document, or a step of ours put it there.
        left = ControlFinder.prefer(
                left,
                element -> element.is(State.FOCUSED)
                        && (element.is(State.MULTILINE)
                                || goal.run()
                                        .lastAction()
                                        .filter(step -> !(step.action() instanceof Action.Entry))
                                        .filter(step -> step.before()
                                                .focused()
                                                .filter(was -> was.id().equals(element.id()))
                                                .isEmpty())
                                        .isPresent()));
        if (left.size() > 1) {
            throw ControlFinder.ambiguous(description, left);
        }
        return Found.only(left.get(0), 0.8);
    }
}
