package io.github.jevcua.app.config;

import io.github.jevcua.core.internal.PrivateFiles;
import io.github.jevcua.core.internal.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** The person's own files: settings, keys, the saved access list and traces. */
public final class UserFiles {
    private static final int MAX_BYTES = 100_000;
    private static final String OUTER_CONFIG = "JEV_OUTER_CONFIG";
    private static final String OUTER_STATE = "JEV_OUTER_STATE";
    private static final String OUTER_CACHE = "JEV_OUTER_CACHE";
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?:export\\s+)?(\\w+)\\s*=\\s*(?:\"(.*?)\"|'(.*?)'|(.*?))(?:\\s+#.*)?");

    private final Map<String, String> environment;
    private final Path config;
    private final Path state;
    private final Path cache;

    public UserFiles(Map<String, String> environment) {
        this.environment = environment;
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        config = folder(OUTER_CONFIG)
                .orElse(folder("XDG_CONFIG_HOME")
                        .or(() -> folder("APPDATA"))
                        .orElse(home.resolve(".config"))
                        .resolve("jev"));
        state = folder(OUTER_STATE)
                .orElse(folder("XDG_STATE_HOME")
                        .or(() -> folder("LOCALAPPDATA"))
                        .orElse(home.resolve(".local/state"))
                        .resolve("jev"));
        cache = folder(OUTER_CACHE)
                .orElse(folder("XDG_CACHE_HOME").orElse(home.resolve(".cache")).resolve("jev"));
    }

    /** The variables that lead a {@code jev} inside a sandbox, which has a throwaway home, back to these files. */
    public Map<String, String> forSandbox() {
        return Map.of(
                OUTER_CONFIG, config.toAbsolutePath().toString(),
                OUTER_STATE, state.toAbsolutePath().toString(),
                OUTER_CACHE, cache.toAbsolutePath().toString());
    }

    Path accessFile() {
        return config.resolve("access.json");
    }

    public Path cache() {
        return cache;
    }

    /** The config file's properties, less those that the environment sets. */
    public Map<String, String> properties() {
        Map<String, String> file = readProperties(config.resolve("config.properties"));
        if (folder(OUTER_CONFIG).isPresent()) {
            // These would lead out of the sandbox, to the person's own desktop.
            file.keySet().removeIf(name -> name.startsWith("quarkus.cua.desktop."));
        }
        file.putIfAbsent("quarkus.cua.traces.directory", state.resolve("traces").toString());
        file.putIfAbsent("quarkus.cua.tasks", state.resolve("tasks").toString());
        file.keySet()
                .removeIf(name ->
                        environment.containsKey(name.replaceAll("\\W", "_").toUpperCase(Locale.ROOT)));
        file.replaceAll((name, value) -> value.strip());
        return file;
    }

    /** The environment, over the env file's variables. */
    public Map<String, String> variables(Consumer<String> warn) {
        Path file = Optional.ofNullable(Text.stripToNull(environment.get("JEV_ENV_FILE")))
                .map(Path::of)
                .orElse(config.resolve("env"));
        Optional<String> text = read(file);
        if (text.isEmpty() && !file.equals(config.resolve("env"))) {
            throw new IllegalArgumentException(
                    "JEV_ENV_FILE names " + file + ", which does not exist. Correct it, or unset it.");
        }
        if (text.isPresent() && othersCanRead(file)) {
            warn.accept("Other users can read the keys in " + file + ". Run: chmod 600 " + file);
        }
        Map<String, String> variables = new HashMap<>();
        List<String> lines = text.orElse("").lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher line = ASSIGNMENT.matcher(lines.get(i));
            if (line.matches()) {
                variables.put(
                        line.group(1).toUpperCase(Locale.ROOT),
                        Stream.of(line.group(2), line.group(3), line.group(4))
                                .filter(Objects::nonNull)
                                .findFirst()
                                .orElse(""));
            } else if (!lines.get(i).isEmpty() && !lines.get(i).startsWith("#")) {
                throw new IllegalArgumentException(
                        "Line " + (i + 1) + " of " + file + " is not NAME=VALUE. Correct it, or begin it with #.");
            }
        }
        environment.forEach(
                (name, value) -> variables.merge(name, value, (fromFile, own) -> own.isBlank() ? fromFile : own));
        return variables;
    }

    /** A small properties file, as a map that may be changed; empty if there is none. */
    public static Map<String, String> readProperties(Path file) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(read(file).orElse("")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> values = new HashMap<>();
        properties.stringPropertyNames().forEach(name -> values.put(name, properties.getProperty(name)));
        return values;
    }

    /** @param kind what the file should hold, for the error */
    public static String readExisting(Path file, String kind) {
        return read(file)
                .orElseThrow(
                        () -> new IllegalArgumentException("There is no " + kind + " " + file + ". Check the path."));
    }

    /** UTF-8, or the UTF-16 that PowerShell writes. */
    public static String text(byte[] bytes) throws IOException {
        StringWriter text = new StringWriter();
        new UnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
        return text.toString();
    }

    /** A small text file; empty if there is none. */
    public static Optional<String> read(Path file) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new IllegalArgumentException(file + " is larger than " + MAX_BYTES + " bytes. Shorten it.");
            }
            return Optional.of(text(Files.readAllBytes(file)));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "Cannot read " + file + " as UTF-8 or UTF-16 text. Check its encoding and permissions.", e);
        }
    }

    public static Path requireNew(Path file) {
        if (Files.exists(file) || !Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw new IllegalArgumentException(
                    file + " exists, or its folder does not. Name a new file in a folder that does.");
        }
        return file;
    }

    private static boolean othersCanRead(Path file) {
        try {
            return PrivateFiles.isPosix(file)
                    && !Collections.disjoint(
                            Files.getPosixFilePermissions(file),
                            Set.of(PosixFilePermission.GROUP_READ, PosixFilePermission.OTHERS_READ));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<Path> folder(String variable) {
        return Optional.ofNullable(Text.stripToNull(environment.get(variable))).map(Path::of);
    }
}
