package io.github.jevcua.runtime.internal.nativemode;

import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.policy.Change;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the public {@code ActResult} says. */
public record NativeResult(
        Effect effect,
        @Nullable ReasonCode refusal,
        String reason,
        List<Change> changes,
        @Nullable IssuedState next) {
    static NativeResult of(Effect effect, String detail) {
        return new NativeResult(effect, null, detail, List.of(), null);
    }
}
