package io.github.jevcua.runtime;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What code can tell from a criterion's English: the exact texts that it asks for, and what kind of thing it claims. */
final class Criterion {
    private static final WordList OUTCOME = WordList.load("criteria.txt", "outcome");
    private static final WordList ABSENCE = WordList.load("criteria.txt", "absence");
    private static final WordList ON = WordList.load("criteria.txt", "on");
    private static final WordList OFF = WordList.load("criteria.txt", "off");
    private static final Pattern QUOTED =
            Pattern.compile("\"([^\"]+)\"|“([^”]+)”|`([^`]+)`|(?<![\\p{L}\\p{N}])['‘](.+?)['’](?![\\p{L}\\p{N}])");
    private static final Pattern STATED_NUMBER = Pattern.compile(
            "(?:\\b(?:shows?|showing|displays?|reads?|is|equals?|contains?|holds?|be|set to|value|result)\\b:?|=) ?(?:exactly |now |the number )?([-−]?\\d[\\d,]*(?:\\.\\d+)?) ?%?\\.?$");
    private static final Pattern NEGATION =
            Pattern.compile("\\b(?:not|no|never|without|instead of|rather than)\\b|n['’]t\\b");
    private static final Pattern NOT_THERE = Pattern.compile(
            "\\b(?:not|no longer) (?:be )?(?:shown|visible|present|displayed|listed|appears?|exists?|there|in|on the)\\b|\\b(?:is|are) (?:gone|absent)\\b");

    private record Literal(String text, int at) {}

    private final String text;
    /** The criterion with its literals blanked, so that their words are not taken for its own. */
    private final String prose;

    private final List<String> wanted = new ArrayList<>();
    private final List<String> unwanted = new ArrayList<>();
    private final @Nullable String number;

    Criterion(String criterion, Collection<String> inputs) {
        text = Text.fold(criterion);
        StringBuilder rest = new StringBuilder(text);
        List<Literal> literals = new ArrayList<>();
        QUOTED.matcher(text)
                .results()
                .forEach(quoted -> literals.add(take(rest, quoted.start() + 1, quoted.end() - 1)));
        for (String input : inputs.stream()
                .map(Text::fold)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList()) {
            // A short input such as "on" or "a" is as likely the criterion's own word.
            int at = input.length() > 2 ? Phrases.indexOf(input, rest.toString()) : -1;
            if (at >= 0) {
                literals.add(take(rest, at, at + input.length()));
            }
        }
        prose = rest.toString();
        Matcher negation = NEGATION.matcher(prose);
        int negatedFrom = NOT_THERE.matcher(prose).find() ? 0 : negation.find() ? negation.start() : Integer.MAX_VALUE;
        literals.forEach(literal -> (literal.at < negatedFrom ? wanted : unwanted).add(literal.text));
        Matcher stated = STATED_NUMBER.matcher(prose);
        number = stated.find() && stated.start() < negatedFrom ? stated.group(1) : null;
    }

    private Literal take(StringBuilder rest, int start, int end) {
        rest.replace(start, end, "\0".repeat(end - start));
        return new Literal(text.substring(start, end), start);
    }

    String text() {
        return text;
    }

    List<String> wanted() {
        return wanted;
    }

    List<String> unwanted() {
        return unwanted;
    }

    /** The number in "the display shows 13". */
    Optional<String> number() {
        return Optional.ofNullable(number);
    }

    /** Whether it says that the app has done something: saved, sent, found. */
    boolean claimsOutcome(Element about) {
        return OUTCOME.occursIn(
                about.can(Operation.TYPE_TEXT) || about.is(State.CHECKABLE) ? proseWithout(about) : prose);
    }

    boolean claimsAbsence() {
        return ABSENCE.occursIn(prose);
    }

    boolean isNegated() {
        return NEGATION.matcher(prose).find();
    }

    boolean mentions(WordList words) {
        return words.occursIn(prose);
    }

    /** Whether it wants this control on or off; empty if it does not say, or speaks of both. */
    Optional<Boolean> wantsOn(Element control) {
        String words = proseWithout(control);
        boolean off = OFF.occursIn(words);
        boolean on = ON.occursIn(OFF.removeFrom(words));
        return on == off
                ? Optional.empty()
                : Optional.of(on != NEGATION.matcher(words).find());
    }

    private String proseWithout(Element element) {
        String name = Text.bareName(element.name());
        int at = name.isEmpty() ? -1 : Phrases.indexOf(name, prose);
        return at < 0 ? prose : prose.substring(0, at) + prose.substring(at + name.length());
    }
}
