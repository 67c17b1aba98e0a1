package io.github.jevcua.ocr.internal;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.backend.Credentials;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import io.github.jevcua.core.internal.backend.Png;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Runs a program with no shell. The picture goes through a pipe, so that it is never on disk. */
final class Subprocess {
    private static final int LONGEST_OUTPUT = 8 << 20;

    private Subprocess() {}

    static String run(List<String> command, Map<String, String> environment, BufferedImage picture, Deadline deadline) {
        byte[] png = Png.of(picture);
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().clear();
        builder.environment().putAll(Credentials.removedFrom(environment));
        // Tesseract's threads cost more than they save on a picture of this size.
        builder.environment().put("OMP_THREAD_LIMIT", "1");
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            throw failure(command, "cannot be started: " + e.getMessage() + ".");
        }
        try {
            CompletableFuture<Optional<String>> output = CompletableFuture.supplyAsync(
                    () -> exchange(process, png), task -> DaemonThreads.start("jev-ocr", task));
            return Waits.result(output, deadline)
                    .orElseThrow(() -> new DesktopException(
                            ReasonCode.TIMEOUT, "Reading the window's text took too long. Allow more time."))
                    .orElseThrow(() -> failure(command, "failed. Check that it runs, and has its English data."));
        } finally {
            process.destroyForcibly();
        }
    }

    private static Optional<String> exchange(Process process, byte[] png) {
        try (InputStream output = process.getInputStream()) {
            try (OutputStream input = process.getOutputStream()) {
                input.write(png);
            }
            String text = new String(output.readNBytes(LONGEST_OUTPUT), StandardCharsets.UTF_8);
            return Optional.of(text).filter(any -> process.onExit().join().exitValue() == 0);
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static DesktopException failure(List<String> command, String what) {
        return new DesktopException(ReasonCode.DESKTOP_ERROR, "The OCR program " + command.get(0) + " " + what);
    }
}
