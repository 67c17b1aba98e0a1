package io.github.jevcua.runtime;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Check;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Masks secrets, also when an app shows them in another case or with spaces and dashes. */
final class Redactor {
    private static final String GAP = "[\\s\\p{Z}\\p{Pd}\\p{Cf}._/]";
    /** A shorter secret is masked only as a word of its own, or half the screen would be. */
    private static final int SHORT = 4;
    /** A long secret is also masked in pieces of this size, so that a cut or wrapped copy does not slip through. */
    private static final int PIECE = 16;

    private record Known(String name, Pattern pattern) {}

    private final Map<String, List<Known>> byValue = new LinkedHashMap<>();

    void learn(String name, String value) {
        if (!value.isBlank()) {
            byValue.computeIfAbsent(
                    value,
                    unused -> patterns(value)
                            .map(pattern -> new Known(name, pattern))
                            .toList());
        }
    }

    /** It only rises. */
    int secretsKnown() {
        return byValue.size();
    }

    private static Stream<Pattern> patterns(String value) {
        String bare = value.replaceAll(GAP, "");
        int flags = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
        if (bare.length() < SHORT) {
            return Stream.of(Pattern.compile(
                    "(?<![\\p{L}\\p{N}])" + Pattern.quote(value.strip()) + "(?![\\p{L}\\p{N}])", flags));
        }
        List<String> characters = bare.codePoints()
                .mapToObj(Character::toString)
                .map(Pattern::quote)
                .toList();
        int size = Math.min(PIECE, characters.size());
        int lastStart = characters.size() - size;
        return IntStream.concat(
                        IntStream.iterate(0, start -> start < lastStart, start -> start + size / 2),
                        IntStream.of(lastStart))
                .mapToObj(start ->
                        Pattern.compile(String.join(GAP + "{0,3}", characters.subList(start, start + size)), flags));
    }

    String mask(String text) {
        if (byValue.isEmpty() || text.isEmpty()) {
            return text;
        }
        // All matches are found in the original, so that secrets that overlap are both masked whole.
        TreeMap<Integer, Map.Entry<Integer, String>> spans = new TreeMap<>();
        for (List<Known> pieces : byValue.values()) {
            for (Known known : pieces) {
                Matcher match = known.pattern.matcher(text);
                for (int from = 0; match.find(from); from = match.start() + 1) {
                    spans.merge(
                            match.start(),
                            Map.entry(match.end(), known.name),
                            (a, b) -> a.getKey() >= b.getKey() ? a : b);
                }
            }
        }
        StringBuilder masked = new StringBuilder();
        int done = 0;
        for (var span : spans.entrySet()) {
            if (span.getKey() >= done) {
                masked.append(text, done, span.getKey())
                        .append("[secret:")
                        .append(span.getValue().getValue())
                        .append(']');
            }
            done = Math.max(done, span.getValue().getKey());
        }
        return spans.isEmpty() ? text : masked.append(text, done, text.length()).toString();
    }

    Snapshot mask(Snapshot snapshot) {
        return byValue.isEmpty()
                ? snapshot
                : snapshot.withElements(
                        snapshot.elements().stream().map(this::mask).toList());
    }

    Element mask(Element element) {
        String name = mask(element.name());
        String description = mask(element.description());
        String value = maskNullable(element.value());
        return name.equals(element.name())
                        && description.equals(element.description())
                        && Objects.equals(value, element.value())
                ? element
                : element.toBuilder()
                        .name(name)
                        .description(description)
                        .value(value)
                        .build();
    }

    Subtask mask(Subtask subtask) {
        AppSpec app = subtask.app();
        Subtask.Builder masked = Subtask.builder()
                .goal(sentence(subtask.goal()))
                .maxActions(subtask.maxActions())
                .allowedRisks(subtask.allowedRisks())
                .app(
                        app == null
                                ? null
                                : AppSpec.builder()
                                        .name(maskNullable(app.name()))
                                        .launch(maskNullable(app.launch()))
                                        .process(maskNullable(app.process()))
                                        .window(maskNullable(app.window()))
                                        .url(maskNullable(app.url()))
                                        .pane(maskNullable(app.pane()))
                                        .build());
        subtask.verification().forEach(criterion -> masked.verify(sentence(criterion)));
        subtask.constraints().forEach(constraint -> masked.constraint(sentence(constraint)));
        subtask.inputs().forEach((name, value) -> masked.input(name, sentence(value)));
        subtask.shortcuts().forEach((chord, effect) -> masked.shortcut(chord.toString(), sentence(effect)));
        subtask.metadata().forEach((name, value) -> masked.metadata(name, sentence(value)));
        subtask.read().forEach((name, description) -> masked.read(name, sentence(description)));
        for (Check check : subtask.checks()) {
            Check.Builder copy = Check.builder()
                    .role(check.role())
                    .name(maskNullable(check.name()))
                    .container(maskNullable(check.container()))
                    .absent(check.absent())
                    .changed(check.changed())
                    .value(check.value() == null ? null : sentence(check.value()));
            check.states().forEach(copy::state);
            masked.check(copy.build());
        }
        return masked.build();
    }

    private String sentence(String text) {
        return Secrets.maskReferences(mask(text));
    }

    private @Nullable String maskNullable(@Nullable String text) {
        return text == null ? null : mask(text);
    }
}
