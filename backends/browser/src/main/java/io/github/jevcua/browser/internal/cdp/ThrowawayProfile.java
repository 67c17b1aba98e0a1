package io.github.jevcua.browser.internal.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.UserPrincipal;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A private folder for all that one launched browser writes. It is locked while in use, so a later start knows a dead one. */
final class ThrowawayProfile implements AutoCloseable {
    private static final String PREFIX = "jev-chrome-";
    private static final String LOCK = "in-use";

    /** Chrome makes a socket two levels below its temporary folder, and a socket's whole path has 107 bytes. */
    private static final int LONGEST_TEMPORARY = 55;

    /** Closing a second channel to a file would release this process's lock on it. */
    private static final Set<Path> OWN = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;

    ThrowawayProfile(Path parent) {
        try {
            folder = Files.createTempDirectory(parent.toAbsolutePath(), PREFIX);
            OWN.add(folder);
            // Under its name only once it is held.
            Path draft = folder.resolve(LOCK + ".new");
            lock = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            lock.lock();
            Files.move(draft, folder.resolve(LOCK));
            clearDead(Files.getOwner(folder));
        } catch (IOException e) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    "The browser's profile cannot be made in " + parent
                            + ". Make room there, or set java.io.tmpdir to a folder that can be written.",
                    e);
        }
    }

    Path folder() {
        return folder;
    }

    Path log() {
        return folder.resolve("errors.log");
    }

    /** What keeps the browser's other files in here too. */
    Map<String, String> variables() {
        String path = folder.toString();
        return path.length() > LONGEST_TEMPORARY
                ? Map.of("BREAKPAD_DUMP_LOCATION", path)
                : Map.of("BREAKPAD_DUMP_LOCATION", path, "TMPDIR", path);
    }

    /** The last line that the browser printed. */
    String lastWords() {
        try {
            return new String(Files.readAllBytes(log()), UTF_8)
                    .lines()
                    .map(line -> line.replaceFirst("^\\[\\S*] ", "").strip())
                    .filter(line -> !line.isEmpty())
                    .reduce((earlier, later) -> later)
                    .orElse("it said nothing");
        } catch (IOException e) {
            return "it said nothing";
        }
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException expected) {
            // The lock is released either way.
        }
        delete(folder);
        OWN.remove(folder);
    }

    private void clearDead(UserPrincipal user) throws IOException {
        try (DirectoryStream<Path> profiles = Files.newDirectoryStream(folder.resolveSibling(""), PREFIX + "*")) {
            for (Path other : profiles) {
                if (!OWN.contains(other) && isDead(other, user)) {
                    delete(other);
                }
            }
        }
    }

    private static boolean isDead(Path profile, UserPrincipal user) {
        try {
            if (!Files.isDirectory(profile, LinkOption.NOFOLLOW_LINKS)
                    || !Files.getOwner(profile).equals(user)) {
                return false;
            }
            try (FileChannel held = FileChannel.open(profile.resolve(LOCK), StandardOpenOption.WRITE)) {
                return held.tryLock() != null;
            }
        } catch (IOException | OverlappingFileLockException inUse) {
            return false;
        }
    }

    /** The lock goes last, so that whatever a dying browser still holds is cleared by the next start. */
    private static void delete(Path profile) {
        for (File file : Objects.requireNonNullElse(profile.toFile().listFiles(), new File[0])) {
            if (!file.getName().equals(LOCK)) {
                deleteTree(file);
            }
        }
        String[] left = profile.toFile().list();
        if (left != null && left.length == 1) {
            deleteTree(profile.toFile());
        }
    }

    private static void deleteTree(File file) {
        File[] inside = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        Stream.ofNullable(inside).flatMap(Stream::of).forEach(ThrowawayProfile::deleteTree);
        file.delete();
    }
}
