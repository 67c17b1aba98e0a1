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
public record Finding(Set<Risk> risks, boolean unread) {
    static final Finding NONE = of(Set.of());
    static final Finding UNREAD = new Finding(Set.of(Risk.SEND, Risk.DELETE), true);

    public Finding {
        risks = Ordered.copyOf(Risk.class, risks);
    }

    public static Finding of(Set<Risk> risks) {
        return new Finding(risks, false);
    }

    public Finding and(Finding other) {
        Set<Risk> all = EnumSet.noneOf(Risk.class);
        all.addAll(risks);
        all.addAll(other.risks);
        return new Finding(all, unread || other.unread);
    }
}
