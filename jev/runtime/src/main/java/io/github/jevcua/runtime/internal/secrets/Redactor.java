package io.github.jevcua.runtime.internal.secrets;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Check;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Masks secrets, in each form that an app may show them in. */
public final class Redactor {
    private record Known(String name, SecretForms forms) {}

    private final Map<String, Known> byValue = new LinkedHashMap<>();

    public void learn(String name, String value) {
        if (!value.isBlank()) {
            byValue.computeIfAbsent(value, unused -> new Known(name, new SecretForms(value)));
        }
    }

    /** It only rises. */
    public int secretsKnown() {
        return byValue.size();
    }

    public String mask(String text) {
        if (byValue.isEmpty() || text.isEmpty()) {
            return text;
        }
        // All matches are found in the original, so that secrets that overlap are both masked whole.
        TreeMap<Integer, Map.Entry<Integer, String>> spans = new TreeMap<>();
        for (Known known : byValue.values()) {
            known.forms.findIn(
                    text,
                    (start, end) ->
                            spans.merge(start, Map.entry(end, known.name), (a, b) -> a.getKey() >= b.getKey() ? a : b));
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

    /** Also withholds a password that its field has been made to show. */
    public Snapshot mask(Snapshot snapshot) {
        return snapshot.withElements(snapshot.elements().stream()
                .map(Secrets::withoutPassword)
                .map(this::mask)
                .toList());
    }

    public Element mask(Element element) {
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

    public Subtask mask(Subtask subtask) {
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
        for (Instruction step : subtask.steps()) {
            // A text to enter is a reference to an input by now, and a key is no secret.
            masked.step(new Instruction(
                    step.verb(),
                    mask(step.target()),
                    step.verb() == Instruction.Verb.DRAG || step.verb() == Instruction.Verb.SELECT_TEXT
                            ? mask(step.value())
                            : step.value(),
                    mask(step.in()),
                    step.nth()));
        }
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
