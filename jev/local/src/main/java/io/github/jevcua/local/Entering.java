package io.github.jevcua.local;

import static io.github.jevcua.local.Vocabulary.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.local.Finder.Found;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Clauses that put an input into a control: type, append, fill in. */
final class Entering {
    private static final Words INTO = Words.of("into", "in", "to", "as", "for", "on", "under", "at", "inside", "of");
    private static final Words WITH = Words.of("with", "using", "from", "to", "as", "=");
    private static final Words ALL_INPUTS =
            words("input.all").and(words("input.filler")).and(words("article"));
    private static final Words DOCUMENT =
            words("document").and(words("position")).and(Words.of("of", "in", "all"));

    private final Turn turn;
    private final Hands hands;
    private final Prohibitions prohibitions;

    Entering(Turn turn, Hands hands, Prohibitions prohibitions) {
        this.turn = turn;
        this.hands = hands;
        this.prohibitions = prohibitions;
    }

    /** "Type the value into the field", "fill the field with the value", "enter the surname". */
    Move enter(Clause clause) {
        if (clause.object().has(words("prepend"))) {
            throw new Unsure(
                    ReasonCode.NO_MATCH,
                    "Text can only replace a field's text or go at its end. Give the whole new text as an input.");
        }
        Phrase words = withoutAppendWords(clause.object());
        words = words.cut(words("replace")).map(Phrase.Cut::before).orElse(words);
        boolean appends = clause.verb() == Verb.APPEND
                || clause.verb() == Verb.ADD
                || clause.object().has(words("append"));
        if (meansAllInputs(words, clause)) {
            return fillAll(clause);
        }
        Optional<String> bare = turn.inputs().meant(words);
        if (bare.isPresent()
                && (clause.verb() != Verb.FILL
                        || findField(words.plus(clause.scope())).isEmpty())) {
            return put(fieldFor(bare.get(), words, clause.scope()), bare.get(), appends);
        }
        List<Phrase.Cut> readings = new ArrayList<>(words.cuts(INTO));
        words.cuts(WITH)
                .forEach(cut -> readings.add(
                        clause.verb() == Verb.FILL ? 0 : readings.size(),
                        new Phrase.Cut(cut.after(), cut.at(), cut.before())));
        for (Phrase.Cut reading : readings) {
            Optional<String> input = turn.inputs().meant(reading.before());
            if (input.isPresent()) {
                return enterInto(reading.after().plus(clause.scope()), input.get(), reading.before(), appends);
            }
        }
        if (readings.isEmpty() || clause.verb() == Verb.FILL) {
            readings.add(new Phrase.Cut(Phrase.EMPTY, Phrase.EMPTY, words));
        }
        return enterByField(readings, clause, appends);
    }

    /** "At the end of the document" leaves "to the document". */
    private static Phrase withoutAppendWords(Phrase words) {
        return words.without(words("append")).withoutEnding(INTO);
    }

    /** The goal names the field and not the input, so the input is the one that belongs to that field. */
    private Move enterByField(List<Phrase.Cut> readings, Clause clause, boolean appends) {
        for (Phrase.Cut reading : readings) {
            Optional<Found> field = Inputs.isGeneric(reading.before())
                    ? findField(reading.after().plus(clause.scope()))
                    : Optional.empty();
            if (field.isPresent()) {
                Assignment assignment = Assignment.of(turn);
                Optional<String> input = turn.inputs()
                        .only(name -> assignment.pairs().containsKey(name)
                                && assignment
                                        .pairs()
                                        .get(name)
                                        .element()
                                        .equals(field.get().element()))
                        .or(() -> turn.inputs().meant(reading.after().withoutEnding(Kind.NOUNS)));
                return put(field.get(), input.orElseThrow(() -> turn.inputs().needed(reading.after())), appends);
            }
        }
        Phrase.Cut first = readings.get(0);
        throw turn.inputs().needed(first.before().isEmpty() ? first.after() : first.before());
    }

    Move enterInto(Phrase field, String input, Phrase valueWords, boolean appends) {
        Optional<Found> found = findField(field);
        if (found.isPresent()) {
            return put(found.get(), input, appends);
        }
        Phrase place = field.without(words("article")).without(INTO).without(words("pronoun"));
        if (turn.scorer().isBackground(place.without(Kind.FIELD.nouns()).label().terms())) {
            return put(fieldFor(input, valueWords, Phrase.EMPTY), input, appends);
        }
        return hands.seek(field, Kind::takesInput);
    }

    Optional<Found> findField(Phrase description) {
        Phrase bare = description.without(words("article"));
        Predicate<Element> editor = element -> element.is(State.MULTILINE) && element.can(Operation.TYPE_TEXT);
        boolean isDocument = bare.has(words("document"))
                && turn.scorer().isBackground(bare.without(DOCUMENT).label().terms());
        if (isDocument && !turn.finder().all(editor).isEmpty()) {
            return turn.finder()
                    .findSame(description, Kind::takesInput)
                    .or(() -> Optional.of(sole(description, editor)));
        }
        // "The field" picks no field by its words, so the input's name gets its say.
        boolean isNamed = turn.finder().rank(description, Kind::takesInput).stream()
                .anyMatch(fit -> fit.label() > 0.68
                        || fit.reading().ordinal() != 0
                        || !bare.withoutEnding(Kind.FIELD.nouns()).isEmpty());
        return isNamed ? turn.finder().find(description, Kind::takesInput) : Optional.empty();
    }

