package io.github.jevcua.atspi.internal.apps;

import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.internal.backend.CommandLine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An installed app, as its desktop entry describes it.
 *
 * @param names its name, in English and in the desktop's language
 * @param kinds its generic names, such as "Text Editor"
 * @param topics its categories and keywords
 * @param packaged its {@link Packaging} id, if it has one
 * @param listed whether menus show it
 */
record DesktopEntry(
        String id,
        List<String> names,
        List<String> kinds,
        List<String> topics,
        List<String> mimeTypes,
        String windowClass,
        List<String> command,
        Program program,
        Optional<String> packaged,
        boolean listed) {

    private static final System.Logger LOG = System.getLogger(DesktopEntry.class.getName());
    private static final Pattern FIELD_CODE = Pattern.compile("%[a-zA-Z]");
    private static final int MAX_DEPTH = 3;

    /** An entry in an earlier directory hides one of the same id in a later one. */
    static List<DesktopEntry> installed(Xdg xdg) {
        Map<String, Path> files = new TreeMap<>();
        for (Path directory : xdg.applicationDirectories()) {
            if (Files.isDirectory(directory)) {
                try (Stream<Path> found = Files.walk(directory, MAX_DEPTH, FileVisitOption.FOLLOW_LINKS)) {
                    found.filter(file -> file.toString().endsWith(".desktop"))
                            .forEach(file -> files.putIfAbsent(
                                    directory.relativize(file).toString().replace('/', '-'), file));
                } catch (IOException | UncheckedIOException e) {
                    LOG.log(Level.DEBUG, "Skipping the rest of " + directory, e);
                }
            }
        }
        return files.entrySet().stream()
                .flatMap(file -> read(file.getKey(), Xdg.group(file.getValue(), "Desktop Entry"), xdg).stream())
                .toList();
    }

    private static Optional<DesktopEntry> read(String file, Map<String, String> keys, Xdg xdg) {
        List<String> command =
                CommandLine.split(keys.getOrDefault("Exec", "").replace("\\\\", "\\")).orElse(List.of()).stream()
                        .filter(word ->
                                !FIELD_CODE.matcher(word.replace("%%", "")).find())
                        .map(word -> word.replace("%%", "%"))
                        .toList();
        if (!"Application".equals(keys.get("Type"))
                || !keys.containsKey("Name")
                || "true".equals(keys.get("Hidden"))
                || "true".equals(keys.get("Terminal"))) {
            return Optional.empty();
        }
        List<String> topics = new ArrayList<>(Xdg.items(keys.get("Categories")));
        translations(keys, "Keywords", xdg).forEach(keywords -> topics.addAll(Xdg.items(keywords)));
        return Program.startedBy(command, xdg)
                .map(program -> new DesktopEntry(
                        file.replaceFirst("\\.desktop$", ""),
                        translations(keys, "Name", xdg),
                        translations(keys, "GenericName", xdg),
                        topics,
                        Xdg.items(keys.get("MimeType")),
                        keys.getOrDefault("StartupWMClass", ""),
                        command,
                        program,
                        Packaging.ofEntry(keys),
                        !"true".equals(keys.get("NoDisplay"))));
    }

    private static List<String> translations(Map<String, String> keys, String key, Xdg xdg) {
        String language = xdg.language();
        return Stream.of(key, key + "[" + language + "]", key + "[" + language.replaceFirst("_.*", "") + "]")
                .filter(keys::containsKey)
                .map(keys::get)
                .distinct()
                .toList();
    }

    AppIdentity identity() {
        Set<String> aliases = new HashSet<>(packaged.map(
                        own -> Set.copyOf(List.of(id, Packaging.identity(own).name())))
                .orElseGet(program::aliases));
        aliases.addAll(names);
        aliases.addAll(kinds);
        return new AppIdentity(packaged.orElse(id), names.get(0), aliases);
    }

    List<String> options() {
        return command.subList(1, command.size());
    }
}
