package io.github.jevcua.language.internal.values;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import java.text.DecimalFormatSymbols;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a screen writes what could be read in two ways: 1.234 and 01/02/2027.
 *
 * @param language a tag such as {@code de}, for the names of months; empty if it is not known
 */
public record Notation(DecimalMark decimal, DateOrder order, String language) {
    public enum DecimalMark {
        POINT,
        COMMA,
        /** A point, as English is written. A price such as 1.234 € may still have been copied from elsewhere. */
        LIKELY_POINT,
        UNKNOWN
    }

    public enum DateOrder {
        DAY_FIRST,
        MONTH_FIRST,
        UNKNOWN
    }

    public static final Notation UNKNOWN = new Notation(DecimalMark.UNKNOWN, DateOrder.UNKNOWN, "");

    /** That of goals, criteria and flows. English has both orders of day and month. */
    public static final Notation ENGLISH = new Notation(DecimalMark.LIKELY_POINT, DateOrder.UNKNOWN, "");

    /** Cents beside a currency or after thousands. A bare 1.25 may be a version or a time. */
    private static final Pattern CENTS =
            Pattern.compile("(?:\\p{Sc}\\h?\\d+|\\d[.,\\h]\\d{3})([.,])\\d\\d(?![.,]?\\d)|\\d([.,])\\d\\d\\h?\\p{Sc}");

    /** DD/MM/YYYY, with the letters of English and of the larger European languages. */
    private static final Pattern FORMAT =
            Pattern.compile("(?i)(?<!\\p{L})(?:(dd?|tt|jj|gg)[-/. ]mm?|mm?[-/. ](?:dd?|tt|jj|gg))[-/. ][yajr]{2,4}\\b");

    private static final Pattern ENGLISH_WORD = Pattern.compile(
            "(?i)\\b(?:the|and|your|you|with|from|this|save|cancel|close|search|edit|view|help|amount|price|add|next)\\b");
    private static final int LONGEST_TEXT = 200;

    /** By the language that the window declares, and by its own amounts. Where those disagree, it is not known. */
    public static Notation of(Snapshot screen) {
        Set<DecimalMark> marks = EnumSet.noneOf(DecimalMark.class);
        boolean readsEnglish = false;
        for (Element element : screen.elements()) {
            String text = element.text();
            if (text.length() <= LONGEST_TEXT) {
                for (Matcher cents = CENTS.matcher(text); cents.find(); ) {
                    marks.add(mark(cents.group(cents.group(1) != null ? 1 : 2).charAt(0)));
                }
                readsEnglish =
                        readsEnglish || ENGLISH_WORD.matcher(element.name()).find();
            }
        }
        Notation declared = ofLanguage(screen.language());
        if (declared.decimal != DecimalMark.UNKNOWN) {
            marks.add(declared.decimal);
        } else if (marks.isEmpty() && readsEnglish) {
            marks.add(DecimalMark.LIKELY_POINT);
        }
        return new Notation(
                marks.size() == 1 ? marks.iterator().next() : DecimalMark.UNKNOWN, declared.order, declared.language);
    }

    public static Notation ofLanguage(String tag) {
        Locale locale = Locale.forLanguageTag(tag.strip().replace('_', '-'));
        if (locale.getLanguage().isEmpty()) {
            return UNKNOWN;
        }
        String pattern = DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                FormatStyle.SHORT, null, IsoChronology.INSTANCE, locale);
        boolean hasBothOrders =
                locale.getLanguage().equals("en") && locale.getCountry().isEmpty();
        DateOrder order = hasBothOrders || pattern.startsWith("y")
                ? DateOrder.UNKNOWN
                : pattern.indexOf('d') < pattern.indexOf('M') ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST;
        return new Notation(
                mark(DecimalFormatSymbols.getInstance(locale).getDecimalSeparator()), order, locale.toLanguageTag());
    }

    /** For one field: the format in its label or its hint wins over the window's. */
    public Notation in(Element field) {
        Matcher format = FORMAT.matcher(field.name() + " " + field.description());
        return format.find()
                ? new Notation(decimal, format.group(1) != null ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST, language)
                : this;
    }

    static DecimalMark mark(char mark) {
        return mark == '.' ? DecimalMark.POINT : mark == ',' ? DecimalMark.COMMA : DecimalMark.UNKNOWN;
    }
}
