package io.github.jevcua.bench.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class BenchTest {
    private static final Timings TEN = new Timings(10, 12, 1);
    private static final Timings FORTY = new Timings(40, 44, 2);

    @Test
    void should_take_turns_at_going_first_and_leave_out_the_warm_up() throws Exception {
        StringBuilder order = new StringBuilder();

        List<Timings> times = AlternatingTimer.run(
                1,
                3,
                () -> order.append('a').length() * 1_000_000L,
                () -> order.append('b').length() * 1_000_000L);

        assertThat(order).hasToString("baabbaab");
        assertThat(times).extracting(Timings::median).containsExactly(6.0, 5.0);
    }

    @Test
    void should_give_median_tail_and_spread() {
        List<Long> nanos = IntStream.rangeClosed(0, 100)
                .mapToObj(millis -> millis * 1_000_000L)
                .toList();

        assertThat(Timings.ofNanos(nanos)).isEqualTo(new Timings(50, 95, 50));
    }

    @Test
    void should_say_missed_if_the_ratio_or_another_condition_fails() {
        Row fast = Row.of("Read", "a|b", TEN, "peer", FORTY, Target.timesFaster(4));

        assertThat(fast.toMarkdown())
                .isEqualTo(
                        "| Read | a\\|b | 10.0 (12.0, 1.0) | peer | 40.0 (44.0, 2.0) | 4.0 times faster | 4 | met |  |");
        assertThat(Row.of("Read", "a", FORTY, "peer", TEN, Target.timesFaster(2))
                        .result())
                .isEqualTo("4.0 times slower");
        assertThat(fast.requiring(false, "wrong").met()).isFalse();
        assertThat(Row.of("Read", "a", TEN, "peer", FORTY, Target.timesFaster(5))
                        .requiring(true, "right")
                        .met())
                .isFalse();
    }

    @Test
    void should_poll_until_three_readings_in_a_row_are_equal() throws Exception {
        Iterator<String> readings = List.of("a", "a", "b", "b", "b", "c").iterator();

        assertThat(new PollingSettler(Duration.ZERO, Duration.ofMinutes(1), Duration.ZERO).settle(readings::next))
                .isEqualTo("b");
        assertThat(readings.next()).isEqualTo("c");
    }

    @Test
    @Tag("desktop")
    @EnabledOnOs(OS.LINUX)
    void should_get_the_ten_step_task_done_with_its_stand_in_for_jev() throws Exception {
        List<Row> rows = new ArrayList<>();

        new StepsBench(Duration.ofMillis(30), 0).run(1, rows::add);

        assertThat(rows).singleElement().extracting(Row::notes).asString().contains("beside 11 used");
    }
}
