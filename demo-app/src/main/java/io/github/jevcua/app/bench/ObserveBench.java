package io.github.jevcua.app.bench;

import io.github.jevcua.app.PlatformBackend;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Times observations of real apps, interleaved with pyatspi walks of the same windows. */
public final class ObserveBench {
    private static final List<String> APPS = List.of("galculator", "mousepad", "gtk3-widget-factory", "featherpad");
    private static final int WARM_UP = 20;

    /** @param speedUp the peer's median over ours */
    public record Row(
            String app, String observation, int elements, int peerNodes, Timings ours, Timings peer, double speedUp) {}

    private enum Kind {
        UNCHANGED("unchanged"),
        CHANGED("one control changed"),
        FULL("full read");

        final String label;

        Kind(String label) {
            this.label = label;
        }
    }

    private final DesktopBackend backend;
    private final PyatspiWalker peer;
    private final int rounds;

    private ObserveBench(DesktopBackend backend, PyatspiWalker peer, int rounds) {
        this.backend = backend;
        this.peer = peer;
        this.rounds = rounds;
    }

    public static void run(List<String> apps, int rounds, Consumer<Row> results) throws IOException {
        BackendProvider provider = PlatformBackend.provider();
        for (String app : apps.isEmpty() ? APPS : apps) {
            try (Sandbox sandbox = Sandbox.start();
                    DesktopBackend backend = provider.open(sandbox.environment())) {
                ObserveBench bench = new ObserveBench(backend, new PyatspiWalker(sandbox), rounds);
                WindowRef window = backend.launch(backend.resolve(app, soon()), soon());
                for (Kind kind : Kind.values()) {
                    results.accept(bench.measure(app, window, kind));
                }
            }
        }
    }

    private Row measure(String app, WindowRef window, Kind kind) throws IOException {
        List<Long> ours = new ArrayList<>();
        List<Long> theirs = new ArrayList<>();
        Snapshot snapshot = backend.observe(window, soon());
        int nodes = 0;
        for (int round = -WARM_UP; round < rounds; round++) {
            Snapshot before = snapshot;
            if (kind == Kind.CHANGED) {
                change(window, before, round);
            }
            long start = System.nanoTime();
            snapshot = kind == Kind.FULL ? backend.observeAfresh(window, soon()) : backend.observe(window, soon());
            long nanos = System.nanoTime() - start;
            PyatspiWalker.Walk walk = peer.walk(window.pid());
            if (kind == Kind.CHANGED) {
                requireBothSaw(before, snapshot, walk);
            }
            nodes = walk.nodes();
            if (round >= 0) {
                ours.add(nanos);
                theirs.add(walk.nanos());
            }
        }
        Timings our = Timings.ofNanos(ours);
        Timings their = Timings.ofNanos(theirs);
        return new Row(app, kind.label, snapshot.elements().size(), nodes, our, their, their.median() / our.median());
    }

    /** Types into the first field, or where there is none presses a keypad's 1 and C in turn. */
    private void change(WindowRef window, Snapshot snapshot, int round) {
        List<Element> shown = snapshot.elements().stream()
                .filter(element -> !element.is(State.OFFSCREEN) && !element.is(State.DISABLED))
                .toList();
        String key = Math.floorMod(round, 2) == 0 ? "1" : "C";
        Command command = shown.stream()
                .filter(element -> element.role() == Role.TEXT_FIELD && element.can(Operation.TYPE_TEXT))
                .<Command>map(field -> new Command.Type(field, "round " + round, false))
                .findFirst()
                .or(() -> shown.stream()
                        .filter(element -> element.name().equals(key))
                        .findFirst()
                        .map(Command.Click::new))
                .orElseThrow();
        backend.perform(window, command, soon());
        long revision = backend.awaitChange(window, snapshot.revision(), soon());
        backend.awaitChange(window, revision, Deadline.after(Duration.ofMillis(30)));
    }

    private static void requireBothSaw(Snapshot before, Snapshot after, PyatspiWalker.Walk walk) throws IOException {
        boolean agreed = Change.between(before, after).stream()
                .map(Change::element)
                .anyMatch(changed ->
                        changed.role() == Role.TEXT_FIELD && walk.texts().contains(changed.text()));
        if (!agreed) {
            throw new IOException("The two sides did not see the same change in " + after.application()
                    + ", so their times cannot be compared.");
        }
    }

    private static Deadline soon() {
        return Deadline.after(Duration.ofSeconds(30));
    }
}
