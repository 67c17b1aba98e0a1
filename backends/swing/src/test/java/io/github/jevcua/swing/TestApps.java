package io.github.jevcua.swing;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** Commands that start the Swing apps of these tests. */
final class TestApps {
    private TestApps() {}

    static String command(String jdk, Class<?> app) {
        Path classes = Path.of(URI.create(
                app.getProtectionDomain().getCodeSource().getLocation().toString()));
        return "'%s/bin/java' -XX:TieredStopAtLevel=1 -cp '%s' %s".formatted(jdk, classes, app.getName());
    }

    /** A runnable jar of the app. */
    static Path jar(Path file, Class<?> app) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Main-Class", app.getName());
        manifest.getMainAttributes()
                .putValue(
                        "Class-Path",
                        app.getProtectionDomain().getCodeSource().getLocation().toString());
        Files.createDirectories(file.getParent());
        new JarOutputStream(Files.newOutputStream(file), manifest).close();
        return file;
    }
}
