package io.github.jevcua.language.internal.criteria;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.WordList;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What kind of news a message is. */
public enum Tone {
    GOOD,
    BAD,
    /** "Saving...": the news is still to come. */
    WORKING,
    UNKNOWN;

    private static final WordList FOREIGN_BAD = WordList.load(Lexicon.class, "news.txt", "bad");
    private static final WordList FOREIGN_GOOD = WordList.load(Lexicon.class, "news.txt", "good");
    private static final WordList FOREIGN_DENIAL = WordList.load(Lexicon.class, "news.txt", "denial");
    private static final int LONGEST = 500;

    /** By its words, and by its own class and that of its icon. */
    public static Tone of(Element message, Snapshot screen) {
        String text = TableRow.text(message, screen);
        Tone styled = ofStyle(message, screen);
        if (styled == BAD || isAlarming(text)) {
            return BAD;
        }
        return styled == GOOD && !has(text, "setback") ? GOOD : ofWords(text);
    }

    public static Tone ofStyle(Element message, Snapshot screen) {
        String style = Stream.concat(Stream.of(message), screen.children(message).stream())
                .map(part -> part.hints().style() + (part.role() == Role.IMAGE ? " " + part.name() : ""))
                .collect(Collectors.joining(" "))
                .replace('-', ' ');
        return has(style, "style.bad") ? BAD : has(style, "style.good") ? GOOD : UNKNOWN;
    }

    public static Tone ofWords(String text) {
        if (isAlarming(text) || has(text, "failure") || has(text, "setback")) {
            return BAD;
        }
        if (Text.fold(text).endsWith("...")) {
            return WORKING;
        }
        boolean isGood = new Report(text, "").tellsOfSuccess()
                || (FOREIGN_GOOD.occursIn(text) && !FOREIGN_DENIAL.occursIn(text));
        return isGood && !text.endsWith("?") ? GOOD : UNKNOWN;
    }

    /** Whether it reports a failure so plainly that it need be in no alert. */
    public static boolean isAlarming(String text) {
        Phrase plain = plain(text.matches("[^:.]*: 0 ?%?") ? "" : text);
        // "No errors", "0 failed" and "Failed jobs: 0" are no alarm.
        return plain.cuts(words("alarm").and(words("refused"))).stream()
                        .anyMatch(cut -> !cut.before().endsWith(Words.of("no", "0", "without")))
                || FOREIGN_BAD.occursIn(Text.cut(text, LONGEST));
    }

    /** Whether the text has a wording of that class of the lexicon. */
    public static boolean has(String text, String wordClass) {
        return plain(text).has(words(wordClass));
    }

    private static Phrase plain(String text) {
        return Lexer.read(Text.cut(text, LONGEST).replaceAll("[\"()\\[\\]]", " "));
    }
}
