package io.github.jevcua.app.bench;

import io.github.jevcua.core.Deadline;
import java.time.Duration;
import java.util.concurrent.Callable;

/** Settling by polling: read the window until three readings in a row are equal, within a least and a most time. */
record ThreeEqual(Duration least, Duration most, Duration poll) {
    static final ThreeEqual AFTER_TYPING = millis(650, 2500, 120);
    static final ThreeEqual AFTER_A_CLICK = millis(180, 1500, 100);

    private static ThreeEqual millis(int least, int most, int poll) {
        return new ThreeEqual(Duration.ofMillis(least), Duration.ofMillis(most), Duration.ofMillis(poll));
    }

    /** The reading that it settles on. */
    <T> T settle(Callable<T> read) throws Exception {
        Deadline earliest = Deadline.after(least);
        Deadline latest = Deadline.after(most);
        T last = read.call();
        for (int equal = 1; (equal < 3 || !earliest.expired()) && !latest.expired(); ) {
            Rig.sleep(poll);
            T next = read.call();
            equal = next.equals(last) ? equal + 1 : 1;
            last = next;
        }
        return last;
    }
}
