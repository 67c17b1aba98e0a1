package io.github.jevcua.language.internal.criteria;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.values.AmbiguousValueException;
import io.github.jevcua.language.internal.values.Dates;
import io.github.jevcua.language.internal.values.Notation;
import io.github.jevcua.language.internal.values.Numbers;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A text or number that a criterion expects.
 *
 * @param exact whether it was quoted, is an input or is a number, so that its absence means something
 */
public record Expected(String text, boolean exact) {
    public enum Relation {
        EQUALS,
        /** All of a one-line field's value; else a whole-word part of the text. */
        SHOWS,
        CONTAINS,
        STARTS,
        ENDS;

        Words wordings() {
            return words("relation." + name().toLowerCase(Locale.ROOT));
        }
    }

    /** As a page gives a price that is struck out. */
    private static final Pattern STRUCK_OUT =
            Pattern.compile("(?:^|(?<=: ))was (?:\\p{Sc} ?[\\d.,]+|[\\d.,]+ ?\\p{Sc}) ?");

    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");
    private static final Words DESCRIBES = words("article")
            .and(words("input.filler"))
            .and(words("input.generic"))
            .and(words("input.path"))
            .and(words("value.any"))
            .and(words("value.message"))
            .and(words("naming"))
            .and(Words.of(
                    "exactly",
                    "only",
                    "just",
                    "like",
                    "such as",
                    "row for",
                    "entry for",
                    "item",
                    "chip",
                    "tag",
                    "badge",
                    "pill"));

    public static Optional<Expected> of(Phrase words, Inputs inputs) {
        Phrase value = words.cut(Words.of("as the", "as its", "as a"))
                .map(Phrase.Cut::before)
                .orElse(words);
        Phrase bare = value.withoutLeading(DESCRIBES);
        List<Token> literals = value.tokens().stream().filter(Token::isLiteral).toList();
        Optional<String> input = inputs.named(value);
        if (literals.size() == 1
                && (bare.without(DESCRIBES).size() == 1
                        || (input.isPresent()
                                && bare.without(DESCRIBES).size() <= 3
                                && inputs.mention(bare.withoutLiterals(), input.get())))) {
            String text = literals.get(0).text();
            boolean isName = input.isPresent()
                    && inputs.withValue(text, value).isEmpty()
                    && (value.has(Words.of("input")) || (inputs.standsForValue(text) && text.equals(input.get())));
            return Optional.of(new Expected(isName ? inputs.value(input.get()) : text, true));
        }
        String unitless = bare.withoutEnding(Words.of("%", "percent")).text().replaceFirst("%$", "");
        if (Numbers.isNumber(unitless)) {
            return Optional.of(new Expected(unitless, true));
        }
        if (!value.gloss().isEmpty() && (bare.isEmpty() || input.isPresent() || value.startsWith(words("article")))) {
            return of(Lexer.read(value.gloss()), inputs);
        }
        boolean refers = literals.isEmpty()
                && (value.startsWith(words("article"))
                        || value.has(Words.of("input"))
                        || value.text().contains("_"));
        return (refers
                        ? inputs.meant(value)
                                .filter(name -> input.isPresent()
                                        || !value.has(words("value.any").and(words("value.message")))
                                        || value.has(Words.of("text")))
                        : inputs.withValue(value.text(), value))
                .map(name -> new Expected(inputs.value(name), true))
                .or(() -> Optional.of(value.withoutLeading(Words.of(
                                "exactly",
                                "a row for",
                                "an entry for",
                                "the item",
                                "the text",
                                "the message",
                                "the word",
                                "the words",
                                "the file name",
                                "the filename")))
                        .filter(rest -> !rest.isEmpty() && literals.isEmpty())
                        .map(rest ->
                                new Expected(rest.text(), rest.text().matches(".*[\\d./@].*") && rest.size() == 1)));
    }

    /** Whether it is some thing's own name, and no description. */
    public boolean isName() {
        return exact || (!text.isEmpty() && Character.isUpperCase(text.charAt(0)));
    }

    public boolean isNumber() {
        return Numbers.isNumber(text);
    }

    /** @throws AmbiguousValueException if that depends on how a date or a number is read */
    public boolean isIn(Element element, Relation relation, Notation notation) {
        boolean isValue = element.value() != null && !element.is(State.MULTILINE);
        // What a field holds is data, where case matters. A label's case is only style.
        boolean keepsCase = Kind.FIELD.or(Kind.CELL).test(element) && exact;
        return isIn(
                element.text(),
                relation == Relation.SHOWS && isValue ? Relation.EQUALS : relation,
                keepsCase,
                notation.in(element));
    }

