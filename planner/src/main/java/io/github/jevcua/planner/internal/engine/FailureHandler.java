package io.github.jevcua.planner.internal.engine;

import com.fasterxml.jackson.databind.node.ArrayNode;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.flow.ActionRecord;
import io.github.jevcua.planner.internal.flow.CheckedStep;
import io.github.jevcua.planner.internal.flow.FlowStep;
import io.github.jevcua.planner.internal.flow.StepPath;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.Pause;
import io.github.jevcua.planner.internal.store.TaskLog;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says what follows a step that did not complete: a question, a checkpoint, another way, or the end. */
public final class FailureHandler {
    static final String CODE = "code";

    /** The input that settles a condition. */
    public static final String HOLDS = "condition_holds";

    private static final int MOST_FIELDS = 10;
    /** Endings that leave a working window, in which something else might serve. */
    private static final Set<ReasonCode> OF_THE_SCREEN = EnumSet.of(
            ReasonCode.NEEDS_INPUT,
            ReasonCode.LOW_CONFIDENCE,
            ReasonCode.NO_MATCH,
            ReasonCode.AMBIGUOUS,
            ReasonCode.NOT_VERIFIED,
            ReasonCode.BUDGET,
            ReasonCode.STALE,
            ReasonCode.ILLEGAL_ACTION,
            ReasonCode.STALLED,
            ReasonCode.OBSTACLE,
            ReasonCode.ACTION_FAILED);

    private final TaskSession session;
    private final TaskLog log;
    private final AcceptedAlerts alerts;
    private final @Nullable RescuePlanner rescue;

    FailureHandler(TaskSession session, TaskLog log, AcceptedAlerts alerts, @Nullable RescuePlanner rescue) {
        this.session = session;
        this.log = log;
        this.alerts = alerts;
        this.rescue = rescue;
    }

    /** A step that sent something and did not finish is never simply run again. */
    void requireKnownOutcome(CheckedStep checked, StepPath stepPath) {
        List<LogEntry.Sending> sent = pressed(checked, stepPath);
        if (!sent.isEmpty()) {
            throw Pause.forOutcome(
                            Pause.Kind.NEEDS_INPUT,
                            "At step " + stepPath.key() + ", "
                                    + sent.get(sent.size() - 1).action()
                                    + " may or may not have taken effect: check the app, then continue with the outcome done or again.",
                            stepPath.key())
                    .raise();
        }
    }

    private List<LogEntry.Sending> pressed(CheckedStep checked, StepPath stepPath) {
        return log.sent(stepPath.key()).stream()
                .filter(sent -> checked.step().presses() || !onlyFills(sent.record()))
                .toList();
    }

    /** Setting a field, or ticking or choosing something, can safely be done again. */
    private static boolean onlyFills(ActionRecord action) {
        return action.operation() == Operation.CLICK
                ? action.role() != Role.BUTTON && action.role() != Role.LINK
                : action.operation() == Operation.TYPE_TEXT || action.operation() == Operation.SET_VALUE;
    }

    /** The detour to take now. Anything else pauses or ends the task. */
    LogEntry.Detoured detourFor(CheckedStep checked, StepPath stepPath, StepFailure cause) {
        FlowStep step = checked.step();
        if (cause.code == ReasonCode.UNKNOWN_OUTCOME) {
            requireKnownOutcome(checked, stepPath);
        }
        if (cause.code == ReasonCode.BUDGET) {
            session.requireActions(stepPath);
        }
        boolean isAboutValues = step instanceof FlowStep.Verify verify && verify.isComparison();
        if (!OF_THE_SCREEN.contains(cause.code) || isAboutValues) {
            throw cause.isUnknown ? unsure(step, stepPath, cause) : failure(step, stepPath, cause);
        }
        Snapshot screen = session.look(stepPath);
        List<LogEntry.Sending> pressed = pressed(checked, stepPath);
        HumanCheck.on(screen).ifPresent(check -> {
            throw forHuman(check, checked, stepPath, pressed);
        });
        if (step instanceof FlowStep.StopBefore
                || (step.isCommand() && pressed.isEmpty() && HumanCheck.takesPayment(screen))) {
            requireKnownOutcome(checked, stepPath);
            throw checkpoint(step, stepPath, HumanCheck.takesPayment(screen));
        }
        if (cause.code == ReasonCode.NEEDS_INPUT && !cause.tookRisk) {
            // The app refused only the last press. If there were earlier ones, repeating the step needs the caller.
            askForFields(screen, stepPath, pressed.size() > 1 ? LogEntry.Then.ASK : LogEntry.Then.RETRY);
        }
        if (cause.isUnknown) {
            throw unsure(step, stepPath, cause);
        }
        Optional<LogEntry.Detoured> another = rescue == null || cause.tookRisk
                ? Optional.empty()
                : rescue.propose(checked, stepPath, cause, screen, pressed);
        boolean needsSteps = step instanceof FlowStep.Do && session.notUnderstood && pressed.isEmpty();
        return another.orElseThrow(
                () -> needsSteps ? notUnderstood(step, stepPath, cause) : failure(step, stepPath, cause));
    }

    /** A stored flow cannot be reworded, so the task waits for a person or for another decider. */
    private Pause.Raised notUnderstood(FlowStep step, StepPath stepPath, StepFailure cause) {
        session.requireRunning(stepPath);
        return Pause.forOutcome(
                        Pause.Kind.NEEDS_INPUT,
                        "The decider cannot do step " + described(step, stepPath) + ", and nothing was sent for it: "
                                + cause.reason
                                + " Have the user do it and continue with the outcome done, or continue under another decider with again.",
                        stepPath.key())
                .raise();
    }

