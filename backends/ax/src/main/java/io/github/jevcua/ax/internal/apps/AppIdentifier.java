package io.github.jevcua.ax.internal.apps;

import io.github.jevcua.ax.internal.ffi.CoreFoundation;
import io.github.jevcua.ax.internal.ffi.MacSystem;
import io.github.jevcua.core.backend.AppIdentity;
import java.io.IOException;
import java.net.URI;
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
public final class AppIdentifier {

    private static final int ALL_ROLES = 0xFFFFFFFF;
    private static final Pattern IN_BUNDLE = Pattern.compile("(.*\\.app)/Contents/MacOS/[^/]+");
    /** Services that draw inside other apps' windows. */
    private static final Pattern SERVICE = Pattern.compile("\\.(?:xpc|appex)/Contents/");

    private final MacSystem mac;
    private final CoreFoundation cf;
    private final Map<Path, AppIdentity> identities = new HashMap<>();

    public AppIdentifier(MacSystem mac) {
        this.mac = mac;
        cf = mac.cf;
    }

    Optional<AppIdentity> running(int pid) {
        return mac.executable(pid)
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
        try (CoreFoundation.Owned url = cf.url(document);
                CoreFoundation.Owned app = cf.own(
                        url.isNull()
                                ? MacSystem.NULL
                                : mac.services.word(
                                        "LSCopyDefaultApplicationURLForURL", url.ref, ALL_ROLES, MacSystem.NULL))) {
            return cf.path(app.ref);
        }
    }

    public AppCatalogue catalogue() {
        List<Path> folders = Stream.of(
                        "/Applications",
                        "/System/Applications",
                        "/System/Library/CoreServices/Finder.app",
                        "/System/Library/CoreServices/Applications")
                .map(folder -> Path.of(mac.locate(folder)))
                .toList();
        Path home = Path.of(mac.variable("HOME").isEmpty() ? System.getProperty("user.home") : mac.variable("HOME"));
        return new AppCatalogue(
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
        if (!AppCatalogue.isBundle(path)) {
            return new AppIdentity(path.toString(), file, aliases);
        }
        try (CoreFoundation.Owned url = cf.url(path.toUri());
                CoreFoundation.Owned info =
                        cf.own(mac.foundation.word("CFBundleCopyInfoDictionaryInDirectory", url.ref))) {
            String id = cf.text(cf.entry(info.ref, "CFBundleIdentifier"));
            aliases.add(cf.text(cf.entry(info.ref, "CFBundleName")));
            aliases.remove("");
            return new AppIdentity(id.isEmpty() ? path.toString() : id, file.replaceFirst("\\.app$", ""), aliases);
        }
    }
}
