package io.github.jevcua.ax;

import io.github.jevcua.core.backend.AppIdentity;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which app a process, bundle or document belongs to. */
final class Apps {
    private static final int MAX_PATH = 4_096;
    private static final int ALL_ROLES = 0xFFFFFFFF;
    private static final Pattern IN_BUNDLE = Pattern.compile("(.*\\.app)/Contents/MacOS/[^/]+");
    /** Services that draw inside other apps' windows. */
    private static final Pattern SERVICE = Pattern.compile("\\.(?:xpc|appex)/Contents/");

    private final Mac mac;
    private final Cf cf;
    private final Map<Path, AppIdentity> identities = new HashMap<>();

    Apps(Mac mac) {
        this.mac = mac;
        cf = mac.cf;
    }

    /** Empty once the process has ended. */
    Optional<Path> executable(int pid) {
        byte[] path = new byte[MAX_PATH];
        int length = mac.system.integer("proc_pidpath", pid, path, path.length);
        return length > 0
                ? Optional.of(Path.of(new String(path, 0, length, StandardCharsets.UTF_8)))
                : Optional.empty();
    }

    Optional<AppIdentity> running(int pid) {
        return executable(pid)
                .filter(path -> !SERVICE.matcher(path.toString()).find())
                .map(this::identify);
    }

    /** Of a bundle or an executable: its bundle id, or its path where it has none. */
    AppIdentity identify(Path program) {
        Path real = real(program);
        Matcher inBundle = IN_BUNDLE.matcher(real.toString());
        return identities.computeIfAbsent(inBundle.matches() ? Path.of(inBundle.group(1)) : real, this::describe);
    }

    Optional<Path> opener(URI document) {
        try (Cf.Owned url = cf.url(document);
                Cf.Owned app = cf.own(
                        url.isNull()
                                ? Mac.NULL
                                : mac.services.word(
                                        "LSCopyDefaultApplicationURLForURL", url.ref, ALL_ROLES, Mac.NULL))) {
            return cf.path(app.ref);
        }
    }

    Catalogue catalogue() {
        List<Path> folders = Stream.of(
                        "/Applications",
                        "/System/Applications",
                        "/System/Library/CoreServices/Finder.app",
                        "/System/Library/CoreServices/Applications")
                .map(folder -> Path.of(mac.locate(folder)))
                .toList();
        Path home = Path.of(mac.variable("HOME").isEmpty() ? System.getProperty("user.home") : mac.variable("HOME"));
        return new Catalogue(
                folders, home, mac.variable("PATH"), mac.locate("/usr/bin/open"), this::identify, this::opener);
    }

    static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }

    private AppIdentity describe(Path path) {
        String file = String.valueOf(path.getFileName());
        Set<String> aliases = new HashSet<>(List.of(path.toString(), file));
        if (!Catalogue.isBundle(path)) {
            return new AppIdentity(path.toString(), file, aliases);
        }
        try (Cf.Owned url = cf.url(path.toUri());
                Cf.Owned info = cf.own(mac.foundation.word("CFBundleCopyInfoDictionaryInDirectory", url.ref))) {
            String id = cf.text(cf.entry(info.ref, "CFBundleIdentifier"));
            aliases.add(cf.text(cf.entry(info.ref, "CFBundleName")));
            aliases.remove("");
            return new AppIdentity(id.isEmpty() ? path.toString() : id, file.replaceFirst("\\.app$", ""), aliases);
        }
    }
}
