package io.github.jevcua.runtime.internal.memory;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.PrivateFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Routines on disk: one private file a subtask, replaced in one move, so that no process reads half of one. When two
 * write at once, one routine is learned again later. Trouble here is logged, and never fails a run.
 */
public final class MemoryFolder {
    public static final int MOST_FILES = 1000;

    private static final System.Logger LOG = System.getLogger(MemoryFolder.class.getName());
    private static final int VERSION = 1;
    private static final int MOST_ROUTINES = 4;
    private static final int MOST_BYTES = 256 * 1024;
    private static final Pattern NAME = Pattern.compile("[0-9a-f]{32}\\.json");
    private static final Pattern DRAFT = Pattern.compile("routine\\d+\\.tmp");
    private static final Duration ABANDONED = Duration.ofHours(1);

    /** @param routines the latest first */
    record Stored(int version, List<Routine> routines) {
        Stored {
            routines = List.copyOf(routines);
        }
    }

    private final Path directory;
    private boolean reported;

    public MemoryFolder(Path directory) {
        this.directory = directory;
    }

    public List<Routine> load(String key) {
        try {
            return read(file(key));
        } catch (IOException e) {
            report(key, e);
            return List.of();
        }
    }

    public void keep(String key, Routine routine) {
        update(
                key,
                earlier -> Stream.concat(Stream.of(routine), earlier.stream())
                        .distinct()
                        .limit(MOST_ROUTINES)
                        .toList());
    }

    void forget(String key, Set<Routine> routines) {
        update(
                key,
                earlier -> earlier.stream()
                        .filter(routine -> !routines.contains(routine))
                        .toList());
    }

    private void update(String key, UnaryOperator<List<Routine>> change) {
        try {
            byte[] bytes = Json.MAPPER.writeValueAsBytes(new Stored(VERSION, change.apply(read(file(key)))));
            if (bytes.length > MOST_BYTES) {
                return;
            }
            if (!Files.exists(file(key))) {
                Files.createDirectories(directory, PrivateFiles.folder(directory));
                makeRoom();
            }
            Path draft = Files.createTempFile(directory, "routine", ".tmp", PrivateFiles.file(directory));
            try {
                Files.move(Files.write(draft, bytes), file(key), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            report(key, e);
        }
    }

    private static List<Routine> read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            JsonNode tree = Json.MAPPER.readTree(in.readNBytes(MOST_BYTES));
            int version = tree.path("version").asInt();
            if (version != VERSION) {
                throw new IOException(version > VERSION ? "a newer release wrote it" : "it is damaged");
            }
            return Json.MAPPER.treeToValue(tree, Stored.class).routines();
        } catch (NoSuchFileException nothingYet) {
            return List.of();
        } catch (JsonProcessingException e) {
            throw new IOException("it is damaged", e);
        }
    }

    /** The files that have gone unused longest make way, unless they are not ours to judge. */
    private void makeRoom() throws IOException {
        List<Map.Entry<Path, Long>> files = new ArrayList<>();
        long longAgo = Instant.now().minus(ABANDONED).toEpochMilli();
        for (File file : Objects.requireNonNullElse(directory.toFile().listFiles(), new File[0])) {
            if (NAME.matcher(file.getName()).matches()) {
                files.add(Map.entry(file.toPath(), file.lastModified()));
            } else if (DRAFT.matcher(file.getName()).matches() && file.lastModified() < longAgo) {
                Files.deleteIfExists(file.toPath());
            }
        }
        List<Path> oldest = files.stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .filter(MemoryFolder::isReadable)
                .limit(Math.max(0, files.size() + 1 - MOST_FILES))
                .toList();
        for (Path file : oldest) {
            Files.deleteIfExists(file);
        }
    }

    private static boolean isReadable(Path file) {
        try {
            read(file);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private Path file(String key) {
        return directory.resolve(key + ".json");
    }

    private void report(String key, IOException cause) {
        if (!reported) {
            reported = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Cannot use the memory file {0} ({1}). It is left as it is, and the decider is asked. Delete it,"
                            + " upgrade, or make the folder writable.",
                    file(key),
                    cause.getMessage());
        }
    }
}
