package io.github.jevcua.runtime.internal.trace;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.HistoryItem;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.core.internal.Ordered;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.outline.ControlIds;
import io.github.jevcua.runtime.internal.outline.Outline;
import io.github.jevcua.runtime.internal.safety.GateVerdict;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import io.github.jevcua.runtime.internal.screen.Descriptions;
import io.github.jevcua.runtime.internal.screen.RelevantControls;
import io.github.jevcua.runtime.internal.screen.Titles;
import io.github.jevcua.runtime.internal.secrets.Redactor;
import io.github.jevcua.runtime.internal.secrets.Secrets;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps a run's record, tells its listeners, and makes its result. All text is masked on its way out. */
public final class RunJournal {
    private static final System.Logger LOG = System.getLogger(RunJournal.class.getName());
    private static final int RELEVANT_CONTROLS = 8;
    private static final int CHANGES = 5;
    private static final int REASON = 600;

    private record Open(SentAction sent, Subtask subtask, String decidedBy, double confidence, long latencyMs) {}

    public final String traceId;
    public final Redactor redactor = new Redactor();
    public final Map<String, String> context;

    private final long startNanos = System.nanoTime();
    private final List<RunListener> listeners;

    private final Set<RunListener> failedListeners = new HashSet<>();
    private final String decider;
    private final List<HistoryItem> items = new ArrayList<>();
    private final List<String> riskyActions = new ArrayList<>();
    private final Map<String, Value> values = new LinkedHashMap<>();
    private final Map<String, Value.Source> sources = new LinkedHashMap<>();
    private List<String> constraintsNotUnderstood = List.of();
    private List<SubtaskResult.StepReport> steps = List.of();
    private List<String> news = List.of();
    private List<Evidence> evidence = List.of();
    private List<ElementId> relevant = List.of();
    private @Nullable String plannedAction;
    private @Nullable Open open;
    private int decisions;

    public RunJournal(String traceId, String decider, Map<String, String> context, List<RunListener> listeners) {
        this.traceId = traceId;
        this.decider = decider;
        this.context = context;
        this.listeners = listeners;
    }

    public static String newTraceId() {
        return UUID.randomUUID().toString().replace("-", "").substring(0, 16);
    }

    public void started(Subtask masked) {
        tell(new RunEvent.Started(traceId, masked, decider, context));
    }

    public void attached(Snapshot shown) {
        tell(new RunEvent.Attached(traceId, shown.application(), Titles.safe(shown.window())));
    }

    public boolean hasAsked() {
        return decisions > 0;
    }

    public void asked() {
        decisions++;
    }

    public void decided(Decision.Act act, Snapshot shown, long latencyMs) {
        List<Decision.Candidate> candidates = act.candidates().stream()
                .map(candidate -> new Decision.Candidate(safe(candidate.label()), candidate.probability()))
                .toList();
        tell(new RunEvent.Decided(
                traceId,
                items.size() + 1,
                act.action().operation(),
                Descriptions.subject(act.action(), shown),
                act.confidence(),
                candidates,
                latencyMs));
    }

    public void planned(@Nullable String action) {
        plannedAction = action == null ? null : safe(action);
    }

    /** The step stays open until {@link #settled}, since what it changed is not known yet. */
    public void sent(SentAction sent, Subtask subtask, String decidedBy, double confidence, long latencyMs) {
        open = new Open(sent, subtask, decidedBy, confidence, latencyMs);
        evidence = List.of();
        if (!sent.verdict().risks().isEmpty()) {
            riskyActions.add(Descriptions.of(sent.action(), sent.before().shown()) + " "
                    + Ordered.copyOf(Risk.class, sent.verdict().risks()));
        }
    }

    public void handled(String application, String action, Outcome outcome, GateVerdict verdict) {
        tell(new RunEvent.Handled(
                traceId,
                application,
                safe(action),
                outcome.effect(),
                safe(outcome.detail()),
                verdict.question() != null));
    }

    public void paused(boolean takenOver) {
        tell(new RunEvent.Paused(traceId, takenOver));
    }

    public void refused(Halt halt) {
        tell(new RunEvent.Refused(traceId, halt.code, safe(halt.reason())));
    }

    public void settled(ScreenHistory history) {
        settled(history, items.size() + 1);
    }

