package io.github.jevcua.uia;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.internal.Refusal;
import java.util.function.Supplier;

/** The right of one action to send things, which ends at a halt or its deadline, and the record of what it sent. */
final class Ticket {
    private final Deadline deadline;
    private Transport transport = Transport.NONE;
    private boolean revoked;

    Ticket(Deadline deadline) {
        this.deadline = deadline;
    }

    Deadline deadline() {
        return deadline;
    }

    synchronized void revoke() {
        revoked = true;
    }

    synchronized void check() {
        if (revoked) {
            throw new Refusal("The action was stopped.");
        }
        if (deadline.expired()) {
            throw new Refusal("Time ran out. The app may be busy.");
        }
    }

    /** Once {@link #revoke} has returned, nothing more gets through here. */
    synchronized <T> T send(Transport by, Supplier<T> sending) {
        check();
        if (by != Transport.NONE) {
            transport = by;
        }
        return sending.get();
    }

    synchronized boolean hasSent() {
        return transport != Transport.NONE;
    }

    synchronized Outcome confirmed() {
        return Outcome.confirmed(hasSent() ? transport : Transport.NATIVE);
    }

    synchronized Outcome failed(String detail) {
        return hasSent() ? Outcome.unproven(transport, detail) : Outcome.notSent(detail);
    }
}
