package io.github.jevcua.planner.task;

import com.fasterxml.jackson.databind.node.ArrayNode;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.Json;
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

    /** The input that settles a condition. */
    static final String HOLDS = "condition_holds";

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
            throw setback.isUnknown ? unsure(step, place, setback) : failure(step, place, setback);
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
        if (setback.isUnknown) {
            throw unsure(step, place, setback);
        }
        Optional<Entry.Detoured> another = rescue == null || setback.tookRisk
                ? Optional.empty()
                : rescue.propose(unit, place, setback, screen, pressed);
        return another.orElseThrow(() -> failure(step, place, setback));
    }

    private Pause.Raised unsure(FlowStep step, Place place, Setback setback) {
        hand.checkpoint(place);
        hand.alerts.askAbout(place);
        String alert = hand.alerts.doubted;
        return Pause.of(
                        TaskState.NEEDS_INPUT,
                        "It cannot tell whether step " + described(step, place) + " worked" + lastSent(place) + ". "
                                + (alert == null
                                        ? setback.reason + " Then continue with the outcome done or again."
                                        : "The app says " + Text.quote(alert)
                                                + ": if that is good news, continue with the outcome done, and it is not asked again; else with again."),
                        place.key())
                .settledBy(place.key(), List.of(place.key()))
                .raise();
    }

    /** An unknown condition takes neither branch. */
    Pause.Raised unknownCondition(String condition, Place place, Setback setback) {
        hand.checkpoint(place);
        return Pause.of(
                        TaskState.NEEDS_INPUT,
                        "It cannot tell whether " + Text.quote(hand.safe(condition)) + ". " + setback.reason
                                + " Continue with the input " + HOLDS
                                + " as yes or no, or with the outcome again to look once more.",
                        place.key())
                .asking(List.of(HOLDS), null)
                .settledBy(null, List.of(place.key()))
                .raise();
    }

    private String lastSent(Place place) {
        List<String> sent = hand.log.sent(place.key());
        return sent.isEmpty() ? "" : " after " + sent.get(sent.size() - 1);
    }

    private String described(FlowStep step, Place place) {
        return place.key() + " (" + Text.cut(hand.safe(step.summary()), 120) + ")";
    }

    Pause.Raised failure(FlowStep step, Place place, Setback setback) {
        hand.checkpoint(place);
        if (setback.code == ReasonCode.STOPPED) {
            return TaskLog.interrupted(place.key()).raise();
        }
        // Trying a loop again keeps the rounds that finished.
        boolean holdsSteps = FlowStep.all(List.of(step)).count() > 1;
        List<String> sent = hand.log.sent(place.key());
        // What was pressed may have worked all the same, and to repeat it could pay twice.
        boolean hasPressed = (step instanceof FlowStep.Do || step instanceof FlowStep.StopBefore) && !sent.isEmpty();
        boolean checksAPress = step instanceof FlowStep.Verify verify
                && Comparison.parse(verify.condition()).isEmpty()
                && !hand.log.all(Entry.Sending.class).isEmpty();
        boolean mayBeDone = setback.code != ReasonCode.DENIED && (hasPressed || checksAPress);
        return Pause.of(
                        TaskState.FAILED,
                        "Step " + described(step, place) + " failed" + lastSent(place) + ": " + setback.reason,
                        place.key())
                .settledBy(
                        mayBeDone ? place.key() : null,
                        setback.code == ReasonCode.DENIED ? null : holdsSteps ? List.of() : List.of(place.key()))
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
