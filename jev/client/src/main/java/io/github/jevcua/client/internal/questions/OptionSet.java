package io.github.jevcua.client.internal.questions;

import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.question.Question;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** A choice, with what each of its options stands for. Its last option is always {@link #NONE}. */
public record OptionSet<T>(String id, String instructions, List<Option<T>> options) {

    static final String NONE = "none";

    /**
     * @param name what the model picks
     * @param description what the model is told of it, such as a control's role and label
     * @param label what people are shown
     * @param about the elements that it concerns
     */
    public record Option<T>(String name, String description, String label, List<ElementId> about, T meaning) {}

    public Optional<Option<T>> find(String name) {
        return options.stream().filter(option -> option.name.equals(name)).findFirst();
    }

    OptionSet<T> only(Predicate<T> legal) {
        return new OptionSet<>(
                id,
                instructions,
                options.stream().filter(option -> legal.test(option.meaning)).toList());
    }

    Question question() {
        Map<String, String> described = new LinkedHashMap<>();
        options.forEach(option -> described.put(option.name, option.description));
        described.put(NONE, "None of the others is right.");
        return new Question.Choice(instructions, described);
    }
}
