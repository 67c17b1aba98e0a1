package io.github.jevcua.local;

import static io.github.jevcua.local.Rehearsal.subtask;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.policy.Situation;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;

/** Prints the median time of one decision on a screen of 1,000 elements. It is a benchmark, so it asserts nothing. */
final class DecisionTime {
    private static final int RUNS = 300;

    private DecisionTime() {}

    public static void main(String[] arguments) {
        StringBuilder outline = new StringBuilder(Screens.FORM + "  table\n");
        for (int row = 0; row < 196; row++) {
            outline.append("""
                        row #rN
                          cell "Customer number N" @N,0
                          cell "Order N of kettles" @N,1
                          button "Edit" #editN
                          text_field "Remark on line N" =""
                    """.replace("N", String.valueOf(row)));
        }
        Snapshot screen = Outline.read(outline.toString());
        for (String goal : List.of(
                "Press Submit", "Click Edit in the row for Customer number 150", "Fill in the form", "Read it")) {
            String inputs =
                    goal.startsWith("Fill") ? "surname=Lee; given_name=Ann; email=a@b.org; country=France" : null;
            Situation situation = Situation.of(
                    subtask(goal, inputs).verify("The volume is 20").build(), screen);
            long[] times =
                    LongStream.generate(() -> time(situation)).limit(2 * RUNS).toArray();
            long median = LongStream.of(times).skip(RUNS).sorted().toArray()[RUNS / 2];
            System.out.printf(
                    "%5.1f ms  %d elements  %s%n",
                    median / 1e6, screen.elements().size(), goal);
        }
    }

    private static long time(Situation situation) {
        long start = System.nanoTime();
        new LocalPolicy()
                .decide(situation, Deadline.after(Duration.ofMinutes(1)))
                .join();
        return System.nanoTime() - start;
    }
}
