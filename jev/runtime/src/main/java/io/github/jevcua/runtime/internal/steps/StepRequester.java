package io.github.jevcua.runtime.internal.steps;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.steps.Conclusion;
import io.github.jevcua.language.internal.steps.StepGrounder;
import io.github.jevcua.language.internal.widgets.Doubt;
import io.github.jevcua.language.internal.widgets.IgnoredClick;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.language.internal.widgets.RunScreen;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.act.DecisionSource;
import io.github.jevcua.runtime.internal.act.Proposal;
import io.github.jevcua.runtime.internal.act.Situations;
import io.github.jevcua.runtime.internal.observe.LateReplyWait;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.observe.Settling;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.trace.RunJournal;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Goes through a subtask's steps in order, and gives the next action of the first that needs one. */
public final class StepRequester implements DecisionSource {
    private static final Duration FOR_A_TARGET = Duration.ofSeconds(2);
    private static final Duration FOR_A_TEXT = Duration.ofSeconds(30);

    /** While a page has a request open, what a step needs may be in its answer. */
    private static final Duration WHILE_LOADING = Duration.ofSeconds(10);

    private final List<Instruction> steps;
    private final Situations situations;
    private final DoubtSettler doubts;
    private final WindowObserver observer;
    private final ScreenHistory history;
    private final StepPacer pacer;
    private final RunJournal journal;

    /** The step at hand, and how many of its stages are done. */
    private int index;

    private int stage;

    /** Where the proposed action leads, once it has been sent. */
    private int nextStage;

    /** Whether the last action ended a step, and has yet to be seen to have worked. */
    private boolean unconfirmed;

    private @Nullable Deadline patience;
    private @Nullable Deadline loading;
    private boolean hasWaited;

    public StepRequester(
            List<Instruction> steps,
            Situations situations,
            DoubtSettler doubts,
            WindowObserver observer,
            ScreenHistory history,
            LateReplyWait replyWait,
            RunJournal journal) {
        this.steps = steps;
        this.situations = situations;
        this.doubts = doubts;
        this.observer = observer;
        this.history = history;
        this.pacer = new StepPacer(observer, history, replyWait);
        this.journal = journal;
    }

    @Override
    public void after(SentAction sent) {
        patience = null;
        loading = null;
        // A search through rows has waited once, and need not at each page.
        hasWaited &= nextStage == Move.AGAIN && sent.action() instanceof Action.Scroll;
        if (nextStage == Move.FINISHED) {
            advance();
            unconfirmed = true;
        } else if (nextStage != Move.AGAIN) {
            stage = nextStage;
        }
        pacer.after(sent, index < steps.size());
    }

    private void advance() {
        index++;
        stage = 0;
        patience = null;
        loading = null;
        hasWaited = false;
        report(false);
    }

    @Override
    public Proposal next(List<String> objections) {
        if (pacer.isWaiting()) {
            pacer.waitUnlessSafe(() -> clearAction(objections));
        }
        journal.settled(history);
        while (true) {
            Situation situation = situations.now(space -> space, objections);
            RunScreen run = new RunScreen(situation, doubts.resolver(index, situation.snapshot()));
            try {
                confirmLastAction(run);
                if (index == steps.size()) {
                    return proposal(Conclusion.reach(situation), situation, false);
                }
                report(true);
                Move move = new StepGrounder(run, hasWaited).next(steps.get(index), stage);
                if (move.act() != null) {
                    return proposal(move, situation);
                }
                advance();
            } catch (Abstention stuck) {
                Optional<Proposal> last = giveUp(stuck, run);
                if (last.isPresent()) {
                    return last.get();
                }
            }
        }
    }

    /** What the step at hand would do now, if it fits one control. */
    private Optional<Action> clearAction(List<String> objections) {
        Situation situation = situations.now(space -> space, objections);
        try {
            RunScreen run = new RunScreen(situation, doubts.resolver(index, situation.snapshot()));
            return Optional.ofNullable(new StepGrounder(run, false)
                            .next(steps.get(index), stage)
                            .act())
                    .map(Decision.Act::action);
        } catch (Abstention unclear) {
            return Optional.empty();
        }
    }

