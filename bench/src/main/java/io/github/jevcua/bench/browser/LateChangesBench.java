package io.github.jevcua.bench.browser;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Counts the results that come after a click's first change, and that the verdict does not have. */
public final class LateChangesBench implements Benchmark {
    private static final List<String> BUTTONS = Stream.of("timer ", "request ", "chain ")
            .flatMap(cause -> Stream.of(30, 120, 220, 600).map(delay -> cause + delay))
            .toList();

    private final PeerPackages peers;

    public LateChangesBench(PeerPackages peers) {
        this.peers = peers;
    }

    @Override
    public int usualRounds() {
        return 1;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        try (TempFolder temporary = new TempFolder();
                Store store = new Store();
                PlaywrightMcp peer = new PlaywrightMcp(peers, temporary.folder);
                JevRuntime jev = Chromium.runtimeFor(store)) {
            String url = store.origin() + "/late";
            Session session = jev.open(SessionOptions.defaults());
            session.outline(AppSpec.builder().url(url).build(), "", 0, RunOptions.defaults());
            peer.open(url);
            String buttons = peer.snapshot();
            Presser ours = new Presser((button, presses) -> {
                SubtaskResult result = session.run(Subtask.builder()
                        .goal("Press it")
                        .steps(List.of(Instruction.click(button)))
                        .verify("\"Pressed " + presses + " times.\" is shown")
                        .read("result", "the Result field")
                        .build());
                AlternatingTimer.require(result.complete(), "our subtask ended with " + Text.quote(result.reason()));
                return result.values().toString();
            });
            Presser theirs = new Presser(
                    (button, presses) -> peer.clickAndSnapshot(peer.find("button \"" + button + "\"", buttons)));
            List<Timings> times = AlternatingTimer.run(0, rounds * BUTTONS.size(), ours, theirs);
            results.accept(Row.of(
                            "Click to verdict",
                            "a page with late results",
                            times.get(0),
                            peer.name(),
                            times.get(1),
                            Target.NONE.called("no misses"))
                    .requiring(
                            ours.missed == 0,
                            "missed %d of %d changes, the peer %d"
                                    .formatted(ours.missed, ours.presses, theirs.missed)));
        }
    }

    /** Presses the next button at each turn. */
    private static final class Presser implements AlternatingTimer.Side {
        private final BiFunction<String, Integer, String> press;
        private int presses;
        private int missed;

        Presser(BiFunction<String, Integer, String> press) {
            this.press = press;
        }

        @Override
        public long run() throws Exception {
            String button = BUTTONS.get(presses++ % BUTTONS.size());
            return AlternatingTimer.time(
                    () -> press.apply(button, presses),
                    seen -> missed += seen.contains("result " + presses + ".") ? 0 : 1);
        }
    }
}
