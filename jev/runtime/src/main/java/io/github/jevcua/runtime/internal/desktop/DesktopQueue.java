package io.github.jevcua.runtime.internal.desktop;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.internal.Halt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Gives one desktop to one caller at a time: in the order that they asked, and to no other program meanwhile. */
final class DesktopQueue {
    /** One for each lock file, since closing any channel to a file drops the whole process's lock on it. */
    private static final Map<Path, DesktopQueue> SHARED = new HashMap<>();

    private final Deque<CompletableFuture<Void>> queue = new ArrayDeque<>();
    private final @Nullable Path lockFile;
    private @Nullable FileChannel locked;
    private int users;

    private DesktopQueue(@Nullable Path lockFile) {
        this.lockFile = lockFile;
    }

    /** For runs that need no real desktop. */
    static DesktopQueue unshared() {
        return new DesktopQueue(null);
    }

    static DesktopQueue ofDesktop(Map<String, String> environment) {
        // ":0" and ":0.0" are one X server.
        String display = environment
                .getOrDefault("DISPLAY", environment.getOrDefault("WAYLAND_DISPLAY", ""))
                .replaceAll("\\.\\d+$", "");
        String runtimeDirectory = Text.stripToNull(environment.get("XDG_RUNTIME_DIR"));
        Path folder = runtimeDirectory != null
                ? Path.of(runtimeDirectory)
                : Path.of(System.getProperty("user.home"), ".cache");
        Path file = folder.resolve("jev").resolve("desktop" + display.replaceAll("\\W", "-") + ".lock");
        synchronized (SHARED) {
            DesktopQueue shared = SHARED.computeIfAbsent(file, DesktopQueue::new);
            shared.users++;
            return shared;
        }
    }

    /** Call once when a runtime closes. */
    void forget() {
        synchronized (SHARED) {
            if (--users == 0) {
                SHARED.remove(lockFile);
            }
        }
    }

    /** Completes when it is the caller's turn. Pass it to {@link #leave} whether or not it did. */
    synchronized CompletableFuture<Void> join() {
        CompletableFuture<Void> turn = new CompletableFuture<>();
        queue.add(turn);
        queue.element().complete(null);
        return turn;
    }

    /** For the caller whose turn it is: false while another program has the desktop. */
    synchronized boolean shutOutOtherPrograms() {
        if (lockFile == null || locked != null) {
            return true;
        }
        try {
            Files.createDirectories(lockFile.getParent());
            locked = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (locked.tryLock() != null) {
                return true;
            }
        } catch (OverlappingFileLockException heldByAnotherClassLoader) {
            // It counts as another program.
        } catch (IOException e) {
            unlock();
            throw new Halt(
                    ReasonCode.DESKTOP_ERROR,
                    "Cannot lock the desktop through " + lockFile
                            + ". Set XDG_RUNTIME_DIR to a folder that you can write to.");
        }
        unlock();
        return false;
    }

    synchronized void leave(CompletableFuture<Void> turn) {
        if (queue.peek() == turn) {
            unlock();
        }
        queue.removeIf(place -> place == turn);
        if (!queue.isEmpty()) {
            queue.element().complete(null);
        }
    }

    private void unlock() {
        FileChannel channel = locked;
        locked = null;
        if (channel != null) {
            try {
                channel.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
