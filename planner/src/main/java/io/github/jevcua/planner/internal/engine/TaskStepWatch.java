package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.host.Approver;
import io.github.jevcua.core.internal.flow.ActionRecord;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.language.internal.values.Notation;
import io.github.jevcua.planner.internal.flow.StepPath;
import io.github.jevcua.planner.internal.store.TaskLog;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches one subtask for its task: logs each action before it goes out, and turns each approval into a pause. */
final class TaskStepWatch implements StepWatch {
    enum Purpose {
        ACT,
        /** Acts, and is judged by the criteria that follow the step. */
        ACT_AND_VERIFY,
        LOOK,
        /** Looks, to judge a condition. */
        CHECK,
        /** Looks, after loading the page anew. */
        RELOAD,
        /** Finds the control, and asks before pressing it. */
        ASK_FIRST
    }

    final StepPath stepPath;
    final Purpose purpose;
    private final @Nullable PickedRow row;
    private final TaskSession session;
    private final TaskLog log;
    private final AcceptedAlerts alerts;

    private volatile @Nullable Snapshot lastSeen;
    private volatile String digest = "";
    private volatile @Nullable ActionRecord askedAbout;
    volatile @Nullable ApprovalRequest asked;
    volatile @Nullable Approver host;

    TaskStepWatch(
            TaskSession session,
            TaskLog log,
            AcceptedAlerts alerts,
            StepPath stepPath,
            Purpose purpose,
            @Nullable PickedRow row) {
        this.session = session;
        this.log = log;
        this.alerts = alerts;
        this.stepPath = stepPath;
        this.purpose = purpose;
        this.row = row;
    }

    @Override
    public boolean looksOnly() {
        return purpose == Purpose.LOOK || purpose == Purpose.CHECK || reloads();
    }

    @Override
    public boolean judgedBySteps() {
        return purpose != Purpose.ACT_AND_VERIFY && purpose != Purpose.CHECK;
    }

    @Override
    public boolean accepts(String alert) {
        return alerts.isAccepted(alert);
    }

    @Override
    public void doubts(@Nullable String alert) {
        alerts.doubted = alert;
    }

    @Override
    public void notUnderstood() {
        session.notUnderstood = true;
    }

    @Override
    public boolean readsWhole() {
        return true;
    }

    @Override
    public void copied(Element source, Snapshot screen) {
        session.duringRun(
                () -> log.keepNotation(stepPath.key(), Notation.of(screen).in(source)));
    }

    @Override
    public boolean reloads() {
        return purpose == Purpose.RELOAD;
    }

    @Override
    public boolean asksFirst() {
        return purpose == Purpose.ASK_FIRST;
    }

    @Override
    public Snapshot narrow(Snapshot masked) {
        session.duringRun(() -> session.requireAllowed(masked.application()));
        lastSeen = masked;
        return row == null ? masked : row.narrow(masked);
    }

    @Override
    public boolean allowsKeys() {
        return row == null;
    }

    @Override
    public List<String> guardedLabels() {
        return Stream.concat(stepPath.guarded().stream(), stepPath.stops().stream())
                .toList();
    }

    /** Whether the action that was deferred is, or may press, what a {@code stop_before} names. */
    boolean isAtStop() {
        Snapshot screen = lastSeen;
        ActionRecord action = askedAbout;
        if (asksFirst() || action == null) {
            return asksFirst();
        }
        Stream<String> mayPress = action.chord() != null && screen != null
                ? screen.elements().stream()
                        .filter(element -> element.can(Operation.CLICK))
                        .map(Element::name)
                : action.labels().stream();
        return mayPress.anyMatch(text -> stepPath.stops().stream().anyMatch(label -> StopLabels.mentions(text, label)));
    }

    @Override
    public boolean defersQuestions() {
        return true;
    }

    @Override
    public void deferred(
            ApprovalRequest request,
            @Nullable ActionRecord action,
            String questionDigest,
            @Nullable Approver hostApprover) {
        asked = request;
        askedAbout = action;
        digest = questionDigest;
        host = hostApprover;
    }

    @Override
    public void sending(ActionRecord action, String description) {
        session.sending(stepPath, action, description);
    }

    /** Stands for the question that was deferred, at this step, so that an approval can outlast a restart. */
    String fingerprint() {
        return stepPath.key() + " " + digest;
    }

    /** The digest in a fingerprint, if that is one of this step's. */
    Optional<String> digestIn(String fingerprint) {
        String step = stepPath.key() + " ";
        return fingerprint.startsWith(step) ? Optional.of(fingerprint.substring(step.length())) : Optional.empty();
    }
}
