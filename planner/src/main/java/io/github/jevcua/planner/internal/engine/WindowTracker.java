package io.github.jevcua.planner.internal.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.planner.internal.flow.CheckedStep;
import io.github.jevcua.planner.internal.flow.StepPath;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.Pause;
import io.github.jevcua.planner.internal.store.TaskLog;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the session in the window that the flow is in. If that had to be opened anew, it redoes or asks about what was lost. */
final class WindowTracker {
    /** What has been done in one window since it was opened, or since the current row began. */
    private static final class Work {
        final List<String> steps = new ArrayList<>();

        /** What was only typed before a loop, and each row may rely on. */
        final List<String> setUp = new ArrayList<>();

        /** Earlier rows, and what came before them, which only a later step may save. */
        final List<String> drafts = new ArrayList<>();

        boolean pressed;
        String title = "";

        void forgetSteps() {
            steps.clear();
            pressed = false;
        }
    }

    private static final String KEPT = "kept";

    private final TaskSession session;
    private final TaskLog log;
    private final Map<AppSpec, Work> work = new HashMap<>();
    private final Deque<String> rows = new ArrayDeque<>();
    /** Windows that were opened anew, until what was lost with the old ones is made up for. */
    private final Set<AppSpec> reopened = new HashSet<>();

    private final Set<AppSpec> met = new HashSet<>();
    private boolean hasMoved;
    private @Nullable AppSpec current;
    private @Nullable AppSpec attached;

    WindowTracker(TaskSession session, TaskLog log) {
        this.session = session;
        this.log = log;
    }

    /** On another desktop, even a window that is open already has none of the task's work. */
    void moved() {
        hasMoved = true;
    }

    /** Forgets what the last pass through the flow noted. The session stays in its window. */
    void beginPass() {
        work.clear();
        rows.clear();
        current = null;
    }

    /** Goes there now, and returns the window's title. */
    JsonNode go(AppSpec app, boolean afresh, StepPath stepPath) {
        moveTo(app, afresh);
        Snapshot screen = attach(app, afresh, stepPath);
        return TextNode.valueOf(screen.window());
    }

    /** Notes a move that an earlier pass made. */
    void went(AppSpec app, boolean afresh, JsonNode title) {
        moveTo(app, afresh).title = title.asText();
    }

    private Work moveTo(AppSpec app, boolean afresh) {
        current = app;
        if (hasMoved && met.add(app)) {
            reopened.add(app);
        }
        if (afresh || app.launch() != null) {
            work.remove(app);
        }
        return work.computeIfAbsent(app, unused -> new Work());
    }

    void did(CheckedStep checked, StepPath stepPath) {
        Work here = current == null ? null : work.get(current);
        // What was read or checked after an action is as lost as the action.
        if (here != null && (checked.step().presses() || checked.step().fills() || !here.steps.isEmpty())) {
            here.steps.add(stepPath.key());
            here.pressed |= checked.step().presses();
        }
    }

    /** @param mayBeDraft whether a later step may be what saves the row */
    void inRow(StepPath row, boolean mayBeDraft, Runnable steps) {
        boolean areKept = log.finished(row.at(KEPT).key()).isPresent();
        for (Work done : work.values()) {
            if (!done.pressed || mayBeDraft) {
                (done.pressed ? done.drafts : done.setUp).addAll(done.steps);
            }
            done.forgetSteps();
            if (areKept) {
                done.drafts.clear();
            }
        }
        rows.push(row.key());
        steps.run();
        rows.pop();
        for (Work done : work.values()) {
            if (mayBeDraft && !done.steps.isEmpty()) {
                done.drafts.add(row.key());
            }
            done.forgetSteps();
        }
    }

    boolean isInRow() {
        return !rows.isEmpty();
    }

    /** Before a step runs. After a restart this is what finds the window again. */
    void ensure(StepPath stepPath) {
        AppSpec app = current;
        if (app == null || (app.equals(attached) && !reopened.contains(app))) {
            return;
        }
        String title = Objects.requireNonNull(work.get(app)).title;
        if (app.launch() != null && !title.isBlank() && !reopened.contains(app)) {
            try {
                // By its title: another window of that app may hold the person's own work.
                session.attach(AppSpec.builder().window(title).pane(app.pane()).build(), false, stepPath, () -> {});
                attached = app;
                return;
            } catch (StepFailure gone) {
                if (gone.code != ReasonCode.APP_NOT_FOUND) {
                    throw gone;
                }
            }
        }
        attach(app, false, stepPath);
    }

    private Snapshot attach(AppSpec app, boolean afresh, StepPath stepPath) {
        Snapshot screen = session.attach(app, afresh, stepPath, () -> reopened.add(app));
        attached = app;
        if (reopened.contains(app)) {
            recover(Objects.requireNonNull(work.get(app)), app, stepPath);
        }
        return screen;
    }

    private void recover(Work lost, AppSpec app, StepPath stepPath) {
        String here = rows.isEmpty() ? stepPath.at("reopened").key() : rows.element();
        List<String> recent =
                Stream.concat(lost.setUp.stream(), lost.steps.stream()).toList();
        if (!lost.drafts.isEmpty() && log.finished(StepPath.join(here, KEPT)).isEmpty()) {
            throw Pause.of(
                            Pause.Kind.NEEDS_INPUT,
                            "The window had to be opened anew, and steps " + lost.drafts.get(0) + " to "
                                    + lost.drafts.get(lost.drafts.size() - 1)
                                    + " were done in the old one, which may not have saved them: check the app, then"
                                    + " continue with the outcome again to repeat them all, or done if it has them.",
                            stepPath.key())
                    .settledBy(
                            StepPath.join(here, KEPT),
                            Stream.of(lost.drafts, recent, List.of(stepPath.key()))
                                    .flatMap(List::stream)
                                    .toList())
                    .raise();
        }
        if (lost.pressed && log.finished(here).isEmpty()) {
            throw Pause.of(
                            Pause.Kind.NEEDS_INPUT,
                            "The window had to be opened anew, and steps " + String.join(", ", lost.steps)
                                    + " were done in the old one: continue with the outcome again to repeat them, or done to go on"
                                    + (rows.isEmpty() ? "." : " with the next row."),
                            stepPath.key())
                    .settledBy(here, recent)
                    .raise();
        }
        reopened.remove(app);
        // What was only typed went with the old window.
        List<String> typed = lost.pressed ? lost.setUp : recent;
        if (!typed.isEmpty()) {
            log.append(new LogEntry.Forgotten(List.copyOf(typed)));
            throw new RestartFromTop();
        }
    }
}
