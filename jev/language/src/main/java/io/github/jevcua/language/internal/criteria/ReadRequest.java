package io.github.jevcua.language.internal.criteria;

import io.github.jevcua.core.Element;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The description of a value to read, less the part of it that is asked for: "rows 201 to 400 of the table".
 *
 * @param first from 1
 * @param last {@link #OPEN} where it is not given
 * @param firstColumn from 0
 * @param isPageOnly whether the rows on further pages are not wanted
 */
public record ReadRequest(
        String what, Unit unit, int first, int last, int firstColumn, int lastColumn, boolean isPageOnly) {
    public enum Unit {
        WHOLE,
        ROWS,
        CHARACTERS
    }

    public static final int OPEN = Integer.MAX_VALUE;

    private static final String NUMBER = "([1-9][\\d,]{0,8})";
    private static final String UNIT = "(row|character)s?";
    private static final String OF = "(?:,? (?:of|in|from) )?";
    private static final Pattern RANGE = Pattern.compile(
            "(?i)(?:,? ?from )?\\b" + UNIT + " " + NUMBER + "(?: to | through | ?[-–] ?)" + NUMBER + OF);
    private static final Pattern FROM = Pattern.compile(
            "(?i),? ?\\b(?:from|starting (?:at|from)) " + UNIT + " " + NUMBER + "(?: on(?:wards?)?\\b)?" + OF);
    private static final Pattern FIRST = Pattern.compile("(?i)(?:the )?\\bfirst " + NUMBER + " " + UNIT + OF);
    private static final Pattern CELLS = Pattern.compile(
            "(?:(?i:the )?(?i:cells|range) )?\\b([A-Z]{1,3})([1-9]\\d{0,6})(?::| to )([A-Z]{1,3})([1-9]\\d{0,6})\\b"
                    + OF);
    private static final Pattern CELL = Pattern.compile(
            "(?i:(?:the )?(?:(?:value|text|contents?) (?:of|in) )?cell )([A-Z]{1,3})([1-9]\\d{0,6})\\.?");
    private static final Pattern PAGE_ONLY = Pattern.compile("(?i),? (?:on|of) (?:this|the current) page\\b");

    private static final String QUOTE = "[\"'“”‘’]?";
    private static final String HEADED = "(?:an? |the )?(?:column (?:named |called |headed )?" + QUOTE + "(.+?)" + QUOTE
            + "|" + QUOTE + "(.+?)" + QUOTE + " column)";
    private static final Pattern COLUMN = Pattern.compile("(?i)" + HEADED + "(?: (?:of|in) the (?:table|grid))?\\.?");
    private static final Pattern WITH_COLUMN =
            Pattern.compile("(?i)(?:the )?(?:table|grid) (?:with|that has) " + HEADED + "\\.?");

    public static ReadRequest of(String description) {
        boolean isPageOnly = PAGE_ONLY.matcher(description).find();
        String text = PAGE_ONLY.matcher(description).replaceAll("");
        Matcher found = RANGE.matcher(text);
        if (found.find()) {
            return part(found, found.group(1), number(found.group(2)), number(found.group(3)), isPageOnly);
        }
        if (found.usePattern(FROM).find(0)) {
            return part(found, found.group(1), number(found.group(2)), OPEN, isPageOnly);
        }
        if (found.usePattern(FIRST).find(0)) {
            return part(found, found.group(2), 1, number(found.group(1)), isPageOnly);
        }
        if (found.usePattern(CELLS).find(0)) {
            return new ReadRequest(
                    rest(found, Unit.ROWS),
                    Unit.ROWS,
                    number(found.group(2)),
                    number(found.group(4)),
                    column(found.group(1)),
                    column(found.group(3)),
                    false);
        }
        return new ReadRequest(text, Unit.WHOLE, 1, OPEN, 0, OPEN, isPageOnly);
    }

    /** "Cell C401", as a part of its sheet, for when that cell is not in view. */
    public Optional<ReadRequest> asOneCell() {
        Matcher cell = CELL.matcher(what.strip());
        return cell.matches()
                ? Optional.of(new ReadRequest(
                        "the sheet",
                        Unit.ROWS,
                        number(cell.group(2)),
                        number(cell.group(2)),
                        column(cell.group(1)),
                        column(cell.group(1)),
                        false))
                : Optional.empty();
    }

    /** The header in "the table with the column Phone". */
    public Optional<String> headerOfTable() {
        return header(WITH_COLUMN);
    }

    /** The header in "the Phone column". */
    public Optional<String> headerOfColumn() {
        return header(COLUMN).filter(header -> headerOfTable().isEmpty());
    }

    private Optional<String> header(Pattern wording) {
        Matcher found = wording.matcher(what.strip());
        return found.matches() ? Optional.of(found.group(found.group(1) == null ? 2 : 1)) : Optional.empty();
    }

    /** The same rows, but only the cells under that header. */
    public ReadRequest under(Element.Cell header) {
        return new ReadRequest(
                what, Unit.ROWS, first, last, header.column(), header.column() + header.columnSpan() - 1, isPageOnly);
    }

    public boolean hasColumns() {
        return lastColumn != OPEN;
    }

    private static ReadRequest part(Matcher found, String unit, int first, int last, boolean isPageOnly) {
        Unit kind = unit.equalsIgnoreCase("row") ? Unit.ROWS : Unit.CHARACTERS;
        return new ReadRequest(rest(found, kind), kind, first, last, 0, OPEN, isPageOnly);
    }

    private static String rest(Matcher found, Unit unit) {
        String rest = found.replaceFirst(" ").strip();
        return rest.matches("(?i)(?:all|the)?\\.?") ? unit == Unit.ROWS ? "the table" : "the document" : rest;
    }

    private static int number(String digits) {
        return Integer.parseInt(digits.replace(",", ""));
    }

    private static int column(String letters) {
        return letters.chars().reduce(0, (sum, letter) -> 26 * sum + letter - 'A' + 1) - 1;
    }
}
