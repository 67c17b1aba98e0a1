package io.github.jevcua.runtime.internal.memory;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import io.github.jevcua.runtime.internal.secrets.Redactor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One run's use of memory: replays what served this subtask before, and keeps what served now. */
public final class RunMemory {
    private static final int MOST_STEPS = 100;
    private static final int LONGEST_MEMO = 100;
    /** A shorter value is in most memos by chance. */
    private static final int TELLING_VALUE = 4;

    private final @Nullable MemoryFolder folder;
    private final Subtask subtask;
    private final ScreenHistory history;
    private final TickFilter ticks;
    private final Redactor redactor;
    private final double minConfidence;
    private final boolean judgedBySteps;
    private final String key;
    private final List<RoutineReplay> replays = new ArrayList<>();
    private final Set<Routine> followed = new HashSet<>();
    private final Map<Action, Double> sureness = new HashMap<>();

    public RunMemory(
            @Nullable Path directory,
            double minConfidence,
            String decider,
            Subtask masked,
            boolean judgedBySteps,
            ScreenHistory history,
            TickFilter ticks,
            Redactor redactor) {
        this.judgedBySteps = judgedBySteps;
        this.folder = directory == null ? null : new MemoryFolder(directory);
        this.subtask = masked;
        this.history = history;
        this.ticks = ticks;
        this.redactor = redactor;
        this.minConfidence = minConfidence;
        this.key = folder == null ? "" : key(decider, history.initial().application());
        if (folder != null) {
            folder.load(key).forEach(routine -> replays.add(new RoutineReplay(routine, masked, ticks)));
        }
    }

    /** All that the decider is told, but for the inputs' values. */
    private String key(String decider, String application) {
        ControlSignature signatures = new ControlSignature(subtask, Set.of());
        // A flow's steps follow from its goal.
        String steps =
                judgedBySteps ? "" : subtask.steps().stream().map(Json::write).collect(Collectors.joining());
        return ControlSignature.digest(
                decider,
                application,
                subtask.goal() + steps,
                new TreeSet<>(subtask.inputs().keySet()),
                subtask.verification().stream().map(signatures::general).toList(),
                subtask.constraints(),
                new TreeMap<>(subtask.read()),
                new TreeMap<>(subtask.metadata()));
    }

    /** Whether memory may know the next step. */
    public boolean isOnTrack() {
        List<Step> done = history.actions();
        replays.removeIf(replay -> !replay.begins(done));
        return !replays.isEmpty();
    }

    public Optional<Decision> next(ActionSpace space) {
        if (!isOnTrack()) {
            return Optional.empty();
        }
        for (RoutineReplay replay : replays) {
            Optional<Decision> decision = replay.next(
                            history.actions(), history.view().shown(), space)
                    .filter(made -> confidence(made) >= minConfidence);
            if (decision.isPresent()) {
                followed.add(replay.routine);
                return decision;
            }
        }
        return Optional.empty();
    }

    public void sent(Decision.Act act) {
        sureness.merge(act.action(), confidence(act), Math::min);
    }

    /** The rest of the run is the decider's. */
    public void stop() {
        replays.clear();
    }

    /** What led to a failure is not tried again. */
    public void forgetWhatWasFollowed() {
        if (folder != null && !followed.isEmpty()) {
            folder.forget(key, followed);
        }
    }

    public void keep(Decision.Complete complete) {
        List<Step> done = history.actions();
        if (folder != null
                && done.size() <= MOST_STEPS
                && done.stream().map(Step::action).allMatch(RunMemory::fitsTheFormat)
                && done.stream().map(Step::memo).allMatch(this::isSafeToKeep)
                // Text that went into a password field became a secret during the run.
                && redactor.mask(subtask.goal()).equals(subtask.goal())) {
            folder.keep(
                    key,
                    new RoutineRecorder(subtask, judgedBySteps, done, ticks)
                            .record(sureness, complete, history.view().shown()));
        }
    }

    /** A routine has no place for held keys, a caret or a hover. */
    private static boolean fitsTheFormat(Action action) {
        return !(action instanceof Action.Insert
                || action instanceof Action.SelectText
                || action instanceof Action.Hover
                || (action instanceof Action.Pointed pointed
                        && !pointed.modifiers().isEmpty()));
    }

    private boolean isSafeToKeep(String memo) {
        return memo.length() <= LONGEST_MEMO
                && subtask.inputs().values().stream()
                        .noneMatch(value -> value.length() >= TELLING_VALUE && memo.contains(value));
    }

    private static double confidence(Decision decision) {
        double stated =
                decision instanceof Decision.Act act ? act.confidence() : ((Decision.Complete) decision).confidence();
        return stated > 0 ? Math.min(1, stated) : 0;
    }
}
