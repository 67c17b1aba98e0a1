package io.github.jevcua.bench.measure;

import java.util.function.Consumer;

/** Measures us beside a peer. It throws if a side's result is wrong, as its time would then mean nothing. */
public interface Benchmark {
    /** As many timed rounds as give a steady median within its share of a whole run. */
    int usualRounds();

    void run(int rounds, Consumer<Row> results) throws Exception;
}
