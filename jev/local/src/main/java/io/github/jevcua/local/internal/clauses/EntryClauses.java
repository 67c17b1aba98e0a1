package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.match.Reading;
import io.github.jevcua.local.internal.match.FieldFinder;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.InputAssignment;
import io.github.jevcua.local.internal.match.Keys;
import io.github.jevcua.local.internal.match.Move;
import io.github.jevcua.local.internal.match.Prohibitions;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.widgets.ControlActions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Clauses that put an input into a control: type, append, fill in. */
final class EntryClauses {
    private static final Words INTO = Words.of("into", "in", "to", "as", "for", "on", "under", "at", "inside", "of");
    private static final Words WITH = Words.of("with", "using", "from", "to", "as", "=");
    private static final Words ALL_INPUTS = words("input.all")
            .and(words("input.whose"))
            .and(words("input.filler"))
            .and(words("article"));

    private final GoalOnScreen goal;
    private final ControlActions controls;
    private final FieldFinder fields;
    private final Prohibitions prohibitions;

    EntryClauses(GoalOnScreen goal, ControlActions controls, Prohibitions prohibitions) {
        this.goal = goal;
        this.controls = controls;
        this.fields = new FieldFinder(goal);
        this.prohibitions = prohibitions;
    }

    /** "Type the value into the field", "fill the field with the value", "enter the surname". */
    Move enter(Clause clause) {
        if (clause.object().has(words("prepend"))) {
            throw new Abstention(
                    ReasonCode.NO_MATCH,
                    "Text can only replace a field's text or go at its end. Give the whole new text as an input.");
        }
        Phrase words = withoutAppendWords(withValueFirst(clause.object().without(words("verbatim"))));
        words = words.cut(words("replace")).map(Phrase.Cut::before).orElse(words);
        boolean appends = clause.verb() == Verb.APPEND
                || clause.verb() == Verb.ADD
                || clause.object().has(words("append"));
        if (meansAllInputs(words, clause)) {
            return fillAll(clause);
        }
        List<String> group = goal.inputs().group(words);
        if (!group.isEmpty() && goal.inputs().named(words).isEmpty()) {
            return group.stream()
                    .filter(input -> !goal.hasEntered(input))
                    .map(input -> controls.put(fields.forInput(input, Phrase.EMPTY, clause.scope()), input))
                    .filter(move -> move.act() != null)
                    .findFirst()
                    .orElse(Move.NONE)
                    .preparing();
        }
        Optional<String> bare = goal.inputs().meant(words);
        if (bare.isPresent()
                && (clause.verb() != Verb.FILL
                        || fields.find(words.plus(clause.scope())).isEmpty())) {
            return put(fields.forInput(bare.get(), words, clause.scope()), bare.get(), appends);
        }
        List<Phrase.Cut> readings = new ArrayList<>(words.cuts(INTO));
        words.cuts(WITH).forEach(cut -> readings.add(clause.verb() == Verb.FILL ? 0 : readings.size(), cut.swapped()));
        for (Phrase.Cut reading : readings) {
            Optional<String> input = goal.inputs().meant(reading.before());
            if (input.isPresent()) {
                return enterInto(reading.after().plus(clause.scope()), input.get(), reading.before(), appends);
            }
        }
        Optional<String> carried =
                readings.isEmpty() && clause.said().isEmpty() ? inputBefore(clause) : Optional.empty();
        if (carried.isPresent()) {
            return enterInto(words.plus(clause.scope()), carried.get(), Phrase.EMPTY, appends);
        }
        if (readings.isEmpty() || clause.verb() == Verb.FILL) {
            readings.add(new Phrase.Cut(Phrase.EMPTY, Phrase.EMPTY, words));
        }
        return enterByField(readings, clause, appends);
    }

    /** In "type the password into both Password and Confirm", the second field gets the same. */
    private Optional<String> inputBefore(Clause clause) {
        return goal.before(clause.start())
                .flatMap(earlier -> earlier.object().cut(Words.of("into", "in")))
                .filter(cut ->
                        cut.after().has(Words.of("both")) || clause.object().has(Words.of("fields", "boxes")))
                .flatMap(cut -> goal.inputs().meant(cut.before()));
    }

    /** "The following into Name: Ann" is "Ann into Name". */
    private static Phrase withValueFirst(Phrase words) {
        return words.cut(Words.of("="))
                .flatMap(value -> value.before()
                        .cut(Words.of("into", "in", "to"))
                        .filter(place -> Inputs.isGeneric(place.before()))
                        .map(place -> value.after().plus(place.rest())))
                .orElse(words);
    }

