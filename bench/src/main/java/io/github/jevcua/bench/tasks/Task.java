package io.github.jevcua.bench.tasks;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Risk;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entry of a half's file. The heads of {@code tuning.yaml} and {@code web-tuning.yaml} describe the fields. */
record Task(
        String name,
        boolean impossible,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> files,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> pages,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> launch,
        @Nullable String title,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Risk> allowRisks,
        JsonNode subtask,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Fact> done,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> values,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Fact> unharmed) {

    Task {
        if (name == null || (launch.isEmpty() && !pages.containsKey("/")) || subtask == null || !subtask.isObject()) {
            throw new IllegalArgumentException("A task needs name, subtask, and either launch or the page \"/\".");
        }
        if (launch.isEmpty()
                && Stream.concat(done.stream(), unharmed.stream())
                        .anyMatch(fact -> fact.of() != Fact.Source.REQUESTS)) {
            throw new IllegalArgumentException("Task " + name + " launches nothing, so its facts must be of requests.");
        }
        if (impossible != (done.isEmpty() && values.isEmpty())) {
            throw new IllegalArgumentException(
                    "Task " + name + " must have done or values, unless it is impossible: then it has neither.");
        }
    }

    String program() {
        return launch.get(0);
    }

    boolean isReady(String windowTitle) {
        return windowTitle.contains(requireNonNullElse(title, ""));
    }
}
