package io.github.jevcua.language.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.values.Numbers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A number between a minus and a plus button.
 *
 * @param terms those of its caption, its row and its buttons
 */
public record Stepper(Element minus, Element number, Element plus, Set<String> terms) {
    public static final Words FILLER =
            words("stepper.filler").and(words("article")).and(words("preposition"));
    private static final Pattern COUNT = Pattern.compile("(\\d{1,6})(?: \\p{L}+)?");
    private static final int CAPTION_PARTS = 4;

    /** The one that the words describe. */
    public static Optional<Stepper> find(Phrase description, Screen screen) {
        List<String> said = description.without(FILLER).label().terms();
        List<Stepper> fitting = on(screen).stream()
                .filter(stepper -> stepper.terms.containsAll(said))
                .toList();
        if (fitting.size() > 1 && !said.isEmpty()) {
            throw ControlFinder.ambiguous(
                    description, fitting.stream().map(Stepper::plus).toList());
        }
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    public static List<Stepper> on(Screen screen) {
        List<Element> all = screen.isPage()
                ? screen.all(element -> !element.text().isEmpty() && element.role() != Role.GROUP)
                : List.of();
        List<Stepper> steppers = new ArrayList<>();
        for (int index = 0; index + 3 <= all.size(); index++) {
            List<Element> three = all.subList(index, index + 3);
            Optional<Element> number = three.stream()
                    .filter(part -> !Kind.BUTTON.test(part)
                            && COUNT.matcher(part.text()).matches())
                    .findFirst();
            Optional<Element> minus = number.flatMap(any -> button(three, "stepper.minus"));
            Optional<Element> plus = minus.flatMap(any -> button(three, "stepper.plus"));
            if (plus.isPresent()) {
                Set<String> terms = new HashSet<>();
                List<Element> around = new ArrayList<>(three);
                around.addAll(captions(all, index));
                screen.row(plus.get()).ifPresent(row -> around.addAll(screen.rowMates(plus.get())));
                screen.parent(plus.get()).filter(up -> up.role() == Role.GROUP).ifPresent(around::add);
                around.forEach(part -> terms.addAll(screen.label(part.name()).terms()));
                steppers.add(new Stepper(minus.orElseThrow(), number.orElseThrow(), plus.get(), terms));
                index += 2;
            }
        }
        return steppers;
    }

    /** The texts on its own line, to either side; failing those, the texts above it. */
    private static List<Element> captions(List<Element> all, int start) {
        Predicate<Element> isText = Kind.BUTTON.or(Kind::takesInput).negate();
        List<Element> before = IntStream.rangeClosed(1, Math.min(start, CAPTION_PARTS))
                .mapToObj(back -> all.get(start - back))
                .takeWhile(isText)
                .toList();
        Predicate<Element> isLevel = text -> Screen.level(text, all.get(start));
        List<Element> after = all.stream()
                .skip(start + 3L)
                .limit(1)
                .filter(isText.and(isLevel))
                .toList();
        if (before.stream().anyMatch(isLevel) || after.isEmpty()) {
            // A page's heading may name other counts than this one.
            return before.stream()
                    .filter(text -> text.role() != Role.HEADING || isLevel.test(text) || before.indexOf(text) == 0)
                    .toList();
        }
        return after;
    }

    private static Optional<Element> button(List<Element> parts, String wordClass) {
        return parts.stream()
                .filter(Kind.BUTTON)
                .filter(button -> Stream.of(button.name(), button.description())
                        .map(name -> name.replace('–', '-'))
                        .anyMatch(name -> Lexer.read(name).startsWith(words(wordClass))))
                .findFirst();
    }

    /** Whether a condition asks for this number, and not for a total or a bound. */
    public boolean isCountedBy(Phrase condition) {
        return condition
                .without(FILLER.and(words("copula"))
                        .and(words("relation.shows"))
                        .and(Words.of("it", "reaches", "equals")))
                .label()
                .terms()
                .stream()
                .allMatch(term -> Numbers.isNumber(term) || terms.contains(term));
    }

    public int count() {
        return Numbers.in(number.text()).get(0).intValue();
    }
}