    private void confirmLastAction(RunScreen run) {
        if (unconfirmed && steps.get(index - 1).verb() != Instruction.Verb.CLICK) {
            IgnoredClick.check(run);
            IgnoredClick.checkTick(run);
        }
        unconfirmed = false;
    }

    /** Empty if it is worth looking again. */
    private Optional<Proposal> giveUp(Abstention stuck, RunScreen run) {
        Situation situation = run.situation();
        if (!situation.objections().isEmpty()) {
            return Optional.of(proposal(stuck.handBack(), situation, false));
        }
        if (stuck.mayPass() && !hasWaited) {
            awaitChange();
            return Optional.empty();
        }
        if (unconfirmed) {
            index--;
            report(true);
        } else if (index == steps.size()) {
            return doubts.askForEvidence(situation, history.view())
                    .or(() -> Optional.of(proposal(stuck.handBack(), situation, true)));
        } else if (stuck instanceof Doubt doubt && doubts.settle(index, steps.get(index), doubt, run)) {
            return Optional.empty();
        }
        return Optional.of(proposal(stuck.handBack(), situation, true));
    }

    private void awaitChange() {
        boolean awaitsText =
                !unconfirmed && index < steps.size() && steps.get(index).verb() == Instruction.Verb.WAIT;
        if (patience == null || loading == null) {
            patience = observer.after(awaitsText ? FOR_A_TEXT : FOR_A_TARGET);
            loading = observer.after(WHILE_LOADING);
        }
        Deadline limit = history.latest().reply().pending() && !awaitsText ? loading : patience;
        long revision = history.view().raw().revision();
        // One call to a back end may be cut short of a long wait.
        Deadline slice = limit.atMost(FOR_A_TARGET);
        if (!history.latest().closed() && !limit.expired() && observer.awaitChange(revision, slice) != revision) {
            history.see(Settling.afterAChange(observer));
        } else {
            hasWaited = history.latest().closed() || limit.expired();
            history.see(observer.lookAfresh());
        }
    }

    private Proposal proposal(Move move, Situation situation) {
        nextStage = move.next();
        // Widgets tell the actions that prepared a step from earlier ones by this memo.
        String memo = nextStage == Move.FINISHED
                ? (index + 1) + ":0"
                : index + ":" + (nextStage == Move.AGAIN ? stage : nextStage);
        Decision.Act act = Objects.requireNonNull(move.act());
        Optional<DoubtSettler.Answer> answer = doubts.answerFor(index);
        return new Proposal(
                new Decision.Act(
                        act.action(),
                        answer.map(DoubtSettler.Answer::confidence).orElse(1.0),
                        act.candidates(),
                        memo),
                history.view(),
                situation.space(),
                answer.map(DoubtSettler.Answer::latencyMs).orElse(0L),
                decidedBy(index),
                false);
    }

    private Proposal proposal(Decision decision, Situation situation, boolean isFinal) {
        return new Proposal(decision, history.view(), situation.space(), 0, Proposal.CODE, isFinal);
    }

    private String decidedBy(int step) {
        return doubts.answerFor(step).map(DoubtSettler.Answer::decidedBy).orElse(Proposal.CODE);
    }

    /** @param begun whether the step at hand is under way */
    private void report(boolean begun) {
        journal.steps(IntStream.range(0, begun ? index + 1 : index)
                .mapToObj(step -> new SubtaskResult.StepReport(step + 1, step < index, decidedBy(step)))
                .toList());
    }

    @Override
    public Halt explain(Halt ending) {
        if (index == steps.size()) {
            return ending;
        }
        report(true);
        return new Halt(ending.code, "Step " + (index + 1) + " (" + steps.get(index) + "): " + ending.reason());
    }
}
