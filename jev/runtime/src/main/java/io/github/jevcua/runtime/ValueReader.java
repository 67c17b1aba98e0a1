package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.language.internal.criteria.ReadRequest;
import io.github.jevcua.runtime.internal.read.Copied;
import io.github.jevcua.runtime.internal.read.TableReader;
import io.github.jevcua.runtime.internal.read.Viewport;
import io.github.jevcua.runtime.internal.verify.Source;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Copies what {@code read} asks for into the journal. Its scrolls and keys pass the gate like any other action. */
final class ValueReader implements Viewport {
    private static final int ROWS_FOR_A_MODEL = 200;
    private static final int ROWS_FOR_A_FLOW = 5_000;
    private static final int CHARACTERS_FOR_A_MODEL = 20_000;
    private static final int CHARACTERS_FOR_A_FLOW = 100_000;
    private static final int TRIES = 3;

    private final Workbench bench;
    private final Hands hands;
    private final StepWatch watch;
    private final boolean dryRun;
    private View view;

    ValueReader(Workbench bench, StepWatch watch, boolean dryRun) {
        this.bench = bench;
        this.hands = bench.handsFor()
                .apply(Subtask.builder()
                        .goal("Read")
                        .verify("It is read")
                        .shortcut(TableReader.TO_END.toString(), "Go to the end")
                        .shortcut(TableReader.TO_START.toString(), "Go to the start")
                        .build());
        this.watch = watch;
        this.dryRun = dryRun;
        this.view = bench.trail().view();
    }

    /** Whether an action only changes what is in view. */
    static boolean onlyLooks(Action action) {
        return action instanceof Action.Wait
                || action instanceof Action.Scroll
                || (action instanceof Action.Press press
                        && List.of(TableReader.TO_END, TableReader.TO_START).contains(press.chord()));
    }

    void readAll(Map<String, Source> sources) {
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
            bench.journal().read(name, copied.value(), copied.source());
        });
    }

    private Copied rows(Source source) {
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
            if (dryRun || !hands.space(view.shown()).offers(action) || !Undo.passes(hands, action, view)) {
                return false;
            }
            Optional<Sent> sent;
            try {
                sent = hands.send(action, view);
            } catch (Halt halt) {
                if (halt.code != ReasonCode.ACTION_FAILED) {
                    throw halt;
                }
                return false;
            }
            view = sent.map(done -> Settling.after(action, done.before(), bench.eyes(), bench.noise())
                            .toTheEnd())
                    .orElseGet(bench.eyes()::lookAfresh);
            if (sent.isPresent()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void awaitChange() {
        view = Settling.watching(view, Loop.PATIENCE, bench.eyes(), bench.noise())
                .toTheEnd();
    }
}
