package io.github.jevcua.runtime;

import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a claim of success to the test, on the trail's latest view. */
final class Confirmation {
    private final Subtask subtask;
    private final Workbench bench;
    private final Trail trail;
    private final Noise noise;

    Confirmation(Subtask subtask, Workbench bench) {
        this.subtask = subtask;
        this.bench = bench;
        this.trail = bench.trail();
        this.noise = bench.noise();
    }

    /** What stands against the claim; empty if nothing does. */
    List<String> objections(Decision.Complete complete) {
        List<Evidence> evidence = Verifier.evidence(subtask, complete.claims(), trail);
        bench.journal().judged(evidence);
        return Stream.concat(
                        evidence.stream()
                                .filter(verdict -> !verdict.satisfied())
                                .map(Confirmation::objection),
                        subtask.read().keySet().stream()
                                .filter(name -> !isReadable(complete.reads().get(name)))
                                .map(name -> "nothing readable was found for " + Text.quote(name)))
                .toList();
    }

    void readValues(Decision.Complete complete, boolean dryRun) {
        new ValueReader(bench.eyes(), bench.hands(), noise, trail.view(), dryRun)
                .readAll(subtask.read().keySet(), complete.reads())
                .forEach(bench.journal()::read);
    }

    /** Whether the proof is still what the policy saw, and no dialog has come or gone since. */
    boolean stillShows(Decision.Complete complete, Snapshot claimedOn, Snapshot fresh) {
        Set<ElementId> proof = new HashSet<>();
        complete.claims().forEach(claim -> {
            if (claim instanceof Claim.Shown shown) {
                proof.add(shown.element());
            }
        });
        return noise.relevant(claimedOn, fresh).stream()
                .noneMatch(change -> proof.contains(change.element().id())
                        || change.element().parent() == null
                        || change.element().role() == Role.ALERT);
    }

    private boolean isReadable(@Nullable ElementId id) {
        return id != null
                && trail.view()
                        .shown()
                        .find(id)
                        .filter(element -> !element.is(State.PASSWORD))
                        .isPresent();
    }

    private static String objection(Evidence verdict) {
        return Text.quote(verdict.criterion()) + " (" + (verdict.element() == null ? "" : verdict.element() + ": ")
                + verdict.detail() + ")";
    }
}
