package io.github.jevcua.runtime.internal.approval;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.MonotonicClock;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/** Runs that wait for an approval, each under a ticket that is good once and expires. */
public final class Tickets<R> {
    private static final int MOST = 64;

    private record Parked<R>(R run, Deadline expiry) {}

    private final Map<String, Parked<R>> waiting = new LinkedHashMap<>();
    private final Duration lifetime;
    private final MonotonicClock clock;

    public Tickets(Duration lifetime, MonotonicClock clock) {
        this.clock = clock;
        this.lifetime = lifetime;
    }

    public synchronized String issue(R run) {
        waiting.values().removeIf(parked -> parked.expiry.expired());
        if (waiting.size() >= MOST) {
            waiting.remove(waiting.keySet().iterator().next());
        }
        String ticket = UUID.randomUUID().toString();
        waiting.put(ticket, new Parked<>(run, clock.after(lifetime)));
        return ticket;
    }

    public synchronized R redeem(String ticket) {
        Parked<R> parked = waiting.remove(ticket.strip());
        if (parked == null || parked.expiry.expired()) {
            throw new IllegalArgumentException("The ticket is unknown, used or expired. Run the subtask again.");
        }
        return parked.run;
    }
}
