package io.github.jevcua.bench;

import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.bench.reask.ReaskBench;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "reask", description = "Measures asking again against asking once, with a biased mock decider.")
class ReaskCommand implements Callable<Integer> {
    private static final int CHOICES = 2000;

    @Option(names = "--seed", defaultValue = "1", paramLabel = "N", description = "Picks the choices; 1 by default.")
    long seed;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public Integer call() {
        List<ReaskBench.Row> rows = ReaskBench.run(CHOICES, seed);
        Terminal terminal = Terminal.progress(json);
        terminal.line(Terminal.Style.BOLD.of("bias  asking     right, %  wrong, %  handed back, %  calls"));
        for (ReaskBench.Row row : rows) {
            terminal.line(String.format(
                    Locale.ROOT,
                    "%4.1f  %-9s  %8.1f  %8.1f  %14.1f  %5.2f",
                    row.bias(),
                    row.method(),
                    row.right(),
                    row.wrong(),
                    row.handedBack(),
                    row.calls()));
        }
        if (json) {
            Terminal.output().json(rows);
        }
        return ExitStatus.COMPLETE;
    }
}
