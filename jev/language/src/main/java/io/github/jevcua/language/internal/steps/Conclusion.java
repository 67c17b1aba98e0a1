package io.github.jevcua.language.internal.steps;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.language.internal.match.Abstention;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The decision once every step is done. The runtime's judge is asked first, so that a slow app gets time. */
public final class Conclusion {
    private static final double CONFIDENCE = 0.95;

    private Conclusion() {}

    /** @throws Abstention if success cannot be shown */
    public static Decision reach(Situation situation) {
        if (!situation.objections().isEmpty()) {
            throw new Abstention(ReasonCode.NOT_VERIFIED, String.join(" ", situation.objections()));
        }
        List<Verdict> verdicts = situation.judge().criteria();
        for (int index = 0; index < verdicts.size() && !situation.judgedBySteps(); index++) {
            require(situation.subtask().verification().get(index), verdicts.get(index));
        }
        Map<String, ElementId> reads = new LinkedHashMap<>();
        situation
                .subtask()
                .read()
                .forEach((name, what) -> reads.put(
                        name,
                        situation
                                .judge()
                                .source(name)
                                .map(Element::id)
                                .orElseThrow(() -> new Abstention(
                                        ReasonCode.NOT_VERIFIED,
                                        "No one element is " + Text.quote(what)
                                                + ". Describe it by its label, row or column."))));
        List<Claim> claims = situation.judgedBySteps()
                ? List.of(new Claim.Shown(situation.initial().elements().get(0).id()))
                : verdicts.stream().map(Conclusion::claim).toList();
        return Decision.complete(claims, CONFIDENCE).withReads(reads);
    }

    /** Whether a criterion or a value is one that code could not place, and none is known to be false. */
    public static boolean needsEvidence(Situation situation) {
        List<Verdict> unmet = situation.judge().criteria().stream()
                .filter(verdict -> !verdict.isTrue())
                .toList();
        return situation.objections().isEmpty()
                && unmet.stream().allMatch(Verdict::isOpen)
                && (!unmet.isEmpty() || !situation.subtask().read().isEmpty());
    }

    public static void require(String statement, Verdict verdict) {
        if (!verdict.isTrue()) {
            throw new Abstention(ReasonCode.NOT_VERIFIED, verdict.objection(statement), verdict.about());
        }
    }

    private static Claim claim(Verdict verdict) {
        ElementId witness = verdict.witness();
        if (witness == null) {
            return new Claim.Unmet(verdict.detail());
        }
        return verdict.witnessIsGone() ? new Claim.Gone(witness) : new Claim.Shown(witness);
    }
}
