package io.github.jevcua.quarkus.internal;

import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.host.RunListener;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanBuilder;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A span for each subtask, under the caller's, and one for each step. No attribute holds text from a screen or a user. */
@Singleton
public final class RunSpans implements RunListener {

    private final Tracer tracer;
    private final Map<String, Span> subtasks = new ConcurrentHashMap<>();
    private final Map<String, Instant> stepStarts = new ConcurrentHashMap<>();

    RunSpans(Tracer tracer) {
        this.tracer = tracer;
    }

    @Override
    public void on(RunEvent event) {
        String id = event.traceId();
        if (event instanceof RunEvent.Started) {
            subtasks.put(id, start("cua.subtask", id).startSpan());
        } else if (event instanceof RunEvent.Decided decided) {
            // A run that goes on from a ticket has no second start.
            subtasks.computeIfAbsent(id, resumed -> start("cua.subtask", id).startSpan());
            stepStarts.put(id, Instant.now().minusMillis(decided.latencyMs()));
        } else if (event instanceof RunEvent.Acted acted) {
            step(acted);
        } else if (event instanceof RunEvent.Finished finished) {
            stepStarts.remove(id);
            Optional.ofNullable(subtasks.remove(id)).ifPresent(span -> end(span, finished.result()));
        }
    }

    private void step(RunEvent.Acted acted) {
        Span subtask = subtasks.get(acted.traceId());
        start("cua.step", acted.traceId())
                .setParent(
                        subtask == null ? Context.current() : Context.current().with(subtask))
                .setStartTimestamp(Objects.requireNonNullElseGet(stepStarts.remove(acted.traceId()), Instant::now))
                .setAttribute("cua.app", acted.application())
                .setAttribute("cua.operation", acted.item().action().name())
                .setAttribute("cua.transport", acted.transport().name())
                .setAttribute("cua.effect", acted.item().effect().name())
                .setAttribute("cua.confidence", acted.item().confidence())
                .startSpan()
                .end();
    }

    private static void end(Span span, SubtaskResult result) {
        span.setAttribute("cua.status", result.status().name())
                .setAttribute("cua.reason_code", result.reasonCode().name())
                .setAttribute("cua.decider", result.decider())
                .setAttribute("cua.actions", result.actionsTaken())
                .setStatus(result.complete() ? StatusCode.OK : StatusCode.ERROR)
                .end();
    }

    private SpanBuilder start(String name, String traceId) {
        return tracer.spanBuilder(name).setAttribute("cua.trace_id", traceId);
    }
}
