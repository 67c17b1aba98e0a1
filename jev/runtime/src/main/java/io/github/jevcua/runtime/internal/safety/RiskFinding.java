package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Risk;
import io.github.jevcua.core.internal.Ordered;
import java.util.EnumSet;
import java.util.Set;

/**
 * What an action may do.
 *
 * @param unread whether some of that is assumed, as the gate could not read the control or the key
 */
public record RiskFinding(Set<Risk> risks, boolean unread) {
    static final RiskFinding NONE = of(Set.of());
    static final RiskFinding UNREAD = new RiskFinding(Set.of(Risk.SEND, Risk.DELETE), true);

    public RiskFinding {
        risks = Ordered.copyOf(Risk.class, risks);
    }

    public static RiskFinding of(Set<Risk> risks) {
        return new RiskFinding(risks, false);
    }

    public RiskFinding and(RiskFinding other) {
        Set<Risk> all = EnumSet.noneOf(Risk.class);
        all.addAll(risks);
        all.addAll(other.risks);
        return new RiskFinding(all, unread || other.unread);
    }
}
