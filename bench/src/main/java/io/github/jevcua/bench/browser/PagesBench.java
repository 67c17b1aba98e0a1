package io.github.jevcua.bench.browser;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import io.github.jevcua.runtime.JevRuntime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Times a page's snapshot, and a click with the snapshot after it, beside both browser peers. */
public final class PagesBench implements Benchmark {
    private static final int WARM_UP = 2;
    /** Enough for Java and Node.js to compile the paths that every call takes. */
    private static final int FIRST_SNAPSHOTS = 200;

    private static final int FIRST_CLICKS = 60;

    /** @param targets how many times faster it should be, on each page in turn */
    private record Measure(String name, Function<PageTrial, AlternatingTimer.Side> side, List<Target> targets) {}

    private static final List<Measure> MEASURES = List.of(
            new Measure("Page snapshot, new page", trial -> trial::newPage, timesFaster(1.5, 2, 2)),
            new Measure("Page snapshot, one change", trial -> trial::afterAChange, timesFaster(3, 5, 10)),
            new Measure("Click plus snapshot", trial -> trial::click, timesFaster(1, 2, 3)));

    private final PeerPackages peers;

    public PagesBench(PeerPackages peers) {
        this.peers = peers;
    }

    @Override
    public int usualRounds() {
        return 11;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        try (TempFolder temporary = new TempFolder();
                Store store = new Store();
                // By default it waits 500 ms after a click, and writes a snapshot of its own to a file.
                PlaywrightMcp playwright =
                        new PlaywrightMcp(peers, temporary.folder, "--timeout-settle", "0", "--snapshot-mode", "none");
                AgentBrowser agentBrowser = new AgentBrowser(peers, temporary.folder);
                JevRuntime jev = Chromium.runtimeFor(store)) {
            List<PageDriver> drivers = List.of(new OurPages(jev), playwright, agentBrowser);
            for (PageTrial.Page page : PageTrial.PAGES) {
                List<PageTrial> trials = new ArrayList<>();
                for (PageDriver driver : drivers) {
                    trials.add(new PageTrial(driver, page, store));
                }
                String subject =
                        page.name() + ", " + drivers.get(0).snapshot().lines().count() + " elements";
                if (page.equals(PageTrial.PAGES.get(0))) {
                    warmUp(drivers, trials);
                }
                Timings start = AlternatingTimer.run(
                                WARM_UP, rounds, () -> AlternatingTimer.time(agentBrowser::version, version -> {}))
                        .get(0);
                for (Measure measure : MEASURES) {
                    List<Timings> times = AlternatingTimer.run(
                            WARM_UP, rounds, trials.stream().map(measure.side).toArray(AlternatingTimer.Side[]::new));
                    Row row = againstTheFaster(
                                    measure.name,
                                    subject,
                                    drivers,
                                    times,
                                    measure.targets.get(PageTrial.PAGES.indexOf(page)))
                            .headlined();
                    results.accept(
                            row.peerName().equals(agentBrowser.name())
                                    ? row.noting("starting agent-browser takes " + Timings.rounded(start.median()))
                                    : row);
                }
            }
        }
    }

    private static void warmUp(List<PageDriver> drivers, List<PageTrial> trials) throws Exception {
        for (PageTrial trial : trials) {
            for (int i = 0; i < FIRST_CLICKS; i++) {
                trial.click();
            }
        }
        for (PageDriver driver : drivers) {
            for (int i = 0; i < FIRST_SNAPSHOTS; i++) {
                driver.snapshot();
            }
        }
    }

    private static Row againstTheFaster(
            String measure, String subject, List<PageDriver> drivers, List<Timings> times, Target target) {
        int faster = times.get(1).median() <= times.get(2).median() ? 1 : 2;
        int slower = 3 - faster;
        return Row.of(measure, subject, times.get(0), drivers.get(faster).name(), times.get(faster), target)
                .noting(drivers.get(slower).name() + " " + times.get(slower));
    }

    private static List<Target> timesFaster(double... times) {
        return Arrays.stream(times).mapToObj(Target::timesFaster).toList();
    }
}
