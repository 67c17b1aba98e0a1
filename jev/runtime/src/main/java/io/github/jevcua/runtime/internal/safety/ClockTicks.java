package io.github.jevcua.runtime.internal.safety;

import java.time.Duration;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells a clock from any other time on a screen, such as a departure: only a clock keeps pace with real time. */
final class ClockTicks {
    private static final Pattern READING = Pattern.compile(
            "(?<![\\d:.,])(?:(\\d\\d?):([0-5]\\d)(?::([0-5]\\d)(?:\\.\\d+)?)?(?![\\d:])|(\\d{1,4}) ?s(?:ec(?:ond)?s?)?\\b)");
    /** For a look that took a while, and a page that redraws late. */
    private static final long SLACK_SECONDS = 3;

    private static final long DAY_SECONDS = Duration.ofDays(1).toSeconds();

    private ClockTicks() {}

    /** Whether the texts are the same, but for clocks that have run for {@code elapsed}. */
    static boolean explain(String before, String after, Duration elapsed) {
        if (before.equals(after)) {
            return true;
        }
        if (!READING.matcher(before)
                .replaceAll("\0")
                .equals(READING.matcher(after).replaceAll("\0"))) {
            return false;
        }
        List<MatchResult> then = READING.matcher(before).results().toList();
        List<MatchResult> now = READING.matcher(after).results().toList();
        for (int i = 0; i < Math.min(then.size(), now.size()); i++) {
            if (!then.get(i).group().equals(now.get(i).group())
                    && !keptPace(then.get(i), now.get(i), elapsed.toSeconds())) {
                return false;
            }
        }
        return true;
    }

    /** Seconds may count up or down. {@code 12:30} may also be hours and minutes, which only go forward. */
    private static boolean keptPace(MatchResult then, MatchResult now, long seconds) {
        long moved = units(now) - units(then);
        boolean mayBeMinutes = then.group(2) != null && then.group(3) == null;
        return (Math.abs(Math.abs(moved) - seconds) <= SLACK_SECONDS
                        && (!mayBeMinutes || Math.abs(moved) <= seconds + 1))
                || (mayBeMinutes && Math.abs(Math.floorMod(moved * 60, DAY_SECONDS) - seconds) <= 60 + SLACK_SECONDS);
    }

    /** In its own smallest unit. */
    private static long units(MatchResult reading) {
        long total = 0;
        for (int part = 1; part <= reading.groupCount(); part++) {
            total = reading.group(part) == null ? total : total * 60 + Long.parseLong(reading.group(part));
        }
        return total;
    }
}
