package io.github.jevcua.planner.task;

import com.fasterxml.jackson.databind.node.ArrayNode;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.StepWatch;
import io.github.jevcua.core.internal.Text;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says what follows a step that did not complete: a question, a checkpoint, another way, or the end. */
final class Setbacks {
    static final String CODE = "code";
    private static final int MOST_FIELDS = 10;
    /** The flow's author never wrote this criterion, and in a failure it reads as a success. */
    private static final String STOCK_CRITERION = "(?s)\"" + StepWatch.CARRIED_OUT + "\" \\((.*)\\)";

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

    private final Hand hand;
    private final @Nullable Rescue rescue;

    Setbacks(Hand hand, @Nullable Rescue rescue) {
        this.hand = hand;
        this.rescue = rescue;
    }

    /** A step that sent something and did not finish is never simply run again. */
    void requireKnownOutcome(Unit unit, Place place) {
        List<String> sent = pressed(unit, place);
        if (!sent.isEmpty()) {
            throw Pause.of(
                            TaskState.NEEDS_INPUT,
                            "At step " + place.key() + ", " + sent.get(sent.size() - 1)
                                    + " may or may not have taken effect: check the app, then continue with the outcome done or again.",
                            place.key())
                    .settledBy(place.key(), List.of(place.key()))
                    .raise();
        }
    }

    private List<String> pressed(Unit unit, Place place) {
        return hand.log.sent(place.key()).stream()
                .filter(action ->
                        unit.presses() || !action.matches("(?s)(?:TYPE_TEXT|SET_VALUE) .*|CLICK (?!button|link).*"))
                .toList();
    }

    /** The detour to take now. Anything else pauses or ends the task. */
    Entry.Detoured wayRound(Unit unit, Place place, Setback setback) {
        FlowStep step = unit.step();
        if (setback.code == ReasonCode.UNKNOWN_OUTCOME) {
            requireKnownOutcome(unit, place);
        }
        if (setback.code == ReasonCode.BUDGET) {
            hand.requireActions(place);
        }
        boolean isAboutValues = step instanceof FlowStep.Verify verify
                && Comparison.parse(verify.condition()).isPresent();
        if (!OF_THE_SCREEN.contains(setback.code) || isAboutValues) {
            throw failure(step, place, setback);
        }
        Snapshot screen = hand.look(place);
        List<String> pressed = pressed(unit, place);
        Obstacle.on(screen).ifPresent(obstacle -> {
            throw forHuman(obstacle, unit, place, pressed);
        });
        if (step instanceof FlowStep.StopBefore
                || (step instanceof FlowStep.Do && pressed.isEmpty() && Obstacle.takesPayment(screen))) {
            requireKnownOutcome(unit, place);
            throw checkpoint(step, place, Obstacle.takesPayment(screen));
        }
        if (setback.code == ReasonCode.NEEDS_INPUT && !setback.tookRisk) {
            // The last press met the refusal, and is made again. Any before it took effect.
            askForFields(screen, place, pressed.size() > 1 ? Entry.Then.ASK : Entry.Then.RETRY);
        }
        Optional<Entry.Detoured> another = rescue == null || setback.tookRisk
                ? Optional.empty()
                : rescue.propose(unit, place, setback, screen, pressed);
        return another.orElseThrow(() -> failure(step, place, setback));
    }

    Pause.Raised failure(FlowStep step, Place place, Setback setback) {
        hand.checkpoint(place);
        if (setback.code == ReasonCode.STOPPED) {
            return TaskLog.interrupted(place.key()).raise();
        }
        // Trying a loop again keeps the rounds that finished.
        boolean holdsSteps = FlowStep.all(List.of(step)).count() > 1;
        List<String> sent = hand.log.sent(place.key());
        return Pause.of(
                        TaskState.FAILED,
                        "Step " + place.key() + " (" + Text.cut(hand.safe(step.summary()), 120) + ") failed"
                                + (sent.isEmpty() ? "" : " after " + sent.get(sent.size() - 1)) + ": "
                                + setback.reason.replaceFirst(STOCK_CRITERION, "$1"),
                        place.key())
                .settledBy(
                        null, setback.code == ReasonCode.DENIED ? null : holdsSteps ? List.of() : List.of(place.key()))
                .raise();
    }

    private Pause.Raised forHuman(Obstacle obstacle, Unit unit, Place place, List<String> pressed) {
        // What was pressed is not pressed again: its checks decide, or else the caller is asked.
        Entry.Then then =
                pressed.isEmpty() ? Entry.Then.RETRY : unit.checks().isEmpty() ? Entry.Then.ASK : Entry.Then.CHECK;
        String field = obstacle.codeField();
        Entry.Detoured detour = new Entry.Detoured(
                place.key(), field == null ? null : flow(Map.of(field, CODE), List.of(obstacle.submit())), then, null);
        return Pause.of(
                        TaskState.NEEDS_HUMAN,
                        "The app asks for " + obstacle.what()
                                + ": have the user deal with it in the window, then continue"
                                + (field == null ? "." : ", or continue with the input " + CODE + "."),
                        place.key())
                .asking(field == null ? List.of() : List.of(CODE), detour)
                .raise();
    }

    private static Pause.Raised checkpoint(FlowStep step, Place place, boolean takesPayment) {
        String where = takesPayment
                ? "It stopped at a payment form"
                : "It came to " + Text.quote(step.summary()) + " and found no such control";
        return Pause.of(TaskState.CHECKPOINT, where + ", and left the window open for the user to finish.", place.key())
                .settledBy(place.key(), List.of(place.key()))
                .raise();
    }

    private static void askForFields(Snapshot screen, Place place, Entry.Then then) {
        Map<String, String> labels = new LinkedHashMap<>();
        Obstacle.emptyFields(screen).stream()
                .limit(MOST_FIELDS)
                .forEach(field -> labels.put(
                        field.name(), Text.cut(Text.bareName(field.name()), 60).replaceAll("[^\\p{L}\\p{N}]+", "_")));
        if (!labels.isEmpty()) {
            throw Pause.of(
                            TaskState.NEEDS_INPUT,
                            "The form needs one or more of " + String.join(", ", labels.values())
                                    + ": ask the user, then continue with those inputs.",
                            place.key())
                    .asking(
                            List.copyOf(labels.values()),
                            new Entry.Detoured(place.key(), flow(labels, List.of()), then, null))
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
