package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.ReasonCode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The judge's word on a whole subtask.
 *
 * @param evidence the verdict on each criterion, then on each check
 * @param isAnswered whether one of them shows the app's answer to the last action
 * @param expectsBadNews whether one of them asks for a refusal, and has it
 * @param unreadAlert an alert that alone stands against success, and that a person could accept
 */
public record Ruling(
        List<Evidence> evidence,
        List<Objection> objections,
        boolean isAnswered,
        boolean expectsBadNews,
        @Nullable String unreadAlert) {
    /** @param reason one sentence, with the remedy */
    public record Objection(ReasonCode code, String reason, List<Element> about) {}
}
