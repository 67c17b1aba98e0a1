package io.github.jevcua.core.backend.support;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import java.util.function.Supplier;

/** The right of one action to send things, which ends at a halt or its deadline, and the record of what it sent. */
public final class SendPermit {
    private final Deadline deadline;
    private Transport transport = Transport.NONE;
    private boolean revoked;

    public SendPermit(Deadline deadline) {
        this.deadline = deadline;
    }

    public Deadline deadline() {
        return deadline;
    }

    public synchronized void revoke() {
        revoked = true;
    }

    public synchronized void check() {
        if (revoked) {
            throw new Refusal("The action was stopped.");
        }
        if (deadline.expired()) {
            throw new Refusal("Time ran out. The app may be busy.");
        }
    }

    /** Once {@link #revoke} has returned, nothing more gets through here. */
    public synchronized <T> T send(Transport by, Supplier<T> sending) {
        check();
        if (by != Transport.NONE) {
            transport = by;
        }
        return sending.get();
    }

    public synchronized boolean hasSent() {
        return transport != Transport.NONE;
    }

    public synchronized Outcome confirmed() {
        return Outcome.confirmed(hasSent() ? transport : Transport.NATIVE);
    }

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
