package io.github.jevcua.app;

import picocli.CommandLine.Command;

@Command(
        name = "bench",
        description = "Measures the runtime on real apps, on a private desktop.",
        subcommands = {})
class BenchCommand {}
