package io.github.jevcua.app;

import io.github.jevcua.runtime.JevRuntime;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** The launcher keeps the classes that one start has loaded, ready for every later start. This adds all that a run needs. */
final class ClassArchive {
    private ClassArchive() {}

    static void loadTheLibrary() throws IOException, URISyntaxException {
        Path jars = Path.of(JevRuntime.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .getParent();
        try (DirectoryStream<Path> own =
                Files.newDirectoryStream(jars, "{io.github.jevcua,com.fasterxml.jackson.core}.*.jar")) {
            for (Path file : own) {
                try (JarFile jar = new JarFile(file.toFile())) {
                    jar.stream()
                            .map(JarEntry::getName)
                            .filter(name -> name.matches("(?:io|com)/.*\\.class"))
                            .forEach(name ->
                                    load(name.replaceFirst("\\.class$", "").replace('/', '.')));
                }
            }
        }
    }

    private static void load(String name) {
        try {
            // Only a class that is linked is kept. Asking for its constructors links it, and runs none of its code.
            var unused = Class.forName(name, false, ClassArchive.class.getClassLoader())
                    .getDeclaredConstructors();
        } catch (ClassNotFoundException | LinkageError expected) {
            // It needs a library that the command leaves out.
        }
    }
}
