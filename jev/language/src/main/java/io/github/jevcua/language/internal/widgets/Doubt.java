package io.github.jevcua.language.internal.widgets;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.policy.Shortlist;
import io.github.jevcua.language.internal.match.Abstention;
import java.util.List;

/** A label fits no control, or several. A decider may be able to say which is meant. */
public final class Doubt extends Abstention {
    private static final long serialVersionUID = 1;

    private final String sought;
    private final transient List<Element> shortlist;

    /**
     * @param nearest what the caller should hear of
     * @param shortlist those that a decider may choose
     */
    Doubt(ReasonCode code, String reason, String sought, List<Element> nearest, List<Element> shortlist) {
        super(code, reason, nearest);
        this.sought = sought;
        this.shortlist = shortlist.stream().limit(Shortlist.MOST).toList();
    }

    public String sought() {
        return sought;
    }

    public List<Element> shortlist() {
        return shortlist;
    }
}
