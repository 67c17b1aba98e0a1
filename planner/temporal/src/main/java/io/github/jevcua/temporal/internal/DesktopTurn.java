package io.github.jevcua.temporal.internal;

import io.github.jevcua.planner.fleet.Fleet;
import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityMethod;
import java.util.Map;

/** One desktop's turn at a task. Its heartbeats carry the log, so the server has that even if the desktop dies. */
@ActivityInterface
public interface DesktopTurn {
    /** @param answers by pause, those that have come so far */
    @ActivityMethod(name = "JevDesktopTurn")
    Fleet.Handback take(String id, String log, Map<Integer, String> answers);
}
