package io.github.jevcua.local.internal.parse;

import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One thing that a goal or a constraint rules out.
 *
 * @param keeps whether the words name something to leave as it is, and not something to do
 */
public record Restriction(boolean keeps, Phrase words) {
    private static final Words OTHERS = Words.of("other", "else", "another", "anything", "any");
    private static final Words AS_IT_IS = Lexicon.words("state.on")
            .and(Lexicon.words("state.off"))
            .and(Lexicon.words("state.empty"))
            .and(Lexicon.words("state.unchanged"))
            .and(Words.of("alone", "as is", "as it is", "as they are", "intact", "yet", "open", "selected"));
    private static final Words OPENERS = Verb.FORBID.wordings().and(Verb.KEEP.wordings());
    private static final Words AUXILIARIES = Lexicon.words("restriction.auxiliary");
    private static final Words PASSIVE = Words.of("be", "to be", "change");

    public static List<Restriction> of(boolean keeps, Phrase object) {
        return object.split(Words.of("or", "nor", ",", "and")).stream()
                .filter(part -> (!part.has(OTHERS)
                                || part.withoutLeading(Verb.COMMAND.wordings()).is(OTHERS))
                        && !part.is(AS_IT_IS.and(OTHERS)))
                .map(part -> new Restriction(
                        keeps, Verb.withPlainVerb(part).withoutEnding(AS_IT_IS).without(OTHERS)))
                .toList();
    }

    /** A constraint's steps are never carried out: only what it forbids by name counts. */
    public static List<Restriction> in(String constraint) {
        return openings(constraint)
                .flatMap(Optional::stream)
                .flatMap(cut -> (isPassive(cut)
                                ? of(true, subject(cut))
                                : of(cut.at().is(Verb.KEEP.wordings()), cut.after()))
                        .stream())
                .toList();
    }

    /** Whether each of its sentences names what to leave alone, with no condition or amount to weigh. */
    public static boolean isUnderstood(String constraint) {
        return openings(constraint)
                .allMatch(opening -> opening.filter(Restriction::isPlain).isPresent());
    }

    private static Stream<Optional<Phrase.Cut>> openings(String constraint) {
        return Lexer.read(constraint).split(Token.Kind.FULL_STOP).stream().map(sentence -> sentence.cut(OPENERS));
    }

    private static boolean isPassive(Phrase.Cut cut) {
        return cut.after().startsWith(PASSIVE) && !subject(cut).isEmpty();
    }

    private static Phrase subject(Phrase.Cut cut) {
        return cut.before().without(AUXILIARIES);
    }

    private static boolean isPlain(Phrase.Cut cut) {
        Phrase rest = cut.after();
        if (cut.before().plus(rest).has(Lexicon.words("restriction.weighed"))) {
            return false;
        }
        if (isPassive(cut)) {
            return rest.withoutLeading(PASSIVE)
                    .without(Lexicon.words("restriction.done"))
                    .isEmpty();
        }
        if (!subject(cut).isEmpty() || rest.isEmpty()) {
            return false;
        }
        return cut.at().is(Verb.KEEP.wordings())
                ? rest.endsWith(AS_IT_IS) || rest.has(Lexicon.words("existing"))
                : Verb.withPlainVerb(rest).startsWith(Verb.ALL.and(Lexicon.words("touch")))
                        || PlainDescriptions.isName(rest.get(0));
    }
}
