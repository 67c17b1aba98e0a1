package io.github.jevcua.swing;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;

/** An app's own account of what has happened to it. */
final class StateFile {
    private final Path file = Paths.get(System.getenv("HOME"), "state");
    private final Properties values = new Properties();

    static Map<String, String> read(Path file) {
        Properties values = new Properties();
        try (InputStream in = Files.exists(file) ? Files.newInputStream(file) : new ByteArrayInputStream(new byte[0])) {
            values.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return values.stringPropertyNames().stream().collect(Collectors.toMap(name -> name, values::getProperty));
    }

    void set(String name, Object value) {
        values.setProperty(name, String.valueOf(value));
        Path draft = file.resolveSibling("draft");
        try {
            try (OutputStream out = Files.newOutputStream(draft)) {
                values.store(out, null);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int count(String name) {
        int count = Integer.parseInt(values.getProperty(name, "0")) + 1;
        set(name, count);
        return count;
    }
}
