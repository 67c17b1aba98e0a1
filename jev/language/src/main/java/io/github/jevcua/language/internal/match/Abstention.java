package io.github.jevcua.language.internal.match;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.policy.Decision;
import java.util.List;

/** No control can be chosen with confidence. Thrown from any depth, and answered as a hand-back. */
public class Abstention extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MAX_RELEVANT = 8;

    private final transient Decision.HandBack handBack;

    public Abstention(ReasonCode code, String reason) {
        this(code, reason, List.of());
    }

    public Abstention(ReasonCode code, String reason, List<Element> relevant) {
        super(reason, null, false, false);
        handBack = new Decision.HandBack(
                code,
                reason,
                relevant.stream().limit(MAX_RELEVANT).map(Element::id).toList());
    }

    public Decision.HandBack handBack() {
        return handBack;
    }

    /** Whether an app that is slow to answer the last action could be the cause. */
    public boolean mayPass() {
        return List.of(ReasonCode.NO_MATCH, ReasonCode.NOT_VERIFIED, ReasonCode.OBSTACLE)
                .contains(handBack.code());
    }
}
