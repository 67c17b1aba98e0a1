package io.github.jevcua.planner.task;

import io.github.jevcua.core.internal.Json;
import io.github.jevcua.language.internal.values.Notation;

/** Keeps, beside each value that a step read, how its screen wrote dates and numbers. */
final class Notations {
    private static final String PART = "notation";

    private Notations() {}

    static void keep(TaskLog log, String step, Notation notation) {
        log.append(new Entry.Finished(Place.join(step, PART), null, Json.MAPPER.valueToTree(notation), false));
    }

    static Notation of(TaskLog log, String step) {
        return log.finished(Place.join(step, PART))
                .map(kept -> Json.MAPPER.convertValue(kept.value(), Notation.class))
                .orElse(Notation.UNKNOWN);
    }
}
