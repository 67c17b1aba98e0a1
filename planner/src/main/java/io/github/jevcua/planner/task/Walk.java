package io.github.jevcua.planner.task;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.values.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pass through a flow from its top. A step that the log has is passed over, with the value that it gave then. */
final class Walk {
    private static final int MOST_ITEMS = 1_000;

    /** The log has changed behind the walk. */
    static final class FromTheTop extends RuntimeException {
        private static final long serialVersionUID = 1L;

        FromTheTop() {
            super(null, null, false, false);
        }
    }

    private final TaskLog log;
    private final Hand hand;
    private final Scope scope;
    private final Whereabouts whereabouts;
    private final Setbacks setbacks;
    private final Stops stops;
    private List<FlowStep> top = List.of();

    Walk(Hand hand, Scope scope, Whereabouts whereabouts, Setbacks setbacks, Stops stops) {
        this.log = hand.log;
        this.hand = hand;
        this.scope = scope;
        this.whereabouts = whereabouts;
        this.setbacks = setbacks;
        this.stops = stops;
    }

    void through(Flow flow) {
        top = flow.steps;
        whereabouts.beginWalk();
        if (log.all(Entry.Finished.class).isEmpty()) {
            scope.require(FlowCheck.of(flow).sureFacts(), null);
        }
        if (flow.app != null) {
            step(new Unit(flow.app, List.of()), Place.START.at(0));
        }
        block(flow.steps, Place.START);
    }

    private void block(List<FlowStep> steps, Place within) {
        for (int i = 0; i < steps.size(); ) {
            Unit unit = Unit.at(steps, i);
            step(unit, within.at(i + 1));
            i += unit.steps().size();
        }
    }

    private void step(Unit unit, Place place) {
        FlowStep step = unit.step();
        try {
            if (step instanceof FlowStep.If branch) {
                boolean holds = holds(step, branch.condition(), place.at("if"));
                block(holds ? branch.then() : branch.otherwise(), place.at(holds ? "then" : "else"));
            } else if (step instanceof FlowStep.RepeatUntil loop) {
                repeat(loop, place);
            } else if (step instanceof FlowStep.ForEach loop) {
                forEach(loop, place);
            } else {
                leaf(unit, place);
            }
        } catch (IllegalArgumentException unfit) {
            throw setbacks.failure(step, place, new Setback(ReasonCode.NO_MATCH, unfit.getMessage()));
        } catch (Setback setback) {
            throw setbacks.failure(step, place, setback);
        }
    }

    private void repeat(FlowStep.RepeatUntil loop, Place place) {
        for (int round = 1;
                !holds(loop, loop.condition(), place.at("round " + round).at("until"));
                round++) {
            if (round > loop.max()) {
                throw new Setback(
                        ReasonCode.NOT_VERIFIED,
                        "It is still not so after " + loop.max() + " rounds. Raise max, or correct the condition.");
            }
            block(loop.steps(), place.at("round " + round));
        }
    }

    private void forEach(FlowStep.ForEach loop, Place place) {
        scope.require(loop, place);
        JsonNode list = scope.variables.at(loop.list());
        if (!list.isArray()) {
            throw new IllegalArgumentException(
                    Text.quote(loop.list()) + " is no list. Fill it by extract, or give a JSON list.");
        }
        Require.fewEnough(list.size(), MOST_ITEMS, Text.quote(loop.list()));
        Optional<JsonNode> outer = scope.variables.find(loop.item());
        Notation outerNotation = scope.variables.notation(loop.item());
        Notation notation = scope.variables.notation(loop.list());
        boolean mayBeDraft = mayCommitLater(loop);
        for (int i = 0; i < list.size(); i++) {
            Place row = place.at("row " + (i + 1));
            scope.variables.set(loop.item(), list.get(i), notation);
            whereabouts.inRow(row, mayBeDraft, () -> {
                if (log.finished(row.key()).isEmpty()) {
                    block(loop.steps(), row);
                }
            });
        }
        outer.ifPresentOrElse(
                value -> scope.variables.set(loop.item(), value, outerNotation),
                () -> scope.variables.remove(loop.item()));
    }

