package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.sandbox.Sandbox;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

/** A private desktop for one class of tests, with dialogs that print what was entered in them. */
abstract class OnASandbox {
    static Sandbox sandbox;

    private final List<Process> started = new ArrayList<>();

    @BeforeAll
    static void startDesktop() {
        sandbox = Sandbox.builder().onlyApps("galculator").start();
    }

    @AfterAll
    static void endDesktop() {
        sandbox.close();
    }

    @AfterEach
    void endProcesses() throws InterruptedException {
        for (Process process : started) {
            process.destroyForcibly().waitFor();
        }
    }

    Process owned(Process process) {
        started.add(process);
        return process;
    }

    Process zenity(String title, String... arguments) throws Exception {
        Process zenity = owned(sandbox.start(Stream.concat(Stream.of("zenity", "--title", title), Stream.of(arguments))
                .toList()));
        assertThat(sandbox.start(List.of(
                                "timeout", "60", "xdotool", "search", "--sync", "--onlyvisible", "--name", title))
                        .waitFor())
                .isZero();
        return zenity;
    }

    static Map<String, String> desktopWith(Map<String, String> more) {
        Map<String, String> environment = new HashMap<>(sandbox.environment());
        environment.putAll(more);
        return environment;
    }
}
