package io.github.jevcua.local.internal.widgets;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;
import static java.util.stream.Collectors.joining;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.values.Numbers;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.Move;
import io.github.jevcua.local.internal.parse.Clause;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Numbers and sums, keyed one character at a time on any window that has buttons for the ten digits. */
public final class Keypad {
    private static final Pattern KEYS = Pattern.compile("[-+*/=.%()\\d]+");
    private static final Pattern BRACKETED = Pattern.compile("[\\[(](\\S)[\\])]");
    private static final Words FILLER = words("sum.filler");
    private static final Words BETWEEN = Words.of("and", "by", "to", "from", "with");

    private final GoalOnScreen goal;
    private final ControlActions controls;

    public Keypad(GoalOnScreen goal, ControlActions controls) {
        this.goal = goal;
        this.controls = controls;
    }

    public boolean isPresent() {
        List<Element> buttons = goal.finder().all(Kind.BUTTON);
        return IntStream.range(0, 10)
                .allMatch(digit -> buttons.stream()
                        .anyMatch(button -> reads(button.name(), String.valueOf(digit))
                                || standsFor(button, String.valueOf(digit))));
    }

    /** The keys that the words spell, if they are all numbers, operators, or inputs that hold such. */
    public Optional<String> spell(Phrase description) {
        Phrase words = withoutPlace(description).without(FILLER);
        Optional<String> whole = goal.inputs()
                .named(withoutPlace(description))
                .map(goal.inputs()::value)
                .map(Keypad::plain);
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

    public Move press(String keys, int stage) {
        return Move.through(stages(keys), stage);
    }

    public Move compute(Clause clause, int stage) {
        if (!isPresent()) {
            throw new Abstention(
                    ReasonCode.NO_MATCH,
                    "There is no keypad here. Give the sum as an input, and say which field takes it.");
        }
        if (sum(clause).isEmpty()
                && clause.object().without(FILLER).isEmpty()
                && goal.lastAction().isPresent()
                && clause.said().is(Words.of("evaluate", "calculate", "compute"))) {
            // "Enter 6 + 7 and evaluate it". A second = would repeat the last operation.
            boolean isEvaluated = goal.lastAction()
                    .flatMap(Step::target)
                    .filter(last -> reads(last.name(), "=") || standsFor(last, "="))
                    .isPresent();
            return isEvaluated ? Move.NONE : press("=", stage);
        }
        String keys = sum(clause)
                .orElseThrow(() -> new Abstention(
                        ReasonCode.NO_MATCH,
                        "I cannot key " + Text.quote(clause.whole().text())
                                + ". Write it with digits and + - * /, or name the buttons to press."));
        boolean equalsFollows = goal.after(clause).stream()
                .limit(1)
                .anyMatch(next -> spell(next.object()).filter("="::equals).isPresent());
        List<Supplier<Move>> stages = new ArrayList<>();
        stages.add(() -> keys.matches("[-+*/].*") && !goal.steps().isEmpty() ? Move.NONE : clearIfUsed());
        if (!isSpelledOutNext(clause, keys)) {
            stages.addAll(stages(keys.endsWith("=") || equalsFollows ? keys : keys + "="));
        }
        return Move.through(stages, stage);
    }

    /** "Calculate 6 + 7. Click 6, +, 7 and =" is one sum. */
    private boolean isSpelledOutNext(Clause clause, String keys) {
        String next = goal.after(clause).stream()
                .takeWhile(later -> later.verb() == Verb.PRESS)
                .map(later -> spell(goal.target(later)).orElse(""))
                .collect(joining());
        return next.equals(keys.endsWith("=") ? keys : keys + "=");
    }

    /** The keys for a clause that states a sum, or carries on from the last: "then add 2". */
    public Optional<String> sum(Clause clause) {
        String operator = Lexicon.family("sum").entrySet().stream()
                .filter(entry -> entry.getKey().length() == 1 && clause.said().is(entry.getValue()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("");
        return inWords(withoutPlace(clause.whole()))
                .or(() -> spell(clause.object()).map(keys -> Numbers.isNumber(keys) ? operator + keys : keys))
                .filter(keys -> keys.matches(".*[-+*/%].*") && !keys.matches(".*[-+*/]{2}.*"));
    }

    /** "Divide 48 by 6", "subtract 3 from 10", "the product of 2 and 4". */
    private Optional<String> inWords(Phrase words) {
        for (Map.Entry<String, Words> operator : Lexicon.family("sum").entrySet()) {
            Optional<Phrase.Cut> operands = words.cut(operator.getValue())
                    .filter(cut -> operator.getKey().length() == 1
                            && cut.before().without(Verb.ALL).without(FILLER).isEmpty())
                    .flatMap(cut -> cut.after().cut(BETWEEN));
            if (operands.isPresent()) {
                Phrase.Cut cut = operands.get();
                boolean reversed = cut.at().word(0).equals("from");
                return spell(reversed ? cut.after() : cut.before())
                        .flatMap(left -> spell(reversed ? cut.before() : cut.after())
                                .map(right -> left + operator.getKey() + right));
            }
        }
        return Optional.empty();
    }

    /** A number left half entered would become part of the sum. */
    private Move clearIfUsed() {
        boolean used = !goal.finder()
                .all(element -> Kind.FIELD.test(element) && element.text().matches("(?s).*[1-9].*"))
                .isEmpty();
        return used ? clearKey().map(controls::click).orElse(Move.NONE) : Move.NONE;
    }

    public Optional<Found> clearKey() {
        return words("command.clear").wordings().stream()
                .flatMap(label -> key(label).stream())
                .findFirst()
                .or(() -> key("clear"));
    }

    private List<Supplier<Move>> stages(String keys) {
        return keys.chars()
                .mapToObj(Character::toString)
                .<Supplier<Move>>map(key ->
                        () -> controls.click(key(key).or(() -> key.equals("*") ? key("x") : Optional.empty())
                                .orElseThrow(() -> goal.finder().missing(Phrase.literal(key), Kind.BUTTON))))
                .toList();
    }

    private Optional<Found> key(String label) {
        return goal.finder().findSame(Phrase.literal(label), Keypad::isKey).or(() -> {
            List<Element> keys = goal.finder().all(element -> isKey(element) && standsFor(element, label));
            if (keys.size() > 1) {
                throw ControlFinder.ambiguous(Phrase.literal(label), keys);
            }
            return keys.stream().findFirst().map(key -> Found.only(key, 0.9));
        });
    }

    private boolean reads(String text, String symbol) {
        return goal.screen().label(text).terms().equals(List.of(symbol));
    }

    /** A key that draws its symbol may be named in words, or give the symbol in its tooltip: "Add [+]". */
    private boolean standsFor(Element key, String symbol) {
        Words names = Lexicon.family("keypad").getOrDefault(symbol, Words.of());
        return Stream.of(key.name(), key.description())
                .anyMatch(text -> Lexer.read(text.replace('_', ' ')).is(names)
                        || BRACKETED
                                .matcher(text)
                                .results()
                                .anyMatch(found -> plain(found.group(1)).equals(symbol)));
    }

    private static boolean isKey(Element element) {
        return Kind.BUTTON.test(element)
                && (element.can(Operation.CLICK) || element.actions().isEmpty());
    }
}
