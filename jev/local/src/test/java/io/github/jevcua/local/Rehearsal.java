package io.github.jevcua.local;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.runtime.internal.verify.SubtaskJudge;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the policy on an outline. Fields keep what is typed, boxes toggle, menus open, and named actions lead to other outlines. */
final class Rehearsal {
    private static final int MAX_STEPS = 40;

    /** @param actions as {@code Save; Name<-first; MOD+S}, without the waits */
    record Result(String actions, Decision end) {
        String outcome() {
            return end instanceof Decision.HandBack handBack ? handBack.code().name() : "COMPLETE";
        }
    }

    private final Snapshot start;
    private final Map<String, Snapshot> next = new HashMap<>();

    Rehearsal(String outline) {
        start = Outline.read(outline);
    }

    Rehearsal after(String action, String outline) {
        next.put(action, Outline.read(outline));
        return this;
    }

    /** @param inputs as {@code name=value; name=value} */
    static Subtask.Builder subtask(String goal, String inputs) {
        Subtask.Builder subtask = Subtask.builder().goal(goal);
        for (String input : inputs == null ? new String[0] : inputs.split("; ", -1)) {
            subtask.input(input.substring(0, input.indexOf('=')), input.substring(input.indexOf('=') + 1));
        }
        return subtask;
    }

    Result run(Subtask subtask) {
        Situation situation = Situation.of(subtask, start);
        List<String> actions = new ArrayList<>();
        while (situation.steps().size() < MAX_STEPS) {
            Decision decision = decide(situation);
            if (!(decision instanceof Decision.Act act)) {
                return new Result(String.join("; ", actions), decision);
            }
            if (!situation.space().offers(act.action())) {
                throw new AssertionError("Not offered: " + act.action());
            }
            String action = describe(act.action());
            if (!(act.action() instanceof Action.Wait)) {
                actions.add(action);
            }
            Snapshot before = situation.snapshot();
            Snapshot after = next.getOrDefault(action, apply(act.action(), before, subtask));
            situation = situation.after(Step.of(act, before, Effect.CONFIRMED, after), after);
        }
        throw new AssertionError("No end after " + actions);
    }

    /** The policy's decision, or the obstacle that the judge finds beside true criteria. */
    private static Decision decide(Situation now) {
        SubtaskJudge.Hearing judge = new Rehearsed(now).judge();
        Decision decision = new LocalPolicy()
                .decide(
                        new Situation(
                                now.subtask(),
                                now.snapshot(),
                                now.initial(),
                                now.space(),
                                now.steps(),
                                List.of(),
                                false,
                                judge),
                        Deadline.after(Duration.ofMinutes(1)))
                .join();
        return Stream.of(decision)
                .filter(Decision.Complete.class::isInstance)
                .map(complete -> judge.rule((Decision.Complete) complete, List.of()))
                .filter(ruling -> ruling.evidence().stream().allMatch(Evidence::satisfied))
                .flatMap(ruling -> ruling.objections().stream())
                .<Decision>map(obstacle -> Decision.handBack(obstacle.code(), obstacle.reason()))
                .findFirst()
                .orElse(decision);
    }

    private static String describe(Action action) {
        if (action instanceof Action.Entry entry) {
            return entry.target() + (action instanceof Action.Append ? "+=" : "<-") + entry.input();
        }
        if (action instanceof Action.Scroll scroll) {
            return "scroll " + scroll.direction();
        }
        if (action instanceof Action.Targeted targeted) {
            return (action instanceof Action.Click ? "" : action.operation() + " ") + targeted.target();
        }
        return action instanceof Action.Press press ? press.chord().toString() : "wait";
    }

    private static Snapshot apply(Action action, Snapshot before, Subtask subtask) {
        if (!(action instanceof Action.Targeted targeted) || action instanceof Action.Scroll) {
            return action instanceof Action.Press ? withMenusClosed(before) : before;
        }
        Element target = before.find(targeted.target()).orElseThrow();
        if (target.role() == Role.MENU) {
            return before.withElements(before.elements().stream()
                    .map(element -> element.equals(target)
                            ? element.toBuilder().state(State.EXPANDED, true).build()
                            : target.id().equals(element.parent())
                                    ? element.toBuilder()
                                            .state(State.OFFSCREEN, false)
                                            .build()
                                    : element)
                    .toList());
        }
        return withMenusClosed(before.withElements(before.elements().stream()
                .map(element -> element.equals(target) ? apply(action, element, subtask) : element)
                .toList()));
    }

    private static Snapshot withMenusClosed(Snapshot screen) {
        List<ElementId> open = screen.elements().stream()
                .filter(element -> element.role() == Role.MENU && element.is(State.EXPANDED))
                .map(Element::id)
                .toList();
        return screen.withElements(screen.elements().stream()
                .map(element -> element.toBuilder()
                        .state(State.EXPANDED, element.is(State.EXPANDED) && !open.contains(element.id()))
                        .state(
                                State.OFFSCREEN,
                                element.is(State.OFFSCREEN)
                                        || open.stream().anyMatch(menu -> menu.equals(element.parent())))
                        .build())
                .toList());
    }

    private static Element apply(Action action, Element element, Subtask subtask) {
        if (action instanceof Action.Entry entry) {
            String kept = action instanceof Action.Append ? element.text() : "";
            return element.toBuilder()
                    .value(kept + subtask.inputs().get(entry.input()))
                    .build();
        }
        if (Kind.isCheckable(element)) {
            return element.toBuilder()
                    .state(State.CHECKED, !element.is(State.CHECKED))
                    .build();
        }
        return element.toBuilder()
                .state(State.SELECTED, Kind.TAB.or(Kind.ITEM).test(element))
                .state(State.FOCUSED, Kind.FIELD.test(element))
                .build();
    }
}
