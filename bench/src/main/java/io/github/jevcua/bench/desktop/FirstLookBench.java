package io.github.jevcua.bench.desktop;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import io.github.jevcua.core.Snapshot;
import java.util.List;
import java.util.function.Consumer;

/** Times the first reading of a window. Each side gets a new process of the app each round, which nobody has read. */
public final class FirstLookBench implements Benchmark {
    /** So that both sides run as they do in a program that has been up for a while. */
    private static final int WARMING_READS = 30;

    private final List<String> apps;

    /** @param apps programs to start; the usual four if empty */
    public FirstLookBench(List<String> apps) {
        this.apps = apps.isEmpty() ? ObserveBench.APPS : apps;
    }

    @Override
    public int usualRounds() {
        return 5;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        try (BenchDesktop desktop = new BenchDesktop()) {
            PyatspiWalker peer = new PyatspiWalker(desktop);
            for (String app : apps) {
                results.accept(measure(desktop, peer, app, rounds));
            }
        }
    }

    private static Row measure(BenchDesktop desktop, PyatspiWalker peer, String program, int rounds) throws Exception {
        BenchDesktop.App known = desktop.start(List.of(program));
        for (int read = 0; read < WARMING_READS; read++) {
            desktop.backend.observeAfresh(known.window(), BenchDesktop.soon());
        }
        Snapshot whole = desktop.backend.observe(known.window(), BenchDesktop.soon());
        int nodes = peer.walk(known.window()).nodes();
        known.end();

        AlternatingTimer.Side ours = () -> {
            BenchDesktop.App app = desktop.start(List.of(program));
            long nanos = AlternatingTimer.time(
                    () -> desktop.backend.observe(app.window(), BenchDesktop.soon()),
                    first -> requireWhole(
                            first.elements().size(), whole.elements().size()));
            app.end();
            return nanos;
        };
        AlternatingTimer.Side theirs = () -> {
            BenchDesktop.App app = desktop.start(List.of(program));
            PyatspiWalker.Walk walk = peer.walk(app.window());
            requireWhole(walk.nodes(), nodes);
            app.end();
            return walk.nanos();
        };
        List<Timings> times = AlternatingTimer.run(0, rounds, ours, theirs);
        return Row.of(
                        "First observation",
                        program,
                        times.get(0),
                        PyatspiWalker.NAME,
                        times.get(1),
                        Target.timesFaster(3))
                .noting(whole.elements().size() + " elements, " + nodes + " nodes")
                .headlined();
    }

    /** Two starts of an app can differ by a few controls, such as a list of recent files. */
    private static void requireWhole(int read, int expected) {
        AlternatingTimer.require(
                read > 1 && read >= 0.95 * expected, "a first reading held " + read + " of " + expected + " controls");
    }
}
