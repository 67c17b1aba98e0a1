package io.github.jevcua.language.internal.match;

import io.github.jevcua.core.Element;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The names of several words in a description, which tell one row from that of a namesake. */
public final class FullNames {
    private static final Pattern NAME = Pattern.compile("\\p{Lu}\\p{Ll}+(?:[ -]\\p{Lu}\\p{Ll}+)+");

    private static final Words PAGERS = Lexicon.words("pager").and(Words.of("next", "previous", "prev"));

    private final Screen screen;
    private final List<String> said;
    private final List<Label> capitalised;

    public FullNames(Phrase description, Screen screen) {
        this.screen = screen;
        String text = description.text().replace("'s", "");
        said = split(text.toLowerCase(Locale.ROOT));
        capitalised = pairs(split(text))
                .filter(NAME.asMatchPredicate())
                .map(screen::label)
                .toList();
    }

    /** Whether the element stands in the row of someone whose name is only like the one said. */
    public boolean belongsToANamesake(Element element) {
        boolean inRow = screen.row(element).isPresent() || element.cell() != null;
        List<String> texts = Stream.concat(Stream.of(element).filter(own -> inRow), screen.rowMates(element).stream())
                .map(Element::text)
                .toList();
        return (inRow && texts.stream().anyMatch(this::isInflected))
                || pairs(said).anyMatch(pair -> isOnlyPart(pair, texts));
    }

    /** Names have no inflections: Ann Adam is not Ann Adams. */
    private boolean isInflected(String text) {
        Label shown = screen.label(text);
        return capitalised.stream()
                .anyMatch(name ->
                        name.stems().equals(shown.stems()) && !name.spelling().equals(shown.spelling()));
    }

    /**
     * Ann Lee is not Mary Ann Lee, nor Ann Lee-Smith. A word after a space may be the row's next text, so "Ann Lee Sales"
     * is passed over only where another page may hold plain Ann Lee.
     */
    private boolean isOnlyPart(String pair, List<String> texts) {
        List<String> having = texts.stream()
                .flatMap(text -> NAME.matcher(text).results())
                .map(name -> name.group().toLowerCase(Locale.ROOT))
                .filter(name -> pairs(split(name)).anyMatch(pair::equals))
                .toList();
        return !having.isEmpty()
                && having.stream()
                        .noneMatch(
                                name -> said.containsAll(split(name)) || (name.startsWith(pair + " ") && !hasPages()));
    }

    private boolean hasPages() {
        return !screen.all(Kind.BUTTON
                        .or(Kind.LINK)
                        .and(control -> Lexer.read(control.name().replaceAll("[^\\p{L} ]", ""))
                                .startsWith(PAGERS)))
                .isEmpty();
    }

    private static List<String> split(String text) {
        return List.of(text.split("[ -]", -1));
    }

    private static Stream<String> pairs(List<String> words) {
        return IntStream.range(1, words.size()).mapToObj(index -> words.get(index - 1) + " " + words.get(index));
    }
}
