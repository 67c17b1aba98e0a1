package io.github.jevcua.bench.desktop;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import io.github.jevcua.core.Action;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import io.github.jevcua.runtime.StateId;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;

/** Times an action with the wait and the observation after it, and counts the changes that each side's wait misses. */
public final class SettleBench implements Benchmark {
    private static final String MEASURE = "Act, settle, observe";
    private static final String POLLING = "three equal pyatspi walks";

    /** So that our side runs as in a program that has been up for a while. The peer's Python needs none. */
    private static final int WARMING_ACTIONS = 40;

    private static final List<Integer> DELAYS = List.of(30, 120, 220, 600);

    /** The kinds of button in late.py, and what each does before its result comes. */
    private enum Lateness {
        SILENT("a late result"),
        ANNOUNCED("a late result after \"Working...\""),
        SECOND("a late second change");

        final String wording;

        Lateness(String wording) {
            this.wording = wording;
        }
    }

    @Override
    public int usualRounds() {
        return 5;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        try (BenchDesktop desktop = new BenchDesktop()) {
            PyatspiWalker walker = new PyatspiWalker(desktop);
            for (String program : List.of("galculator", "mousepad")) {
                BenchDesktop.App app = desktop.start(List.of(program));
                try (JevRuntime jev = desktop.runtime(app).build()) {
                    results.accept(prompt(program, new Sides(desktop, app, jev, walker), rounds));
                }
                app.end();
            }
            BenchDesktop.App app = desktop.start(desktop.python(
                    "late.py", DELAYS.stream().map(String::valueOf).toArray(String[]::new)));
            try (JevRuntime jev = desktop.runtime(app).build()) {
                Sides sides = new Sides(desktop, app, jev, walker);
                results.accept(compare(
                        "GTK form, a result at once", sides, rounds, List.of("silent 0"), Target.timesFaster(5)));
                for (Lateness kind : Lateness.values()) {
                    List<String> buttons = DELAYS.stream()
                            .map(delay -> kind.name().toLowerCase(Locale.ROOT) + " " + delay)
                            .toList();
                    int passes = Math.max(1, rounds / 2);
                    results.accept(compare(
                            "GTK form, " + kind.wording,
                            sides,
                            passes * buttons.size(),
                            buttons,
                            Target.NONE.called("no more misses")));
                }
            }
        }
    }

    private static Row prompt(String program, Sides sides, int rounds) throws Exception {
        ControlChanger editor = new ControlChanger(sides.desktop.backend, sides.app.window());

        Tally ours = new Tally();
        Tally theirs = new Tally();
        for (int i = 0; i < WARMING_ACTIONS; i++) {
            sides.ours(editor.plan(editor.withKeysUp()), new Tally());
        }
        List<Timings> times = AlternatingTimer.run(
                1,
                rounds,
                () -> sides.ours(editor.plan(editor.withKeysUp()), ours),
                () -> sides.theirs(editor.plan(editor.withKeysUp()), theirs));
        return row(program, times, Target.timesFaster(5), ours, theirs);
    }

    /** Each side presses the buttons in turn. The app says when its result is up, so no round spills into the next. */
    private static Row compare(String subject, Sides sides, int rounds, List<String> buttons, Target target)
            throws Exception {
        Tally ours = new Tally();
        Tally theirs = new Tally();
        List<Timings> times = AlternatingTimer.run(
                0,
                rounds,
                () -> sides.awaitingResult(sides.ours(sides.press(buttons.get(ours.tries % buttons.size())), ours)),
                () -> sides.awaitingResult(
                        sides.theirs(sides.press(buttons.get(theirs.tries % buttons.size())), theirs)));
        return row(subject, times, target, ours, theirs);
    }

    private static Row row(String subject, List<Timings> times, Target target, Tally ours, Tally theirs) {
        return Row.of(MEASURE, subject, times.get(0), POLLING, times.get(1), target)
                .requiring(
                        ours.missed <= theirs.missed,
                        "missed %d of %d changes, the peer %d".formatted(ours.missed, ours.tries, theirs.missed));
    }

    private static final class Tally {
        int tries;
        int missed;

        void count(ControlChanger.Edit edit, List<String> texts) {
            tries++;
            missed += texts.contains(edit.shows()) ? 0 : 1;
        }
    }

    /** Both act through the same back end. Ours also passes the freshness check and the gate. */
    private static final class Sides {
        final BenchDesktop desktop;
        final BenchDesktop.App app;
        private final Session session;
        private final PyatspiWalker walker;
        private int presses;

        Sides(BenchDesktop desktop, BenchDesktop.App app, JevRuntime jev, PyatspiWalker walker) {
            this.desktop = desktop;
            this.app = app;
            this.walker = walker;
            session = jev.open(SessionOptions.builder().mode(Mode.NATIVE).build());
        }

        long ours(ControlChanger.Edit edit, Tally tally) throws Exception {
            StateId state = session.observe().id();
            ElementId target = edit.target().id();
            Action action = edit.typed() ? new Action.Type(target, "text") : new Action.Click(target);
            RunOptions options =
                    RunOptions.builder().input("text", edit.shows()).build();
            return AlternatingTimer.time(() -> session.act(state, action, options), result -> {
                AlternatingTimer.require(result.next() != null, "our action failed (" + result.reason() + ")");
                tally.count(
                        edit,
                        ControlChanger.texts(
                                Objects.requireNonNull(result.next()).snapshot()));
            });
        }

        long theirs(ControlChanger.Edit edit, Tally tally) throws Exception {
            PollingSettler settling = edit.typed() ? PollingSettler.AFTER_TYPING : PollingSettler.AFTER_A_CLICK;
            return AlternatingTimer.time(
                    () -> {
                        Effect effect = desktop.backend
                                .perform(app.window(), edit.command(), BenchDesktop.soon())
                                .effect();
                        AlternatingTimer.require(
                                effect == Effect.CONFIRMED || effect == Effect.UNPROVEN, "the peer's action failed");
                        return settling.settle(() -> walker.walk(app.window()).texts());
                    },
                    texts -> tally.count(edit, texts));
        }

        ControlChanger.Edit press(String name) {
            Element button = desktop.backend.observe(app.window(), BenchDesktop.soon()).elements().stream()
                    .filter(element -> element.name().equals(name))
                    .findFirst()
                    .orElseThrow();
            return new ControlChanger.Edit(button, false, "result " + ++presses);
        }

        long awaitingResult(long nanos) throws IOException {
            AlternatingTimer.require(app.says().equals("result " + presses), "the app did not get exactly one click");
            return nanos;
        }
    }
}
