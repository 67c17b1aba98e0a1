package io.github.jevcua.local;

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
import io.github.jevcua.language.internal.match.Finder;
import io.github.jevcua.language.internal.match.Finder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Unsure;
import io.github.jevcua.language.internal.values.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Numbers and sums, keyed one character at a time on any window that has buttons for the ten digits. */
final class Keypad {
    private static final Pattern KEYS = Pattern.compile("[-+*/=.%()\\d]+");
    private static final Pattern BRACKETED = Pattern.compile("[\\[(](\\S)[\\])]");
    private static final Words FILLER = words("sum.filler");
    private static final Words BETWEEN = Words.of("and", "by", "to", "from", "with");

    private final Turn turn;
    private final Hands hands;

    Keypad(Turn turn, Hands hands) {
        this.turn = turn;
        this.hands = hands;
    }

    boolean isPresent() {
        List<Element> buttons = turn.finder().all(Kind.BUTTON);
        return IntStream.range(0, 10)
                .allMatch(digit -> buttons.stream()
                        .anyMatch(button -> reads(button.name(), String.valueOf(digit))
                                || standsFor(button, String.valueOf(digit))));
    }

    /** The keys that the words spell, if they are all numbers, operators, or inputs that hold such. */
    Optional<String> spell(Phrase description) {
        Phrase words = withoutPlace(description).without(FILLER);
        Optional<String> whole = turn.inputs()
                .named(withoutPlace(description))
                .map(turn.inputs()::value)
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
                        .allMatch(part -> turn.scorer()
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
        return turn.inputs()
                .named(word)
                .map(input -> plain(turn.inputs().value(input)))
                .orElseGet(() -> String.join("", word.label().terms()));
    }

    private static String plain(String text) {
        return text.replaceAll("(?<=\\d),(?=\\d{3})|\\s", "")
                .replaceAll("[×xX]", "*")
                .replace('÷', '/')
                .replace('−', '-');
    }

    Move press(String keys, int stage) {
        return Move.through(stages(keys), stage);
    }

    Move compute(Clause clause, int stage) {
        if (!isPresent()) {
            throw new Unsure(
                    ReasonCode.NO_MATCH,
                    "There is no keypad here. Give the sum as an input, and say which field takes it.");
        }
        if (sum(clause).isEmpty()
                && clause.object().without(FILLER).isEmpty()
                && turn.lastAction().isPresent()
                && clause.said().is(Words.of("evaluate", "calculate", "compute"))) {
            // "Enter 6 + 7 and evaluate it". A second = would repeat the last operation.
            boolean isEvaluated = turn.lastAction()
                    .flatMap(Step::target)
                    .filter(last -> reads(last.name(), "=") || standsFor(last, "="))
                    .isPresent();
            return isEvaluated ? Move.NONE : press("=", stage);
        }
        String keys = sum(clause)
                .orElseThrow(() -> new Unsure(
                        ReasonCode.NO_MATCH,
                        "I cannot key " + Text.quote(clause.whole().text())
                                + ". Write it with digits and + - * /, or name the buttons to press."));
        boolean equalsFollows = turn.after(clause).stream()
                .limit(1)
                .anyMatch(next -> spell(next.object()).filter("="::equals).isPresent());
        List<Supplier<Move>> stages = new ArrayList<>();
        stages.add(() -> keys.matches("[-+*/].*") && !turn.steps().isEmpty() ? Move.NONE : clearIfUsed());
        if (!isSpelledOutNext(clause, keys)) {
            stages.addAll(stages(keys.endsWith("=") || equalsFollows ? keys : keys + "="));
        }
        return Move.through(stages, stage);
    }

    /** "Calculate 6 + 7. Click 6, +, 7 and =" is one sum. */
    private boolean isSpelledOutNext(Clause clause, String keys) {
        String next = turn.after(clause).stream()
                .takeWhile(later -> later.verb() == Verb.PRESS)
                .map(later -> spell(turn.target(later)).orElse(""))
                .collect(joining());
        return next.equals(keys.endsWith("=") ? keys : keys + "=");
    }

    /** The keys for a clause that states a sum, or carries on from the last: "then add 2". */
    Optional<String> sum(Clause clause) {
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
        boolean used = !turn.finder()
                .all(element -> Kind.FIELD.test(element) && element.text().matches("(?s).*[1-9].*"))
                .isEmpty();
        return used ? clearKey().map(hands::click).orElse(Move.NONE) : Move.NONE;
    }

    Optional<Found> clearKey() {
        return words("command.clear").wordings().stream()
                .flatMap(label -> key(label).stream())
                .findFirst()
                .or(() -> key("clear"));
    }

    private List<Supplier<Move>> stages(String keys) {
        return keys.chars()
                .mapToObj(Character::toString)
                .<Supplier<Move>>map(key ->
                        () -> hands.click(key(key).or(() -> key.equals("*") ? key("x") : Optional.empty())
                                .orElseThrow(() -> turn.finder().missing(Phrase.literal(key), Kind.BUTTON))))
                .toList();
    }

    private Optional<Found> key(String label) {
        return turn.finder().findSame(Phrase.literal(label), Keypad::isKey).or(() -> {
            List<Element> keys = turn.finder().all(element -> isKey(element) && standsFor(element, label));
            if (keys.size() > 1) {
                throw Finder.ambiguous(Phrase.literal(label), keys);
            }
            return keys.stream().findFirst().map(key -> Found.only(key, 0.9));
        });
    }

    private boolean reads(String text, String symbol) {
        return turn.screen().label(text).terms().equals(List.of(symbol));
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
