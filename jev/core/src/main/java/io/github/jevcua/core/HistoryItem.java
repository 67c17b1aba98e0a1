package io.github.jevcua.core;

import io.github.jevcua.core.internal.Text;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One action that was sent. Only the runtime makes these.
 *
 * @param value the text that was entered, masked if it is secret
 * @param decidedBy {@code code}, {@code memory}, the name of a decider, or {@code native} for the caller
 * @param jevLatencyMs how long the decider took, whichever one ran
 * @param elapsedMs since the run began
 */
public record HistoryItem(
        int step,
        Operation action,
        @Nullable ElementId target,
        @Nullable Role targetRole,
        @Nullable String targetName,
        Element.@Nullable Source targetSource,
        @Nullable Bounds targetBounds,
        @Nullable ElementId secondaryTarget,
        @Nullable String value,
        @Nullable String key,
        @Nullable String hotkey,
        @Nullable Direction scrollDirection,
        Effect effect,
        String decidedBy,
        double confidence,
        long beforeRevision,
        long afterRevision,
        boolean stateChanged,
        long jevLatencyMs,
        long elapsedMs) {

    /** For people and models: {@code CLICK "Save"}, {@code HOTKEY MOD+S}. */
    public String summary() {
        return Stream.of(
                        action,
                        key,
                        hotkey,
                        scrollDirection,
                        Text.stripToNull(targetName) == null ? targetRole : Text.quote(String.valueOf(targetName)))
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
    }
}
