package io.github.jevcua.ocr.internal;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.WindowRef;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One window whose tree has been poor, or has lacked a part. Its revision is the back end's, plus the changes seen in its pixels. */
final class OcrWindow {
    static final Duration FRAME = Duration.ofMillis(50);

    /** A wait may be far shorter than a picture takes. */
    private static final Duration CAPTURE = Duration.ofSeconds(5);

    final WindowRef window;
    final RecognizedText recognized;
    final OcrEngine engine;
    private final DesktopBackend inner;
    private @Nullable GreyImage counted;
    private @Nullable Bounds part;
    private long pixelChanges;
    private long treeRevision;
    private String obstacle = "";

    OcrWindow(DesktopBackend inner, WindowRef window, OcrEngine engine, RecognizedText recognized) {
        this.inner = inner;
        this.window = window;
        this.engine = engine;
        this.recognized = recognized;
    }

    Snapshot complete(Snapshot tree, boolean afresh, Deadline deadline) {
        treeRevision = tree.revision();
        Snapshot whole = tree;
        Element holder = TreeMerger.unread(tree).orElse(null);
        part = holder == null || holder.parent() == null ? null : holder.bounds();
        if (holder == null) {
            counted = null;
        } else {
            GreyImage picture = tryCapture().orElse(null);
            if (picture != null) {
                recognized.update(picture, engine, afresh, deadline);
                whole = TreeMerger.merge(tree, holder, recognized.elements(), picture.onScreen);
            }
        }
        return whole.atRevision(revision());
    }

    long awaitChange(long since, Deadline deadline) {
        while (revision() <= since) {
            treeRevision = inner.awaitChange(window, treeRevision, counted == null ? deadline : deadline.atMost(FRAME));
            if (counted != null && tryCapture().isEmpty()) {
                pixelChanges++; // It has closed, or left the screen.
            }
            if (deadline.expired()) {
                break;
            }
        }
        return Math.max(since, revision());
    }

    GreyImage capture() {
        GreyImage whole = GreyImage.of(inner.capture(window, Deadline.after(CAPTURE)));
        GreyImage picture = part == null ? whole : whole.part(part);
        if (counted == null || picture.differsBeyondACaret(counted)) {
            counted = picture;
            pixelChanges++;
        }
        return picture;
    }

    /** Why nothing was read. */
    String obstacle() {
        return obstacle.isEmpty()
                ? "OCR found no text in it either. Bring it to the front."
                : "OCR cannot see it: " + obstacle;
    }

    private Optional<GreyImage> tryCapture() {
        try {
            obstacle = "";
            return Optional.of(capture());
        } catch (DesktopException e) {
            obstacle = String.valueOf(e.getMessage());
            counted = null;
            return Optional.empty();
        }
    }

    /** A closed window's may be the largest number. */
    private long revision() {
        return Math.max(treeRevision, treeRevision + pixelChanges);
    }
}