    /** Whether another step than a row's own may be what saves it, as Finish does after Add. */
    private boolean mayCommitLater(FlowStep.ForEach loop) {
        int index = IntStream.range(0, top.size())
                .filter(i -> top.get(i).equals(loop))
                .findFirst()
                .orElse(-1);
        Stream<FlowStep> conditional =
                loop.steps().stream().filter(step -> FlowStep.all(List.of(step)).count() > 1);
        return index < 0
                || FlowStep.all(Stream.concat(conditional, top.stream().skip(index + 1L))
                                .toList())
                        .anyMatch(step -> new Unit(step, List.of()).presses());
    }

    private boolean holds(FlowStep step, String condition, Place place) {
        return once(place, null, () -> {
                    scope.require(step, place);
                    if (Comparison.parse(condition).isEmpty()) {
                        whereabouts.ensure(place);
                    }
                    try {
                        return BooleanNode.valueOf(new Lookout(hand, scope).holds(step, condition, place));
                    } catch (Setback setback) {
                        throw setback.isUnknown ? setbacks.unknownCondition(condition, place, setback) : setback;
                    }
                })
                .value()
                .asBoolean();
    }

    private void leaf(Unit unit, Place place) {
        FlowStep step = unit.step();
        if (step instanceof FlowStep.Open || step instanceof FlowStep.Browse) {
            move(step, place);
            return;
        }
        if (log.detour(place.key()).isEmpty() || log.finished(place.key()).isPresent()) {
            try {
                String into = step instanceof FlowStep.Finding finding ? finding.into() : null;
                Entry.Finished done = once(place, into, () -> perform(unit, place));
                if (done.into() != null) {
                    scope.variables.set(done.into(), done.value(), Notations.of(log, place.key()));
                }
                whereabouts.did(unit, place);
                return;
            } catch (Setback setback) {
                log.append(setbacks.wayRound(unit, place, setback));
            }
        }
        detour(unit, place, log.detour(place.key()).orElseThrow());
    }

    private JsonNode perform(Unit unit, Place place) {
        if (!hand.holds(place)) {
            setbacks.requireKnownOutcome(unit, place);
        }
        unit.steps().forEach(step -> scope.require(step, place));
        if (!(unit.step() instanceof FlowStep.Verify verify
                && Comparison.parse(verify.condition()).isPresent())) {
            whereabouts.ensure(place);
        }
        try {
            return new Performer(hand, scope).perform(unit, place.stoppingAt(stops.guardedAt(unit.step())));
        } catch (IllegalArgumentException unfit) {
            throw new Setback(ReasonCode.NO_MATCH, unfit.getMessage());
        } finally {
            scope.spendCodes(unit.step());
        }
    }

    private void move(FlowStep step, Place place) {
        scope.require(step, place);
        AppSpec app = Destination.of(step, scope);
        boolean afresh = step instanceof FlowStep.Browse;
        whereabouts.went(
                app,
                afresh,
                once(place, null, () -> whereabouts.go(app, afresh, place)).value());
    }

    private void detour(Unit unit, Place place, Entry.Detoured detour) {
        List<FlowStep> steps = new ArrayList<>();
        if (detour.flow() != null) {
            steps.addAll(FlowReader.read(detour.flow()).steps);
            FlowStep.all(steps).forEach(step -> scope.expect(Scope.uses(step)));
        }
        steps.addAll(detour.then() == Entry.Then.RETRY ? unit.steps() : unit.checks());
        Place inner = detour.guarded() == null ? place.at("after") : place.rescue(detour.guarded());
        block(steps, inner);
        if (detour.then() == Entry.Then.ASK) {
            setbacks.requireKnownOutcome(unit, place);
        }
    }

    private Entry.Finished once(Place place, @Nullable String into, Supplier<JsonNode> work) {
        return log.finished(place.key()).orElseGet(() -> {
            hand.checkpoint(place);
            scope.requireLostSecrets(place);
            Entry.Finished done = new Entry.Finished(place.key(), into, work.get(), false);
            log.append(done);
            return done;
        });
    }
}
