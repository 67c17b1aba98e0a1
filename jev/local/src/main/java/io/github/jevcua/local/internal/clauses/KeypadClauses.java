package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Keypad;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.InputAssignment;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.parse.GoalParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Numbers and sums, keyed one character at a time on any window that has buttons for the ten digits. */
final class KeypadClauses {
    private static final Pattern KEYS = Pattern.compile("[-+*/=.%()\\d]+");
    private static final Words FILLER = words("sum.filler");

    private final GoalOnScreen goal;
    private final TypedSteps steps;

    KeypadClauses(GoalOnScreen goal, TypedSteps steps) {
        this.goal = goal;
        this.steps = steps;
    }

    private boolean isPresent() {
        return goal.screen().keypad().isPresent();
    }

    /** The keys that the words spell, if they are all numbers, operators, or inputs that hold such. */
    private Optional<String> spell(Phrase description) {
        Phrase words = withoutPlace(description).without(FILLER);
        Optional<String> whole = goal.inputs()
                .named(withoutPlace(description))
                .map(goal.inputs()::value)
                .map(KeypadClauses::plain);
        if (whole.filter(KEYS.asMatchPredicate()).isPresent() && words.size() <= 2) {
            return whole;
        }
        StringBuilder keys = new StringBuilder();
        int index = 0;
        while (index < words.size()) {
            int length = Math.min(3, words.size() - index);
            while (length > 1 && !isOneOperator(words.from(index).upTo(length))) {
                length--;
            }
            keys.append(keysFor(words.from(index).upTo(length)));
            index += length;
        }
        return Optional.of(keys.toString()).filter(KEYS.asMatchPredicate());
    }

    private Phrase withoutPlace(Phrase description) {
        return description.cuts(words("locative").and(Words.of("into"))).stream()
                .filter(cut -> cut.after().split(words("preposition")).stream()
                        .allMatch(part -> goal.scorer()
                                .isBackground(part.without(FILLER)
                                        .without(words("aside"))
                                        .label()
                                        .terms())))
                .findFirst()
                .map(Phrase.Cut::before)
                .orElse(description);
    }

    private static boolean isOneOperator(Phrase words) {
        List<String> terms = words.label().terms();
        return words.tokens().stream().allMatch(token -> token.word().matches("\\p{L}+"))
                && terms.size() == 1
                && terms.get(0).matches("[-+*/=.%()]");
    }

    private String keysFor(Phrase word) {
        String plain = plain(word.text());
        if (KEYS.matcher(plain).matches()) {
            return plain;
        }
        return goal.inputs()
                .named(word)
                .map(input -> plain(goal.inputs().value(input)))
                .orElseGet(() -> String.join("", word.label().terms()));
    }

    private static String plain(String text) {
        return text.replaceAll("(?<=\\d),(?=\\d{3})|\\s", "")
                .replaceAll("[×xX]", "*")
                .replace('÷', '/')
                .replace('−', '-');
    }

    /** Keys a number or a run of keys, unless a button bears those words, or a field would take them. */
    Optional<Move> press(Clause clause, Phrase words, int stage) {
        return spell(words)
                .filter(keys -> isPresent() && !isForAnother(clause, words, stage))
                .map(keys -> Move.through(stages(keys), stage));
    }

    private boolean isForAnother(Clause clause, Phrase words, int stage) {
        return clause.verb().enters()
                ? !goal.finder()
                        .all(InputAssignment.fillable(goal).and(field -> !field.is(State.OFFSCREEN)))
                        .isEmpty()
                : stage == 0 && goal.finder().findSame(words, Kind.BUTTON).isPresent();
    }

    Optional<Move> compute(Clause clause, Phrase words, int stage) {
        Optional<String> sum =
                spell(words).filter(keys -> keys.matches(".+[-+*/%].*") && !keys.matches(".*[-+*/]{2}.*"));
        if (sum.isEmpty() || !isPresent()) {
            return Optional.empty();
        }
        String following = goal.next(clause)
                .filter(next -> next.verb() == Verb.PRESS)
                .flatMap(next -> spell(next.object()))
                .orElse("");
        if (following.matches("\\d.*")) {
            // The keys that follow may be this same sum, spelled out.
            throw GoalParser.notUnderstood(clause.whole());
        }
        List<Supplier<Move>> stages = new ArrayList<>(List.of(this::clearIfUsed, this::clearTheRest));
        stages.addAll(stages(sum.get().endsWith("=") || following.equals("=") ? sum.get() : sum.get() + "="));
        return Optional.of(Move.through(stages, stage));
    }

    /** A number left half entered would become part of the sum. */
    private Move clearIfUsed() {
        return isUsed() ? drawing(Keypad.CLEAR).map(steps::click).orElse(Move.NONE) : Move.NONE;
    }

    /** One key may first clear the entry, and then, under another name, the sum. */
    private Move clearTheRest() {
        return isUsed() ? key("all clear").map(steps::click).orElse(Move.NONE) : Move.NONE;
    }

    private boolean isUsed() {
        return !goal.screen()
                .all(shown -> (Kind.FIELD.test(shown)
                                || (shown.role() == Role.TEXT && !goal.screen().isOnPage(shown)))
                        && shown.text().matches("(?s).*[1-9].*")
                        && goal.screen()
                                .nearest(shown, Kind.BUTTON.or(Kind.ITEM))
                                .isEmpty())
                .isEmpty();
    }

    private List<Supplier<Move>> stages(String keys) {
        return keys.chars()
                .mapToObj(Character::toString)
                .<Supplier<Move>>map(key ->
                        () -> steps.click(key(key).or(() -> key.equals("*") ? key("x") : Optional.empty())
                                .orElseThrow(() -> goal.finder().missing(Phrase.literal(key), Kind.BUTTON))))
                .toList();
    }

    private Optional<Found> key(String label) {
        return goal.finder()
                .findSame(Phrase.literal(label), KeypadClauses::isKey)
                .or(() -> drawing(label));
    }

    private Optional<Found> drawing(String symbol) {
        List<Element> keys = goal.finder()
                .all(key -> isKey(key) && goal.screen().keypad().symbol(key).equals(Optional.of(symbol)));
        if (keys.size() > 1) {
            throw ControlFinder.ambiguous(Phrase.literal(symbol), keys);
        }
        return keys.stream().findFirst().map(key -> Found.only(key, 0.9));
    }

    private static boolean isKey(Element element) {
        return Kind.BUTTON.test(element)
                && (element.can(Operation.CLICK) || element.actions().isEmpty());
    }
}