    /** The field for an input when the goal names none. */
    Found fieldFor(String input, Phrase valueWords, Phrase scope) {
        Predicate<Element> fillable = Assignment.fillable(turn);
        Optional<Element> clicked = turn.lastAction()
                .filter(step -> step.action() instanceof Action.Click)
                .flatMap(Step::target)
                .flatMap(target -> turn.screen().snapshot().find(target.id()))
                .filter(target -> target.can(Operation.TYPE_TEXT))
                .or(() -> clickedByGoal(valueWords));
        if (clicked.isPresent()) {
            return Found.only(clicked.get(), 1);
        }
        Phrase name = Lexer.read(input.replace('_', ' '));
        if (!scope.isEmpty()) {
            Optional<Found> scoped =
                    findField(scope.from(1)).or(() -> turn.finder().find(name.plus(scope), fillable));
            if (scoped.isPresent()) {
                return scoped.get();
            }
            if (!turn.scorer()
                    .isBackground(Reading.Scope.of(scope.from(1)).name().terms())) {
                throw turn.finder().missing(name.plus(scope), fillable);
            }
        }
        Phrase said = new Phrase(valueWords.tokens().stream()
                        .filter(token -> !token.isLiteral())
                        .toList())
                .without(words("input.filler"));
        Assignment assignment = Assignment.of(turn);
        Optional<Found> found = (Inputs.isGeneric(said)
                        ? Optional.<Found>empty()
                        : turn.finder().findSame(said, fillable))
                .or(() -> Optional.ofNullable(assignment.pairs().get(input)));
        if (found.isPresent()) {
            return found.get();
        }
        if (assignment.rivals().containsKey(input)) {
            throw Finder.ambiguous(name, assignment.rivals().get(input));
        }
        Predicate<Element> free = fillable.and(element -> element.can(Operation.TYPE_TEXT))
                .and(element -> assignment.pairs().values().stream()
                        .noneMatch(pair -> pair.element().equals(element)));
        return sole(name, free.and(element -> takesAnything(element, input)));
    }

    /** "Select cell B2 and type the text", where the cell was selected already. */
    private Optional<Element> clickedByGoal(Phrase valueWords) {
        int position = valueWords.isEmpty() ? 0 : valueWords.get(0).position();
        return turn.clauses().stream()
                .filter(clause -> clause.end() <= position)
                .reduce((first, last) -> last)
                .filter(clause -> List.of(Verb.PRESS, Verb.CHOOSE, Verb.OPEN).contains(clause.verb()))
                .flatMap(clause -> turn.finder().findSame(clause.scopedObject(), Kind.CELL.and(Kind::takesInput)))
                .map(Found::element);
    }

    /** A field labelled "Email" is not for a phone number. One with no label, or a question for a label, may be. */
    private boolean takesAnything(Element field, String input) {
        return Inputs.isGeneric(Lexer.read(input.replace('_', ' ')))
                || field.is(State.MULTILINE)
                || field.name().isBlank()
                || field.name().strip().matches("(?s).*\\?|(\\S+\\s+){3}.*")
                || (turn.inputs().isPath(input)
                        && Lexer.read(field.name().replace(":", "")).is(words("input.path")));
    }

    private Found sole(Phrase description, Predicate<Element> wanted) {
        List<Element> fields = turn.finder().all(wanted.and(element -> !element.is(State.DISABLED)));
        if (fields.isEmpty()) {
            throw turn.finder().missing(description, Kind::takesInput);
        }
        List<Element> left = turn.finder().narrow(fields, 0, "");
        left = Finder.prefer(left, element -> !element.is(State.OFFSCREEN));
        // Focus says where text goes only if it is in a document, or a step of ours put it there.
        left = Finder.prefer(
                left,
                element -> element.is(State.FOCUSED)
                        && (element.is(State.MULTILINE)
                                || turn.lastAction()
                                        .filter(step -> !(step.action() instanceof Action.Entry))
                                        .filter(step -> step.before()
                                                .focused()
                                                .filter(was -> was.id().equals(element.id()))
                                                .isEmpty())
                                        .isPresent()));
        if (left.size() > 1) {
            throw Finder.ambiguous(description, left);
        }
        return Found.only(left.get(0), 0.8);
    }

