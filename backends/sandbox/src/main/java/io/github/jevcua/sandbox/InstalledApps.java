package io.github.jevcua.sandbox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses which of the machine's desktop entries a sandbox shows. */
final class InstalledApps {
    private static final String SUFFIX = ".desktop";
    private static final int MAX_DEPTH = 3;

    /** By the desktop entry specification, this in the user's own folder takes away the system's entry of that id. */
    private static final String HIDDEN = "[Desktop Entry]\nHidden=true\n";

    private InstalledApps() {}

    static void hideAllBut(Set<String> ids, Map<String, String> environment) {
        try {
            Path own = Files.createDirectories(Path.of(environment.getOrDefault("XDG_DATA_HOME", ""), "applications"));
            for (String folder : environment.getOrDefault("XDG_DATA_DIRS", "").split(":", -1)) {
                for (String id : idsIn(Path.of(folder, "applications"))) {
                    Path entry = own.resolve(id + SUFFIX);
                    if (!ids.contains(id) && !Files.exists(entry)) {
                        Files.writeString(entry, HIDDEN);
                    }
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new SandboxException("Cannot hide the other apps: " + e + ". Check XDG_DATA_DIRS.", e);
        }
    }

    private static List<String> idsIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder, MAX_DEPTH, FileVisitOption.FOLLOW_LINKS)) {
            return files.map(file -> folder.relativize(file).toString().replace('/', '-'))
                    .filter(name -> name.endsWith(SUFFIX))
                    .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                    .toList();
        }
    }
}