    /** A title shows a path's file name, often without its folder. */
    public boolean isInTitle(String title, Relation relation) {
        String file = text.replaceFirst("^(?:[/~]|\\w:\\\\).*[/\\\\](?=.)", "");
        Relation loose = relation == Relation.SHOWS ? Relation.CONTAINS : relation;
        boolean hasOtherFolder =
                !file.equals(text) && title.matches(".*(?:^|\\s|\\*)/\\S*/" + Pattern.quote(file) + ".*");
        return isIn(title, loose, false, Notation.ENGLISH)
                || (!hasOtherFolder && new Expected(file, exact).isIn(title, loose, false, Notation.ENGLISH));
    }

    /** Whether the text has it in any way, as evidence or not. */
    public boolean occursIn(String shown) {
        try {
            return isIn(shown, Relation.CONTAINS, false, Notation.ENGLISH);
        } catch (AmbiguousValueException mayBeIt) {
            return true;
        }
    }

    public boolean isIn(String all, Relation relation, boolean keepsCase, Notation notation) {
        String shown = text.contains("was ") ? all : STRUCK_OUT.matcher(all).replaceAll("");
        // 00742 is a code, and no other way to write 742.
        if (isNumber() && !text.matches("0\\d+") && relation != Relation.STARTS && relation != Relation.ENDS) {
            return isNumberIn(shown, relation, notation);
        }
        return isTextIn(shown, relation, keepsCase)
                || Dates.parse(text)
                        .filter(date -> Dates.shows(shown, date, notation))
                        .isPresent();
    }

    private boolean isNumberIn(String shown, Relation relation, Notation notation) {
        // As written, it is the same number whichever way both are read.
        boolean isAsWritten = text.matches(".*[.,].*") && isTextIn(shown, Relation.CONTAINS, false);
        String digits = text.replaceAll("\\D", "").replaceAll("^0+|0+$", "");
        if (!shown.replaceAll("\\D", "").contains(digits)) {
            return false;
        }
        List<BigDecimal> numbers = Numbers.in(shown, isAsWritten ? Notation.ENGLISH : notation);
        boolean isAlone = numbers.size() == 1 && !shown.matches("(?s).*\\d\\s*[-+*/×÷]\\s*");
        return numbers.contains(Numbers.in(text).get(0)) && (relation == Relation.CONTAINS || isAlone);
    }

    private boolean isTextIn(String shown, Relation relation, boolean keepsCase) {
        // A sentence's full stop or comma often slips inside its last quotation.
        String wanted = plain(keepsCase ? text : text.replaceFirst("(?<=\\p{L})[.,]$", ""), keepsCase);
        String all = plain(shown, keepsCase);
        if (wanted.isEmpty()) {
            return all.isEmpty();
        }
        String start = isWordPart(wanted.charAt(0))
                ? "(?<![\\p{L}\\d_]|[\\p{L}\\d][-.])"
                : wanted.matches("\\p{Sc}.*") ? "(?<![-−–(])" : "";
        String end =
                isWordPart(wanted.charAt(wanted.length() - 1)) ? "(?![\\p{L}\\d_]|[-.@][\\p{L}\\d]|(?<=\\d),\\d)" : "";
        String part = start + Pattern.quote(wanted) + end;
        return switch (relation) {
            case EQUALS ->
                all.equals(wanted)
                        || (!keepsCase && all.replaceFirst("[.!]$", "").equals(wanted));
            case SHOWS, CONTAINS ->
                all.contains(wanted) && Pattern.compile(part).matcher(all).find();
            case STARTS -> Pattern.compile(part).matcher(all).lookingAt();
            // Appended text follows the old text directly.
            case ENDS ->
                all.endsWith(wanted)
                        && (!Character.isDigit(wanted.charAt(0))
                                || Pattern.compile(part + "$").matcher(all).find());
        };
    }

    /** Chinese and Japanese put no space between words. */
    private static boolean isWordPart(char character) {
        return Character.isLetterOrDigit(character) && (character < '\u3000' || character > '\u9fff');
    }

    private static String plain(String text, boolean keepsCase) {
        String plain = SPACES.matcher(text)
                .replaceAll(" ")
                .replace('’', '\'')
                .replace(" ,", ",")
                .replace(" :", ":")
                .strip();
        return keepsCase ? plain : Text.fold(plain);
    }
}
