package io.github.jevcua.bench.browser;

import io.github.jevcua.bench.desktop.ExactStepsBench;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.core.AppSpec;
import java.util.function.Consumer;

/** The same as {@link ExactStepsBench}, on a page. */
public final class PageStepsBench implements Benchmark {
    @Override
    public int usualRounds() {
        return 3;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        try (Store store = new Store()) {
            AppSpec page = AppSpec.builder().url(store.origin() + "/details").build();
            results.accept(ExactStepsBench.measure(
                    "a page",
                    Chromium.builderFor(store),
                    page,
                    () -> store.takeForms().toString(),
                    rounds));
        }
    }
}
