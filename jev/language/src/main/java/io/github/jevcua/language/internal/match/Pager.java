package io.github.jevcua.language.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells whether a table or list shows only one page of its rows. */
public final class Pager {
    /** How many elements before or after a table its pager may stand. */
    private static final int REACH = 40;

    private static final String OF = " (?:of|/|von|de|di|sur|van|av|af|z|из) ";
    private static final String COUNT = "(\\d[\\d,.]{0,8})";
    private static final Pattern PAGE_OF = Pattern.compile(
            "(?iu)(?<!\\p{L})(?:" + String.join("|", words("page.noun").wordings()) + ") " + COUNT + OF + COUNT);
    private static final Pattern ROWS_OF =
            Pattern.compile("(?iu)\\b" + COUNT + " ?(?:[-–]|to|bis|à|a) ?" + COUNT + OF + COUNT);
    private static final Pattern SOME_OF =
            Pattern.compile("(?i)\\b(?:showing|displaying) " + COUNT + " (?:out )?of " + COUNT + "|\\b" + COUNT
                    + " (?:out )?of " + COUNT + " (?:results|rows|items|entries|records)\\b(?! selected)");
    private static final Words TURNS =
            words("pager").and(Words.of("previous page", "go to previous page", "go to the previous page"));
    private static final Words STEPS = Words.of("next", "previous", "prev");
    private static final Pattern PAGER = Pattern.compile("(?i)\\b(?:paginat|pager|paging)");
    private static final int LONGEST = 100;

    private Pager() {}

    /** The text or the control that says so: beside the table, or in its footer. */
    public static Optional<Element> beside(Element table, Snapshot screen) {
        List<Element> all = screen.elements();
        int start = screen.find(table.id()).map(all::indexOf).orElse(-1);
        if (start < 0) {
            return Optional.empty();
        }
        int end = start + screen.descendants(table).size();
        List<Element> near = Stream.of(
                        all.subList(Math.max(start + 1, end - REACH), end + 1).stream()
                                .filter(part -> isInFooter(part, screen)),
                        all.subList(end + 1, Math.min(all.size(), end + 1 + REACH)).stream()
                                .takeWhile(Pager::isNoOtherTable),
                        IntStream.rangeClosed(1, Math.min(start, REACH))
                                .mapToObj(back -> all.get(start - back))
                                .takeWhile(element -> element.cell() == null && isNoOtherTable(element)))
                .flatMap(Function.identity())
                .toList();
        return near.stream()
                .filter(element -> tellsOfMore(element) || turnsPage(element, screen) || isPageNumber(element, near))
                .findFirst();
    }

    /** Whether the rows in view are known to be the first. */
    public static boolean isOnFirstPage(Element sign) {
        return Stream.of(PAGE_OF, ROWS_OF)
                .map(form -> form.matcher(sign.name()))
                .anyMatch(found -> found.find() && found.group(1).equals("1"));
    }

    /** A row that holds only a pager is no record. */
    public static boolean isFooter(TableRow row, Snapshot screen) {
        return row.parts().size() == 1
                && isInFooter(row.parts().get(0), screen)
                && Stream.concat(
                                row.parts().stream(),
                                screen.descendants(row.parts().get(0)).stream())
                        .anyMatch(part ->
                                ROWS_OF.matcher(Text.cut(part.name(), LONGEST)).find() || tellsOfMore(part));
    }

    private static boolean isInFooter(Element part, Snapshot screen) {
        return Stream.concat(Stream.of(part), screen.ancestors(part).stream())
                .map(Element::cell)
                .anyMatch(cell -> cell != null && cell.row() >= 0 && (cell.columnSpan() > 1 || cell.column() == 0));
    }

    private static boolean isNoOtherTable(Element element) {
        return element.role() != Role.TABLE && element.role() != Role.HEADING;
    }

    /** A control that goes to another page of rows. A bare Next does so only inside a pager, as a wizard has one too. */
    public static boolean turnsPage(Element control, Snapshot screen) {
        if (!isControl(control)
                || control.is(State.DISABLED)
                || control.hints().style().contains("disabled")) {
            return false;
        }
        Phrase label = Lexer.read(Text.cut(control.name(), LONGEST).replaceAll("[^\\p{L} ]", ""));
        return label.is(TURNS)
                || (label.is(STEPS)
                        && Stream.concat(Stream.of(control), screen.ancestors(control).stream())
                                .anyMatch(up -> PAGER.matcher(
                                                up.name() + " " + up.hints().style())
                                        .find()));
    }

    /** A pager's items may have no role, and then their class says what they are. */
    private static boolean isControl(Element element) {
        return Kind.BUTTON.or(Kind.LINK).test(element)
                || PAGER.matcher(element.hints().style()).find();
    }

    private static boolean tellsOfMore(Element element) {
        String text = Text.cut(element.name(), LONGEST);
        Matcher found = ROWS_OF.matcher(text);
        if (found.find()) {
            return !found.group(1).equals("1") || !found.group(2).equals(found.group(3));
        }
        if (found.usePattern(SOME_OF).find(0)) {
            int first = found.group(1) != null ? 1 : 3;
            return !found.group(first).equals(found.group(first + 1));
        }
        return found.usePattern(PAGE_OF).find(0) && !found.group(2).matches("1\\.?");
    }

    /** A link to page 2, with a 1 near it. */
    private static boolean isPageNumber(Element element, List<Element> near) {
        int index = near.indexOf(element);
        return isControl(element)
                && element.name().matches("(?i)(?:(?:go to )?page )?2")
                && near.subList(Math.max(0, index - 3), Math.min(near.size(), index + 4)).stream()
                        .anyMatch(other -> other.name().matches("(?i)(?:(?:go to )?page )?1"))
                && near.stream().noneMatch(key -> key.name().equals("0"));
    }
}
