package io.github.jevcua.ax.internal.ffi;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.internal.backend.CursorPath;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What is drawn over the screen for a person to see, each in a process of its own: only a main thread may make a window. */
public final class Overlays {
    private final MacSystem mac;
    private final CursorPath glide = new CursorPath();
    private volatile @Nullable Process cursor;

    public Overlays(MacSystem mac) {
        this.mac = mac;
    }

    public void highlight(Bounds area) {
        draw("frame", area.x(), area.y(), area.width(), area.height());
    }

    public void showCursor(int x, int y, Duration travel) {
        dismissCursor();
        glide.aim(x, y, travel);
        CursorPath.Point from = glide.origin();
        cursor = draw(
                "cursor",
                from.x(),
                from.y(),
                x,
                y,
                System.currentTimeMillis(),
                travel.toMillis(),
                CursorPath.LINGER.toMillis());
    }

    public void dismissCursor() {
        Process shown = cursor;
        if (shown != null) {
            shown.destroy();
        }
    }

    private Process draw(String function, long... arguments) {
        try (InputStream in = Objects.requireNonNull(Overlays.class.getResourceAsStream("overlay.js"))) {
            String script = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    + Arrays.stream(arguments)
                            .mapToObj(Long::toString)
                            .collect(Collectors.joining(", ", function + "(", ");"));
            return mac.start(List.of(mac.locate("/usr/bin/osascript"), "-l", "JavaScript", "-e", script));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
