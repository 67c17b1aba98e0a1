package io.github.jevcua.atspi.internal.apps;

import io.github.jevcua.core.backend.AppIdentity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The Flatpak or Snap that a process or a desktop entry belongs to: {@code org.gnome.Calculator}, {@code snap.firefox}.
 * Inside one, the executable is a proxy, or has whatever path the package gave it.
 */
final class Packaging {
    private static final String SNAP = "snap.";
    private static final Pattern SNAP_LABEL = Pattern.compile("snap\\.([a-z0-9_-]+)\\.");
    private static final Pattern SNAP_FILE = Pattern.compile("(?:/var/lib/snapd)?/snap/([a-z0-9_-]+)/x?\\d+/");
    /** These snaps hold what other snaps run on. */
    private static final Pattern BASE = Pattern.compile("core\\d*|snapd|bare");

    private static final Set<String> GO_BETWEENS =
            Set.of("bwrap", "xdg-dbus-proxy", "flatpak-bwrap", "flatpak-dbus-proxy", "snap-confine", "snap-exec");

    private Packaging() {}

    /** @param process its directory under {@code /proc} */
    static Optional<String> of(Path process) {
        // Flatpak writes this file, read-only, for the app and for its proxy to the bus.
        return Optional.ofNullable(Xdg.group(process.resolve("root/.flatpak-info"), "Application")
                        .get("name"))
                .or(() -> snapIn(SNAP_LABEL, read(process.resolve("attr/current"))))
                .or(() -> snapIn(SNAP_FILE, target(process.resolve("exe"))));
    }

    /** From the keys that Flatpak and snapd add to an entry as they install it. */
    static Optional<String> ofEntry(Map<String, String> keys) {
        return Optional.ofNullable(keys.get("X-Flatpak"))
                .or(() -> Optional.ofNullable(keys.get("X-SnapInstanceName")).map(SNAP::concat));
    }

    static AppIdentity identity(String id) {
        return new AppIdentity(id, id.startsWith(SNAP) ? id.substring(SNAP.length()) : id, Set.of());
    }

    /** Whether its executable says nothing of it: it only stands in for an app, or is a file of some other root. */
    static boolean hides(Path process, Program program) {
        if (GO_BETWEENS.contains(program.file().getFileName().toString())) {
            return true;
        }
        String mounts = target(process.resolve("ns/mnt"));
        try {
            return !mounts.equals(target(process.resolveSibling("self/ns/mnt")))
                    && !Files.isSameFile(process.resolve("exe"), Path.of(target(process.resolve("exe"))));
        } catch (IOException e) {
            return true;
        }
    }

    private static Optional<String> snapIn(Pattern pattern, String text) {
        return Optional.of(pattern.matcher(text))
                .filter(Matcher::lookingAt)
                .map(found -> found.group(1))
                .filter(BASE.asMatchPredicate().negate())
                .map(SNAP::concat);
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            return "";
        }
    }

    private static String target(Path link) {
        try {
            return Files.readSymbolicLink(link).toString();
        } catch (IOException e) {
            return "";
        }
    }
}
