package io.github.jevcua.planner.task;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.host.Approver;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.StepWatch;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches one subtask for its task: logs each action before it goes out, and turns each approval into a pause. */
final class Watch implements StepWatch {
    enum Manner {
        ACT,
        LOOK,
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
        return manner == Manner.LOOK || reloads();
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
    public Approver approver(@Nullable Approver hostApprover) {
        host = hostApprover;
        return request -> {
            asked = request;
            return CompletableFuture.completedFuture(
                    hand.spendApproval(fingerprint(request)) ? Approval.GRANT : Approval.DEFER);
        };
    }

    @Override
    public void sending(String action) {
        hand.sending(place, action);
    }

    /** The same only for the same action on a screen that says the same, so that an approval can outlast a restart. */
    String fingerprint(ApprovalRequest request) {
        Snapshot screen = lastSeen;
        List<Object> facts = new ArrayList<>(List.of(place.key(), request.application(), request.action()));
        (screen == null ? List.<Element>of() : screen.elements())
                .forEach(element -> facts.add(List.of(
                        element.role(),
                        element.name(),
                        element.text(),
                        element.is(State.CHECKED),
                        element.is(State.SELECTED))));
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256")
                            .digest(Json.write(facts).getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
