package io.github.jevcua.local.internal.parse;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways in which a goal frames its steps, and how to get from each to the plain step. */
final class Framing {
    static final Words TO = Words.of("to");
    static final Words OPENERS = words("opener");
    static final Words SCOPE_STARTS = Words.of("in", "on", "under", "within", "inside", "from", "for", "using");
    static final Words CONDITIONS = words("condition");
    private static final Words CLAUSE_STARTS = Verb.ALL
            .and(SCOPE_STARTS)
            .and(CONDITIONS)
            .and(words("condition.timing"))
            .and(TO);

    private Framing() {}

    /** "By clicking the on-screen buttons". */
    static boolean isVagueMeans(Phrase means) {
        Phrase words = means.without(words("aside"));
        boolean pointsBack =
                words.has(Words.of("corresponding", "appropriate", "relevant", "respective", "matching", "its"))
                        && words.from(1)
                                .without(words("position").and(words("article")).and(Words.of("on")))
                                .is(Kind.NOUNS);
        if (pointsBack && words.word(0).endsWith("ing")) {
            return true;
        }
        return words.word(0).endsWith("ing")
                && words.has(Words.of("buttons", "keys", "keypad"))
                && words.from(1)
                        .without(words("sum.filler")
                                .and(words("place"))
                                .and(words("position"))
                                .and(words("article"))
                                .and(Words.of("on", "of", "with", "mouse")))
                        .isEmpty();
    }

    /** "A dialog appears" and "the editor is already open" set the scene, and ask for nothing. */
    static boolean setsTheScene(Phrase words) {
        return !words.has(words("obligation"))
                && words.cut(words("scene"))
                        .filter(cut -> !cut.before().isEmpty() && cut.before().size() <= 5)
                        .filter(cut -> cut.after().isEmpty()
                                || (cut.before().endsWith(words("surface"))
                                        && cut.after().plus(cut.at()).has(Words.of("asks", "asking"))))
                        .isPresent();
    }

    /** "It opens in a new tab" and "the results load below" ask for nothing. "It is in Bob's row" would matter. */
    static boolean tellsAnEffect(Phrase words) {
        return words.cut(words("effect"))
                .filter(cut -> cut.before().is(Words.of("it", "this", "that", "which", "doing so"))
                        || (cut.before().startsWith(Words.of("the", "a", "an"))
                                && cut.before().size() <= 4
                                && cut.after()
                                        .endsWith(Words.of(
                                                "new tab", "new window", "moment", "seconds", "while", "below"))))
                .filter(cut -> !cut.after()
                        .has(CONDITIONS.and(words("condition.timing")).and(words("negation"))))
                .isPresent();
    }

    /** "The form has two steps". A sentence with a name, a denial or a duty in it may be meant as an instruction. */
    static boolean describesTheApp(Phrase words) {
        boolean mayInstruct = words.tokens().stream().skip(1).anyMatch(PlainDescriptions::isName)
                || words.has(words("negation").and(words("hedge.future")).and(words("hedge.condition")));
        return !mayInstruct
                && words.cuts(words("describes").and(words("effect"))).stream()
                        .map(Phrase.Cut::before)
                        .anyMatch(subject -> subject.is(Words.of("there"))
                                || (subject.startsWith(words("article"))
                                        && subject.size() <= 4
                                        && subject.endsWith(words("surface").and(words("subject.rows")))));
    }

    /** In "the boxes in the rows of Ann and Bob", Bob stands where Ann did. */
    static Phrase withSharedHead(Phrase earlier, Phrase name) {
        boolean isOnlyAName = name.tokens().stream().allMatch(PlainDescriptions::isName);
        return earlier.cuts(Words.of("of", "for", "next to", "beside")).stream()
                .reduce((first, last) -> last)
                .filter(cut -> isOnlyAName && cut.before().has(words("plural")))
                .filter(cut -> cut.after().tokens().stream().allMatch(PlainDescriptions::isName))
                .map(cut -> cut.before().plus(cut.at()).plus(name))
                .orElse(name);
    }

    /** "Using the inputs provided". */
    static boolean onlyCitesInputs(Phrase words) {
        return words.startsWith(Words.of("using"))
                && words.has(words("input.given").and(Words.of("inputs")))
                && words.from(1)
                        .without(words("article").and(words("input.filler")).and(words("input.all")))
                        .isEmpty();
    }

    /** "Check the result" and "confirm it is on" tick and confirm nothing. */
    static boolean isOnlyLooking(Phrase words) {
        Phrase object = words.from(1);
        return words.startsWith(Words.of("check", "confirm"))
                && object.startsWith(words("article").and(words("pronoun")))
                && !object.has(Words.of("that is", "which is", "that reads", "that shows"))
                && (object.has(Words.of("is", "are", "was", "shows", "appears", "reads", "contains", "displays"))
                        || (words.word(0).equals("check")
                                && object.from(1).is(words("subject.output").and(words("subject.title")))));
    }

    /** In "Add a contact: enter the name, press Save", the steps do what the heading sums up. */
    static boolean isHeading(Phrase words, @Nullable Fragment next) {
        if (words.startsWith(SCOPE_STARTS) || words.startsWith(CONDITIONS)) {
            return false;
        }
        Verb verb = Verb.starting(words).orElse(Verb.COMMAND);
        if (next == null) {
            return !List.of(Verb.PRESS, Verb.OPEN, Verb.FILL).contains(verb) || words.has(words("aside"));
        }
        Phrase steps = next.words();
        boolean isMeans =
                steps.word(0).endsWith("ing") && Verb.withPlainVerb(steps).startsWith(Verb.ALL);
        boolean areSteps = withoutOpeners(steps).startsWith(CLAUSE_STARTS) && steps.size() > 1;
        return isMeans
                || (areSteps
                        && (List.of(Verb.COMMAND, Verb.COMPUTE, Verb.ADD).contains(verb)
                                || (List.of(Verb.FILL, Verb.SET).contains(verb)
                                        && !words.has(Words.of("to", "with", "=")))));
    }

    /** "The first and last name". */
    static Phrase withSharedNoun(Phrase words, Phrase next) {
        boolean shares = next.size() == 2
                && next.startsWith(words("contrast"))
                && !words.last().isCapitalised();
        return shares
                ? words.plus(
                        new Phrase(List.of(words.last().reworded(next.last().text()))))
                : words;
    }

    /** "Use the File menu to save" as "save using the File menu". */
    static Phrase meansLast(Phrase words) {
        return words.cuts(TO).stream()
                .filter(cut -> cut.after().startsWith(Verb.ALL))
                .findFirst()
                .map(cut -> cut.after()
                        .plus(new Phrase(List.of(words.get(0).reworded("using"))))
                        .plus(cut.before().from(1)))
                .orElse(words);
    }

    /** "Next" and "first" open a clause only if one follows: else they are labels. */
    static Phrase withoutOpeners(Phrase words) {
        Phrase rest = words.withoutLeading(OPENERS);
        boolean isLabel =
                rest.size() == 1 && rest.startsWith(words("kind.field").and(words("kind.menu")));
        return rest.startsWith(CLAUSE_STARTS) && !isLabel ? rest : words;
    }
}