    /** "At the end of the document" leaves "to the document". */
    private static Phrase withoutAppendWords(Phrase words) {
        return words.without(words("append")).withoutEnding(INTO);
    }

    /** The goal names the field and not the input, so the input is the one that belongs to that field. */
    private Move enterByField(List<Phrase.Cut> readings, Clause clause, boolean appends) {
        for (Phrase.Cut reading : readings) {
            Optional<Found> field = Inputs.isGeneric(reading.before().without(Words.of("two", "three")))
                            || !goal.inputs().group(reading.before()).isEmpty()
                    ? fields.find(reading.after().plus(clause.scope()))
                    : Optional.empty();
            if (field.isPresent()) {
                InputAssignment assignment = InputAssignment.of(goal);
                Optional<String> input = goal.inputs()
                        .only(name -> assignment.pairs().containsKey(name)
                                && assignment
                                        .pairs()
                                        .get(name)
                                        .element()
                                        .equals(field.get().element()))
                        .or(() -> goal.inputs().meant(reading.after().withoutEnding(Kind.NOUNS)));
                return put(field.get(), input.orElseThrow(() -> goal.inputs().needed(reading.after())), appends);
            }
        }
        Phrase.Cut first = readings.get(0);
        throw goal.inputs().needed(first.before().isEmpty() ? first.after() : first.before());
    }

    Move enterInto(Phrase field, String input, Phrase valueWords, boolean appends) {
        Optional<Found> found = fields.find(field);
        if (found.isPresent()) {
            return put(found.get(), input, appends);
        }
        Phrase place = field.without(words("article")).without(INTO).without(words("pronoun"));
        if (goal.inputs().isPath(input)
                && !goal.screen().dialogs().isEmpty()
                && place.before(Kind.FIELD.nouns()).is(words("input.path"))) {
            Optional<Found> name = fields.find(Phrase.literal("Name"));
            if (name.isPresent()) {
                return put(name.get(), input, appends);
            }
        }
        Found paired = InputAssignment.of(goal).pairs().get(input);
        if (paired != null && goal.scorer().surrounds(place, paired.element())) {
            return put(paired, input, appends);
        }
        if (!namesAField(place)
                && goal.scorer()
                        .isBackground(place.without(Kind.FIELD.nouns()).label().terms())) {
            return put(
                    fields.forInput(
                            input,
                            valueWords,
                            Phrase.EMPTY,
                            place.is(Kind.FIELD.nouns()) || valueWords.has(Token.Kind.LITERAL)),
                    input,
                    appends);
        }
        // "The city in the Shipping section" names the field by its input, and then its place.
        Optional<Found> within = field.has(words("container")) && !valueWords.isEmpty()
                ? goal.finder()
                        .findSame(
                                Lexer.read(input.replace('_', ' ') + " in").plus(field), InputAssignment.fillable(goal))
                        .filter(control -> !goal.scorer()
                                .isBackground(Reading.Scope.of(field).name().terms()))
                : Optional.empty();
        return within.map(control -> put(control, input, appends))
                .orElseGet(() -> controls.seek(field, Kind::takesInput));
    }

    /** "Find" is a field's name even in a dialog called Find and Replace. Only the app's own name is a place. */
    private boolean namesAField(Phrase place) {
        Phrase name = PlainDescriptions.names(place);
        List<String> app =
                goal.screen().label(goal.screen().snapshot().application()).terms();
        Phrase bare = place.withoutEnding(words("surface").and(words("document")));
        boolean isPlace = bare.size() < place.size() && bare.size() >= name.size();
        return !name.isEmpty()
                && !isPlace
                && !app.containsAll(name.label().terms())
                && !name.text().matches("\\S+\\.\\w{2,4}");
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
                words.has(words("input.all")) && goal.inputs().named(words).isEmpty();
        return (words.isEmpty() && clause.verb() == Verb.FILL)
                || (plural
                        && (namesTheForm
                                || goal.scorer()
                                        .isBackground(rest.without(Kind.FIELD.nouns())
                                                .label()
                                                .terms())));
    }