    Move put(Found found, String input, boolean appends) {
        Element control = found.element();
        String value = turn.inputs().value(input);
        if (Kind.isCheckable(control) && !Kind.takesInput(control)) {
            return hands.setChecked(
                    found, Kind.RADIO.test(control) || truth(Lexer.read(value)).orElse(true));
        }
        if (appends && !Kind.CELL.test(control)) {
            return hands.perform(new Action.Append(control.id(), input), found);
        }
        boolean justEntered = turn.preparations().stream()
                .anyMatch(step -> step.action() instanceof Action.Entry entry
                        && entry.input().equals(input)
                        && entry.target().equals(control.id()));
        if (justEntered || value.equals(control.value())) {
            return Move.NONE;
        }
        requireInRange(control, value);
        if (control.can(Operation.SET_VALUE) && (Kind.RANGE.test(control) || !control.can(Operation.TYPE_TEXT))) {
            return hands.perform(new Action.SetValue(control.id(), input), found);
        }
        if (Kind.COMBO.test(control) && !control.can(Operation.TYPE_TEXT)) {
            return new Choosing(turn, hands).option(found, Phrase.literal(value));
        }
        return hands.perform(new Action.Type(control.id(), input), found);
    }

    private static void requireInRange(Element control, String value) {
        Element.Range range = control.range();
        Optional<Double> number = Numbers.parse(value);
        if (range != null && number.isPresent() && (number.get() < range.min() || number.get() > range.max())) {
            throw new Unsure(
                    ReasonCode.OBSTACLE,
                    "The " + control.label() + " goes from " + range.min() + " to " + range.max()
                            + ". Give a value in that range.",
                    List.of(control));
        }
    }

    private boolean meansAllInputs(Phrase words, Clause clause) {
        Phrase rest = words.without(ALL_INPUTS).without(INTO).without(WITH).without(words("position"));
        boolean namesTheForm = clause.verb() == Verb.FILL
                && rest.size() <= 2
                && words.cut(words("input.all"))
                        .filter(cut -> cut.before().size() > rest.size()
                                && !cut.at().word(0).equals("all"))
                        .isPresent();
        boolean plural =
                words.has(words("input.all")) && turn.inputs().named(words).isEmpty();
        return (words.isEmpty() && clause.verb() == Verb.FILL)
                || (plural
                        && (namesTheForm
                                || turn.scorer()
                                        .isBackground(rest.without(Kind.FIELD.nouns())
                                                .label()
                                                .terms())));
    }

    /** Enters each input that no other clause speaks for. One that fits no field stops the form before it is sent. */
    private Move fillAll(Clause clause) {
        if (turn.inputs().names().isEmpty()) {
            throw turn.inputs().needed(clause.object());
        }
        List<Clause> later = turn.after(clause);
        boolean fillsAgain = later.stream()
                .anyMatch(next -> next.verb() == Verb.FILL && !next.said().isEmpty());
        Assignment assignment = Assignment.of(turn);
        List<Move> moves = new ArrayList<>();
        for (String input : turn.inputs().names()) {
            boolean isLater = later.stream().anyMatch(next -> turn.inputs().mention(next.whole(), input));
            if (turn.hasEntered(input) || prohibitions.excepts(input)) {
                continue;
            }
            Found field = assignment.pairs().get(input);
            if (field == null && !isLater && !fillsAgain && !wasChosen(input)) {
                field = turn.inputs().names().size() == 1 || assignment.rivals().containsKey(input)
                        ? fieldFor(input, Phrase.EMPTY, Phrase.EMPTY)
                        : null;
                if (field == null) {
                    throw new Unsure(
                            ReasonCode.NO_MATCH,
                            "No field fits the input " + Text.quote(input)
                                    + ". Name it after its field's label, or say in the goal where it goes.",
                            turn.finder().all(Assignment.fillable(turn)));
                }
            }
            if (field != null && !prohibitions.covers(field.element())) {
                moves.add(put(field, input, false));
            }
        }
        return moves.stream()
                .filter(move -> move.act() != null)
                .findFirst()
                .orElse(Move.NONE)
                .preparing();
    }

    private boolean wasChosen(String input) {
        return turn.steps().stream()
                .flatMap(step -> step.target().stream())
                .anyMatch(target -> target.name().equalsIgnoreCase(turn.inputs().value(input)));
    }

    /** Inputs that the goal never mentions are there to be entered, where a field bears their name. */
    Move fillUnmentioned() {
        List<String> unmentioned = turn.inputs().names().stream()
                .filter(input -> !turn.hasEntered(input) && !turn.inputs().mention(turn.goal(), input))
                .filter(input -> !prohibitions.excepts(input))
                .toList();
        if (unmentioned.isEmpty()) {
            return Move.NONE;
        }
        Assignment assignment = Assignment.of(turn);
        return unmentioned.stream()
                .filter(input -> assignment.pairs().containsKey(input))
                .filter(input -> isUntouched(assignment.pairs().get(input).element()))
                .map(input -> put(assignment.pairs().get(input), input, false))
                .filter(move -> move.act() != null)
                .findFirst()
                .orElse(Move.NONE)
                .preparing();
    }

    private boolean isUntouched(Element field) {
        return !prohibitions.covers(field)
                && !field.is(State.DISABLED)
                && turn.steps().stream()
                        .flatMap(step -> step.target().stream())
                        .noneMatch(target -> target.id().equals(field.id()));
    }

    /** "On", "yes" and "checked" are true. */
    static Optional<Boolean> truth(Phrase words) {
        boolean on = words.is(words("state.on"));
        return on || words.is(words("state.off")) ? Optional.of(on) : Optional.empty();
    }
}
