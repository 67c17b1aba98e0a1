package io.github.jevcua.helper.internal;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where a helper finds its classes. In a packaged app {@code java.class.path} names only a launcher. */
final class ClassPath {
    private static final List<String> NATIVE_ACCESS = List.of("com.sun.jna.Native", "com.sun.jna.platform.FileUtils");

    /** Well inside Windows' limit on a command line. */
    private static final int LONGEST_HOST_PATH = 24_000;

    /** A jar inside a jar, in both of Spring Boot's spellings. */
    private static final Pattern NESTED = Pattern.compile("jar:(?:file|nested):(.+?)(?:!/|/!)(.+\\.jar)(?:!/)?");

    private static final Map<String, Path> UNPACKED = new ConcurrentHashMap<>();

    private ClassPath() {}

    static String of(Class<?> provider) {
        ClassLoader loader = provider.getClassLoader();
        List<Class<?>> needed = new ArrayList<>(List.of(
                provider,
                HelperMain.class,
                DesktopBackend.class,
                ObjectMapper.class,
                JsonProcessingException.class,
                JsonValue.class));
        ServiceLoader.load(BackendProvider.class, loader).stream().forEach(found -> needed.add(found.type()));
        NATIVE_ACCESS.forEach(name -> find(name, loader).ifPresent(needed::add));
        Stream<String> sources = needed.stream()
                .map(type -> type.getProtectionDomain().getCodeSource())
                .filter(Objects::nonNull)
                .map(CodeSource::getLocation)
                .filter(Objects::nonNull)
                .map(URL::toString)
                .map(location -> fileAt(location).toString());
        // Last, for whatever other library a back end uses.
        Stream<String> host = Stream.of(System.getProperty("java.class.path", ""))
                .filter(path -> !path.isEmpty() && path.length() < LONGEST_HOST_PATH);
        return Stream.concat(sources, host).distinct().collect(Collectors.joining(File.pathSeparator));
    }

    static Path fileAt(String location) {
        Matcher nested = NESTED.matcher(location);
        if (nested.matches()) {
            return UNPACKED.computeIfAbsent(location, key -> unpack(file(nested.group(1)), nested.group(2)));
        }
        return file(location.replaceFirst("^(jar:)?(file|nested):", "").replaceFirst("(!/|/!).*", ""));
    }

    /** Class loaders differ in whether they escape a space. */
    private static Path file(String path) {
        return new File(URLDecoder.decode(path.replace("+", "%2B"), StandardCharsets.UTF_8)).toPath();
    }

    private static Path unpack(Path archive, String entry) {
        try (FileSystem zip = FileSystems.newFileSystem(archive)) {
            Path copy = Files.createTempFile("jev-helper", ".jar");
            copy.toFile().deleteOnExit();
            return Files.write(copy, Files.readAllBytes(zip.getPath(entry)));
        } catch (IOException e) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    "Cannot unpack " + entry + " for the helper process: " + e + ". Make java.io.tmpdir writable.",
                    e);
        }
    }

    private static Optional<Class<?>> find(String name, ClassLoader loader) {
        try {
            return Optional.of(Class.forName(name, false, loader));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }
}
