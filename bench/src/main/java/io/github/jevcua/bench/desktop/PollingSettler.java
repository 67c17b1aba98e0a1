package io.github.jevcua.bench.desktop;

import io.github.jevcua.core.Deadline;
import java.time.Duration;
import java.util.concurrent.Callable;

/** Settling by polling: read the window until three readings in a row are equal, within a least and a most time. */
public record PollingSettler(Duration least, Duration most, Duration poll) {
    static final PollingSettler AFTER_TYPING = millis(650, 2500, 120);
    static final PollingSettler AFTER_A_CLICK = millis(180, 1500, 100);

    private static PollingSettler millis(int least, int most, int poll) {
        return new PollingSettler(Duration.ofMillis(least), Duration.ofMillis(most), Duration.ofMillis(poll));
    }

    /** The reading that it settles on. */
    public <T> T settle(Callable<T> read) throws Exception {
        Deadline earliest = Deadline.after(least);
        Deadline latest = Deadline.after(most);
        T last = read.call();
        for (int equal = 1; (equal < 3 || !earliest.expired()) && !latest.expired(); ) {
            BenchDesktop.sleep(poll);
            T next = read.call();
            equal = next.equals(last) ? equal + 1 : 1;
            last = next;
        }
        return last;
    }
}
