package io.github.jevcua.langchain4j.internal.nativemode;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.DesktopException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** Keeps the latest pictures in temporary files that only their owner can read, until the JVM exits. */
final class ScreenshotFiles {
    private static final int KEPT = 20;
    private static final Deque<Path> FILES = new ArrayDeque<>();

    private ScreenshotFiles() {}

    static synchronized Path save(Capture capture) {
        try {
            if (FILES.size() == KEPT) {
                Files.deleteIfExists(FILES.remove());
            }
            Path file = Files.createTempFile("jev-window-", ".png");
            file.toFile().deleteOnExit();
            FILES.add(file);
            return Files.write(file, capture.png());
        } catch (IOException e) {
            throw new DesktopException(
                    ReasonCode.ACTION_FAILED,
                    "The picture could not be saved (" + e + "). The host must free some space.",
                    e);
        }
    }
}
