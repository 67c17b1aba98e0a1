package io.github.jevcua.runtime.internal.loop;

import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.core.internal.screen.Judge;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.read.ValueReader;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import io.github.jevcua.runtime.internal.trace.RunJournal;
import io.github.jevcua.runtime.internal.verify.ReadSource;
import io.github.jevcua.runtime.internal.verify.Ruling;
import io.github.jevcua.runtime.internal.verify.SubtaskJudge;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Puts a claim of success to the test, on the latest view, and copies what is to be read. */
final class SuccessCheck {
    private final Subtask subtask;
    private final StepWatch watch;
    private final TickFilter ticks;
    private final RunJournal journal;
    private final ValueReader reader;
    private final SubtaskJudge judge;
    private final Map<String, ReadSource> sources = new LinkedHashMap<>();
    private Map<String, ElementId> nominated = Map.of();

    SuccessCheck(
            Subtask subtask,
            StepWatch watch,
            ScreenHistory history,
            TickFilter ticks,
            RunJournal journal,
            ValueReader reader) {
        this.subtask = subtask;
        this.watch = watch;
        this.ticks = ticks;
        this.journal = journal;
        this.reader = reader;
        this.judge = new SubtaskJudge(subtask, watch, history);
    }

    /** For the policy to ask. It answers for the screen as it is now, and only until the policy has returned. */
    Judge judge() {
        return judge.now();
    }

    Ruling rule(Decision.Complete complete) {
        SubtaskJudge.Hearing hearing = judge.now();
        nominated = complete.reads();
        List<Ruling.Objection> unread = findSources(hearing);
        Ruling ruling = told(hearing.rule(
                complete, sources.values().stream().map(ReadSource::element).toList()));
        return new Ruling(
                ruling.evidence(),
                Stream.concat(ruling.objections().stream(), unread.stream()).toList(),
                ruling.isAnswered(),
                ruling.expectsBadNews(),
                ruling.unreadAlert());
    }

    /** What code alone can tell. */
    Ruling rule() {
        return told(judge.now().rule());
    }

    private Ruling told(Ruling ruling) {
        journal.judged(ruling.evidence());
        watch.doubts(ruling.unreadAlert());
        return ruling;
    }

    private List<Ruling.Objection> findSources(SubtaskJudge.Hearing hearing) {
        sources.clear();
        List<Ruling.Objection> unread = new ArrayList<>();
        subtask.read()
                .forEach((name, description) -> hearing.source(name, nominated.get(name))
                        .ifPresentOrElse(
                                source -> sources.put(name, source),
                                () -> unread.add(new Ruling.Objection(
                                        ReasonCode.NOT_VERIFIED,
                                        "No one element is " + Text.quote(description)
                                                + ". Describe it by its label, row or column.",
                                        List.of()))));
        return unread;
    }

    /** Copies each value that has a source on the latest view. */
    void readValues() {
        findSources(judge.now());
        if (!sources.isEmpty()) {
            reader.readAll(sources);
        }
    }

    /** Whether the proof is still what the policy saw, and no dialog has come or gone since. */
    boolean stillShows(Decision.Complete complete, Snapshot claimedOn, Snapshot fresh) {
        return ticks.relevant(claimedOn, fresh).stream()
                .map(Change::element)
                .noneMatch(element -> complete.claims().contains(new Claim.Shown(element.id()))
                        || element.parent() == null
                        || element.role() == Role.ALERT);
    }
}
