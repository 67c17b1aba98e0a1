package io.github.jevcua.runtime.internal.trace;

import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.HistoryItem;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.internal.Ordered;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.runtime.internal.screen.Descriptions;
import io.github.jevcua.runtime.internal.secrets.Redactor;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns one run's events into trace entries, leaving out the user's text unless it is wanted. */
public final class TraceEntries {
    /** A quotation, or the rest of a sentence that one was cut off in. Quotes inside quotes make it greedy. */
    private static final Pattern QUOTED = Pattern.compile("\".*\"|\".*");
    /** The names of these are the app's own words. Any other name is likely the user's content. */
    private static final Set<Role> FURNITURE =
            Roles.with(Roles.INPUTS, Role.BUTTON, Role.TOGGLE_BUTTON, Role.MENU, Role.MENU_ITEM, Role.COLUMN_HEADER);

    /** A launch's arguments, a page's address and a script are the user's text. */
    private static final Set<String> TAKE_USERS_TEXT = Set.of("LAUNCH", "OPEN", "RUN");

    private final boolean fullText;
    private final Redactor inputs = new Redactor();
    private String why = "";
    private RunEvent.@Nullable Decided unsent;

    public TraceEntries(boolean fullText) {
        this.fullText = fullText;
    }

    public List<TraceEntry> entries(RunEvent event) {
        String now = Instant.now().toString();
        if (event instanceof RunEvent.Started started) {
            return List.of(start(now, started));
        }
        if (event instanceof RunEvent.Decided decided) {
            unsent = decided;
            why = String.format(Locale.ROOT, " at %.2f", decided.confidence())
                    + decided.candidates().stream()
                            .skip(1)
                            .findFirst()
                            .map(next -> String.format(
                                    Locale.ROOT, ", over %s at %.2f", screenText(next.label()), next.probability()))
                            .orElse("");
        }
        if (event instanceof RunEvent.Acted acted) {
            unsent = null;
            return List.of(step(now, acted));
        }
        if (event instanceof RunEvent.Handled handled) {
            String verb = handled.action().split(" ", 2)[0];
            String action =
                    fullText || !TAKE_USERS_TEXT.contains(verb) ? handled.action() : verb + " " + handled.application();
            return List.of(new TraceEntry.Step(
                    now,
                    null,
                    handled.application(),
                    action,
                    null,
                    null,
                    null,
                    "asked for by the caller",
                    Set.of(),
                    handled.approved() ? "granted" : null,
                    null,
                    null,
                    handled.effect(),
                    null,
                    null));
        }
        if (event instanceof RunEvent.Refused refused) {
            return List.of(new TraceEntry.Refusal(now, refused.code(), screenText(refused.reason())));
        }
        if (event instanceof RunEvent.Paused paused) {
            return List.of(new TraceEntry.Pause(now, paused.takenOver()));
        }
        if (event instanceof RunEvent.Finished finished) {
            return Stream.concat(heldBack(now, finished.result()).stream(), Stream.of(end(now, finished.result())))
                    .toList();
        }
        return List.of();
    }

    /** The action that the run ended on, if the gate or the host kept it from being sent. */
    private Optional<TraceEntry> heldBack(String now, SubtaskResult result) {
        RunEvent.Decided decided = unsent;
        String planned = result.plannedAction();
        String action =
                decided != null ? decided.operation().name() : planned == null ? null : planned.split(" ", 2)[0];
        if (action == null || (planned == null && result.reasonCode() != ReasonCode.DENIED)) {
            return Optional.empty();
        }
        String approval = switch (result.reasonCode()) {
            case DENIED -> planned == null ? "forbidden" : "declined";
            case NEEDS_APPROVAL -> "not given";
            default -> null;
        };
        return Optional.of(new TraceEntry.Step(
                now,
                decided == null ? null : decided.step(),
                Objects.requireNonNullElse(result.application(), ""),
                action,
                decided == null ? null : subject(decided),
                null,
                null,
                decided == null ? "asked for by the caller" : "chosen" + why,
                Set.of(),
                approval,
                decided == null ? null : decided.latencyMs(),
                result.elapsedMs(),
                Effect.NOT_SENT,
                null,
                null));
    }

    /** Without full text, only a control that the app itself named. */
    private @Nullable String subject(RunEvent.Decided decided) {
        String subject = decided.subject();
        boolean isFurniture = decided.operation() != Operation.DRAG_TO
                && FURNITURE.stream().anyMatch(role -> subject.startsWith(Descriptions.of(role) + " \""));
        return fullText || isFurniture ? plannerText(subject) : null;
    }

    private TraceEntry start(String now, RunEvent.Started started) {
        Subtask subtask = started.subtask();
        if (!fullText) {
            subtask.inputs().forEach(inputs::learn);
        }
        return new TraceEntry.Start(
                now,
                plannerText(subtask.goal()),
                subtask.verification().stream().map(this::plannerText).toList(),
                started.decider(),
                started.context());
    }

    private TraceEntry step(String now, RunEvent.Acted acted) {
        HistoryItem item = acted.item();
        Role role = item.targetRole();
        String name = Objects.requireNonNullElse(item.targetName(), "");
        String target = role == null
                ? null
                : Descriptions.of(role)
                        + (!name.isEmpty() && (fullText || FURNITURE.contains(role))
                                ? " " + Text.quote(plannerText(name))
                                : "");
        String action = Stream.of(item.action(), item.key(), item.hotkey(), item.scrollDirection())
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
        String reason = "chosen by " + (item.decidedBy().equals("native") ? "the caller" : item.decidedBy()) + why
                + (acted.detail().isEmpty() ? "" : ". " + screenText(acted.detail()));
        // Single letters, pressed one by one, are typed text too.
        boolean letter = item.key() != null && item.key().length() == 1;
        return new TraceEntry.Step(
                now,
                item.step(),
                acted.application(),
                letter && !fullText ? item.action().name() : action,
                target,
                fullText ? item.value() : null,
                acted.transport(),
                reason,
                Ordered.copyOf(Risk.class, acted.risks()),
                acted.approval() == null ? null : "granted, as " + acted.approval(),
                item.jevLatencyMs(),
                item.elapsedMs(),
                item.effect(),
                item.stateChanged(),
                fullText ? acted.changes() : null);
    }

    private TraceEntry end(String now, SubtaskResult result) {
        List<Evidence> evidence = result.evidence().stream()
                .map(proof -> new Evidence(
                        plannerText(proof.criterion()),
                        proof.verdict(),
                        proof.element() == null ? null : screenText(proof.element()),
                        screenText(proof.detail())))
                .toList();
        return new TraceEntry.End(
                now,
                result.status(),
                result.reasonCode(),
                screenText(result.reason()),
                result.actionsTaken(),
                result.elapsedMs(),
                fullText ? result.window() : null,
                evidence,
                fullText ? result.values() : null);
    }

    private String plannerText(String text) {
        return fullText ? text : inputs.mask(text).replace("[secret:", "[input:");
    }

    private String screenText(String text) {
        return fullText ? text : plannerText(QUOTED.matcher(text).replaceAll("\"…\""));
    }
}
