package io.github.jevcua.bench.reask;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ReaskBenchTest {
    @Test
    void should_click_the_wrong_button_less_often_by_asking_again_at_every_bias() {
        List<ReaskBench.Row> rows = ReaskBench.run(200, 1);

        for (int i = 0; i < rows.size(); i += 2) {
            assertThat(rows.get(i + 1).wrong()).isLessThan(rows.get(i).wrong());
            assertThat(rows.get(i + 1).calls()).isStrictlyBetween(1.0, 2.0);
        }
    }
}
