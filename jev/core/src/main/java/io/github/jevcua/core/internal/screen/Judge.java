package io.github.jevcua.core.internal.screen;

import io.github.jevcua.core.Element;
import java.util.List;
import java.util.Optional;

/** The runtime's judge, as a policy of this project may ask it about the screen that it is deciding on. */
public interface Judge {
    /** A compiled condition. */
    interface Statement {}

    /** For a situation that no run has made. */
    Judge NONE = statement -> Verdict.UNKNOWN;

    Verdict judge(Statement statement);

    /** The verdict on each of the subtask's criteria. */
    default List<Verdict> criteria() {
        return List.of(Verdict.UNKNOWN);
    }

    /** The one element that a {@code read} describes. */
    default Optional<Element> source(String name) {
        return Optional.empty();
    }
}
