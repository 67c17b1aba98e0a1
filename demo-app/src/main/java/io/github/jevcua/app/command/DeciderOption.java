package io.github.jevcua.app.command;

import io.github.jevcua.quarkus.internal.CuaConfig.Decider;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

final class DeciderOption {
    @Option(
            names = "--decider",
            paramLabel = "jev|local|chat",
            split = ",",
            description =
                    "Who decides each step; local,jev asks one and then the other. The default is jev if it has a key, else local.")
    List<Decider> choice = new ArrayList<>();
}
