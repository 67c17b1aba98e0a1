package io.github.jevcua.planner.internal.flow;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.values.Amounts;
import io.github.jevcua.language.internal.values.Notation;
import io.github.jevcua.language.internal.values.Quantity;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a pick ranks rows, such as "lowest price" or "earliest arrival". Code does the ranking.
 *
 * @param subject the words that are left once the direction is taken out: a column, or the word beside a number
 */
public record RowPreference(String words, boolean highest, Quantity.@Nullable Kind kind, String subject) {
    private static final String LOW =
            "cheapest|lowest|least|fewest|smallest|minimum|min|earliest|soonest|oldest|shortest|fastest|quickest";
    private static final String HIGH = "dearest|highest|most|largest|biggest|maximum|max|latest|newest|longest|slowest";
    private static final Pattern FORM = Pattern.compile("(?:the |by )*(?:(" + LOW + ")|(" + HIGH + "))\\b ?(.*)");
    /** "Almost sold out" and "Wi-Fi not available" are on offer. */
    private static final Pattern UNAVAILABLE =
            Pattern.compile("(?i:(?<!almost |nearly )\\b(?:sold out|out of stock|fully booked|no longer available)\\b)"
                    + "|(?<!: )\\b(?:Unavailable|Not [Aa]vailable|UNAVAILABLE|NOT AVAILABLE)\\b"
                    + "|(?i:(?:(?<![\\p{L}:] )|(?<=currently |temporarily ))\\b(?:unavailable|not available)\\b)");

    private static final Pattern FREE = Pattern.compile("(?i)(?:^|\\| )(?:free|gratis|kostenlos|gratuit)(?:$| \\|)");
    private static final Pattern DAYS_LATER = Pattern.compile("[ |(]*\\+([1-3])(?![\\d:])");
    private static final Pattern TOMORROW = Pattern.compile("(?i)\\btomorrow\\b");
    private static final Pattern WEEKDAY = Pattern.compile(
            "\\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]{0,3}day)?[,.]? (?:at |\\| )?\\d\\d?(?::| ?[ap]m)");

    /** The best row, and its fields. */
    public record Choice(List<String> row, ObjectNode fields) {}

    private record Ranked(List<String> row, Quantity measure) {}

    public static RowPreference parse(String words) {
        Matcher form = FORM.matcher(Text.fold(words));
        if (!form.matches()) {
            throw new IllegalArgumentException("by must begin with a direction, as in cheapest, lowest price, earliest"
                    + " departure, shortest duration, fewest stops or highest rating.");
        }
        Quantity.Kind kind = kindOf(form.group());
        if (kind == null && form.group(3).isEmpty()) {
            throw new IllegalArgumentException("by does not say what to compare. Name a column, as in lowest price.");
        }
        return new RowPreference(words, form.group(2) != null, kind, form.group(3));
    }

    private static Quantity.@Nullable Kind kindOf(String words) {
        if (words.matches(".*\\b(?:cheapest|dearest|expensive|price|cost|fare)\\b.*")) {
            return Quantity.Kind.PRICE;
        }
        if (words.matches(".*\\b(?:shortest|fastest|quickest|longest|slowest|duration)\\b.*")
                && !words.endsWith(" distance")) {
            return Quantity.Kind.DURATION;
        }
        return words.matches(".*\\b(?:earliest|soonest|latest|oldest|newest)\\b.*") ? Quantity.Kind.DATE : null;
    }

    /** Of equals the first wins. A row that is sold out, or does not show the measure, is passed over. */
    public Choice best(List<List<String>> rows, Notation notation) {
        List<String> header = !rows.isEmpty() && TableValues.isHeader(rows.get(0)) ? rows.get(0) : List.of();
        int column = column(header);
        Comparator<Ranked> order = (one, other) -> one.measure.compareWith(other.measure) * (highest ? -1 : 1);
        Ranked best = rows.stream()
                .filter(row -> !row.equals(header)
                        && !UNAVAILABLE.matcher(String.join(" | ", row)).find())
                .flatMap(row -> measure(row, column, notation).map(measure -> new Ranked(row, measure)).stream())
                .min(order)
                .orElseThrow(() ->
                        new IllegalArgumentException("None of the " + rows.size() + " rows is on offer and shows what "
                                + Text.quote(words) + " compares. Wait for the results, or name a column."));
        ObjectNode fields = TableValues.record(header, best.row);
        String name = kind == Quantity.Kind.PRICE || subject.isEmpty()
                ? best.measure.kind().toString()
                : subject;
        if (Variables.part(fields, name).isEmpty()) {
            fields.put(name, best.measure.shown());
        }
        return new Choice(best.row, fields.put(Variables.TEXT, String.join(" | ", best.row)));
    }

