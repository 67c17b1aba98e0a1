package io.github.jevcua.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.app.endurance.Fault.Stage;
import io.github.jevcua.core.ReasonCode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** With {@code -Djev.endurance} the real app meets every fault at every stage; without, a seeded few. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class FaultMatrixTest {
    private static final boolean LONG = System.getProperty("jev.endurance") != null;

    private static final List<Fault> QUICK = List.of(
            Fault.APP_DIES, Fault.APP_FREEZES, Fault.BUS_RESTARTS, Fault.DIALOG_COMES_LATE, Fault.FOCUS_IS_STOLEN);

    private final Random random = new Random(Long.getLong("jev.seed", 1));

    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void should_meet_every_fault_at_every_stage_in_memory() throws Exception {
        List<Callable<ReasonCode>> trials = new ArrayList<>();
        for (Fault fault : Fault.values()) {
            for (Stage stage : Stage.values()) {
                trials.add(new Trial(new FakeLedger(), fault, stage, random.nextInt(Trial.STEPS), folder)::run);
            }
        }
        ExecutorService pool = Executors.newCachedThreadPool();
        try {
            Set<ReasonCode> endings = EnumSet.noneOf(ReasonCode.class);
            for (Future<ReasonCode> trial : pool.invokeAll(trials)) {
                endings.add(trial.get());
            }
            assertThat(endings).contains(ReasonCode.VERIFIED, ReasonCode.TIMEOUT, ReasonCode.PROVIDER_ERROR);
        } finally {
            pool.shutdownNow();
        }
    }

    @Test
    @Tag("desktop")
    @EnabledOnOs(OS.LINUX)
    void should_meet_faults_on_a_real_app() throws Exception {
        Map<String, Integer> endings = new TreeMap<>();
        try (RealLedger ledger = new RealLedger()) {
            for (Fault fault : LONG ? List.of(Fault.values()) : QUICK) {
                List<Trial> trials = new ArrayList<>();
                for (Stage stage : Stage.values()) {
                    for (int step = 0; step < (stage.recurs() ? Trial.STEPS : 1); step++) {
                        trials.add(new Trial(ledger, fault, stage, step, folder));
                    }
                }
                Collections.shuffle(trials, random);
                for (Trial trial : LONG ? trials : trials.subList(0, 1)) {
                    endings.merge(fault + " " + trial.run(), 1, Integer::sum);
                }
            }
        }
        endings.forEach((ending, count) -> System.out.println(ending + ": " + count));
    }
}
