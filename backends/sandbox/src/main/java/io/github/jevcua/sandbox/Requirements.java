package io.github.jevcua.sandbox;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The programs that a sandbox is made of, and the Debian packages that hold them. */
final class Requirements {
    static final Path ACCESSIBILITY_SERVICE = Path.of("/usr/share/dbus-1/services/org.a11y.Bus.service");

    private static final Map<String, String> PACKAGE_OF =
            Map.of("Xvfb", "xvfb", "dbus-daemon", "dbus", "dbus-send", "dbus", "openbox", "openbox");

    private Requirements() {}

    static void check(String path) {
        if (!System.getProperty("os.name").equals("Linux")) {
            throw new SandboxException("A private desktop needs Linux. On this system, use the real desktop.");
        }
        List<String> missing = missingPackages(path);
        if (!missing.isEmpty()) {
            throw new SandboxException("A private desktop needs programs that are not installed."
                    + " On Debian or Ubuntu, run: sudo apt-get install " + String.join(" ", missing));
        }
    }

    static List<String> missingPackages(String path) {
        List<String> missing = new ArrayList<>();
        PACKAGE_OF.forEach((program, debianPackage) -> {
            if (find(program, path).isEmpty()) {
                missing.add(debianPackage);
            }
        });
        if (!Files.exists(ACCESSIBILITY_SERVICE)) {
            missing.add("at-spi2-core");
        }
        return missing.stream().distinct().sorted().toList();
    }

    /** Looks on the sandbox's PATH, where {@link ProcessBuilder} would look on the JVM's. */
    static String locate(String program, String path) {
        if (program.contains("/")) {
            return program;
        }
        return find(program, path)
                .orElseThrow(() -> new SandboxException("Cannot start " + program + ": it is not on PATH. Install it"
                        + " (on Debian, try: sudo apt-get install " + program + "), or give its full path."))
                .toString();
    }

    private static Optional<Path> find(String program, String path) {
        return Arrays.stream(path.split(":"))
                .filter(directory -> !directory.isEmpty())
                .map(directory -> Path.of(directory, program))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }
}
