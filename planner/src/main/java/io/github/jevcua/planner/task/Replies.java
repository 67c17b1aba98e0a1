package io.github.jevcua.planner.task;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.NullNode;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.planner.internal.engine.FailureHandler;
import io.github.jevcua.planner.internal.flow.Facts;
import io.github.jevcua.planner.internal.flow.Variables;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.Pause;
import io.github.jevcua.planner.internal.store.TaskLog;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks a reply against what the task asked, and turns it into facts and a log entry. */
final class Replies {
    private Replies() {}

    /**
     * The reply's inputs. A code, and a secret that is given again after a restart, are secret whatever the caller says.
     *
     * @throws IllegalArgumentException if it does not answer the question
     */
    static Facts inputs(TaskReply reply, Pause pause, TaskLog log) {
        List<TaskReply.Outcome> outcomes = TaskViews.outcomes(pause);
        boolean takesNone =
                pause.state() == Pause.Kind.NEEDS_HUMAN || !pause.fields().isEmpty() || outcomes.isEmpty();
        if (reply.outcome == null ? !takesNone : !outcomes.contains(reply.outcome)) {
            throw new IllegalArgumentException(
                    outcomes.isEmpty()
                            ? "The task has asked for no outcome. Leave it out."
                            : "The task needs an outcome. Give one of " + outcomes + ".");
        }
        if (pause.state() == Pause.Kind.NEEDS_INPUT
                && !pause.fields().isEmpty()
                && reply.outcome == null
                && reply.inputs.names().isEmpty()) {
            throw new IllegalArgumentException("The task needs inputs. Give " + pause.fields() + ".");
        }
        if (answer(reply, pause).isPresent() && reply.outcome != null) {
            throw new IllegalArgumentException(
                    "The reply has both an outcome and the input " + FailureHandler.HOLDS + ". Give one of them.");
        }
        Set<String> secret = log.secretNames().stream().map(Text::letters).collect(Collectors.toSet());
        Facts inputs = new Facts();
        for (String name : reply.inputs.names()) {
            if (!secret.contains(Text.letters(name)) && !isAsked(name, pause)) {
                throw new IllegalArgumentException("The task has not asked for " + Text.quote(name) + ". "
                        + (pause.fields().isEmpty() ? "Give no inputs." : "It asks for " + pause.fields() + "."));
            }
            String open = reply.inputs.open.get(name);
            inputs.add(
                    name,
                    open != null ? open : Objects.requireNonNull(reply.inputs.secret.get(name)),
                    open == null || pause.state() == Pause.Kind.NEEDS_HUMAN || secret.contains(Text.letters(name)));
        }
        return inputs;
    }

    static Optional<LogEntry> consequence(TaskReply reply, Pause pause) {
        if (reply.outcome == TaskReply.Outcome.DONE) {
            return Optional.of(
                    new LogEntry.Finished(Objects.requireNonNull(pause.onDone()), null, NullNode.getInstance(), true));
        }
        if (reply.outcome == TaskReply.Outcome.AGAIN) {
            return Optional.of(new LogEntry.Forgotten(Objects.requireNonNull(pause.onAgain())));
        }
        Optional<Boolean> holds = answer(reply, pause);
        if (holds.isPresent()) {
            return Optional.of(new LogEntry.Finished(
                    Objects.requireNonNull(pause.step()), null, BooleanNode.valueOf(holds.get()), true));
        }
        return Optional.ofNullable(pause.detour())
                .map(detour -> answered(
                        detour,
                        reply.inputs.names().stream()
                                .filter(name -> isAsked(name, pause))
                                .toList()));
    }

    /** Whether the condition that was asked about holds; empty if none was, or the reply does not say. */
    private static Optional<Boolean> answer(TaskReply reply, Pause pause) {
        return reply.inputs.open.entrySet().stream()
                .filter(input -> pause.onAgain() != null
                        && pause.fields().equals(List.of(FailureHandler.HOLDS))
                        && isAsked(input.getKey(), pause))
                .findFirst()
                .map(input -> Inputs.truth(input.getValue())
                        .orElseThrow(() -> new IllegalArgumentException(FailureHandler.HOLDS + " takes yes or no.")));
    }

    private static boolean isAsked(String name, Pause pause) {
        return pause.fields().stream().anyMatch(field -> Text.letters(field).equals(Text.letters(name)));
    }

    /** The detour was made before the answers were known, and keeps only the steps that they allow. */
    private static LogEntry answered(LogEntry.Detoured detour, List<String> given) {
        if (detour.flow() == null || given.isEmpty()) {
            return new LogEntry.Detoured(detour.step(), null, detour.then(), null);
        }
        Set<String> names = given.stream().map(Text::letters).collect(Collectors.toSet());
        ArrayNode kept = Json.MAPPER.createArrayNode();
        Variables.parse(detour.flow())
                .valueStream()
                .filter(step -> step.path("enter")
                        .valueStream()
                        .allMatch(value -> names.contains(Text.letters(value.asText()))))
                .forEach(kept::add);
        return new LogEntry.Detoured(detour.step(), kept.toString(), detour.then(), null);
    }
}
