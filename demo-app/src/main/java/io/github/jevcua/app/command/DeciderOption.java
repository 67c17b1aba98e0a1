package io.github.jevcua.app.command;

import io.github.jevcua.quarkus.internal.CuaConfig.Decider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class DeciderOption {
    @Option(
            names = "--decider",
            paramLabel = "jev|local|chat",
            description = "Who decides each step. The default is jev if it has a key, else local.")
    @Nullable
    Decider choice;
}
