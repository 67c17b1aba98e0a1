package io.github.jevcua.runtime.internal.read;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.language.internal.criteria.ReadRequest;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.act.ActionExecutor;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.observe.Settling;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.safety.Hotkeys;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.trace.RunJournal;
import io.github.jevcua.runtime.internal.verify.ReadSource;
import java.util.Map;
import java.util.Optional;

/** Copies what {@code read} asks for into the journal. Its scrolls and keys pass the gate like any other action. */
public final class ValueReader implements Viewport {
    private static final int ROWS_FOR_A_MODEL = 200;
    private static final int ROWS_FOR_A_FLOW = 5_000;
    private static final int CHARACTERS_FOR_A_MODEL = 20_000;
    private static final int CHARACTERS_FOR_A_FLOW = 100_000;
    private static final int TRIES = 3;

    private final WindowObserver observer;
    private final ScreenHistory history;
    private final RunJournal journal;
    private final ActionExecutor executor;
    private final StepWatch watch;
    private final boolean dryRun;
    private WindowView view;

    public ValueReader(
            WindowObserver observer,
            ActionExecutor executor,
            ScreenHistory history,
            RunJournal journal,
            StepWatch watch,
            boolean dryRun) {
        this.observer = observer;
        this.history = history;
        this.journal = journal;
        this.executor = executor.withInputsOf(Subtask.builder()
                .goal("Read")
                .verify("It is read")
                .shortcut(Hotkeys.TO_END.toString(), "Go to the end")
                .shortcut(Hotkeys.TO_START.toString(), "Go to the start")
                .build());
        this.watch = watch;
        this.dryRun = dryRun;
        this.view = history.view();
    }

    public void readAll(Map<String, ReadSource> sources) {
        view = history.view();
        // Single values are copied from the screen as it was, as scrolling through a table moves it.
        Snapshot judged = view.shown();
        sources.forEach((name, source) -> {
            watch.copied(source.element(), judged);
            Copied copied = TableRow.holdsRows(source.element())
                    ? rows(source)
                    : Copied.text(
                            source.element(),
                            source.part(),
                            watch.readsWhole() ? CHARACTERS_FOR_A_FLOW : CHARACTERS_FOR_A_MODEL,
                            judged);
            journal.read(name, copied.value(), copied.source());
        });
    }

    private Copied rows(ReadSource source) {
        ReadRequest part = source.part();
        Copied table = new TableReader(
                        this, source.element(), part, watch.readsWhole() ? ROWS_FOR_A_FLOW : ROWS_FOR_A_MODEL)
                .read();
        boolean isOneCell = part.first() == part.last() && part.firstColumn() == part.lastColumn();
        return isOneCell
                ? new Copied(
                        new Value.Single(table.value().text(), table.value().cut()), table.source())
                : table;
    }

    @Override
    public Snapshot screen() {
        return view.shown();
    }

    @Override
    public boolean move(Action action) {
        for (int tries = 0; tries < TRIES; tries++) {
            if (dryRun || !executor.space(view.shown()).offers(action) || !executor.isHarmless(action, view)) {
                return false;
            }
            Optional<SentAction> sent;
            try {
                sent = executor.send(action, view);
            } catch (Halt halt) {
                if (halt.code != ReasonCode.ACTION_FAILED) {
                    throw halt;
                }
                return false;
            }
            view = sent.map(done -> Settling.after(done, observer).toTheEnd()).orElseGet(observer::lookAfresh);
            if (sent.isPresent()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void awaitChange() {
        view = Settling.watching(view, Settling.PATIENCE, observer).toTheEnd();
    }
}
