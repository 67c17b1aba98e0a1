package io.github.jevcua.runtime.internal.undo;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.act.ActionExecutor;
import io.github.jevcua.runtime.internal.act.Proposal;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.observe.Settling;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.screen.Descriptions;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.trace.RunJournal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes back a step that the policy finds wrong, and keeps that action off the screen on which it was chosen. */
public final class MistakeRecovery {
    private static final int MOST_MISTAKES = 3;

    /** @param screens the fingerprints of the screen before the mistake, and after it was taken back */
    private record Ban(Action action, Set<Long> screens, String note) {}

    private final WindowObserver observer;
    private final ActionExecutor executor;
    private final RunJournal journal;
    private final ScreenHistory history;
    private final List<Ban> bans = new ArrayList<>();
    private @Nullable SentAction last;
    private WindowView settled;
    private boolean leftDeadSteps;

    public MistakeRecovery(
            WindowObserver observer, ActionExecutor executor, ScreenHistory history, RunJournal journal) {
        this.observer = observer;
        this.executor = executor;
        this.journal = journal;
        this.history = history;
        this.settled = history.view();
    }

    public void settledAfter(SentAction sent) {
        last = sent;
        settledAgain();
    }

    public void settledAgain() {
        settled = history.view();
    }

    public ActionSpace narrow(ActionSpace space) {
        ActionSpace narrowed = space.without(bansHere().map(Ban::action).collect(Collectors.toSet()));
        return isDeadEnd() || undo(space).isPresent() ? narrowed.withUndo() : narrowed;
    }

    /** Why actions are missing from this screen's choices. */
    public List<String> notes() {
        return bansHere().map(Ban::note).toList();
    }

    /** Whether the history holds steps that led nowhere, and are not worth remembering. */
    public boolean leftDeadSteps() {
        return leftDeadSteps;
    }

    /** False if the screen has moved on, in which case nothing was sent. */
    public boolean takeBack(Proposal proposal, double confidence) {
        Step mistake = history.lastStep()
                .filter(any -> proposal.space().offersUndo())
                .orElseThrow(() -> new Halt(
                        ReasonCode.ILLEGAL_ACTION,
                        "The decider finds its last action wrong, and that cannot be undone safely. Check the app."));
        String what = Descriptions.of(mistake.action(), mistake.before());
        if (isDeadEnd()) {
            leftDeadSteps = true;
            ban(mistake, what + " changed nothing, and is no longer offered");
            return true;
        }
        UndoAction undo = undo(proposal.space()).orElse(null);
        if (undo == null || !send(undo, "undo " + what, proposal, confidence)) {
            return false;
        }
        if (!undo.restored().test(history.view().shown())) {
            throw new Halt(
                    ReasonCode.ACTION_FAILED,
                    what
                            + " was a mistake, and undoing it did not restore the screen. Check the app before any retry.");
        }
        history.forgetMistakeAndUndo();
        ban(mistake, what + " was a mistake; it has been undone, and is no longer offered");
        return true;
    }

    private boolean send(UndoAction undo, String label, Proposal proposal, double confidence) {
        ActionExecutor undoing = undo.action() instanceof Action.Entry
                ? executor.withInputsOf(Subtask.builder()
                        .goal("Undo")
                        .verify("It is as it was")
                        .input(UndoAction.PREVIOUS, undo.text())
                        .build())
                : executor;
        journal.decided(
                Decision.act(undo.action(), confidence)
                        .withCandidates(List.of(new Decision.Candidate(label, confidence))),
                proposal.on().shown(),
                proposal.latencyMs());
        // Escape has no target that could be found changed, and must not close what a person has begun to fill in.
        if (history.see(observer.look())) {
            return false;
        }
        SentAction sent = undoing.send(undo.action(), proposal.on()).orElse(null);
        if (sent == null) {
            return false;
        }
        history.add(sent, "");
        journal.sent(sent, undoing.subtask(), proposal.decidedBy(), confidence, proposal.latencyMs());
        history.see(Settling.after(sent, observer).toTheEnd());
        // A dialog can take longer to go than the window takes to fall quiet.
        for (Deadline patience = observer.after(Settling.PATIENCE);
                !undo.restored().test(history.view().shown()) && !patience.expired(); ) {
            history.see(Settling.watching(history.view(), patience.remaining(), observer)
                    .toTheEnd());
        }
        journal.settled(history);
        return true;
    }

    private Optional<UndoAction> undo(ActionSpace space) {
        SentAction sent = last;
        WindowView now = history.view();
        if (sent == null || bans.size() >= MOST_MISTAKES) {
            return Optional.empty();
        }
        return history.lastStep()
                .filter(step -> !step.changes().isEmpty())
                .flatMap(step -> UndoAction.of(sent, step, now.shown()))
                // What changed later may be a person's work.
                .filter(undo -> now.equals(settled)
                        || observer.ticks.relevant(settled.shown(), now.shown()).isEmpty())
                .filter(undo -> undo.action() instanceof Action.Entry entry
                        ? space.targets(entry.operation()).stream()
                                .anyMatch(field -> field.id().equals(entry.target()))
                        : space.offers(undo.action()))
                .filter(undo -> executor.isHarmless(undo.action(), now));
    }

    /** Whether a harmless action was taken twice and changed nothing, so that there is only a ban to make. */
    private boolean isDeadEnd() {
        List<Step> steps = history.steps();
        SentAction sent = last;
        return sent != null
                && bans.size() < MOST_MISTAKES
                && steps.size() >= 2
                && sent.verdict().isHarmless()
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
                Stream.of(mistake.before(), history.view().shown())
                        .map(observer.ticks::fingerprint)
                        .collect(Collectors.toSet()),
                note));
    }

    /** A menu that is wrong now may be right three steps on. */
    private Stream<Ban> bansHere() {
        long screen =
                bans.isEmpty() ? 0 : observer.ticks.fingerprint(history.view().shown());
        return bans.stream().filter(ban -> ban.screens.contains(screen));
    }
}
