package io.github.jevcua.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Traces;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code -Djev.endurance=2000} sets the number of subtasks. */
@Tag("desktop")
@EnabledOnOs(OS.LINUX)
@Timeout(value = 60, unit = TimeUnit.MINUTES)
class EnduranceTest {
    private static final int SUBTASKS = Integer.getInteger("jev.endurance", 10);
    private static final int CALLERS = 16;
    private static RealLedger ledger;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws IOException {
        ledger = new RealLedger();
    }

    @AfterAll
    static void end() {
        ledger.close();
    }

    @Test
    void should_stay_flat_over_many_subtasks() throws IOException {
        try (JevRuntime jev = ledger.host()
                .listener(Traces.in(folder.resolve("traces")).build())
                .memory(folder.resolve("memory"))
                .build()) {
            // Every other subtask is new to memory, so that the decider works too and the folder fills.
            assertFlat(
                    "desktop",
                    SUBTASKS,
                    i -> assertComplete(jev.execute(ledger.adding("lap" + i)
                            .metadata("batch", i % 2 == 0 ? "even" : "odd " + i)
                            .build())));
        }
        assertThat(added("lap")).isEqualTo(expected("lap", SUBTASKS));
    }

    @Test
    @EnabledIfSystemProperty(named = "jev.endurance", matches = "\\d+")
    void should_stay_flat_over_many_pages() throws IOException {
        int pages = SUBTASKS / 5;
        try (ClubSite site = new ClubSite();
                JevRuntime jev = site.host().decider("local").build()) {
            assertFlat(
                    "browser",
                    pages,
                    i -> assertComplete(jev.execute(ClubSite.joining("Ada" + i)
                            .app(site.page(i % 2 == 0))
                            .build())));

            assertThat(site.joined).doesNotHaveDuplicates().hasSize(pages);
        }
    }

    @Test
    void should_serve_sixteen_callers_in_the_order_that_they_came() throws Exception {
        CompletableFuture<Void> allInLine = new CompletableFuture<>();
        List<Thread> callers = new ArrayList<>();
        try (JevRuntime jev = ledger.host()
                .listener(event -> {
                    if (event instanceof RunEvent.Attached) {
                        allInLine.join();
                    }
                })
                .build()) {
            for (int i = 0; i < CALLERS; i++) {
                Subtask subtask = ledger.adding("caller" + i).build();
                Thread caller = new Thread(() -> jev.execute(subtask));
                callers.add(caller);
                caller.start();
                await().pollInterval(Duration.ofMillis(5))
                        .atMost(Duration.ofMinutes(1))
                        .until(() -> Set.of(Thread.State.WAITING, Thread.State.TIMED_WAITING)
                                .contains(caller.getState()));
            }
            allInLine.complete(null);
            for (Thread caller : callers) {
                caller.join();
            }
        }
        assertThat(added("caller")).isEqualTo(expected("caller", CALLERS));
    }

    @Test
    void should_run_two_desktops_side_by_side() throws Exception {
        CountDownLatch bothUnderWay = new CountDownLatch(2);
        RunListener meet = event -> {
            if (event instanceof RunEvent.Attached) {
                bothUnderWay.countDown();
                await().atMost(Duration.ofMinutes(1)).until(() -> bothUnderWay.getCount() == 0);
            }
        };
        List<Class<?>> order = new CopyOnWriteArrayList<>();
        RunListener note = event -> {
            if (event instanceof RunEvent.Attached || event instanceof RunEvent.Finished) {
                order.add(event.getClass());
            }
        };
        try (RealLedger other = new RealLedger();
                JevRuntime left = ledger.host().listener(note).listener(meet).build();
                JevRuntime right = other.host().listener(note).listener(meet).build()) {
            CompletableFuture<SubtaskResult> first = CompletableFuture.supplyAsync(
                    () -> left.execute(ledger.adding("side0").build()));
            assertComplete(right.execute(other.adding("side1").build()));
            assertComplete(first.get());

            assertThat(order).startsWith(RunEvent.Attached.class, RunEvent.Attached.class);
            assertThat(added("side")).containsExactly("Added side0");
            assertThat(other.log()).containsExactly("Added side1");
        }
    }

    /** The first fifth warms up. */
    static void assertFlat(String what, int count, IntConsumer subtask) {
        List<Usage> samples = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            subtask.accept(i);
            if ((i + 1) % Math.max(1, count / 5) == 0) {
                samples.add(Usage.now());
                System.out.println(what + " after " + (i + 1) + ": " + samples.get(samples.size() - 1));
            }
        }
        Usage.now().assertFlatSince(samples.get(0));
    }

    static void assertComplete(SubtaskResult result) {
        assertThat(result.complete()).as(result.reason()).isTrue();
    }

    private static List<String> added(String prefix) throws IOException {
        return ledger.log().stream().filter(line -> line.contains(prefix)).toList();
    }

    private static List<String> expected(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> "Added " + prefix + i).toList();
    }
}
