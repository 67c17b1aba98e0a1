package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Risk;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Something may go ahead, once approved if {@code question} says why it must be. */
public record GateVerdict(Set<Risk> risks, @Nullable String question) {
    /** With a further reason to ask, which no allowance answers. */
    public GateVerdict asking(String reason, Risk risk) {
        Set<Risk> all = EnumSet.of(risk);
        all.addAll(risks);
        return new GateVerdict(all, question == null ? reason : reason + ", and " + question);
    }

    public boolean isHarmless() {
        return risks.isEmpty() && question == null;
    }
}
