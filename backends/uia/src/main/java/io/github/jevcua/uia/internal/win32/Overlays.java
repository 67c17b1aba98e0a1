package io.github.jevcua.uia.internal.win32;

import com.sun.jna.Memory;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.backend.CursorImage;
import io.github.jevcua.core.internal.backend.CursorPath;
import io.github.jevcua.uia.internal.com.Structs;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.com.Win32;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/** What is drawn over the screen for a person to see: a frame, and a cursor. Neither takes focus or input. */
public final class Overlays {
    private static final int BORDER = 3;
    private static final Duration HIGHLIGHT = Duration.ofMillis(1_500);
    private static final int OVERLAY =
            Win.WS_EX_LAYERED | Win.WS_EX_TRANSPARENT | Win.WS_EX_TOPMOST | Win.WS_EX_NOACTIVATE | Win.WS_EX_TOOLWINDOW;

    private final Win32 system;
    private final Win32.Library user;
    private final CursorPath glide = new CursorPath();

    public Overlays(Win32 system) {
        this.system = system;
        user = system.user;
    }

    /** Completes once the frame is up. */
    public CompletableFuture<Boolean> highlight(Bounds area) {
        Bounds outer = Geometry.grown(area, Collections.nCopies(4, BORDER), 1);
        int[] pixels = new int[outer.width() * outer.height()];
        Arrays.fill(pixels, CursorImage.FILL);
        for (int row = BORDER; row < outer.height() - BORDER; row++) {
            Arrays.fill(pixels, row * outer.width() + BORDER, (row + 1) * outer.width() - BORDER, 0);
        }
        CompletableFuture<Boolean> shown = new CompletableFuture<>();
        Deadline end = Deadline.after(HIGHLIGHT);
        LongPredicate frame = window -> {
            if (!shown.isDone()) {
                shown.complete(window != 0 && draw(window, outer, pixels));
            }
            return !end.expired();
        };
        animate("highlight", frame, () -> shown.complete(false));
        return shown;
    }

    public void showCursor(int x, int y, Duration travel) {
        if (glide.aim(x, y, travel)) {
            int[] pixels = IntStream.range(0, CursorImage.WIDTH * CursorImage.HEIGHT)
                    .map(pixel -> CursorImage.colourAt(pixel % CursorImage.WIDTH, pixel / CursorImage.WIDTH))
                    .toArray();
            LongPredicate frame = window -> {
                Optional<CursorPath.Point> at = glide.next();
                at.ifPresent(tip ->
                        draw(window, new Bounds(tip.x(), tip.y(), CursorImage.WIDTH, CursorImage.HEIGHT), pixels));
                return at.isPresent();
            };
            animate("cursor", frame, glide::abandon);
        }
    }

    public void dismissCursor() {
        glide.dismiss();
    }

    /** Keeps a window for as long as {@code frame} says. A window belongs to its thread, so it has one of its own. */
    private void animate(String job, LongPredicate frame, Runnable onFailure) {
        Runnable show = () -> {
            long window =
                    user.handle("CreateWindowExW", OVERLAY, "STATIC", null, Win.WS_POPUP, 0, 0, 0, 0, 0L, 0L, 0L, null);
            try {
                Memory message = Structs.Opaque.MSG.blank();

                while (frame.test(window)) {
                    while (user.succeeds("PeekMessageW", message, 0L, 0, 0, Win.PM_REMOVE)) {
                        user.call("DispatchMessageW", message);
                    }
                    Waits.sleep(Deadline.after(CursorPath.FRAME));
                }
            } catch (DesktopException noRoom) {
                onFailure.run();
            } finally {
                user.call("DestroyWindow", window);
            }
        };
        system.thread(job, Win.COINIT_MULTITHREADED, show).start();
    }

    private boolean draw(long window, Bounds at, int[] pixels) {
        try (GdiBitmap canvas = new GdiBitmap(system, at)) {
            canvas.write(pixels);
            // A BLENDFUNCTION: over the screen, at full strength, by each pixel's own alpha.
            byte[] blend = {0, 0, (byte) 0xFF, 1};
            boolean drawn = user.succeeds(
                    "UpdateLayeredWindow",
                    window,
                    0L,
                    new int[] {at.x(), at.y()},
                    new int[] {at.width(), at.height()},
                    canvas.context,
                    new int[2],
                    0,
                    blend,
                    Win.ULW_ALPHA);
            user.call("ShowWindow", window, Win.SW_SHOWNOACTIVATE);
            return drawn;
        }
    }
}
