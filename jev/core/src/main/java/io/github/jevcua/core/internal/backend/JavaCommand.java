package io.github.jevcua.core.internal.backend;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/**
 * The app that a {@code java} command runs.
 *
 * @param name the jar's file name, or the main class
 * @param file the jar, or the class's file or the jar that holds it, with links resolved; empty if it cannot be found
 */
public record JavaCommand(String name, Optional<Path> file) {
    private static final Set<String> CLASS_PATH = Set.of("-cp", "-classpath", "--class-path");
    private static final Pattern TAKES_A_VALUE = Pattern.compile(
            "-p|--(?:(?:upgrade-)?module-path|(?:add|limit)-modules|add-(?:opens|exports|reads)|patch-module|enable-native-access|source)");

    public static boolean isJava(String executable) {
        return executable.matches("(?is)(?:.*[/\\\\])?javaw?(?:\\.exe)?");
    }

    /** @param directory where relative paths start */
    public static Optional<JavaCommand> parse(List<String> arguments, Path directory) {
        String classPath = ".";
        for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
            String word = words.next();
            if (word.equals("-jar") && words.hasNext()) {
                String jar = words.next();
                return Optional.of(new JavaCommand(jar.replaceFirst("(?s).*[/\\\\]", ""), real(directory, jar)));
            } else if (CLASS_PATH.contains(word) && words.hasNext()) {
                classPath = words.next();
            } else if (TAKES_A_VALUE.matcher(word).matches() && words.hasNext()) {
                words.next();
            } else if (!word.startsWith("-")) {
                // A file of further arguments, or a source file, is not looked into.
                return word.matches("(?:[\\w.]+/)?[\\p{L}\\w.$]+") && !word.endsWith(".java")
                        ? Optional.of(new JavaCommand(word, holder(word, classPath, directory)))
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static Optional<Path> holder(String mainClass, String classPath, Path directory) {
        String file = mainClass.replace('.', '/') + ".class";
        return Stream.of(classPath.split(File.pathSeparator, -1))
                .flatMap(entry -> entry.endsWith("*")
                        ? real(directory, entry.substring(0, entry.length() - 1)).stream()
                                .flatMap(JavaCommand::jarsIn)
                        : real(directory, entry).stream())
                .flatMap(entry -> Files.isDirectory(entry)
                        ? real(entry, file).stream()
                        : Stream.of(entry).filter(jar -> holds(jar, file)))
                .findFirst();
    }

    private static Stream<Path> jarsIn(Path folder) {
        File[] jars = folder.toFile().listFiles(file -> file.getName().endsWith(".jar"));
        return jars == null ? Stream.empty() : Stream.of(jars).map(File::toPath).sorted();
    }

    private static boolean holds(Path jar, String file) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.getEntry(file) != null;
        } catch (IOException notAJar) {
            return false;
        }
    }

    /** Never on another machine, to which Windows would send the user's credentials. */
    private static Optional<Path> real(Path directory, String path) {
        try {
            return path.matches("(?s)[/\\\\]{2}.*")
                    ? Optional.empty()
                    : Optional.of(directory.resolve(path).toRealPath());
        } catch (IOException | InvalidPathException missing) {
            return Optional.empty();
        }
    }
}
