package io.github.jevcua.runtime;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.WordList;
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
    private static final WordList OUTCOME = WordList.load(Criterion.class, "criteria.txt", "outcome");
    private static final WordList ABSENCE = WordList.load(Criterion.class, "criteria.txt", "absence");
    private static final WordList GOING = WordList.load(Criterion.class, "criteria.txt", "going");
    private static final WordList VERB = WordList.load(Criterion.class, "criteria.txt", "verb");
    private static final WordList ON = WordList.load(Criterion.class, "criteria.txt", "on");
    private static final WordList OFF = WordList.load(Criterion.class, "criteria.txt", "off");
    private static final Pattern QUOTED =
            Pattern.compile("\"([^\"]+)\"|“([^”]+)”|`([^`]+)`|(?<![\\p{L}\\p{N}])['‘](.+?)['’](?![\\p{L}\\p{N}])");
    private static final Pattern STATED_NUMBER = Pattern.compile(
            "(?:\\b(?:shows?|showing|displays?|reads?|is|equals?|contains?|holds?|be|set to|value|result)\\b:?|=) ?(?:exactly |now |the number )?[\"“'‘`]?([-−]?\\d[\\d,]*(?:\\.\\d+)?)[\"”'’`]? ?%?\\.?$");
    private static final Pattern PLAIN_NUMBER = Pattern.compile("[-−]?(?:0|[1-9]\\d*(?:,\\d{3})*)(?:\\.\\d+)?");
    private static final Pattern JOINT = Pattern.compile(",? (?:and|but|while|so) |[,;.] ");
    private static final Pattern NEGATION =
            Pattern.compile("\\b(?:not|no|never|without|instead of|rather than)\\b|n['’]t\\b");
    private static final Pattern NOT_THERE = Pattern.compile(
            "\\b(?:not|no longer) (?:be )?(?:shown|visible|open|present|displayed|listed|appears?|exists?|there|in|on the)\\b|\\b(?:is|are) (?:gone|absent)\\b");

    private static final Pattern NO_LONGER_HAS =
            Pattern.compile("\\b(?:no longer|does not|doesn['’]t) (?:contain|show|list|include|ha[sv])");

    private record Literal(String text, int at) {}

    /** One statement of a criterion, as written and with its literals blanked. */
    record Clause(String text, String prose) {
        boolean names(Element element) {
            return Phrases.indexOf(Text.bareName(element.name()), text) >= 0;
        }

        boolean isNegated() {
            return NEGATION.matcher(prose).find();
        }

        /** Whether it says that its subject has closed or gone. */
        boolean saysGone() {
            return NOT_THERE.matcher(prose).find() || (GOING.occursIn(prose) && !isNegated());
        }

        /** Whether it wants this control on or off; empty if it does not say, or speaks of both. */
        Optional<Boolean> wantsOn(Element control) {
            String words = without(control, prose);
            boolean off = OFF.occursIn(words);
            boolean on = ON.occursIn(OFF.removeFrom(words));
            return on == off
                    ? Optional.empty()
                    : Optional.of(on != NEGATION.matcher(words).find());
        }
    }

    private final String text;
    /** The criterion with its literals blanked, so that their words are not taken for its own. */
    private final String prose;

    private final List<String> wanted = new ArrayList<>();
    private final List<String> unwanted = new ArrayList<>();
    private final List<String> saidToBeGone = new ArrayList<>();
    private final List<Clause> clauses = new ArrayList<>();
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
        String stated = null;
        int start = 0;
        for (int end : clauseEnds()) {
            String clause = prose.substring(start, end);
            Matcher negation = NEGATION.matcher(clause);
            boolean notThere = NOT_THERE.matcher(clause).find();
            int negatedFrom = start + (notThere ? 0 : negation.find() ? negation.start() : clause.length());
            for (Literal literal : literals) {
                if (literal.at >= start && literal.at < end) {
                    (literal.at < negatedFrom ? wanted : unwanted).add(literal.text);
                    if (notThere
                            || GOING.occursIn(prose.substring(literal.at, end))
                            || NO_LONGER_HAS
                                    .matcher(prose.substring(start, literal.at))
                                    .find()) {
                        saidToBeGone.add(literal.text);
                    }
                }
            }
            Matcher figure = STATED_NUMBER.matcher(withNumbers(start, end, literals));
            if (figure.find() && start + figure.start() < negatedFrom) {
                stated = figure.group(1);
            }
            clauses.add(new Clause(text.substring(start, end), clause));
            start = end;
        }
        number = stated;
    }

    /** A "not" reaches to the end of its clause. The commas and "and" of a list of literals end none. */
    private List<Integer> clauseEnds() {
        List<Integer> ends = new ArrayList<>();
        int start = 0;
        for (Matcher joint = JOINT.matcher(prose); joint.find(); ) {
            String next = JOINT.split(prose.substring(joint.end()), 2)[0];
            if (VERB.occursIn(prose.substring(start, joint.start())) && VERB.occursIn(next)) {
                start = joint.start();
                ends.add(start);
            }
        }
        ends.add(prose.length());
        return ends;
    }

    /** That stretch of the prose, with the numbers that were quoted or given as inputs put back. */
    private String withNumbers(int start, int end, List<Literal> literals) {
        StringBuilder words = new StringBuilder(prose);
        literals.stream()
                .filter(literal -> PLAIN_NUMBER.matcher(literal.text).matches())
                .forEach(literal -> words.replace(literal.at, literal.at + literal.text.length(), literal.text));
        return words.substring(start, end);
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

    /** The literals of the clauses that say something has gone. */
    List<String> saidToBeGone() {
        return saidToBeGone;
    }

    List<Clause> clauses() {
        return clauses;
    }

    /** The number in "the display shows 13". */
    Optional<String> number() {
        return Optional.ofNullable(number);
    }

    /** Whether it says that the app has done something: saved, sent, found. */
    boolean claimsOutcome(Element about) {
        return OUTCOME.occursIn(
                about.can(Operation.TYPE_TEXT) || about.is(State.CHECKABLE) ? without(about, prose) : prose);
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

    /** Whether it has one of the words outside the element's own name. */
    boolean mentionsBeside(Element element, WordList words) {
        return words.occursIn(without(element, prose));
    }

    private static String without(Element element, String prose) {
        String name = Text.bareName(element.name());
        int at = name.isEmpty() ? -1 : Phrases.indexOf(name, prose);
        return at < 0 ? prose : prose.substring(0, at) + prose.substring(at + name.length());
    }
}
