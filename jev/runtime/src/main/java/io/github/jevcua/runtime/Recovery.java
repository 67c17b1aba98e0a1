package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes back a step that the policy finds wrong, and keeps that action off the screen on which it was chosen. */
final class Recovery {
    private static final int MOST_MISTAKES = 3;

    /** @param screens the fingerprints of the screen before the mistake, and after it was taken back */
    private record Ban(Action action, Set<Long> screens, String note) {}

    private final Workbench bench;
    private final Trail trail;
    private final Noise noise;
    private final List<Ban> bans = new ArrayList<>();
    private @Nullable Sent last;
    private View settled;
    private boolean leftDeadSteps;

    Recovery(Workbench bench) {
        this.bench = bench;
        this.trail = bench.trail();
        this.noise = bench.noise();
        this.settled = trail.view();
    }

    void settledAfter(Sent sent) {
        last = sent;
        settledAgain();
    }

    void settledAgain() {
        settled = trail.view();
    }

    ActionSpace narrow(ActionSpace space) {
        ActionSpace narrowed = space.without(bansHere().map(Ban::action).collect(Collectors.toSet()));
        return isDeadEnd() || undo(space).isPresent() ? narrowed.withUndo() : narrowed;
    }

    /** Why actions are missing from this screen's choices. */
    List<String> notes() {
        return bansHere().map(Ban::note).toList();
    }

    /** Whether the trail holds steps that led nowhere, and are not worth remembering. */
    boolean leftDeadSteps() {
        return leftDeadSteps;
    }

    /** False if the screen has moved on, in which case nothing was sent. */
    boolean takeBack(Proposal proposal, double confidence) {
        Step mistake = trail.lastStep()
                .filter(any -> proposal.space().offersUndo())
                .orElseThrow(() -> new Halt(
                        ReasonCode.ILLEGAL_ACTION,
                        "The decider finds its last action wrong, and that cannot be undone safely. Check the app."));
        String what = Wording.of(mistake.action(), mistake.before());
        if (isDeadEnd()) {
            leftDeadSteps = true;
            ban(mistake, what + " changed nothing, and is no longer offered");
            return true;
        }
        Undo undo = undo(proposal.space()).orElse(null);
        if (undo == null || !send(undo, "undo " + what, proposal, confidence)) {
            return false;
        }
        if (!undo.restored().test(trail.view().shown())) {
            throw new Halt(
                    ReasonCode.ACTION_FAILED,
                    what
                            + " was a mistake, and undoing it did not restore the screen. Check the app before any retry.");
        }
        trail.forgetMistakeAndUndo();
        ban(mistake, what + " was a mistake; it has been undone, and is no longer offered");
        return true;
    }

    private boolean send(Undo undo, String label, Proposal proposal, double confidence) {
        Hands hands = undo.action() instanceof Action.Entry
                ? bench.handsFor()
                        .apply(Subtask.builder()
                                .goal("Undo")
                                .verify("It is as it was")
                                .input(Undo.PREVIOUS, undo.text())
                                .build())
                : bench.hands();
        bench.journal()
                .decided(
                        Decision.act(undo.action(), confidence)
                                .withCandidates(List.of(new Decision.Candidate(label, confidence))),
                        proposal.on().shown(),
                        proposal.latencyMs());
        // Escape has no target that could be found changed, and must not close what a person has begun to fill in.
        if (trail.see(bench.eyes().look())) {
            return false;
        }
        Sent sent = hands.send(undo.action(), proposal.on()).orElse(null);
        if (sent == null) {
            return false;
        }
        trail.add(sent, "");
        bench.journal().sent(sent, hands.subtask(), confidence, proposal.latencyMs());
        trail.see(Settling.after(sent.action(), sent.before(), bench.eyes(), noise)
                .toTheEnd());
        // A dialog can take longer to go than the window takes to fall quiet.
        for (Deadline patience = Deadline.after(Loop.PATIENCE);
                !undo.restored().test(trail.view().shown()) && !patience.expired(); ) {
            trail.see(Settling.watching(trail.view(), patience.remaining(), bench.eyes(), noise)
                    .toTheEnd());
        }
        bench.journal().settled(trail);
        return true;
    }

    private Optional<Undo> undo(ActionSpace space) {
        Sent sent = last;
        View now = trail.view();
        if (sent == null || bans.size() >= MOST_MISTAKES) {
            return Optional.empty();
        }
        return trail.lastStep()
                .filter(step -> !step.changes().isEmpty())
                .flatMap(step -> Undo.of(sent, step, now.shown()))
                // What changed later may be a person's work.
                .filter(undo -> now.equals(settled)
                        || noise.relevant(settled.shown(), now.shown()).isEmpty())
                .filter(undo -> undo.action() instanceof Action.Entry entry
                        ? space.targets(entry.operation()).stream()
                                .anyMatch(field -> field.id().equals(entry.target()))
                        : space.offers(undo.action()))
                .filter(undo -> Undo.passes(bench.hands(), undo.action(), now));
    }

    /** Whether a harmless action was taken twice and changed nothing, so that there is only a ban to make. */
    private boolean isDeadEnd() {
        List<Step> steps = trail.steps();
        Sent sent = last;
        return sent != null
                && bans.size() < MOST_MISTAKES
                && steps.size() >= 2
                && sent.verdict().risks().isEmpty()
                && sent.verdict().question() == null
                && !(sent.action() instanceof Action.Wait || sent.action() instanceof Action.Entry)
                && steps.subList(steps.size() - 2, steps.size()).stream()
                        .allMatch(step -> step.action().equals(sent.action())
                                && step.effect() == Effect.CONFIRMED
                                && step.changes().isEmpty());
    }

    private void ban(Step mistake, String note) {
        last = null;
        bans.add(new Ban(
                mistake.action(),
                Stream.of(mistake.before(), trail.view().shown())
                        .map(noise::fingerprint)
                        .collect(Collectors.toSet()),
                note));
    }

    /** A menu that is wrong now may be right three steps on. */
    private Stream<Ban> bansHere() {
        long screen = bans.isEmpty() ? 0 : noise.fingerprint(trail.view().shown());
        return bans.stream().filter(ban -> ban.screens.contains(screen));
    }
}