    public void settled(ScreenHistory history, int number) {
        Open step = open;
        open = null;
        if (step != null) {
            List<Change> changes = history.lastStep().map(Step::changes).orElse(List.of());
            HistoryItem item = item(number, step, history.view().shown(), !changes.isEmpty());
            items.add(item);
            tell(new RunEvent.Acted(
                    traceId,
                    step.sent.before().shown().application(),
                    item,
                    step.sent.outcome().transport(),
                    step.sent.verdict().risks(),
                    step.sent.verdict().question(),
                    safe(step.sent.outcome().detail()),
                    changes.stream().limit(CHANGES).map(Change::summary).toList()));
        }
    }

    private HistoryItem item(int number, Open step, Snapshot after, boolean changed) {
        Action action = step.sent.action();
        Snapshot before = step.sent.before().shown();
        Element target = ControlContext.target(action, before).orElse(null);
        String chord = action instanceof Action.Press press ? press.chord().toString() : null;
        return new HistoryItem(
                number,
                action.operation(),
                target == null ? null : target.id(),
                target == null ? null : target.role(),
                target == null ? null : target.name(),
                target == null ? null : target.source(),
                target == null ? null : target.bounds(),
                action instanceof Action.Drag drag ? drag.destination() : null,
                action instanceof Action.Entry entry
                        ? Secrets.maskReferences(
                                redactor.mask(step.subtask.inputs().getOrDefault(entry.input(), "")))
                        : null,
                action.operation() == Operation.PRESS_KEY ? chord : null,
                action.operation() == Operation.HOTKEY ? chord : null,
                action instanceof Action.Scroll scroll ? scroll.direction() : null,
                step.sent.outcome().effect(),
                step.decidedBy,
                step.confidence,
                before.revision(),
                after.revision(),
                changed,
                step.latencyMs,
                elapsedMs());
    }

    public void judged(List<Evidence> verdicts) {
        evidence = verdicts.stream()
                .map(verdict ->
                        new Evidence(verdict.criterion(), verdict.verdict(), verdict.element(), safe(verdict.detail())))
                .toList();
    }

    public void notUnderstood(List<String> constraints) {
        constraintsNotUnderstood = constraints;
    }

    public void read(String name, Value value, Value.Source source) {
        sources.put(name, source);
        values.put(name, value);
    }

    public void steps(List<SubtaskResult.StepReport> begun) {
        steps = begun;
    }

    public void news(List<String> lines) {
        news = lines.stream().map(this::safe).toList();
    }

    public void pointAt(List<ElementId> controls) {
        relevant = controls;
    }

    public SubtaskResult finish(
            Halt ending,
            Subtask subtask,
            @Nullable ScreenHistory history,
            ControlIds.@Nullable InWindow ids,
            @Nullable String ticket) {
        ReasonCode code = ending.code;
        Snapshot last = null;
        if (history != null) {
            settled(history);
            last = history.view().shown();
        }
        List<String> controls = List.of();
        String overview = null;
        if (last != null && ids != null && code != ReasonCode.VERIFIED && code != ReasonCode.STOPPED) {
            Outline outline = new Outline(Titles.safe(last), ids);
            controls = outline.describe(RelevantControls.of(last, relevant, subtask).stream()
                    .limit(RELEVANT_CONTROLS)
                    .toList());
            overview = outline.overview();
        }
        SubtaskResult result = new SubtaskResult(
                code.status(),
                code,
                safe(ending.reason()),
                items.size(),
                steps,
                evidence,
                values,
                sources,
                items,
                riskyActions,
                controls,
                overview,
                news,
                constraintsNotUnderstood,
                plannedAction,
                last == null ? null : last.application(),
                last == null || last.closed() ? null : Titles.safe(last.window()),
                decider,
                decisions,
                elapsedMs(),
                traceId,
                ticket);
        tell(new RunEvent.Finished(traceId, result));
        return result;
    }

    public String safe(String text) {
        return Text.cut(Text.plain(redactor.mask(text)), REASON);
    }

    private long elapsedMs() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
    }

    private void tell(RunEvent event) {
        for (RunListener listener : listeners) {
            try {
                listener.on(event);
            } catch (RuntimeException e) {
                // Once, or a full disk would be reported at every step.
                if (failedListeners.add(listener)) {
                    // A file that cannot be written is no fault of the code, so its place in the code would tell
                    // nothing.
                    LOG.log(
                            System.Logger.Level.WARNING,
                            e instanceof UncheckedIOException
                                    ? e.getMessage() + " The run goes on."
                                    : "A run listener failed, and the run goes on",
                            e instanceof UncheckedIOException ? null : e);
                }
            }
        }
    }
}
