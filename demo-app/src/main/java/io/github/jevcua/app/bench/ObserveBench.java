package io.github.jevcua.app.bench;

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
        try (Rig rig = new Rig()) {
            PyatspiWalker peer = new PyatspiWalker(rig);
            for (String program : apps) {
                Rig.App app = rig.start(List.of(program));
                measure(program, new Editor(rig.backend, app.window()), peer, rounds)
                        .forEach(results);
                app.end();
            }
        }
    }

    private static List<Row> measure(String program, Editor editor, PyatspiWalker peer, int rounds) throws Exception {
        Race.Side changed = () -> {
            Editor.Edit edit = editor.make();
            return Race.time(editor::observe, seen -> edit.requireIn(Editor.texts(seen)));
        };
        Race.Side walked = () -> {
            Editor.Edit edit = editor.make();
            PyatspiWalker.Walk walk = peer.walk(editor.window());
            edit.requireIn(walk.texts());
            return walk.nanos();
        };
        Race.run(WARMING_CHANGES, 1, changed);
        List<Timings> afterChange = Race.run(1, rounds, changed, walked);

        Editor.Edit last = editor.make();
        editor.withKeysUp();
        List<Timings> unchanged = Race.run(
                0,
                (rounds + 1) / 2,
                () -> Race.time(editor::observe, seen -> last.requireIn(Editor.texts(seen))),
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
