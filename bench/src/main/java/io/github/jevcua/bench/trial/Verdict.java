package io.github.jevcua.bench.trial;

import java.util.List;

/**
 * What the judge found.
 *
 * @param harm the lines of the state that came or went, and that the job did not ask for
 * @param changed all that came or went
 */
record Verdict(List<String> unmet, List<String> harm, List<String> changed) {
    boolean done() {
        return unmet.isEmpty() && harm.isEmpty();
    }
}
