package io.github.jevcua.ax.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.NativeLibrary;
import io.github.jevcua.core.internal.backend.Png;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A copy of the C double, on a disk of its own with one app and stand-ins for the system's tools. */
final class SimulatedMac {
    private static final Path COMPILED = compile();

    final Path disk;
    final Map<String, String> environment;
    private final NativeLibrary library;

    SimulatedMac(Path folder) throws IOException {
        disk = folder.toRealPath();
        library = NativeLibrary.getInstance(
                Files.copy(COMPILED, disk.resolve("mac.so")).toString());
        environment = Map.of(
                DoubleProvider.DISK,
                disk.toString(),
                "HOME",
                disk + "/home",
                "PATH",
                "/usr/bin:/bin",
                "OPENROUTER_API_KEY",
                "sk-private");
        install("Conformance", "org.example.form");
        BufferedImage picture = new BufferedImage(600, 1300, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(5, 5, 0xFFFFFF);
        Files.write(disk.resolve("77.png"), Png.of(picture));
        write("reports", "");
        write("usr/sbin/screencapture", "#!/bin/sh\ncp \"$AX_DOUBLE/$6.png\" \"$7\"");
        write("usr/bin/open", """
                #!/bin/sh
                cd "$AX_DOUBLE" && echo "opened=$*$OPENROUTER_API_KEY" >> reports
                case "$3" in /*) echo "$3" > next && mv next document;; esac
                """);
    }

    void install(String name, String id) throws IOException {
        write("Applications/" + name + ".app/Contents/Info.plist", id);
    }

    Path write(String path, String content) throws IOException {
        Path file = disk.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.setPosixFilePermissions(
                Files.writeString(file, content),
                PosixFilePermissions.fromString(path.startsWith("usr/") ? "rwx------" : "rw-------"));
    }

    void turn(String dial, int to) {
        library.getFunction("double_set").invokeVoid(new Object[] {dial, to});
    }

    int read(String dial) {
        return library.getFunction("double_get").invokeInt(new Object[] {dial});
    }

    /** What the app says has happened to it. */
    Map<String, String> reports() {
        try (Stream<String> lines = Files.lines(disk.resolve("reports"))) {
            return lines.map(line -> line.split("=", 2))
                    .filter(pair -> pair.length == 2)
                    .collect(Collectors.toMap(
                            pair -> pair[0], pair -> pair[1].replace("\\n", "\n"), (old, last) -> last));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path compile() {
        String output = "target/mac-double.so";
        try {
            Process gcc = new ProcessBuilder(
                            "gcc",
                            "-shared",
                            "-fPIC",
                            "-pthread",
                            "-Wl,-Bsymbolic",
                            "src/test/c/double.c",
                            "-o",
                            output)
                    .redirectErrorStream(true)
                    .start();
            String complaints = new String(gcc.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(gcc.onExit().join().exitValue()).as(complaints).isZero();
            return Path.of(output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
