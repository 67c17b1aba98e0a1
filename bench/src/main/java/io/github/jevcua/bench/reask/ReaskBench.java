package io.github.jevcua.bench.reask;

import io.github.jevcua.client.JevPolicy;
import io.github.jevcua.core.Action;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Situation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Measures asking again against asking once, with a seeded mock decider that leans toward the first option. */
public final class ReaskBench {
    private static final int BUTTONS = 6;
    private static final List<Double> BIASES = List.of(0.0, 1.0, 2.0, 3.0);

    /** Percentages of the choices; {@code calls} is the mean for one choice. */
    public record Row(double bias, String method, double right, double wrong, double handedBack, double calls) {}

    private ReaskBench() {}

    public static List<Row> run(int choices, long seed) {
        List<Row> rows = new ArrayList<>();
        for (double bias : BIASES) {
            Tally once = new Tally();
            Tally again = new Tally();
            // The same choices at every bias.
            Random seeds = new Random(seed);
            for (int i = 0; i < choices; i++) {
                BiasedModel model = new BiasedModel(BUTTONS, bias, new Random(seeds.nextLong()));
                Decision decision = JevPolicy.of(model)
                        .decide(screen(), Deadline.after(Duration.ofMinutes(1)))
                        .join();
                once.add(Optional.of(model.firstPick()).filter(row -> !row.equals("none")), model.right(), 1);
                again.add(clicked(decision), model.right(), model.calls());
            }
            rows.add(once.row(bias, "once", choices));
            rows.add(again.row(bias, "re-asking", choices));
        }
        return rows;
    }

    /** Each element's id is the row that the model sees it as. */
    private static Situation screen() {
        Element window = Element.builder(new ElementId("e1"), Role.WINDOW)
                .name("Choices")
                .build();
        List<Element> elements = new ArrayList<>(List.of(window));
        for (int i = 0; i < BUTTONS; i++) {
            elements.add(Element.builder(new ElementId(BiasedModel.row(i)), Role.BUTTON)
                    .parent(window.id())
                    .name("Choice " + i)
                    .actions(Operation.CLICK)
                    .build());
        }
        return Situation.of(
                Subtask.builder()
                        .goal("Press the right one")
                        .verify("It is chosen")
                        .build(),
                Snapshot.of("Bench", 0, elements));
    }

    private static Optional<String> clicked(Decision decision) {
        return decision instanceof Decision.Act act && act.action() instanceof Action.Click click
                ? Optional.of(click.target().value())
                : Optional.empty();
    }

    private static final class Tally {
        private int right;
        private int wrong;
        private int calls;

        void add(Optional<String> picked, String wanted, int asked) {
            right += picked.filter(wanted::equals).isPresent() ? 1 : 0;
            wrong += picked.filter(row -> !row.equals(wanted)).isPresent() ? 1 : 0;
            calls += asked;
        }

        Row row(double bias, String method, int choices) {
            double percent = 100.0 / choices;
            return new Row(
                    bias,
                    method,
                    right * percent,
                    wrong * percent,
                    (choices - right - wrong) * percent,
                    (double) calls / choices);
        }
    }
}
