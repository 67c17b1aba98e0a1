package io.github.jevcua.uia.internal;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;

/** What the conformance form has written of itself. */
final class Reports {
    private Reports() {}

    static Map<String, String> in(Path file) {
        try {
            String text = Files.exists(file) ? Files.readString(file) : "";
            Properties reports = new Properties();
            // The last line may be half written.
            reports.load(new StringReader(text.substring(0, text.lastIndexOf('\n') + 1)));
            return reports.stringPropertyNames().stream().collect(Collectors.toMap(name -> name, reports::getProperty));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
