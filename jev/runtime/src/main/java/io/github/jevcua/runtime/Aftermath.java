package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Step;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Waits for the app's answer to the last press, where the proof of success held before that press. "No error is shown"
 * is true of every form that is still being saved.
 */
final class Aftermath {
    private static final Duration WHILE_BUSY = Duration.ofSeconds(3);

    private final Workbench bench;
    private final Trail trail;
    /** How many actions had been sent at the last wait. Each gets one. */
    private int waitedAt;

    Aftermath(Workbench bench) {
        this.bench = bench;
        this.trail = bench.trail();
    }

    /** Whether something more came, so that the claims must be made again. */
    boolean bringsMore(List<Claim> claims) {
        Step press = lastPress().orElse(null);
        if (press == null
                || waitedAt == trail.actionsSent()
                || trail.view().shown().closed()
                || changesSince(press).stream()
                        .anyMatch(change -> isCited(change.element().id(), claims))) {
            return false;
        }
        waitedAt = trail.actionsSent();
        Deadline forASign = Deadline.after(Loop.PATIENCE);
        Deadline forTheEnd = Deadline.after(WHILE_BUSY);
        boolean moved = false;
        while (true) {
            List<Change> changes = changesSince(press);
            boolean busy = showWork(changes);
            Deadline limit = busy ? forTheEnd : forASign;
            if ((!busy && (moved || !changes.isEmpty())) || limit.expired()) {
                return moved;
            }
            moved |= trail.see(Settling.watching(trail.view(), limit.remaining(), bench.eyes(), bench.noise())
                    .toTheEnd());
        }
    }

    private Optional<Step> lastPress() {
        return trail.steps().stream()
                .filter(step -> !(step.action() instanceof Action.Wait))
                .reduce((earlier, later) -> later)
                .filter(Aftermath::maySubmit);
    }

    /** Enter, or a click on a button. */
    static boolean maySubmit(Step step) {
        return step.action() instanceof Action.Press press
                ? press.chord().key() == Key.ENTER
                : step.action() instanceof Action.Click
                        && step.target()
                                .filter(target -> target.role() == Role.BUTTON)
                                .isPresent();
    }

    private List<Change> changesSince(Step press) {
        return bench.noise().relevant(press.before(), trail.view().shown());
    }

    private static boolean isCited(ElementId id, List<Claim> claims) {
        return claims.contains(new Claim.Shown(id)) || claims.contains(new Claim.Gone(id));
    }

    /** A spinner, a "Saving...", or controls that turned grey with no word said. */
    private static boolean showWork(List<Change> changes) {
        return changes.stream().map(Change::after).anyMatch(now -> now != null && announcesWork(now))
                || (!changes.isEmpty() && changes.stream().allMatch(Aftermath::turnedGrey));
    }

    private static boolean announcesWork(Element element) {
        return element.role() == Role.PROGRESS_BAR
                ? element.value() == null
                : Settling.trailsOff(element)
                        && (Surroundings.MESSAGES.contains(element.role()) || element.is(State.DISABLED));
    }

    private static boolean turnedGrey(Change change) {
        return change.before() != null
                && change.after() != null
                && change.element().is(State.DISABLED);
    }
}
