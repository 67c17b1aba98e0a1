package io.github.jevcua.core.policy;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.internal.Ordered;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A policy's answer. Make one with the factory methods. */
public sealed interface Decision {
    static Act act(Action action, double confidence) {
        return new Act(action, confidence, List.of(), "");
    }

    /** @param claims one for each criterion, in the subtask's order */
    static Complete complete(List<Claim> claims, double confidence) {
        return new Complete(claims, Map.of(), confidence);
    }

    /** @param reason one sentence for the planner, with the remedy */
    static HandBack handBack(ReasonCode code, String reason) {
        return new HandBack(code, reason, List.of());
    }

    /**
     * The last action was a mistake. The runtime takes it back, drops it from the steps, stops offering it on that screen,
     * and asks again. Legal only where {@link ActionSpace#offersUndo()}.
     */
    static Undo undo(double confidence) {
        return new Undo(confidence);
    }

    record Undo(double confidence) implements Decision {}

    /** An option that was weighed, such as {@code button "Save"}. */
    record Candidate(String label, double probability) {}

    /**
     * @param confidence from 0 to 1: the probability of the weakest answer used
     * @param candidates the best few options, the chosen one first
     * @param memo comes back in the {@link Step}, so that a stateless policy can tell how far it got
     */
    record Act(Action action, double confidence, List<Candidate> candidates, String memo) implements Decision {
        public Act {
            Objects.requireNonNull(action, "action");
            candidates = List.copyOf(candidates);
        }

        public Act withCandidates(List<Candidate> weighed) {
            return new Act(action, confidence, weighed, memo);
        }

        public Act withMemo(String note) {
            return new Act(action, confidence, candidates, note);
        }
    }

    /**
     * Only a nomination: the runtime confirms each claim on a fresh read.
     *
     * @param reads for each value that the subtask asks for, the element to copy; a table or list gives rows
     */
    record Complete(List<Claim> claims, Map<String, ElementId> reads, double confidence) implements Decision {
        public Complete {
            claims = List.copyOf(claims);
            reads = Ordered.copyOf(reads);
        }

        public Complete withReads(Map<String, ElementId> elements) {
            return new Complete(claims, elements, confidence);
        }
    }

    /** @param relevant the few controls that the planner should hear of */
    record HandBack(ReasonCode code, String reason, List<ElementId> relevant) implements Decision {
        public HandBack {
            if (code == ReasonCode.VERIFIED) {
                throw new IllegalArgumentException("Success needs evidence: answer Decision.complete instead.");
            }
            relevant = List.copyOf(relevant);
        }

        public HandBack about(List<ElementId> controls) {
            return new HandBack(code, reason, controls);
        }
    }
}
