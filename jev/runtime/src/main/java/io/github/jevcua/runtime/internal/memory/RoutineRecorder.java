package io.github.jevcua.runtime.internal.memory;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import io.github.jevcua.runtime.internal.screen.Phrases;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes down a verified run as a {@link Routine}. */
final class RoutineRecorder {
    private static final Routine.Ending NO_ENDING = new Routine.Ending(List.of(), Map.of(), "", 0);

    private final Subtask subtask;
    private final List<Step> steps;
    private final boolean judgedBySteps;
    private final TickFilter ticks;
    private final Set<String> naming;
    private final Set<String> hidden;
    private final ControlSignature signatures;

    /** @param steps without waits */
    RoutineRecorder(Subtask subtask, boolean judgedBySteps, List<Step> steps, TickFilter ticks) {
        this.judgedBySteps = judgedBySteps;
        this.subtask = subtask;
        this.steps = steps;
        this.ticks = ticks;
        this.hidden = entered(
                step -> step.target().filter(field -> field.is(State.PASSWORD)).isPresent());
        // A value that was typed, or that the goal does not call for, may match a label by chance.
        Set<String> typed = entered(step -> true);
        String goal = spaced(subtask.goal());
        ControlSignature mentioned = new ControlSignature(
                subtask,
                subtask.inputs().keySet().stream()
                        .filter(name -> !typed.contains(name) && Phrases.indexOf(spaced(name), goal) >= 0)
                        .collect(Collectors.toSet()));
        this.naming = steps.stream()
                .flatMap(step ->
                        step.target().stream().flatMap(control -> mentioned.inputsNaming(control, step.before())))
                .collect(Collectors.toSet());
        this.signatures = new ControlSignature(subtask, naming);
    }

    static String detail(Action action) {
        if (action instanceof Action.Entry entry) {
            return entry.input();
        }
        if (action instanceof Action.Press press) {
            return press.chord().toString();
        }
        return action instanceof Action.Scroll scroll ? scroll.direction().name() : "";
    }

    /** The screen before each step, and then the last one. */
    static List<Snapshot> screens(List<Step> steps, Snapshot last) {
        return Stream.concat(steps.stream().map(Step::before), Stream.of(last)).toList();
    }

    /** @param sureness how sure the decider was of each action */
    Routine record(Map<Action, Double> sureness, Decision.Complete complete, Snapshot last) {
        // A guard depends on the moves that follow it, so the moves are drafted first.
        Routine draft =
                new Routine(steps.stream().map(step -> move(step, "", 0)).toList(), NO_ENDING, naming, hidden);
        ReplayPreconditions guards = new ReplayPreconditions(subtask, draft, signatures, ticks);
        List<Routine.Move> moves = new ArrayList<>();
        for (Step step : steps) {
            String guard = guards.ofMove(step.action(), steps.subList(0, moves.size()), step.before());
            moves.add(move(step, guard, sureness.getOrDefault(step.action(), 0.0)));
        }
        return new Routine(moves, ending(complete, last, guards), naming, hidden);
    }

    private Routine.Move move(Step step, String guard, double confidence) {
        Action action = step.action();
        Snapshot screen = step.before();
        return new Routine.Move(
                action.operation(),
                ControlContext.subject(action, screen)
                        .map(control -> signatures.of(control, screen))
                        .orElse(null),
                ControlContext.destination(action, screen)
                        .map(control -> signatures.of(control, screen))
                        .orElse(null),
                detail(action),
                guard,
                step.memo(),
                confidence);
    }

    private Routine.Ending ending(Decision.Complete complete, Snapshot last, ReplayPreconditions guards) {
        List<Snapshot> screens = screens(steps, last);
        List<Routine.Proof> proofs = new ArrayList<>();
        List<Optional<Element>> elements = new ArrayList<>();
        for (Claim claim : complete.claims().subList(0, subtask.verification().size())) {
            if (judgedBySteps) {
                proofs.add(new Routine.Proof(null, 0, false));
                elements.add(Optional.empty());
                continue;
            }
            ElementId id = claim instanceof Claim.Gone gone ? gone.element() : ((Claim.Shown) claim).element();
            int screen = IntStream.range(0, screens.size())
                    .filter(i -> screens.get(i).find(id).isPresent())
                    .max()
                    .orElse(-1);
            if (screen < 0) {
                return NO_ENDING;
            }
            Element element = screens.get(screen).find(id).orElseThrow();
            proofs.add(new Routine.Proof(
                    signatures.ofEvidence(element, screens.get(screen)), screen, claim instanceof Claim.Gone));
            elements.add(Optional.of(element));
        }
        Map<String, Routine.Mark> reads = new HashMap<>();
        complete.reads()
                .forEach((name, id) ->
                        last.find(id).ifPresent(source -> reads.put(name, signatures.ofEvidence(source, last))));
        return new Routine.Ending(proofs, reads, guards.ofEnding(elements, steps, last), complete.confidence());
    }

    private Set<String> entered(Predicate<Step> wanted) {
        return steps.stream()
                .filter(step -> step.action() instanceof Action.Entry && wanted.test(step))
                .map(step -> detail(step.action()))
                .collect(Collectors.toSet());
    }

    private static String spaced(String words) {
        return Text.fold(words).replace('_', ' ');
    }
}
