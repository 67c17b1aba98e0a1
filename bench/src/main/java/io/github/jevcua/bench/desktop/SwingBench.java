package io.github.jevcua.bench.desktop;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.backend.Backends;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Times a whole reading of a Swing window: through our agent, and through java-atk-wrapper and pyatspi. */
public final class SwingBench implements Benchmark {
    private static final String WRAPPER = "/usr/share/java/java-atk-wrapper.jar";

    @Override
    public int usualRounds() {
        return 7;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        try (BenchDesktop desktop = new BenchDesktop();
                DesktopBackend swing = Backends.wrapped(Backends.platform().orElseThrow(), "swing")
                        .orElseThrow()
                        .open(desktop.sandbox.environment())) {
            WindowRef own = swing.launch(
                    swing.resolve("'" + String.join("' '", crowd()) + "'", BenchDesktop.soon()), BenchDesktop.soon());
            BenchDesktop.App wrapped = desktop.start(crowd(
                    "-Xbootclasspath/a:" + WRAPPER,
                    "-Djavax.accessibility.assistive_technologies=org.GNOME.Accessibility.AtkWrapper"));
            PyatspiWalker peer = new PyatspiWalker(desktop);
            AlternatingTimer.Side ours = () -> AlternatingTimer.time(
                    () -> swing.observeAfresh(own, BenchDesktop.soon()),
                    read -> requireWhole(
                            read.elements().stream().map(Element::text).toList()));
            AlternatingTimer.Side theirs = () -> {
                PyatspiWalker.Walk walk = peer.walk(wrapped.window());
                requireWhole(walk.texts());
                return walk.nanos();
            };
            List<Timings> times = AlternatingTimer.run(2, rounds, ours, theirs);
            results.accept(Row.of(
                            "Whole reading",
                            "Swing, 600 controls",
                            times.get(0),
                            "java-atk-wrapper",
                            times.get(1),
                            Target.timesFaster(20))
                    .headlined());
        }
    }

    private static List<String> crowd(String... options) throws URISyntaxException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(options));
        URI classes = SwingCrowd.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI();
        command.addAll(List.of("-cp", Path.of(classes).toString(), SwingCrowd.class.getName()));
        return command;
    }

    private static void requireWhole(List<String> texts) {
        AlternatingTimer.require(
                texts.containsAll(List.of("Value 1", "Button " + SwingCrowd.ROWS)), "a reading lacked some controls");
    }
}
