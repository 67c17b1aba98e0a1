package io.github.jevcua.runtime.internal.memory;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One routine held against one subtask: says what it would do next. */
final class RoutineReplay {
    final Routine routine;

    private final Subtask subtask;
    private final ControlSignature signatures;
    private final ReplayPreconditions guards;

    RoutineReplay(Routine routine, Subtask subtask, TickFilter ticks) {
        this.routine = routine;
        this.subtask = subtask;
        this.signatures = new ControlSignature(subtask, routine.naming());
        this.guards = new ReplayPreconditions(subtask, routine, signatures, ticks);
    }

    /** Whether the run so far has done what the routine begins with, whoever decided it. */
    boolean begins(List<Step> done) {
        return done.size() <= routine.moves().size()
                && IntStream.range(0, done.size())
                        .allMatch(i -> isAlike(routine.moves().get(i), done.get(i)));
    }

    private boolean isAlike(Routine.Move move, Step step) {
        Routine.Mark target = move.target();
        return move.operation() == step.action().operation()
                && move.detail().equals(RoutineRecorder.detail(step.action()))
                && move.memo().equals(step.memo())
                && step.target()
                        .map(control -> target != null && signatures.isCalled(target, control, step.before()))
                        .orElse(true);
    }

    Optional<Decision> next(List<Step> done, Snapshot screen, ActionSpace space) {
        if (done.size() == routine.moves().size()) {
            return ending(done, screen);
        }
        Routine.Move move = routine.moves().get(done.size());
        return action(move, screen, space)
                .filter(action -> space.offers(action)
                        && guards.ofMove(action, done, screen).equals(move.guard()))
                .map(action -> Decision.act(action, move.confidence())
                        .withMemo(move.memo())
                        .withCandidates(List.of(new Decision.Candidate("remembered", move.confidence()))));
    }

    private Optional<Action> action(Routine.Move move, Snapshot screen, ActionSpace space) {
        Optional<ElementId> target = find(move.target(), screen);
        return switch (move.operation()) {
            case CLICK -> target.map(Action.Click::new);
            case DOUBLE_CLICK -> target.map(Action.DoubleClick::new);
            case RIGHT_CLICK -> target.map(Action.RightClick::new);
            case HOVER, INSERT_TEXT, SELECT_TEXT -> Optional.empty();
            case TYPE_TEXT -> target.map(id -> new Action.Type(id, move.detail()));
            case APPEND_TEXT -> target.map(id -> new Action.Append(id, move.detail()));
            case SET_VALUE -> target.map(id -> new Action.SetValue(id, move.detail()));
            case SCROLL ->
                target.flatMap(id -> Stream.of(Direction.values())
                        .filter(way -> way.name().equals(move.detail()))
                        .findFirst()
                        .map(way -> new Action.Scroll(id, way)));
            case DRAG_TO ->
                target.flatMap(id -> find(move.destination(), screen).map(end -> new Action.Drag(id, end)));
            case PRESS_KEY, HOTKEY ->
                space.chords().stream()
                        .filter(chord -> chord.toString().equals(move.detail())
                                && (move.target() == null) == target.isEmpty()
                                && target.equals(screen.focused().map(Element::id)))
                        .findFirst()
                        .map(Action.Press::new);
            case WAIT -> Optional.empty();
        };
    }

    private Optional<ElementId> find(Routine.@Nullable Mark mark, Snapshot screen) {
        return mark == null ? Optional.empty() : signatures.find(mark, screen).map(Element::id);
    }

    private Optional<Decision> ending(List<Step> done, Snapshot screen) {
        Routine.Ending ending = routine.ending();
        List<Snapshot> screens = RoutineRecorder.screens(done, screen);
        List<Optional<Element>> proofs = new ArrayList<>();
        List<Claim> claims = new ArrayList<>();
        for (Routine.Proof proof : ending.proofs()) {
            Routine.Mark mark = proof.element();
            if (proof.screen() < 0 || proof.screen() >= screens.size()) {
                return Optional.empty();
            }
            Snapshot where = screens.get(proof.screen());
            Optional<Element> found =
                    mark == null ? where.elements().stream().findFirst() : signatures.findEvidence(mark, where);
            if (found.isEmpty()) {
                return Optional.empty();
            }
            proofs.add(mark == null ? Optional.empty() : found);
            claims.add(
                    proof.gone()
                            ? new Claim.Gone(found.get().id())
                            : new Claim.Shown(found.get().id()));
        }
        Map<String, ElementId> reads = new HashMap<>();
        ending.reads()
                .forEach((name, mark) ->
                        signatures.findEvidence(mark, screen).ifPresent(found -> reads.put(name, found.id())));
        return claims.size() == subtask.verification().size()
                        && reads.keySet().equals(subtask.read().keySet())
                        && guards.ofEnding(proofs, done, screen).equals(ending.guard())
                ? Optional.of(Decision.complete(claims, ending.confidence()).withReads(reads))
                : Optional.empty();
    }
}