    private int column(List<String> header) {
        List<String> wanted =
                subject.isEmpty() && kind == Quantity.Kind.PRICE ? List.of("price", "fare", "cost") : List.of(subject);
        List<Integer> named = IntStream.range(0, header.size())
                .filter(i -> wanted.stream()
                        .anyMatch(name ->
                                !name.isEmpty() && Text.fold(header.get(i)).startsWith(name)))
                .boxed()
                .toList();
        return named.size() == 1 ? named.get(0) : -1;
    }

    private Optional<Quantity> measure(List<String> row, int column, Notation notation) {
        String text = Amounts.withoutFormerPrices(
                column < 0 ? String.join(" | ", row) : column < row.size() ? row.get(column) : "");
        if (subject.matches("stops?|changes?|transfers?") && text.matches("(?is).*\\b(?:non-?stop|direct)\\b.*")) {
            return Optional.of(Quantity.only("0", notation));
        }
        // Whether an arrival is on the next day shows only beside the departure.
        if (column >= 0
                && isAtEnd()
                && Quantity.in(text, Quantity.Kind.TIME, notation).size() == 1) {
            return moment(String.join(" | ", row.subList(0, column + 1)), notation);
        }
        if (kind == Quantity.Kind.PRICE && Quantity.in(text, kind, notation).isEmpty()) {
            return FREE.matcher(text).find() ? Amounts.asPrice("0", notation) : Amounts.asPrice(text, notation);
        }
        if (column >= 0
                && kind == Quantity.Kind.DATE
                && Quantity.in(text, Quantity.Kind.TIME, notation).size() == 1) {
            // The day may have a column of its own.
            return moment(
                    Stream.concat(
                                    Stream.of(text),
                                    row.stream()
                                            .filter(cell -> !Quantity.in(cell, Quantity.Kind.DATE, notation)
                                                    .isEmpty()))
                            .collect(Collectors.joining(" | ")),
                    notation);
        }
        if (column >= 0) {
            return Quantity.in(text, notation).isEmpty()
                    ? Optional.empty()
                    : Optional.of(Quantity.only(text, notation));
        }
        if (kind == Quantity.Kind.DATE) {
            return moment(text, notation);
        }
        List<Quantity> all = kind == null ? beside(text, notation) : Quantity.in(text, kind, notation);
        if (all.stream().anyMatch(other -> other.compareWith(all.get(0)) != 0)) {
            throw new IllegalArgumentException("The row " + Text.quote(text) + " shows "
                    + all.stream().map(Quantity::shown).toList()
                    + ", and it is not clear which counts. Name a column, or sort the list and click its first row.");
        }
        return all.stream().findFirst();
    }

    /** A trip shows when it begins and then when it ends, which may be marked as a day later. */
    private Optional<Quantity> moment(String text, Notation notation) {
        boolean atEnd = isAtEnd();
        List<Quantity> times = Quantity.in(text, Quantity.Kind.TIME, notation);
        List<Quantity> dates = Quantity.in(text, Quantity.Kind.DATE, notation);
        Optional<Quantity> time = times.stream().reduce((first, later) -> atEnd ? later : first);
        Optional<Quantity> date = dates.stream().reduce((first, later) -> atEnd ? later : first);
        if (time.isEmpty()) {
            return date;
        }
        Quantity clock = time.get();
        int days = date.isEmpty() && TOMORROW.matcher(text).find() ? 1 : 0;
        if (atEnd && dates.size() < 2) {
            Matcher marked = DAYS_LATER.matcher(text.substring(
                    text.lastIndexOf(clock.shown()) + clock.shown().length()));
            days += marked.lookingAt()
                    ? Integer.parseInt(marked.group(1))
                    : clock.compareWith(times.get(0)) < 0 ? 1 : 0;
        }
        // Times on days that cannot be put in order are not compared.
        String day = date.map(found -> found.unit().isEmpty() ? "dated" : found.unit())
                .or(() -> WEEKDAY.matcher(text).results().findFirst().map(found -> found.group(1)))
                .orElse("");
        return Optional.of(new Quantity(
                clock.kind(),
                date.map(Quantity::midnight)
                        .orElse(BigDecimal.ZERO)
                        .add(clock.amount())
                        .add(Quantity.DAY_MINUTES.multiply(BigDecimal.valueOf(days))),
                day,
                clock.shown()));
    }

    private boolean isAtEnd() {
        return subject.matches("arriv.*|end.*|return.*");
    }

    /** As in "2 stops" and "Rating: 4.5". */
    private List<Quantity> beside(String text, Notation notation) {
        String word = Pattern.quote(subject.replaceFirst("s$", "")) + "s?\\b";
        return Pattern.compile("(?iu)(?<![\\d:])(\\d[\\d.,]*[km]?) ?" + word + "|\\b" + word
                        + ":? (?:\\| )?(\\d[\\d.,]*(?: ?\\p{L}{1,2}\\b)?)")
                .matcher(text)
                .results()
                .map(found -> Quantity.only(Objects.requireNonNullElse(found.group(1), found.group(2)), notation))
                .toList();
    }
}
