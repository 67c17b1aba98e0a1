package io.github.jevcua.app.command;

import io.github.jevcua.app.output.ExitStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** The benchmarks do not ship. In a checkout the launcher starts their module, and never gets here. */
@Command(name = "bench", description = "Measures the runtime on real apps. Needs a checkout.")
class BenchCommand implements Callable<Integer> {
    @Unmatched
    List<String> arguments = new ArrayList<>();

    @Override
    public Integer call() {
        return ExitStatus.fail(
                ExitStatus.WRONG_USE, "The benchmarks need a checkout of jev-cua: run bin/jev bench there.");
    }
}
