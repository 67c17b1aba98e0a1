package io.github.jevcua.runtime.internal.read;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Kind;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells whether a table shows only one page of its rows. */
final class Pager {
    /** How many elements before or after a table its pager may stand. */
    private static final int REACH = 40;

    private static final Pattern PAGE_OF = Pattern.compile("(?i)\\bpage \\d+ (?:of|/) (?!1\\b)\\d+");
    private static final Pattern ROWS_OF =
            Pattern.compile("(?i)\\b(\\d[\\d,]{0,8}) ?(?:[-–]|to) ?(\\d[\\d,]{0,8}) of (\\d[\\d,]{0,8})");
    private static final Words TURNS =
            words("pager").and(Words.of("previous page", "go to previous page", "go to the previous page"));

    private Pager() {}

    /** The text or the control that says so. */
    static Optional<Element> beside(Element table, Snapshot screen) {
        List<Element> all = screen.elements();
        int start = all.indexOf(screen.find(table.id()).orElse(table));
        if (start < 0) {
            return Optional.empty();
        }
        int end = start + screen.descendants(table).size();
        List<Element> near = Stream.concat(
                        IntStream.range(end + 1, Math.min(all.size(), end + REACH))
                                .mapToObj(all::get)
                                .takeWhile(Pager::isNoOtherTable),
                        IntStream.rangeClosed(1, Math.min(start, REACH))
                                .mapToObj(back -> all.get(start - back))
                                .takeWhile(element -> element.cell() == null && isNoOtherTable(element)))
                .toList();
        return near.stream()
                .filter(element -> tellsOfMore(element) || isPageNumber(element, near))
                .findFirst();
    }

    private static boolean isNoOtherTable(Element element) {
        return element.role() != Role.TABLE && element.role() != Role.HEADING;
    }

    private static boolean tellsOfMore(Element element) {
        if (Kind.BUTTON.or(Kind.LINK).test(element)) {
            return !element.is(State.DISABLED)
                    && Lexer.read(element.name().replaceAll("[^\\p{L} ]", "")).is(TURNS);
        }
        Matcher rows = ROWS_OF.matcher(Text.cut(element.name(), 100));
        return rows.find()
                ? !rows.group(1).equals("1") || !rows.group(2).equals(rows.group(3))
                : PAGE_OF.matcher(Text.cut(element.name(), 100)).find();
    }

    /** A link to page 2, with a 1 before it. */
    private static boolean isPageNumber(Element element, List<Element> near) {
        int index = near.indexOf(element);
        return Kind.BUTTON.or(Kind.LINK).test(element)
                && element.name().matches("(?i)(?:(?:go to )?page )?2")
                && near.subList(Math.max(0, index - 3), Math.min(near.size(), index + 4)).stream()
                        .anyMatch(other -> other.name().matches("(?i)(?:(?:go to )?page )?1"));
    }
}
