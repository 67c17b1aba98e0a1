package io.github.jevcua.local;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.PolicyProvider;
import io.github.jevcua.core.policy.Shortlist;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.steps.Conclusion;
import io.github.jevcua.local.internal.clauses.GoalWalker;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.LooseLabel;
import io.github.jevcua.local.internal.parse.Restriction;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Decides with no key and no network. It carries out explicit goals in English by matching their words to the labels
 * on screen, and hands back whatever it is unsure of. It keeps no state, so one instance can serve many threads.
 */
public final class LocalPolicy implements DecisionPolicy {
    private static final String NAME = "local";

    @Override
    public CompletableFuture<Decision> decide(Situation situation, Deadline deadline) {
        try {
            return CompletableFuture.completedFuture(
                    situation.space().isOpen()
                            ? new GoalWalker(GoalOnScreen.of(situation)).decide()
                            : Conclusion.reach(situation));
        } catch (Abstention notUnderstood) {
            return CompletableFuture.completedFuture(notUnderstood.handBack());
        }
    }

    @Override
    public CompletableFuture<Optional<Shortlist.Pick>> pick(Shortlist shortlist, Deadline deadline) {
        return CompletableFuture.completedFuture(new LooseLabel(shortlist)
                .find()
                .map(found -> new Shortlist.Pick(found.element().id(), found.score())));
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<String> constraintsNotUnderstood(Subtask subtask) {
        return subtask.constraints().stream()
                .filter(constraint -> !Restriction.isUnderstood(constraint))
                .toList();
    }

    @Override
    public String guidance() {
        return "Only a plain goal in English is understood, so prefer steps. It must name controls by their"
                + " labels, with each text to enter in inputs: \"Type the email into Email, then click Save\"."
                + " Word each criterion as a control and its exact text or state: \"The display shows 13\".";
    }

    /** Offers the policy, as {@code local}, to {@link java.util.ServiceLoader}. */
    public static final class Provider implements PolicyProvider {
        @Override
        public String name() {
            return NAME;
        }

        @Override
        public int priority() {
            return 0;
        }

        @Override
        public Optional<DecisionPolicy> create(Map<String, String> environment) {
            return Optional.of(new LocalPolicy());
        }
    }
}