    private Pause.Raised unsure(FlowStep step, StepPath stepPath, StepFailure cause) {
        session.requireRunning(stepPath);
        alerts.askAbout(stepPath);
        String alert = alerts.doubted;
        return Pause.forOutcome(
                        Pause.Kind.NEEDS_INPUT,
                        "It cannot tell whether step " + described(step, stepPath) + " worked" + lastSent(stepPath)
                                + ". "
                                + (alert == null
                                        ? cause.reason + " Then continue with the outcome done or again."
                                        : "The app says " + Text.quote(alert)
                                                + ": if that is good news, continue with the outcome done, and it is not asked again; else with again."),
                        stepPath.key())
                .raise();
    }

    /** An unknown condition takes neither branch. */
    Pause.Raised unknownCondition(String condition, StepPath stepPath, StepFailure cause) {
        session.requireRunning(stepPath);
        return Pause.of(
                        Pause.Kind.NEEDS_INPUT,
                        "It cannot tell whether " + Text.quote(session.safe(condition)) + ". " + cause.reason
                                + " Continue with the input " + HOLDS
                                + " as yes or no, or with the outcome again to look once more.",
                        stepPath.key())
                .asking(List.of(HOLDS), null)
                .settledBy(null, List.of(stepPath.key()))
                .raise();
    }

    private String lastSent(StepPath stepPath) {
        List<LogEntry.Sending> sent = log.sent(stepPath.key());
        return sent.isEmpty() ? "" : " after " + sent.get(sent.size() - 1).action();
    }

    private String described(FlowStep step, StepPath stepPath) {
        return stepPath.key() + " (" + Text.cut(session.safe(step.summary()), 120) + ")";
    }

    Pause.Raised failure(FlowStep step, StepPath stepPath, StepFailure cause) {
        session.requireRunning(stepPath);
        if (cause.code == ReasonCode.STOPPED) {
            return Pause.interrupted(stepPath.key()).raise();
        }

        List<LogEntry.Sending> sent = log.sent(stepPath.key());
        // What was pressed may have worked all the same, and to repeat it could pay twice.
        boolean hasPressed = (step.isCommand() || step instanceof FlowStep.StopBefore) && !sent.isEmpty();
        boolean checksAPress = step instanceof FlowStep.Verify verify && !verify.isComparison() && log.actions() > 0;
        boolean mayBeDone = cause.code != ReasonCode.DENIED && (hasPressed || checksAPress);
        // Trying a loop again keeps the rounds that finished.
        List<String> toRepeat = step.holdsSteps() ? List.of() : List.of(stepPath.key());
        String summary = "Step " + described(step, stepPath) + " failed" + lastSent(stepPath) + ": " + cause.reason;
        return Pause.of(Pause.Kind.FAILED, summary, stepPath.key())
                .settledBy(mayBeDone ? stepPath.key() : null, cause.code == ReasonCode.DENIED ? null : toRepeat)
                .raise();
    }

    private Pause.Raised forHuman(
            HumanCheck check, CheckedStep checked, StepPath stepPath, List<LogEntry.Sending> pressed) {
        // What was pressed is not pressed again: its checks decide, or else the caller is asked.
        LogEntry.Then then = pressed.isEmpty()
                ? LogEntry.Then.RETRY
                : checked.checks().isEmpty() ? LogEntry.Then.ASK : LogEntry.Then.CHECK;
        String field = check.codeField();
        LogEntry.Detoured detour = new LogEntry.Detoured(
                stepPath.key(), field == null ? null : flow(Map.of(field, CODE), List.of(check.submit())), then, null);
        return Pause.of(
                        Pause.Kind.NEEDS_HUMAN,
                        "The app asks for " + check.what()
                                + ": have the user deal with it in the window, then continue"
                                + (field == null ? "." : ", or continue with the input " + CODE + "."),
                        stepPath.key())
                .asking(field == null ? List.of() : List.of(CODE), detour)
                .raise();
    }

    private static Pause.Raised checkpoint(FlowStep step, StepPath stepPath, boolean takesPayment) {
        String where = takesPayment
                ? "It stopped at a payment form"
                : "It came to " + Text.quote(step.summary()) + " and found no such control";
        return Pause.forOutcome(
                        Pause.Kind.CHECKPOINT,
                        where + ", and left the window open for the user to finish.",
                        stepPath.key())
                .raise();
    }

    private static void askForFields(Snapshot screen, StepPath stepPath, LogEntry.Then then) {
        Map<String, String> labels = new LinkedHashMap<>();
        HumanCheck.emptyFields(screen).stream()
                .limit(MOST_FIELDS)
                .forEach(field -> labels.put(
                        field.name(), Text.cut(Text.bareName(field.name()), 60).replaceAll("[^\\p{L}\\p{N}]+", "_")));
        if (!labels.isEmpty()) {
            throw Pause.of(
                            Pause.Kind.NEEDS_INPUT,
                            "The form needs one or more of " + String.join(", ", labels.values())
                                    + ": ask the user, then continue with those inputs.",
                            stepPath.key())
                    .asking(
                            List.copyOf(labels.values()),
                            new LogEntry.Detoured(stepPath.key(), flow(labels, List.of()), then, null))
                    .raise();
        }
    }

    /** A step for each field, so that those that get no answer can be left out. */
    private static String flow(Map<String, String> factsByLabel, List<String> then) {
        ArrayNode steps = Json.MAPPER.createArrayNode();
        factsByLabel.forEach(
                (label, fact) -> steps.addObject().putObject("enter").put(Text.cut(label, 100), "${" + fact + "}"));
        then.forEach(steps::add);
        return steps.toString();
    }
}
