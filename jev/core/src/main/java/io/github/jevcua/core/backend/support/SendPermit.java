package io.github.jevcua.core.backend.support;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The right of one action to send things, which ends at a halt or its deadline, and the record of what it sent. */
public final class SendPermit {
    private final Deadline deadline;
    private Transport transport = Transport.NONE;
    private boolean revoked;

    /** Gives each action of one back end its permit, so that {@code halt} can revoke the one in use from any thread. */
    public static final class Issuer {
        private volatile @Nullable SendPermit current;

        public SendPermit issue(Deadline deadline) {
            SendPermit permit = new SendPermit(deadline);
            current = permit;
            return permit;
        }

        public void revoke() {
            Optional.ofNullable(current).ifPresent(SendPermit::revoke);
        }
    }

    public SendPermit(Deadline deadline) {
        this.deadline = deadline;
    }

    public Deadline deadline() {
        return deadline;
    }

    public synchronized void revoke() {
        revoked = true;
    }

    /** @throws Refusal after a halt, an interrupt or the deadline */
    public synchronized void check() {
        if (revoked || Thread.currentThread().isInterrupted()) {
            throw new Refusal("The action was stopped.");
        }
        if (deadline.expired()) {
            throw new Refusal("Time ran out. The app may be busy.");
        }
    }

    /** Once {@link #revoke} has returned, nothing more gets through here. */
    public synchronized <T> T send(Transport by, Supplier<T> sending) {
        willSend(by);
        return sending.get();
    }

    /** For input that takes too long to hold up a halt. {@code NONE} is for what only gets a control ready. */
    public synchronized void willSend(Transport by) {
        check();
        if (by != Transport.NONE) {
            transport = by;
        }
    }

    /** What was sent so far has changed nothing, as when a list was opened and closed again. */
    public synchronized void undone() {
        transport = Transport.NONE;
    }

    /** Waits at most {@code limit} for the app to show a result, as {@link ChangeCounter#until} does, or until a halt. */
    public boolean await(ChangeCounter changes, BooleanSupplier condition, Duration recheck, Duration limit) {
        BooleanSupplier checked = () -> {
            check();
            return condition.getAsBoolean();
        };
        return changes.until(checked, recheck, deadline.atMost(limit));
    }

    public void pause(Duration duration) {
        Waits.sleep(deadline.atMost(duration));
    }

    /** Runs the action. It is confirmed if it returns; if it fails, the outcome says whether anything was sent. */
    public Outcome outcomeOf(Runnable action) {
        try {
            action.run();
            return confirmed();
        } catch (Refusal e) {
            String detail = String.valueOf(e.getMessage());
            return e.isStale() ? Outcome.stale(detail) : failed(detail);
        } catch (DesktopException e) {
            return abandon(e);
        }
    }

    public synchronized boolean hasSent() {
        return transport != Transport.NONE;
    }

    public synchronized Outcome confirmed() {
        return Outcome.confirmed(hasSent() ? transport : Transport.NATIVE);
    }

    /** Unproven if anything was sent, and else not sent. */
    public synchronized Outcome failed(String detail) {
        return hasSent() ? Outcome.unproven(transport, detail) : Outcome.notSent(detail);
    }

    /** Ends the action, and says what is known of it. */
    public synchronized Outcome abandon(DesktopException cause) {
        revoke();
        String detail = String.valueOf(cause.getMessage());
        return cause.code() == ReasonCode.WINDOW_CLOSED && !hasSent() ? Outcome.stale(detail) : failed(detail);
    }
}
