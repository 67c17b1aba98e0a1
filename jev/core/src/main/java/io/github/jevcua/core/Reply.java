package io.github.jevcua.core;

import java.util.List;

/**
 * The app's answer to the last action, as far as a back end can see it. A change to it raises the window's revision.
 *
 * @param pending whether a request or a timer that the action started is still open; streams, polls, beacons and images
 *     never count
 * @param refusal how one of those requests failed, such as {@code status 409}; empty if none did
 * @param refusedAChange whether that was a server's refusal to change something, which outweighs what the page shows
 * @param passed messages that came after the action and have gone again, oldest first
 */
public record Reply(boolean pending, String refusal, boolean refusedAChange, List<Element> passed) {
    public static final Reply NONE = new Reply(false, "", false, List.of());

    public Reply {
        passed = List.copyOf(passed);
    }
}
