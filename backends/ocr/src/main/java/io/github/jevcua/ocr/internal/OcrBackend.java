package io.github.jevcua.ocr.internal;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.ForwardingBackend;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** A back end, with text read from the pixels of those windows whose tree is poor or lacks a part. Others pass straight through. */
final class OcrBackend extends ForwardingBackend {

    private final Supplier<Optional<OcrEngine>> engine;
    private final Map<String, OcrWindow> scannedWindows = new HashMap<>();
    private final AtomicLong halts = new AtomicLong();
    private long ids;

    OcrBackend(DesktopBackend inner, Supplier<Optional<OcrEngine>> engine) {
        super(inner);
        this.engine = engine;
    }

    @Override
    public Snapshot observe(WindowRef window, Deadline deadline) {
        return complete(window, inner.observe(window, deadline), false, deadline);
    }

    @Override
    public Snapshot observeAfresh(WindowRef window, Deadline deadline) {
        return complete(window, inner.observeAfresh(window, deadline), true, deadline);
    }

    @Override
    public long awaitChange(WindowRef window, long since, Deadline deadline) {
        OcrWindow scanned = scannedWindows.get(window.id());
        return scanned == null ? inner.awaitChange(window, since, deadline) : scanned.awaitChange(since, deadline);
    }

    @Override
    public Outcome perform(WindowRef window, Command command, Deadline deadline) {
        Element target = command.target();
        OcrWindow scanned = scannedWindows.get(window.id());
        if (target != null
                && (target.source() == Element.Source.OCR
                        || (command instanceof Command.Drag drag
                                && drag.destination().source() == Element.Source.OCR))) {
            long haltsBefore = halts.get();
            return scanned == null
                    ? Outcome.stale("The window has closed.")
                    : new OcrPerformer(inner, scanned, deadline, () -> halts.get() != haltsBefore)
                            .perform(command, target);
        }
        if (scanned != null
                && command instanceof Command.Press press
                && Set.of(Key.ENTER, Key.SPACE).contains(press.chord().key())
                && TreeMerger.isPoor(inner.observe(window, deadline))) {
            return Outcome.notSent("Pixels do not show which button that key would press. Click the button.");
        }
        return inner.perform(window, command, deadline);
    }

    @Override
    public String explainEmptyTree(WindowRef window, Deadline deadline) {
        OcrWindow scanned = scannedWindows.get(window.id());
        return inner.explainEmptyTree(window, deadline) + " "
                + (scanned == null ? Tesseract.HOW_TO_INSTALL : scanned.obstacle());
    }

    @Override
    public void halt() {
        halts.incrementAndGet();
        inner.halt();
    }

    @Override
    public List<WindowRef> windows(Deadline deadline) {
        List<WindowRef> windows = inner.windows(deadline);
        scannedWindows
                .values()
                .removeIf(scanned -> ProcessHandle.of(scanned.window.pid()).isEmpty()
                        && windows.stream().noneMatch(open -> open.id().equals(scanned.window.id())));
        return windows;
    }

    private Snapshot complete(WindowRef window, Snapshot tree, boolean afresh, Deadline deadline) {
        if (!scannedWindows.containsKey(window.id()) && TreeMerger.unread(tree).isPresent()) {
            engine.get()
                    .ifPresent(found -> scannedWindows.put(
                            window.id(),
                            new OcrWindow(
                                    inner, window, found, new RecognizedText(() -> new ElementId("ocr" + ++ids)))));
        }
        OcrWindow scanned = scannedWindows.get(window.id());
        return scanned == null ? tree : scanned.complete(tree, afresh, deadline);
    }
}
