package io.github.jevcua.browser.internal.page;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.support.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that the host lets a page have. A caller names one of them, and never gives a path that is followed. */
public record Uploads(List<Path> allowed) {
    static final String NONE = "The host has allowed no file for upload.";
    private static final int MOST_IN_A_FOLDER = 200;

    List<Path> files() {
        return allowed.stream()
                .map(path -> path.toAbsolutePath().normalize())
                .flatMap(path -> Files.isDirectory(path)
                        ? inside(path).stream()
                        : Stream.of(path).filter(Files::isRegularFile))
                .distinct()
                .toList();
    }

    /** A link in an allowed folder could lead anywhere. */
    private static List<Path> inside(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS))
                    .sorted()
                    .limit(MOST_IN_A_FOLDER)
                    .toList();
        } catch (IOException e) {
            throw new DesktopException(
                    ReasonCode.ACTION_FAILED,
                    "The upload folder " + folder + " cannot be read. The host must fix that.",
                    e);
        }
    }

    /** Its name, or its path where two have that name. */
    String nameOf(Path file, List<Path> all) {
        boolean shared = all.stream().anyMatch(other -> !other.equals(file) && other.endsWith(file.getFileName()));
        return (shared ? file : file.getFileName()).toString();
    }

    /** @throws Refusal listing what may be uploaded */
    public Path named(String text) {
        List<Path> all = files();
        String wanted = text.strip();
        return all.stream()
                .filter(file ->
                        file.toString().equals(wanted) || nameOf(file, all).equalsIgnoreCase(wanted))
                .min(Comparator.comparing(file -> !nameOf(file, all).equals(wanted)))
                .orElseThrow(() -> new Refusal(
                        all.isEmpty()
                                ? NONE
                                : "That is not a file that the host allows for upload. Name one of: "
                                        + all.stream()
                                                .limit(10)
                                                .map(file -> nameOf(file, all))
                                                .collect(Collectors.joining(", "))
                                        + "."));
    }
}
