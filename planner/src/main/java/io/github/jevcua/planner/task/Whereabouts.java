package io.github.jevcua.planner.task;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Keeps the session in the window that the flow is in, and makes up for what was lost if that had to be opened anew. */
final class Whereabouts {
    /** What has been done in one window since it was opened, or since the current row began. */
    private static final class Work {
        final List<String> steps = new ArrayList<>();
        boolean pressed;
        String title = "";
    }

    private final Hand hand;
    private final Map<AppSpec, Work> work = new HashMap<>();
    private final Deque<String> rows = new ArrayDeque<>();
    private @Nullable AppSpec current;
    private @Nullable AppSpec attached;

    Whereabouts(Hand hand) {
        this.hand = hand;
    }

    /** The session stays where it is. */
    void beginWalk() {
        work.clear();
        rows.clear();
        current = null;
    }

    /** Goes there now, and returns the window's title. */
    JsonNode go(AppSpec app, boolean afresh, Place place) {
        moveTo(app, afresh);
        Snapshot screen = attach(app, afresh, place);
        return TextNode.valueOf(screen.window());
    }

    /** Notes a move that an earlier walk made. */
    void went(AppSpec app, boolean afresh, JsonNode title) {
        moveTo(app, afresh).title = title.asText();
    }

    private Work moveTo(AppSpec app, boolean afresh) {
        current = app;
        if (afresh || app.launch() != null) {
            work.remove(app);
        }
        return work.computeIfAbsent(app, unused -> new Work());
    }

    void did(Unit unit, Place place) {
        Work here = current == null ? null : work.get(current);
        // What was read or checked after an action is as lost as the action.
        if (here != null && (unit.presses() || unit.fills() || !here.steps.isEmpty())) {
            here.steps.add(place.key());
            here.pressed |= unit.presses();
        }
    }

    void inRow(Place row, Runnable steps) {
        forgetWork();
        rows.push(row.key());
        steps.run();
        rows.pop();
        forgetWork();
    }

    private void forgetWork() {
        work.values().forEach(done -> {
            done.steps.clear();
            done.pressed = false;
        });
    }

    /** Before a step runs. After a restart this is what finds the window again. */
    void ensure(Place place) {
        AppSpec app = current;
        if (app == null || app.equals(attached)) {
            return;
        }
        String title = Objects.requireNonNull(work.get(app)).title;
        if (app.launch() != null && !title.isBlank()) {
            try {
                // By its title: another window of that app may hold the person's own work.
                hand.attach(AppSpec.builder().window(title).pane(app.pane()).build(), false, place, () -> {});
                attached = app;
                return;
            } catch (Setback gone) {
                if (gone.code != ReasonCode.APP_NOT_FOUND) {
                    throw gone;
                }
            }
        }
        attach(app, false, place);
    }

    private Snapshot attach(AppSpec app, boolean afresh, Place place) {
        AtomicBoolean launched = new AtomicBoolean();
        Snapshot screen = hand.attach(app, afresh, place, () -> launched.set(true));
        attached = app;
        Work lost = Objects.requireNonNull(work.get(app));
        String settled = rows.isEmpty() ? place.at("reopened").key() : rows.element();
        if (!launched.get()
                || lost.steps.isEmpty()
                || hand.log.finished(settled).isPresent()) {
            return screen;
        }
        if (!lost.pressed) {
            // What was only typed went with the old window.
            hand.log.append(new Entry.Forgotten(List.copyOf(lost.steps)));
            throw new Walk.FromTheTop();
        }
        throw Pause.of(
                        TaskState.NEEDS_INPUT,
                        "The window had to be opened anew, and steps " + String.join(", ", lost.steps)
                                + " were done in the old one: continue with the outcome again to repeat them, or done to go on"
                                + (rows.isEmpty() ? "." : " with the next row."),
                        place.key())
                .settledBy(settled, List.copyOf(lost.steps))
                .raise();
    }
}
