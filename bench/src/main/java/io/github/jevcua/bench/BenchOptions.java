package io.github.jevcua.bench;

import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.RatioChart;
import io.github.jevcua.bench.measure.Row;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every speed benchmark, and the report that they shape. */
final class BenchOptions {
    private static final int MOST_ROUNDS = 10_000;

    @Option(names = "--rounds", paramLabel = "N", description = "Timed rounds for each row; each has its own default.")
    @Nullable
    Integer rounds;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(names = "--chart", paramLabel = "FILE", description = "Also draw the headline ratios, as SVG.")
    @Nullable
    Path chart;

    int roundsOr(int usual) {
        if (rounds != null && (rounds < 1 || rounds > MOST_ROUNDS)) {
            throw new IllegalArgumentException("--rounds is " + rounds + ". Give 1 to " + MOST_ROUNDS + ".");
        }
        return rounds == null ? usual : rounds;
    }

    /** Prints a Markdown table, each row as it comes. A missed target is a finding, and no failure of the command. */
    int report(Benchmark... benchmarks) throws Exception {
        Terminal terminal = Terminal.progress(json);
        List<Row> rows = new ArrayList<>();
        for (Benchmark benchmark : benchmarks) {
            benchmark.run(roundsOr(benchmark.usualRounds()), row -> {
                if (rows.isEmpty()) {
                    Row.MARKDOWN_HEAD.forEach(terminal::line);
                }
                rows.add(row);
                terminal.line(row.toMarkdown());
            });
        }
        if (chart != null) {
            Files.writeString(chart, RatioChart.svg(rows));
        }
        if (json) {
            Terminal.output().json(rows);
        }
        return ExitStatus.COMPLETE;
    }
}
