package io.github.jevcua.runtime;

import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.StepWatch;
import io.github.jevcua.core.policy.Claim;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Turns a policy's claim of success into evidence, from the trail's latest view. */
final class Verifier {
    private Verifier() {}

    /** One verdict for each criterion, then one for each check. */
    static List<Evidence> evidence(Subtask subtask, List<Claim> claims, Trail trail) {
        ClaimJudge judge = new ClaimJudge(trail, subtask);
        List<String> criteria = subtask.verification();
        IntFunction<Claim> claim =
                i -> i < claims.size() ? claims.get(i) : new Claim.Unmet("the decider offered no proof");
        // An old label can stand beside new evidence, or be what the subtask came to read. Alone it proves no work.
        boolean onlyOld = subtask.read().isEmpty()
                && IntStream.range(0, criteria.size())
                        .filter(i -> !isBare(criteria.get(i)))
                        .allMatch(i -> judge.restsOnOldMessage(criteria.get(i), claim.apply(i)));
        List<Evidence> evidence = new ArrayList<>();
        for (int i = 0; i < criteria.size(); i++) {
            if (isBare(criteria.get(i))) {
                evidence.add(new StepJudge(trail, subtask).judge(claim.apply(i)));
                continue;
            }
            Evidence verdict = judge.judge(criteria.get(i), claim.apply(i));
            evidence.add(
                    onlyOld && verdict.satisfied()
                            ? new Evidence(
                                    verdict.criterion(),
                                    Evidence.Verdict.UNKNOWN,
                                    verdict.element(),
                                    "it said the same before the run")
                            : verdict);
        }
        CheckJudge checks = new CheckJudge(trail);
        subtask.checks().forEach(check -> evidence.add(checks.judge(check)));
        return evidence;
    }

    private static boolean isBare(String criterion) {
        return criterion.equals(StepWatch.CARRIED_OUT);
    }
}
