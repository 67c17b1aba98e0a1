package io.github.jevcua.local;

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
import io.github.jevcua.language.internal.match.Finder.Found;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Plainer;
import io.github.jevcua.language.internal.match.Reading;
import io.github.jevcua.language.internal.match.Unsure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Clauses that put an input into a control: type, append, fill in. */
final class Entering {
    private static final Words INTO = Words.of("into", "in", "to", "as", "for", "on", "under", "at", "inside", "of");
    private static final Words WITH = Words.of("with", "using", "from", "to", "as", "=");
    private static final Words ALL_INPUTS = words("input.all")
            .and(words("input.whose"))
            .and(words("input.filler"))
            .and(words("article"));

    private final Turn turn;
    private final Hands hands;
    private final Fields fields;
    private final Prohibitions prohibitions;

    Entering(Turn turn, Hands hands, Prohibitions prohibitions) {
        this.turn = turn;
        this.hands = hands;
        this.fields = new Fields(turn);
        this.prohibitions = prohibitions;
    }

    /** "Type the value into the field", "fill the field with the value", "enter the surname". */
    Move enter(Clause clause) {
        if (clause.object().has(words("prepend"))) {
            throw new Unsure(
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
        List<String> group = turn.inputs().group(words);
        if (!group.isEmpty() && turn.inputs().named(words).isEmpty()) {
            return group.stream()
                    .filter(input -> !turn.hasEntered(input))
                    .map(input -> hands.put(fields.forInput(input, Phrase.EMPTY, clause.scope()), input))
                    .filter(move -> move.act() != null)
                    .findFirst()
                    .orElse(Move.NONE)
                    .preparing();
        }
        Optional<String> bare = turn.inputs().meant(words);
        if (bare.isPresent()
                && (clause.verb() != Verb.FILL
                        || fields.find(words.plus(clause.scope())).isEmpty())) {
            return put(fields.forInput(bare.get(), words, clause.scope()), bare.get(), appends);
        }
        List<Phrase.Cut> readings = new ArrayList<>(words.cuts(INTO));
        words.cuts(WITH).forEach(cut -> readings.add(clause.verb() == Verb.FILL ? 0 : readings.size(), cut.swapped()));
        for (Phrase.Cut reading : readings) {
            Optional<String> input = turn.inputs().meant(reading.before());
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
        return turn.before(clause.start())
                .flatMap(earlier -> earlier.object().cut(Words.of("into", "in")))
                .filter(cut ->
                        cut.after().has(Words.of("both")) || clause.object().has(Words.of("fields", "boxes")))
                .flatMap(cut -> turn.inputs().meant(cut.before()));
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
                            || !turn.inputs().group(reading.before()).isEmpty()
                    ? fields.find(reading.after().plus(clause.scope()))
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
        Optional<Found> found = fields.find(field);
        if (found.isPresent()) {
            return put(found.get(), input, appends);
        }
        Phrase place = field.without(words("article")).without(INTO).without(words("pronoun"));
        if (turn.inputs().isPath(input)
                && !turn.screen().dialogs().isEmpty()
                && place.before(Kind.FIELD.nouns()).is(words("input.path"))) {
            Optional<Found> name = fields.find(Phrase.literal("Name"));
            if (name.isPresent()) {
                return put(name.get(), input, appends);
            }
        }
        Found paired = Assignment.of(turn).pairs().get(input);
        if (paired != null && turn.scorer().surrounds(place, paired.element())) {
            return put(paired, input, appends);
        }
        if (!namesAField(place)
                && turn.scorer()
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
                ? turn.finder()
                        .findSame(Lexer.read(input.replace('_', ' ') + " in").plus(field), Assignment.fillable(turn))
                        .filter(control -> !turn.scorer()
                                .isBackground(Reading.Scope.of(field).name().terms()))
                : Optional.empty();
        return within.map(control -> put(control, input, appends)).orElseGet(() -> hands.seek(field, Kind::takesInput));
    }

    /** "Find" is a field's name even in a dialog called Find and Replace. Only the app's own name is a place. */
    private boolean namesAField(Phrase place) {
        Phrase name = Plainer.names(place);
        List<String> app =
                turn.screen().label(turn.screen().snapshot().application()).terms();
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
                        ? fields.forInput(input, Phrase.EMPTY, Phrase.EMPTY)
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
                moves.add(hands.put(field, input));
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
        return Assignment.of(turn).pairs().entrySet().stream()
                .filter(pair -> unmentioned.contains(pair.getKey())
                        && isUntouched(pair.getValue().element()))
                .map(pair -> hands.put(pair.getValue(), pair.getKey()))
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

    private Move put(Found field, String input, boolean appends) {
        Element control = field.element();
        if (!appends && control.is(State.MULTILINE) && prohibitions.keepsExistingText()) {
            return put(field, input, true);
        }
        boolean wouldJoin = !control.text().isEmpty()
                && !control.text().endsWith("\n")
                && !turn.inputs().value(input).matches("(?s)\\R.*");
        if (appends && wouldJoin && control.value() != null && turn.goal().has(words("append.line"))) {
            throw new Unsure(
                    ReasonCode.NEEDS_INPUT,
                    "The text does not end with a line break. Begin the input " + Text.quote(input) + " with one.");
        }
        return appends && !Kind.CELL.test(field.element()) ? hands.append(field, input) : hands.put(field, input);
    }

    /** Typing replaces a field's text, so clearing it first takes only a click. */
    Move clear(Found field, Clause clause, int stage) {
        Optional<String> blank =
                turn.inputs().only(name -> turn.inputs().value(name).isEmpty());
        if (blank.isPresent()) {
            return hands.put(field, blank.get());
        }
        List<Supplier<Move>> stages = new ArrayList<>(List.of(() -> hands.click(field)));
        if (turn.after(clause).stream()
                .limit(1)
                .noneMatch(next -> next.verb() == Verb.TYPE && !next.object().has(INTO))) {
            stages.add(() -> pressIn(field, "MOD+A"));
            stages.add(() -> pressIn(field, "BACKSPACE"));
        }
        return Move.through(stages, stage);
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
}
