package io.github.jevcua.runtime;

import io.github.jevcua.core.Deadline;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/** Runs that wait for an approval, each under a ticket that is good once and expires. */
final class Tickets {
    private static final int MOST = 64;

    private record Parked(Run run, Deadline expiry) {}

    private final Map<String, Parked> waiting = new LinkedHashMap<>();
    private final Duration lifetime;

    Tickets(Duration lifetime) {
        this.lifetime = lifetime;
    }

    synchronized String issue(Run run) {
        waiting.values().removeIf(parked -> parked.expiry.expired());
        if (waiting.size() >= MOST) {
            waiting.remove(waiting.keySet().iterator().next());
        }
        String ticket = UUID.randomUUID().toString();
        waiting.put(ticket, new Parked(run, Deadline.after(lifetime)));
        return ticket;
    }

    synchronized Run redeem(String ticket) {
        Parked parked = waiting.remove(ticket.strip());
        if (parked == null || parked.expiry.expired()) {
            throw new IllegalArgumentException("The ticket is unknown, used or expired. Run the subtask again.");
        }
        return parked.run;
    }
}
