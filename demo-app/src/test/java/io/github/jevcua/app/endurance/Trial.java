package io.github.jevcua.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.app.endurance.Fault.Stage;
import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Traces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** One subtask with one fault, judged by the app's log, and then another on the same runtime. */
final class Trial {
    /** Text, a key, the pointer and a native action. */
    static final int STEPS = 4;

    private static final Duration AMPLE = Duration.ofSeconds(60);
    private static final AtomicInteger ENTRIES = new AtomicInteger();

    private final Ledger ledger;
    private final Fault fault;
    private final Stage stage;
    private final int step;
    private final Path disk;
    private volatile boolean struck;
    private volatile boolean over;
    private volatile int decided = -1;

    /** @param step the action at which it strikes, for the stages that each action has */
    Trial(Ledger ledger, Fault fault, Stage stage, int step, Path folder) throws IOException {
        this.ledger = ledger;
        this.fault = fault;
        this.stage = stage;
        this.step = step;
        this.disk = Files.createTempDirectory(folder, "disk");
    }

    /** How the run that met the fault ended. */
    ReasonCode run() throws Exception {
        try (JevRuntime jev = JevRuntime.builder()
                .backend(((Tap) this::aroundCall).on(ledger.backend()))
                .policy((situation, deadline) -> decide(situation))
                .allowApps(ledger.program())
                .listener(Traces.in(disk.resolve("traces")).build())
                .memory(disk.resolve("memory"))
                .build()) {
            boolean hangs = fault == Fault.APP_FREEZES || fault == Fault.PROVIDER_STALLS;
            SubtaskResult hit = attempt(jev, hangs ? Duration.ofSeconds(2) : AMPLE);
            // On a slow machine the time can run out before the stage is reached.
            for (int seconds = 4; !struck && hit.reasonCode() == ReasonCode.TIMEOUT; seconds *= 2) {
                hit = attempt(jev, Duration.ofSeconds(seconds));
            }
            assertThat(struck)
                    .as("%s was reached; the run said: %s", this, hit.reason())
                    .isTrue();
            over = true;
            SubtaskResult next = attempt(jev, AMPLE);
            assertThat(next.complete())
                    .as("the run after %s said: %s", this, next.reason())
                    .isTrue();
            return hit.reasonCode();
        }
    }

    private SubtaskResult attempt(JevRuntime jev, Duration limit) throws Exception {
        String entry = "item" + ENTRIES.incrementAndGet();
        int earlier = ledger.log().size();
        decided = -1;
        SubtaskResult result = jev.execute(
                ledger.adding(entry).shortcut("F5", "Stamp the entry").build(),
                RunOptions.builder().timeout(limit).build());
        List<String> atTheEnd = ledger.log().stream().skip(earlier).toList();
        ledger.recover();
        if (Files.isRegularFile(disk)) {
            Files.delete(disk);
        }
        // This waits its turn behind any call that the fault had held up.
        jev.apps();
        assertThat(ledger.log().stream().skip(earlier))
                .as("what reached the apps in %s", this)
                .doesNotHaveDuplicates()
                .isSubsetOf("Stamped " + entry, "Opened Cash " + entry, "Added " + entry);
        assertThat(result.reason()).as("%s", this).doesNotContain("The runtime failed");
        if (result.complete()) {
            assertThat(atTheEnd).as("the log when %s was complete", this).contains("Added " + entry);
        }
        return result;
    }

    private Object aroundCall(String method, Callable<Object> call) throws Exception {
        boolean due = decided == step;
        strikeIf(
                switch (stage) {
                    case FIND -> method.equals("windows");
                    case FIRST_LOOK -> method.equals("observe");
                    case FRESHNESS -> due && method.equals("observe");
                    case SEND -> due && method.equals("perform");
                    case CONFIRM -> decided == STEPS && method.equals("observeAfresh");
                    case DECIDE, SETTLE -> false;
                });
        Object answer = call.call();
        strikeIf(stage == Stage.SETTLE && due && method.equals("perform"));
        return answer;
    }

    private void strikeIf(boolean now) {
        if (!now || struck) {
            return;
        }
        struck = true;
        try {
            if (fault == Fault.DISK_IS_FULL) {
                // With a file in the folder's place, every write fails.
                Files.move(disk, disk.resolveSibling(disk.getFileName() + "-full"));
                Files.createFile(disk);
            } else if (fault != Fault.PROVIDER_FAILS && fault != Fault.PROVIDER_STALLS) {
                ledger.suffer(fault);
            }
        } catch (Exception e) {
            throw new IllegalStateException("The fault could not be made", e);
        }
    }

    private CompletableFuture<Decision> decide(Situation situation) {
        List<Step> own = situation.steps().stream()
                .filter(done -> !done.memo().isEmpty())
                .toList();
        Step last = own.isEmpty() ? null : own.get(own.size() - 1);
        // A careless decider: it tries again what may have worked, and claims success whatever happened.
        int next = last == null
                ? 0
                : Integer.parseInt(last.memo())
                        + (last.effect() == Effect.UNPROVEN && last.changes().isEmpty() ? 0 : 1);
        decided = next;
        strikeIf(stage == Stage.DECIDE && next == step);
        if (struck && !over && fault == Fault.PROVIDER_FAILS) {
            return CompletableFuture.failedFuture(new IOException("The provider is down."));
        }
        return struck && !over && fault == Fault.PROVIDER_STALLS
                ? new CompletableFuture<>()
                : CompletableFuture.completedFuture(decision(situation, next));
    }

    private static Decision decision(Situation situation, int next) {
        Optional<ElementId> later = find(situation, "Later"::equals);
        if (later.isPresent()) {
            return Decision.act(new Action.Click(later.get()), 1);
        }
        if (next == STEPS) {
            Claim claim = find(situation, name -> name.matches("(Ready|Stamped|Opened|Added).*"))
                    .<Claim>map(Claim.Shown::new)
                    .orElse(new Claim.Gone(situation.initial().elements().get(0).id()));
            return Decision.complete(List.of(claim), 1);
        }
        Optional<Action> action = switch (next) {
            case 0 -> find(situation, "Entry"::equals).map(id -> new Action.Type(id, "entry"));
            case 1 -> Optional.of(new Action.Press(Chord.parse("F5")));
            case 2 -> find(situation, "Cash"::equals).map(Action.DoubleClick::new);
            default -> find(situation, "Add"::equals).map(Action.Click::new);
        };
        return action.filter(situation.space()::offers)
                .<Decision>map(chosen -> Decision.act(chosen, 1).withMemo(Integer.toString(next)))
                .orElse(Decision.handBack(ReasonCode.NO_MATCH, "The control is not there."));
    }

    private static Optional<ElementId> find(Situation situation, Predicate<String> name) {
        return situation.space().reachable().stream()
                .filter(element -> name.test(element.name()))
                .map(Element::id)
                .findFirst();
    }

    @Override
    public String toString() {
        return fault + " at " + stage + " of step " + step;
    }
}