    /** Enters each input that no other clause speaks for. One that fits no field stops the form before it is sent. */
    private Move fillAll(Clause clause) {
        if (goal.inputs().names().isEmpty()) {
            throw goal.inputs().needed(clause.object());
        }
        List<Clause> later = goal.after(clause);
        boolean fillsAgain = later.stream()
                .anyMatch(next -> next.verb() == Verb.FILL && !next.said().isEmpty());
        InputAssignment assignment = InputAssignment.of(goal);
        List<Move> moves = new ArrayList<>();
        for (String input : goal.inputs().names()) {
            boolean isLater = later.stream().anyMatch(next -> goal.inputs().mention(next.whole(), input));
            if (goal.hasEntered(input) || prohibitions.excepts(input)) {
                continue;
            }
            Found field = assignment.pairs().get(input);
            if (field == null && !isLater && !fillsAgain && !wasChosen(input)) {
                field = goal.inputs().names().size() == 1 || assignment.rivals().containsKey(input)
                        ? fields.forInput(input, Phrase.EMPTY, Phrase.EMPTY)
                        : null;
                if (field == null) {
                    throw new Abstention(
                            ReasonCode.NO_MATCH,
                            "No field fits the input " + Text.quote(input)
                                    + ". Name it after its field's label, or say in the goal where it goes.",
                            goal.finder().all(InputAssignment.fillable(goal)));
                }
            }
            if (field != null && !prohibitions.covers(field.element())) {
                moves.add(controls.put(field, input));
            }
        }
        return moves.stream()
                .filter(move -> move.act() != null)
                .findFirst()
                .orElse(Move.NONE)
                .preparing();
    }

    private boolean wasChosen(String input) {
        return goal.steps().stream()
                .flatMap(step -> step.target().stream())
                .anyMatch(target -> target.name().equalsIgnoreCase(goal.inputs().value(input)));
    }

    /** Inputs that the goal never mentions are there to be entered, where a field bears their name. */
    Move fillUnmentioned() {
        List<String> unmentioned = goal.inputs().names().stream()
                .filter(input -> !goal.hasEntered(input) && !goal.inputs().mention(goal.wording(), input))
                .filter(input -> !prohibitions.excepts(input))
                .toList();
        if (unmentioned.isEmpty()) {
            return Move.NONE;
        }
        return InputAssignment.of(goal).pairs().entrySet().stream()
                .filter(pair -> unmentioned.contains(pair.getKey())
                        && isUntouched(pair.getValue().element()))
                .map(pair -> controls.put(pair.getValue(), pair.getKey()))
                .filter(move -> move.act() != null)
                .findFirst()
                .orElse(Move.NONE)
                .preparing();
    }

    private boolean isUntouched(Element field) {
        return !prohibitions.covers(field)
                && !field.is(State.DISABLED)
                && goal.steps().stream()
                        .flatMap(step -> step.target().stream())
                        .noneMatch(target -> target.id().equals(field.id()));
    }

    private Move put(Found field, String input, boolean appends) {
        Element control = field.element();
        if (!appends && control.is(State.MULTILINE) && prohibitions.keepsExistingText()) {
            return put(field, input, true);
        }
        boolean wouldJoin = !control.text().isEmpty()
                && !control.text().endsWith("\n")
                && !goal.inputs().value(input).matches("(?s)\\R.*");
        if (appends && wouldJoin && control.value() != null && goal.wording().has(words("append.line"))) {
            throw new Abstention(
                    ReasonCode.NEEDS_INPUT,
                    "The text does not end with a line break. Begin the input " + Text.quote(input) + " with one.");
        }
        return appends && !Kind.CELL.test(field.element()) ? controls.append(field, input) : controls.put(field, input);
    }

    /** Typing replaces a field's text, so clearing it first takes only a click. */
    Move clear(Found field, Clause clause, int stage) {
        Optional<String> blank =
                goal.inputs().only(name -> goal.inputs().value(name).isEmpty());
        if (blank.isPresent()) {
            return controls.put(field, blank.get());
        }
        List<Supplier<Move>> stages = new ArrayList<>(List.of(() -> controls.click(field)));
        if (goal.after(clause).stream()
                .limit(1)
                .noneMatch(next -> next.verb() == Verb.TYPE && !next.object().has(INTO))) {
            stages.add(() -> pressIn(field, "MOD+A"));
            stages.add(() -> pressIn(field, "BACKSPACE"));
        }
        return Move.through(stages, stage);
    }

    private Move pressIn(Found field, String chord) {
        if (!field.element().is(State.FOCUSED)) {
            throw new Abstention(
                    ReasonCode.NO_MATCH,
                    "The " + field.element().label()
                            + " did not take the focus. To clear it, add an input that is empty.");
        }
        return Keys.press(Chord.parse(chord), goal);
    }
}
