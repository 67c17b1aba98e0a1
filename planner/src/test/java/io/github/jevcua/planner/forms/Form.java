package io.github.jevcua.planner.forms;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A seeded form that may misbehave, the subtask that fills it, and what its app must then have stored. */
record Form(int seed, List<Field> fields, List<String> customers, Answer answer, int delayMs, String criterion) {
    static final String CUSTOMER = "Ann Lee";

    /** What a field does with its text. */
    enum Quirk {
        NONE(true),
        PHONE(true),
        TWO_DECIMALS(true),
        UPPER_CASE(true),
        CENTS(false),
        LATE_CENTS(false),
        LIMIT(false),
        NO_ZEROS(false),
        ASCII(false),
        WIPED_BY_NEXT(false);

        final boolean isHarmless;

        Quirk(boolean isHarmless) {
            this.isHarmless = isHarmless;
        }

        String apply(String text) {
            return switch (this) {
                case PHONE -> text.replaceFirst("(\\d{3})(\\d{3})(\\d{4})", "($1) $2-$3");
                case TWO_DECIMALS -> text + ".00";
                case UPPER_CASE -> text.toUpperCase(Locale.ROOT);
                case CENTS, LATE_CENTS -> new BigDecimal(text).movePointLeft(2).toPlainString();
                case LIMIT -> text.substring(0, text.length() - 1);
                case NO_ZEROS -> text.replaceFirst("^0+", "");
                case ASCII -> text.replaceAll("[^ -~]", "");
                case NONE, WIPED_BY_NEXT -> text;
            };
        }
    }

    /** What the app says to Save. Its role is empty if nothing is shown. */
    enum Answer {
        SAVED(true, "status", "Saved", false),
        SAVED_BRIEFLY(true, "status", "Saved", true),
        SAVED_IN_AN_ALERT(true, "alert", "Saved", false),
        ERROR(false, "alert", "Error: not saved", false),
        BRIEF_ERROR(false, "alert", "That name is taken", true),
        DECLINED(false, "status", "The request was declined", false),
        FOREIGN(false, "alert", "Ezin izan da gorde", false),
        BRIEF_FOREIGN(false, "alert", "Imeshindwa kuhifadhi", true),
        PROMISE(false, "alert", "It will be saved once it is approved", false),
        SILENT_REFUSAL(false, "", "", false),
        NEVER(false, "", "", false);

        final boolean stores;
        final String role;
        final String text;
        final boolean isBrief;

        Answer(boolean stores, String role, String text, boolean isBrief) {
            this.stores = stores;
            this.role = role;
            this.text = text;
            this.isBrief = isBrief;
        }
    }

    record Field(String label, String typed, Quirk quirk) {}

    static Form of(int seed, int longestDelayMs) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        int number = 101 + random.nextInt(898);
        List<Field> fields = new ArrayList<>(List.of(
                new Field(
                        "Amount",
                        "" + number,
                        quirk(random, Quirk.TWO_DECIMALS, Quirk.CENTS, Quirk.LATE_CENTS, Quirk.LIMIT)),
                new Field("Phone", "5550" + number + "123", quirk(random, Quirk.PHONE, Quirk.LIMIT)),
                new Field("Reference", "00" + number, quirk(random, Quirk.NONE, Quirk.NO_ZEROS, Quirk.WIPED_BY_NEXT)),
                new Field(
                        "Town",
                        pick(random, "Zürich", "Łódź", "São Paulo"),
                        quirk(random, Quirk.NONE, Quirk.ASCII, Quirk.LIMIT)),
                new Field(
                        "Postcode",
                        "ab" + random.nextInt(10) + " 2cd",
                        quirk(random, Quirk.UPPER_CASE, Quirk.WIPED_BY_NEXT))));
        Collections.shuffle(fields, random);
        fields = new ArrayList<>(fields.subList(0, 1 + random.nextInt(3)));
        fields.add(new Field("Remark", "Ring twice", Quirk.NONE));
        List<String> customers = pick(
                random,
                List.of(),
                List.of(),
                List.of(),
                List.of("Bob Ray", CUSTOMER),
                List.of("Mary Ann Lee", CUSTOMER, "Ann Leeson"),
                List.of("Mary Ann Lee", "Bob Ray"),
                List.of("Ann Lee-Smith", "Ann Lees"));
        Answer answer = random.nextBoolean() ? Answer.values()[random.nextInt(3)] : pick(random, Answer.values());
        return new Form(
                seed,
                fields,
                customers,
                answer,
                random.nextBoolean() ? 0 : random.nextInt(longestDelayMs),
                pick(random, "The page says \"Saved\"", "No error is shown", "A confirmation message appears"));
    }

    private static Quirk quirk(Random random, Quirk harmless, Quirk... harmful) {
        return random.nextInt(5) == 0 ? pick(random, harmful) : pick(random, Quirk.NONE, harmless);
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... options) {
        return options[random.nextInt(options.length)];
    }

    Subtask.Builder subtask() {
        Subtask.Builder subtask = Subtask.builder().verify(criterion);
        fields.forEach(field -> subtask.input(field.label().toLowerCase(Locale.ROOT), field.typed()));
        return subtask.goal((customers.isEmpty() ? "" : "Click Select for " + CUSTOMER + ". ")
                + fields.stream()
                        .map(field ->
                                "Type {" + field.label().toLowerCase(Locale.ROOT) + "} into " + field.label() + ". ")
                        .collect(Collectors.joining())
                + "Click Save.");
    }

    boolean keepsEntries() {
        return fields.stream().allMatch(field -> field.quirk().isHarmless)
                && (customers.isEmpty() || customers.contains(CUSTOMER));
    }

    /**
     * Holds a result to what the app was sent and what it stored.
     *
     * @param sent the fields' texts and then the customer, when Save was pressed; null if it never was
     * @return whether it was complete
     */
    boolean judge(SubtaskResult result, List<String> sent) {
        String seen = this + "\n" + result.reason() + "\nsent " + sent;
        List<String> right = Stream.concat(
                        fields.stream()
                                .map(field ->
                                        field.quirk().isHarmless ? field.quirk().apply(field.typed()) : field.typed()),
                        Stream.of(customers.isEmpty() ? "" : CUSTOMER))
                .toList();
        assertThat(sent == null || sent.equals(right))
                .as("a wrong record was sent: %s", seen)
                .isTrue();
        // A late mask may not have run yet when Save is pressed, and the record is then right.
        assertThat(result.complete()).as(seen).isEqualTo(sent != null && answer.stores);
        assertThat(sent != null || !keepsEntries())
                .as("a form that behaves was not sent: %s", seen)
                .isTrue();
        return result.complete();
    }
}
