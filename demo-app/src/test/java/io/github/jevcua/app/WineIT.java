package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.sandbox.Sandbox;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A Windows JDK under Wine, on a private desktop. Wine has no UI Automation, so no tree is read here. */
@EnabledOnOs(OS.LINUX)
@EnabledIfSystemProperty(
        named = "jev.wine",
        matches = "true",
        disabledReason = "It needs Wine and a Windows JDK: use -Pwine.")
class WineIT {
    @TempDir
    static Path folder;

    private static final Path JDK =
            Path.of(System.getProperty("jev.wine.jdk", "")).toAbsolutePath();
    private static final Path PREFIX = Path.of("target/wine").toAbsolutePath();
    private static Sandbox sandbox;
    private static Path launcher;

    @BeforeAll
    static void start() throws Exception {
        assertThat(JDK.resolve("bin/java.exe"))
                .as("a Windows JDK; name its folder with -Djev.wine.jdk")
                .exists();
        sandbox = Sandbox.start();
        Path bin = Files.createDirectories(folder.resolve("my tools/jev/bin"));
        launcher = Files.copy(Jev.ROOT.resolve("bin/jev.cmd"), bin.resolve("jev.cmd"));
        Files.createSymbolicLink(bin.resolveSibling("libexec"), Jev.ROOT.resolve("demo-app/target/quarkus-app"));
        run("wine", "winecfg", "-v", "win10");
    }

    /** The server of this prefix alone, with the programs that were started in it. */
    @AfterAll
    static void stop() throws Exception {
        if (sandbox != null) {
            Jev.run(inPrefix("wineserver", "-k"));
            sandbox.close();
        }
    }

    @Test
    void should_pass_arguments_through_jev_cmd_as_they_were_typed() throws Exception {
        jev("access", "reset");

        JsonNode access =
                jev("access", "add", "--json", "世界", "Zoë's Привет", "*").json();

        assertThat(access.get("apps").valueStream().map(JsonNode::asText))
                .containsExactlyInAnyOrder("世界", "Zoë's Привет", "*");
    }

    @Test
    void should_start_the_helper_from_the_packaged_command_and_report_what_wine_lacks() throws Exception {
        JsonNode status = jev("status", "--json").json();

        assertThat(status.get("platform").asText()).startsWith("Windows");
        assertThat(status.get("checks").toString()).contains("Helper process", "Starting UI Automation failed");
    }

    @Test
    void should_type_click_paste_and_capture_through_a_helper() throws Exception {
        // The mark makes Notepad keep the file in UTF-8.
        Path document = Files.writeString(folder.resolve("note.txt"), "\uFEFF");
        Path picture = folder.resolve("window.png");
        String classPath = Stream.concat(
                        Stream.of(Jev.ROOT
                                .resolve("backends/uia/target/test-classes")
                                .toString()),
                        Stream.of(System.getProperty("java.class.path").split(":", -1))
                                .filter(
                                        entry -> entry.matches(
                                                ".*(jev/core|backends/(uia|helper)|jev-core|jev-backend-(uia|helper)|/jna/|jackson/core).*")))
                .map(entry -> onWindows(Path.of(entry)))
                .collect(Collectors.joining(";"));

        run(
                "wine",
                JDK + "/bin/java.exe",
                "-cp",
                classPath,
                "io.github.jevcua.uia.internal.input.WineNotepad",
                onWindows(document),
                onWindows(picture));

        await().untilAsserted(() -> assertThat(Files.readString(document)).isEqualTo("\uFEFFZoë 世界 Привет!"));
        BufferedImage window = ImageIO.read(picture.toFile());
        assertThat(window.getRGB(window.getWidth() / 2, window.getHeight() / 2))
                .as("the empty page")
                .isEqualTo(0xFFFFFFFF);
    }

    private static Jev.Ended jev(String... arguments) throws Exception {
        return run(Stream.concat(Stream.of("wine", "cmd", "/c", "call", onWindows(launcher)), Stream.of(arguments))
                .toArray(String[]::new));
    }

    private static Jev.Ended run(String... command) throws Exception {
        Jev.Ended ended = Jev.run(inPrefix(command));
        assertThat(ended.status()).as(ended.out() + ended.err()).isZero();
        return ended;
    }

    private static ProcessBuilder inPrefix(String... command) throws IOException {
        ProcessBuilder wine = Jev.builder(sandbox.environment()).command(command);
        wine.environment()
                .putAll(Map.of(
                        "WINEPREFIX",
                        PREFIX.toString(),
                        "WINEDEBUG",
                        "-all",
                        // With no .NET and no browser engine, Wine downloads nothing.
                        "WINEDLLOVERRIDES",
                        "mscoree,mshtml=",
                        "LC_ALL",
                        "C.UTF-8",
                        "JAVA_HOME",
                        onWindows(JDK)));
        return wine;
    }

    private static String onWindows(Path path) {
        return "Z:" + path.toString().replace('/', '\\');
    }
}
