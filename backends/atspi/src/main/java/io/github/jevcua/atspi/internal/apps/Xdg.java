package io.github.jevcua.atspi.internal.apps;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where an environment says that programs and their descriptions are. */
public record Xdg(Map<String, String> environment) {
    private static final System.Logger LOG = System.getLogger(Xdg.class.getName());

    Path home() {
        return Path.of(variable("HOME", "/"));
    }

    List<Path> applicationDirectories() {
        return directories(variable("XDG_DATA_HOME", home() + "/.local/share") + ":"
                        + variable("XDG_DATA_DIRS", "/usr/local/share:/usr/share"))
                .map(directory -> directory.resolve("applications"))
                .toList();
    }

    /** The desktop entries that the person or the system has chosen for a MIME type, first choice first. */
    List<String> defaultsFor(String mimeType) {
        Stream<Path> configuration = directories(
                variable("XDG_CONFIG_HOME", home() + "/.config") + ":" + variable("XDG_CONFIG_DIRS", "/etc/xdg"));
        List<String> lists = Stream.concat(
                        Pattern.compile(":")
                                .splitAsStream(
                                        variable("XDG_CURRENT_DESKTOP", "").toLowerCase(Locale.ROOT))
                                .map(desktop -> desktop + "-mimeapps.list"),
                        Stream.of("mimeapps.list"))
                .toList();
        return Stream.concat(configuration, applicationDirectories().stream())
                .flatMap(directory -> lists.stream().map(directory::resolve))
                .flatMap(file -> items(group(file, "Default Applications").get(mimeType)).stream())
                .toList();
    }

    List<Path> searchPath() {
        return directories(variable("PATH", "/usr/local/bin:/usr/bin:/bin")).toList();
    }

    /** An executable by its path, or by its name on PATH. */
    Optional<Path> program(String name) {
        Stream<Path> places = name.contains("/")
                ? Stream.of(Path.of(name).toAbsolutePath())
                : searchPath().stream().map(directory -> directory.resolve(name));
        return places.filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    String language() {
        return variable("LC_ALL", variable("LC_MESSAGES", variable("LANG", ""))).replaceFirst("[.@].*", "");
    }

    /** The keys of one group of a desktop-entry file; none if it cannot be read. */
    static Map<String, String> group(Path file, String name) {
        Map<String, String> keys = new HashMap<>();
        if (Files.isRegularFile(file)) {
            try (Stream<String> lines = Files.lines(file)) {
                lines.map(String::strip)
                        .dropWhile(line -> !line.equals("[" + name + "]"))
                        .skip(1)
                        .takeWhile(line -> !line.startsWith("["))
                        .map(line -> line.split("=", 2))
                        .filter(pair -> pair.length == 2)
                        .forEach(pair -> keys.putIfAbsent(pair[0].strip(), pair[1].strip()));
            } catch (IOException | UncheckedIOException e) {
                LOG.log(Level.DEBUG, "Skipping " + file, e);
            }
        }
        return keys;
    }

    static List<String> items(@Nullable String list) {
        return list == null
                ? List.of()
                : Arrays.stream(list.split(";")).filter(item -> !item.isBlank()).toList();
    }

    private String variable(String name, String otherwise) {
        String value = environment.getOrDefault(name, "");
        return value.isEmpty() ? otherwise : value;
    }

    private static Stream<Path> directories(String list) {
        return Arrays.stream(list.split(":"))
                .filter(entry -> entry.startsWith("/"))
                .map(Path::of);
    }
}
