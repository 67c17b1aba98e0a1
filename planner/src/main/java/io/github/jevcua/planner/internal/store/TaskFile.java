package io.github.jevcua.planner.internal.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.github.jevcua.core.internal.PrivateFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A task's log on disk, a line of JSON for each entry. One program at a time holds it, and any may read it. */
public final class TaskFile implements TaskStorage, AutoCloseable {
    private static final String SUFFIX = ".jsonl";
    private static final String HOLDER = ".holder";
    private static final Pattern VERSION_1 = Pattern.compile("\"version\"\\s*:\\s*1");
    private static final long MAX_BYTES = 4_000_000_000L;

    /** Closing any channel to a file drops the program's lock on it, so one that is held is not opened again. */
    private static final Set<Path> HELD = new HashSet<>();

    private final Path path;
    private @Nullable FileChannel lock;
    private long wholeBytes;

    /** Where the digit of an older version stands, or -1. It is raised before a line of this version is added. */
    private long oldVersionAt = -1;

    public TaskFile(Path folder, String id) {
        this.path = folder.toAbsolutePath().normalize().resolve(id + SUFFIX);
    }

    public static List<String> newestFirst(Path folder) {
        File[] files =
                Objects.requireNonNullElse(folder.toFile().listFiles((in, name) -> name.endsWith(SUFFIX)), new File[0]);
        Map<String, Long> written = Stream.of(files).collect(Collectors.toMap(File::getName, File::lastModified));
        return written.keySet().stream()
                .sorted(Comparator.comparing(written::get, Comparator.reverseOrder()))
                .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                .toList();
    }

    public boolean exists() {
        return Files.exists(path);
    }

    /** A last line that a crash cut short is left out: what it announced had not begun. */
    @Override
    public void replay(Consumer<LogEntry> each) {
        if (!exists()) {
            return;
        }
        try (InputStream in = Files.newInputStream(path)) {
            if (Files.size(path) > MAX_BYTES) {
                throw new IllegalArgumentException(path + " is larger than " + MAX_BYTES + " bytes. Move it away.");
            }
            wholeBytes = 0;
            LogLines.split(in, line -> {
                if (wholeBytes == 0) {
                    LogLines.requireKnownVersion(line, path.toString());
                    Matcher old = VERSION_1.matcher(new String(line, StandardCharsets.ISO_8859_1));
                    oldVersionAt = old.find() ? old.end() - 1 : -1;
                }
                each.accept(LogLines.read(line));
                wholeBytes += line.length;
            });
            if (wholeBytes == 0) {
                throw new IllegalArgumentException(path + " was cut off before its task began. Delete it.");
            }
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(path + " is damaged. Restore it, or move it away.", e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** It is on the disk when this returns. Not through a channel, which an interrupt would close. */
    @Override
    public void append(LogEntry entry) {
        byte[] line = LogLines.write(entry);
        try {
            if (!exists()) {
                Files.createFile(path, PrivateFiles.file(path));
            }
            try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
                if (oldVersionAt >= 0) {
                    file.seek(oldVersionAt);
                    file.write('0' + LogEntry.VERSION);
                    oldVersionAt = -1;
                }
                file.setLength(wholeBytes);
                file.seek(wholeBytes);
                file.write(line);
                file.getFD().sync();
            }
            wholeBytes += line.length;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** False if another holds it. */
    public boolean hold() {
        synchronized (HELD) {
            if (HELD.contains(path)) {
                return false;
            }
            try {
                Files.createDirectories(path.resolveSibling(".").normalize(), PrivateFiles.folder(path));
                FileChannel channel = FileChannel.open(
                        beside(".lock"),
                        Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE),
                        PrivateFiles.file(path));
                FileLock held = channel.tryLock();
                if (held == null) {
                    channel.close();
                    return false;
                }
                lock = channel;
                Files.writeString(beside(HOLDER), identity(ProcessHandle.current()));
                return HELD.add(path);
            } catch (IOException e) {
                close();
                throw new UncheckedIOException(e);
            }
        }
    }

    /** By its holder's note. To try the lock would keep out a program that wants to continue the task just then. */
    public boolean isHeld() {
        synchronized (HELD) {
            if (HELD.contains(path)) {
                return true;
            }
        }
        try {
            String holder = Files.readString(beside(HOLDER));
            return holder.matches("\\d{1,18} .*")
                    && ProcessHandle.of(Long.parseLong(holder.split(" ", 2)[0]))
                            .filter(process -> process.isAlive() && isSame(holder, process))
                            .isPresent();
        } catch (NoSuchFileException free) {
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With its start, as a process id is used again. */
    private static String identity(ProcessHandle process) {
        return process.pid() + " "
                + process.info().startInstant().map(Instant::getEpochSecond).orElse(0L);
    }

    /** Each program works a start out from the clock, so two may differ a little. */
    private static boolean isSame(String holder, ProcessHandle process) {
        String[] noted = holder.split(" ", -1);
        return noted[1].matches("\\d{1,18}")
                && Math.abs(Long.parseLong(noted[1])
                                - Long.parseLong(identity(process).split(" ", -1)[1]))
                        <= 2;
    }

    /** Its holder finds this before its next action. */
    public void askToCancel() {
        try {
            Files.write(beside(".cancel"), new byte[0]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean isAskedToCancel() {
        return Files.exists(beside(".cancel"));
    }

    /** For a task that could not be started, and so has done nothing. */
    public void delete() {
        Stream.of(path, beside(".lock")).forEach(file -> file.toFile().delete());
    }

    private Path beside(String suffix) {
        return Path.of(path + suffix);
    }

    @Override
    public void close() {
        synchronized (HELD) {
            FileChannel held = lock;
            lock = null;
            if (held != null) {
                HELD.remove(path);
                try (held) {
                    Files.deleteIfExists(beside(HOLDER));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
    }
}
