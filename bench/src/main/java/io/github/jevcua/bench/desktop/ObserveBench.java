package io.github.jevcua.bench.desktop;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import java.util.List;
import java.util.function.Consumer;

/** Times later observations of real apps, beside pyatspi walks of the same windows. */
public final class ObserveBench implements Benchmark {
    static final List<String> APPS = List.of("galculator", "mousepad", "gtk3-widget-factory", "featherpad");

    /** Ours alone, and quick: the JVM compiles what runs often. */
    private static final int WARMING_CHANGES = 20;

    private final List<String> apps;

    /** @param apps programs to start; the usual four if empty */
    public ObserveBench(List<String> apps) {
        this.apps = apps.isEmpty() ? APPS : apps;
    }

    @Override
    public int usualRounds() {
        return 11;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        try (BenchDesktop desktop = new BenchDesktop()) {
            PyatspiWalker peer = new PyatspiWalker(desktop);
            for (String program : apps) {
                BenchDesktop.App app = desktop.start(List.of(program));
                measure(program, new ControlChanger(desktop.backend, app.window()), peer, rounds)
                        .forEach(results);
                app.end();
            }
        }
    }

    private static List<Row> measure(String program, ControlChanger editor, PyatspiWalker peer, int rounds)
            throws Exception {
        AlternatingTimer.Side changed = () -> {
            ControlChanger.Edit edit = editor.make();
            return AlternatingTimer.time(editor::observe, seen -> edit.requireIn(ControlChanger.texts(seen)));
        };
        AlternatingTimer.Side walked = () -> {
            ControlChanger.Edit edit = editor.make();
            PyatspiWalker.Walk walk = peer.walk(editor.window());
            edit.requireIn(walk.texts());
            return walk.nanos();
        };
        AlternatingTimer.run(WARMING_CHANGES, 1, changed);
        List<Timings> afterChange = AlternatingTimer.run(1, rounds, changed, walked);

        ControlChanger.Edit last = editor.make();
        editor.withKeysUp();
        List<Timings> unchanged = AlternatingTimer.run(
                0,
                (rounds + 1) / 2,
                () -> AlternatingTimer.time(editor::observe, seen -> last.requireIn(ControlChanger.texts(seen))),
                () -> {
                    PyatspiWalker.Walk walk = peer.walk(editor.window());
                    last.requireIn(walk.texts());
                    return walk.nanos();
                });
        return List.of(
                row("One control changed", program, afterChange, Target.timesFaster(20)),
                row("Nothing changed", program, unchanged, Target.NONE));
    }

    private static Row row(String measure, String program, List<Timings> times, Target target) {
        return Row.of(measure, program, times.get(0), PyatspiWalker.NAME, times.get(1), target);
    }
}
