package io.github.jevcua.langchain4j.internal.nativemode;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.runtime.ActResult;
import io.github.jevcua.runtime.Observation;
import io.github.jevcua.runtime.StateId;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What came of a native action, with the next state as a short diff. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record ActReply(
        String status,
        String reason,
        @Nullable StateId stateId,
        List<String> changes,
        @Nullable String note) {
    private static final int MOST_LINES = 40;

    static ActReply of(ActResult result) {
        ReasonCode refusal = result.refusal();
        String status = refusal == ReasonCode.STALE
                ? "state_changed"
                : refusal != null ? refusal.name() : result.effect() == Effect.CONFIRMED ? "done" : "unproven";
        Set<ElementId> gone = result.changes().stream()
                .filter(change -> change.after() == null)
                .map(change -> change.element().id())
                .collect(Collectors.toSet());
        // A new dialog is what must be answered next, so it is never among the lines that are cut.
        Set<ElementId> inNewDialog = new HashSet<>();
        for (Change change : result.changes()) {
            Element element = change.element();
            if (change.before() == null
                    && (element.role() == Role.DIALOG
                            || element.is(State.MODAL)
                            || inNewDialog.contains(element.parent()))) {
                inNewDialog.add(element.id());
            }
        }
        List<String> lines = result.changes().stream()
                // What went with its container, and what changed out of sight, go without saying.
                .filter(change -> change.after() != null
                        || !gone.contains(change.element().parent()))
                .filter(change -> ElementLine.saysSomething(change.element())
                        && (!change.element().is(State.OFFSCREEN) || isToggled(change)))
                .sorted(Comparator.comparing(
                        change -> !inNewDialog.contains(change.element().id())))
                .map(ActReply::line)
                .toList();
        Observation next = result.next();
        String note = null;
        if (next != null && next.snapshot().closed()) {
            note = "The window has closed.";
        } else if (lines.size() > MOST_LINES) {
            note = (lines.size() - MOST_LINES) + " more changes. Observe to see them.";
        } else if (next != null && lines.isEmpty()) {
            note = "Nothing visible changed.";
        }
        return new ActReply(
                status.toLowerCase(Locale.ROOT),
                result.reason(),
                next == null ? null : next.id(),
                lines.stream().limit(MOST_LINES).toList(),
                note);
    }

    private static boolean isToggled(Change change) {
        return change.before() != null
                && change.before().is(State.CHECKED) != change.element().is(State.CHECKED);
    }

    private static String line(Change change) {
        Element element = change.element();
        if (change.after() == null) {
            return "- " + element.id() + " " + element.label();
        }
        return (change.before() == null ? "+ " : "~ ") + ElementLine.of(element);
    }
}
