package io.github.jevcua.planner.internal.rows;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;

/** A workbook's cell as the text that a person would type for it. Its format decides only what kind of value it is. */
final class CellText {
    /** As many digits as a spreadsheet keeps. The rest are the noise of binary fractions. */
    private static final MathContext DIGITS = new MathContext(15);

    /** What a format shows whatever the value is: texts, colours, currencies and padding. */
    private static final Pattern DECORATION = Pattern.compile("\"[^\"]*\"|\\[(?![hms]+])[^]]*]|[\\\\_*].|general|;.*");

    /** Zeros with signs between them, as for a postcode or a telephone number. */
    private static final Pattern CODE = Pattern.compile("[-/() 0]*0[-/() 0]*");

    private static final Pattern DECIMALS = Pattern.compile("\\.(0+)");

    private CellText() {}

    static String of(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        Object value = cell.getValue();
        boolean isFormula = cell.getFormula() != null;
        if (cell.getType() == CellType.ERROR
                || (isFormula
                        && (cell.getRawValue() == null || cell.getRawValue().matches("#[A-Z/0]+[!?]?")))) {
            throw new IllegalArgumentException("has an error, or a formula with no result, in " + cell.getAddress()
                    + ". Correct it in a spreadsheet, and save again.");
        }
        if (value instanceof BigDecimal number) {
            BigDecimal kept = number.round(DIGITS).stripTrailingZeros();
            if (number.stripTrailingZeros().scale() <= 0 && kept.compareTo(number) != 0) {
                throw unclear(cell, "more digits than a spreadsheet keeps");
            }
            return number(cell, kept);
        }
        return value instanceof Boolean truth ? truth.toString().toUpperCase(Locale.ROOT) : Objects.toString(value, "");
    }

    private static String number(Cell cell, BigDecimal number) {
        String format = Objects.toString(cell.getDataFormatString(), "").toLowerCase(Locale.ROOT);
        String bare = DECORATION.matcher(format).replaceAll("");
        int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        // The workbook does not spell out the formats of dates in East Asian languages.
        boolean hasDate = bare.matches(".*[dy].*|[^hs]*m[^hs]*")
                || (format.isEmpty() && ((id >= 27 && id <= 36) || (id >= 50 && id <= 58)));
        boolean hasTime = bare.matches(".*[hs].*");
        if (hasDate || hasTime) {
            return moment(cell, number, hasDate, hasTime);
        } else if (bare.contains("%")) {
            return number.movePointRight(2).toPlainString() + "%";
        }
        String code = format.replaceAll("[\\\\\"]", "");
        boolean couldBeCode = number.scale() <= 0 && number.signum() >= 0;
        if (couldBeCode && CODE.matcher(code).matches()) {
            return filled(code, number.toPlainString());
        }
        int padded = bare.replaceAll("[.e].*|[^0]", "").length();
        if (couldBeCode && padded > 1) {
            if (format.matches("\\[[<>=].*") && number.toPlainString().length() > padded) {
                throw unclear(cell, "a number whose leading zeros depend on its size");
            }
            if (!bare.contains(".")) {
                return filled("0".repeat(padded), number.toPlainString());
            }
        }
        Matcher decimals = DECIMALS.matcher(bare);
        return number.setScale(Math.max(
                        number.scale(), decimals.find() ? decimals.group(1).length() : 0))
                .toPlainString();
    }

    private static IllegalArgumentException unclear(Cell cell, String what) {
        return new IllegalArgumentException(
                "has " + what + " in " + cell.getAddress() + ". Store that column as text.");
    }

    /** In ISO 8601, since the order of day and month in a format depends on who opens the file. */
    private static String moment(Cell cell, BigDecimal days, boolean hasDate, boolean hasTime) {
        long seconds = Math.round(days.doubleValue() * 86_400);
        String time = String.format(
                        Locale.ROOT,
                        "%02d:%02d:%02d",
                        (hasDate ? seconds % 86_400 : seconds) / 3_600,
                        seconds / 60 % 60,
                        seconds % 60)
                .replaceFirst(":00$", "");
        return hasDate ? cell.asDate().plusNanos(500_000_000).toLocalDate() + (hasTime ? " " + time : "") : time;
    }

    /** From the right. Digits that have no zero left go in front. */
    private static String filled(String code, String digits) {
        char[] places = code.toCharArray();
        int left = digits.length();
        for (int at = places.length - 1; at >= 0 && left > 0; at--) {
            if (places[at] == '0') {
                places[at] = digits.charAt(--left);
            }
        }
        return new StringBuilder(new String(places))
                .insert(code.indexOf('0'), digits.substring(0, left))
                .toString();
    }
}
