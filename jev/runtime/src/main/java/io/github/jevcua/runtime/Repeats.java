package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.policy.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Says when an action must not be sent again: its outcome is unknown, or it leads nowhere. */
final class Repeats {
    private final Eyes eyes;
    private final Noise noise;
    private final Trail trail;
    private final Progress progress;
    private final Set<Action> unknownOutcomes = new HashSet<>();
    private boolean watchedIdle;

    Repeats(Workbench bench) {
        eyes = bench.eyes();
        noise = bench.noise();
        trail = bench.trail();
        progress = new Progress(noise);
    }

    static boolean hasUnknownOutcome(Sent sent) {
        return sent.outcome().effect() == Effect.UNPROVEN
                && (sent.outcome().transport() == Outcome.Transport.NATIVE || sent.action() instanceof Action.Entry);
    }

    /** Call before each action. */
    void require(Action next, View view) {
        requireKnownOutcome(next, view);
        watchForTickers(next);
        progress.require(next, view.shown());
    }

    void sent(Sent sent, View decidedOn) {
        progress.sent(sent.action(), decidedOn.shown());
        if (hasUnknownOutcome(sent)) {
            unknownOutcomes.add(sent.action());
        }
    }

    /** Whether the key to be clicked was still down from an earlier click, and is now up: the policy is asked again. */
    boolean keyCameUp(Action next) {
        if (!(next instanceof Action.Click click)
                || !Settling.isDown(click.target(), trail.view())
                || trail.steps().stream().noneMatch(step -> step.action().equals(next))) {
            return false;
        }
        trail.see(Settling.untilReleased(click.target(), trail.view(), eyes, noise));
        return !Settling.isDown(click.target(), trail.view());
    }

    /** A key or pointer click cannot be proven, so it counts as unknown only while nothing has come of it. */
    private void requireKnownOutcome(Action action, View view) {
        boolean justUnproven = trail.lastStep()
                .filter(last -> last.action().equals(action)
                        && last.effect() == Effect.UNPROVEN
                        && last.changes().isEmpty()
                        && last.before()
                                .focused()
                                .map(Element::id)
                                .equals(view.shown().focused().map(Element::id)))
                .isPresent();
        if (justUnproven || unknownOutcomes.contains(action)) {
            throw new Halt(
                    ReasonCode.UNKNOWN_OUTCOME,
                    Wording.of(action, view.shown())
                            + " may already have taken effect, so it was not sent again. Check the app before any retry.");
        }
    }

    /** When a repeated action changes only static text, one idle watch tells a counter that it drives from one that runs anyway. */
    private void watchForTickers(Action next) {
        List<Step> steps = trail.steps();
        boolean suspicious = steps.size() >= 3
                && steps.subList(steps.size() - 3, steps.size()).stream()
                        .allMatch(step -> step.action().equals(next)
                                && step.changes().stream()
                                        .allMatch(change -> Surroundings.MESSAGES.contains(
                                                change.element().role())));
        if (suspicious && !watchedIdle) {
            watchedIdle = true;
            View before = trail.view();
            noise.relevant(
                            before.judged(),
                            Settling.watching(before, Loop.PATIENCE, eyes, noise)
                                    .toTheEnd()
                                    .judged())
                    .forEach(noise::learn);
        }
    }
}
