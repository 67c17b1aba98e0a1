package io.github.jevcua.bench.desktop;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.PolicyProvider;
import io.github.jevcua.core.policy.Situation;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Times the local policy on 1,000 elements beside a model call's time, and on ten times as many. */
public final class DecideBench implements Benchmark {
    private static final int WARM_UP = 100;

    /** @param wanted a name in the control that the right decision acts on, or in its row */
    private record Goal(String words, Map<String, String> inputs, String wanted) {}

    private static final List<Goal> GOALS = List.of(
            new Goal("Press Submit", Map.of(), "Submit"),
            new Goal("Click Edit in the row for Customer number 150", Map.of(), "Customer number 150"),
            new Goal("Click the second Edit button", Map.of(), "Customer number 1"),
            new Goal("Fill in the form", Map.of("surname", "Lee", "given_name", "Ann", "email", "a@b.org"), "Surname"));

    @Override
    public int usualRounds() {
        return 11;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        Snapshot small = OrdersScreen.of(1_000);
        Snapshot large = OrdersScreen.of(10_000);
        Timings call = Timings.ofNanos(List.of(StepsBench.MODEL_CALL.toNanos()));
        try (DecisionPolicy policy = localPolicy()) {
            for (Goal goal : GOALS) {
                AlternatingTimer.Side onSmall = side(policy, goal, small);
                AlternatingTimer.run(WARM_UP, 1, onSmall);
                List<Timings> times = AlternatingTimer.run(1, rounds, onSmall, side(policy, goal, large));
                String subject = Text.quote(goal.words);
                results.accept(Row.of(
                        "Local decision, 1,000 elements",
                        subject,
                        times.get(0),
                        "a model call",
                        call,
                        Target.percentUnder(5)));
                results.accept(Row.of(
                        "Local decision, 10,000 elements",
                        subject,
                        times.get(1),
                        "1,000 elements",
                        times.get(0),
                        ScaleBench.TARGET));
            }
        }
    }

    private static AlternatingTimer.Side side(DecisionPolicy policy, Goal goal, Snapshot screen) {
        Subtask.Builder builder = Subtask.builder().goal(goal.words).verify("The total is 20");
        new TreeMap<>(goal.inputs).forEach(builder::input);
        Subtask subtask = builder.build();
        return () -> {
            // A copy, so that nothing is left over from the round before.
            Situation situation = Situation.of(subtask, screen.withElements(screen.elements()));
            return AlternatingTimer.time(
                    () -> policy.decide(situation, BenchDesktop.soon()).get(),
                    decision -> AlternatingTimer.require(
                            isRight(decision, goal, screen), "the policy answered " + decision));
        };
    }

    private static boolean isRight(Decision decision, Goal goal, Snapshot screen) {
        if (!(decision instanceof Decision.Act act && act.action() instanceof Action.Targeted action)) {
            return false;
        }
        Element target = screen.find(action.target()).orElseThrow();
        if (action instanceof Action.Entry entry) {
            return Text.letters(target.name()).equals(Text.letters(entry.input()));
        }
        Element parent = screen.ancestors(target).get(0);
        return (parent.role() == Role.ROW ? screen.children(parent) : List.of(target))
                .stream().anyMatch(element -> element.name().equals(goal.wanted));
    }

    private static DecisionPolicy localPolicy() {
        return ServiceLoader.load(PolicyProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(provider -> provider.name().equals("local"))
                .flatMap(provider -> provider.create(Map.of()).stream())
                .findFirst()
                .orElseThrow();
    }
}
