package io.github.jevcua.planner.task;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.host.Approver;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.language.internal.values.Notation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches one subtask for its task: logs each action before it goes out, and turns each approval into a pause. */
final class Watch implements StepWatch {
    enum Manner {
        ACT,
        /** Acts, and is judged by the criteria that follow the step. */
        ACT_AND_VERIFY,
        LOOK,
        /** Looks, to judge a condition. */
        CHECK,
        /** Looks, after loading the page anew. */
        RELOAD,
        /** Finds the control, and waits. */
        ASK_FIRST
    }

    final Place place;
    final Manner manner;
    private final @Nullable OneRow row;
    private final Hand hand;

    private volatile @Nullable Snapshot lastSeen;
    private volatile String digest = "";
    volatile @Nullable ApprovalRequest asked;
    volatile @Nullable Approver host;

    Watch(Hand hand, Place place, Manner manner, @Nullable OneRow row) {
        this.hand = hand;
        this.place = place;
        this.manner = manner;
        this.row = row;
    }

    @Override
    public boolean looksOnly() {
        return manner == Manner.LOOK || manner == Manner.CHECK || reloads();
    }

    @Override
    public boolean judgedBySteps() {
        return manner != Manner.ACT_AND_VERIFY && manner != Manner.CHECK;
    }

    @Override
    public boolean accepts(String alert) {
        return hand.alerts.isAccepted(alert);
    }

    @Override
    public void doubts(@Nullable String alert) {
        hand.alerts.doubted = alert;
    }

    @Override
    public boolean readsWhole() {
        return true;
    }

    @Override
    public void copied(Element source, Snapshot screen) {
        Notations.keep(hand.log, place.key(), Notation.of(screen).in(source));
    }

    @Override
    public boolean reloads() {
        return manner == Manner.RELOAD;
    }

    @Override
    public boolean asksFirst() {
        return manner == Manner.ASK_FIRST;
    }

    @Override
    public Snapshot narrow(Snapshot masked) {
        lastSeen = masked;
        return row == null ? masked : row.narrow(masked);
    }

    @Override
    public boolean allowsKeys() {
        return row == null;
    }

    @Override
    public List<String> guardedLabels() {
        return Stream.concat(place.guarded().stream(), place.stops().stream()).toList();
    }

    /** Whether the action is, or may press, what a {@code stop_before} names. */
    boolean stopsAt(ApprovalRequest request) {
        Snapshot screen = lastSeen;
        boolean isKey = request.action().matches("(?s)(?:PRESS_KEY|HOTKEY) .*");
        Stream<String> within = isKey && screen != null
                ? screen.elements().stream()
                        .filter(element -> element.can(Operation.CLICK))
                        .map(Element::name)
                : Stream.of(request.action());
        return asksFirst()
                || within.anyMatch(text -> place.stops().stream().anyMatch(label -> Stops.mentions(text, label)));
    }

    @Override
    public boolean defersQuestions() {
        return true;
    }

    @Override
    public void deferred(ApprovalRequest request, String questionDigest, @Nullable Approver hostApprover) {
        asked = request;
        digest = questionDigest;
        host = hostApprover;
    }

    @Override
    public void sending(String action) {
        hand.sending(place, action);
    }

    /** Stands for the question that was deferred, at this step, so that an approval can outlast a restart. */
    String fingerprint() {
        return place.key() + " " + digest;
    }

    /** The digest in a fingerprint, if that is one of this step's. */
    Optional<String> digestIn(String fingerprint) {
        String step = place.key() + " ";
        return fingerprint.startsWith(step) ? Optional.of(fingerprint.substring(step.length())) : Optional.empty();
    }
}
