package io.github.jevcua.atspi.internal.apps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.atspi.internal.device.Keysyms;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.internal.backend.CommandLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class AppCatalogueTest {
    @TempDir
    Path home;

    private AppCatalogue catalogue;

    @BeforeEach
    void install() throws IOException {
        app("quill", "Name=Quill\nGenericName=Text Editor\nMimeType=text/plain;\nExec=quill %U");
        app("inkpot", "Name=Inkpot\nGenericName=Text Editor\nMimeType=text/plain;\nExec=inkpot --new %F");
        app(
                "abacus",
                "Name=Acme Abacus\r\nName[de]=Rechenbrett\r\nKeywords=sums;\r\nCategories=Spreadsheet;\r\nExec=abacus");
        app(
                "gwhiteboard",
                "Name=Gwhiteboard\nExec=gwhiteboard\n[Desktop Action Wipe]\nName=Wipe\nExec=gwhiteboard --wipe");
        app("surf", "Name=Surf\nMimeType=x-scheme-handler/https;\nExec=surf %u");
        app("shell", "Name=Shell Tool\nTerminal=true\nExec=shell");
        String root = home.toString();
        catalogue = new AppCatalogue(new Xdg(Map.of(
                "HOME",
                root,
                "PATH",
                root + "/bin",
                "XDG_DATA_DIRS",
                root,
                "XDG_CONFIG_DIRS",
                root,
                "LANG",
                "de_DE.UTF-8")));
    }

    @ParameterizedTest
    @CsvSource({
        "' QUILL ', quill",
        "Acme Abacus, abacus",
        "acme, abacus",
        "Rechenbrett, abacus",
        "sums, abacus",
        "spreadsheet, abacus",
        "Whiteboard, gwhiteboard"
    })
    void should_find_an_app_by_what_people_call_it(String name, String id) {
        Launch launch = catalogue.resolve(name);

        assertThat(launch.app().id()).isEqualTo(id);
        assertThat(launch.arguments()).isEmpty();
        assertThat(launch.installed()).isTrue();
    }

    @Test
    void should_list_the_candidates_of_an_ambiguous_name() {
        assertThatThrownBy(() -> catalogue.resolve("text editor"))
                .isInstanceOfSatisfying(
                        DesktopException.class, e -> assertThat(e.code()).isEqualTo(ReasonCode.AMBIGUOUS))
                .hasMessageContaining("Inkpot, Quill");
    }

    @Test
    void should_let_the_default_app_settle_an_ambiguous_name() throws IOException {
        Files.writeString(home.resolve("mimeapps.list"), "[Default Applications]\ntext/plain=inkpot.desktop;\n");

        assertThat(catalogue.resolve("Text Editor").command()).containsExactly("inkpot", "--new");
    }

    @Test
    void should_keep_the_words_of_the_caller_apart_and_literal() {
        Launch launch = catalogue.resolve("quill 'a b' \"$HOME;\" *");

        assertThat(launch.app().id()).isEqualTo("quill");
        assertThat(launch.command()).containsExactly(home + "/bin/quill");
        assertThat(launch.arguments()).containsExactly("a b", "$HOME;", "*");
    }

    @Test
    void should_not_take_a_shell_for_an_app_that_starts_through_one() throws IOException {
        app("wrapped", "Name=Wrapped\nExec=/bin/sh -c wrapped");

        assertThat(catalogue.resolve("/bin/sh -c wrapped").app().id()).isEqualTo("wrapped");
        assertThat(catalogue.resolve("/bin/sh -c other").installed()).isFalse();
    }

    @Test
    void should_open_a_uri_with_its_handler() {
        Launch launch = catalogue.resolve("https://example.test/?a=1&b=2");

        assertThat(launch.command()).containsExactly("surf");
        assertThat(launch.arguments()).containsExactly("https://example.test/?a=1&b=2");
    }

    @Test
    void should_not_take_a_file_for_the_app_that_it_is_named_after() throws IOException {
        Launch launch =
                catalogue.resolve(executable(home.resolve("downloads/quill")).toString());

        assertThat(launch.installed()).isFalse();
        assertThat(launch.app().answersTo("quill")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Photoshop", "Wipe", "Terminal Tool", "quill 'open", "gopher://hole", "file:bad uri"})
    void should_say_that_nothing_fits(String request) {
        assertThatThrownBy(() -> catalogue.resolve(request))
                .isInstanceOfSatisfying(
                        DesktopException.class, e -> assertThat(e.code()).isEqualTo(ReasonCode.APP_NOT_FOUND));
    }

    @Test
    void should_split_any_quoted_words_back_into_themselves() {
        Random random = new Random(7);
        for (int round = 0; round < 500; round++) {
            List<String> words = Stream.generate(() -> random.ints(random.nextInt(6), 0, 8)
                            .mapToObj(index -> "a '\"\\$é\t".substring(index, index + 1))
                            .collect(Collectors.joining()))
                    .limit(3)
                    .toList();
            String line = words.stream()
                    .map(word -> "'" + word.replace("'", "'\\''") + "'")
                    .collect(Collectors.joining("  "));

            assertThat(CommandLine.split(line)).contains(words);
        }
    }

    @Test
    void should_give_apps_accessibility_and_no_credentials() {
        Map<String, String> host = Map.of(
                "TYPESAFE_API_KEY", "k", "GITHUB_TOKEN", "t", "DB_PASSWORD", "p", "NO_AT_BRIDGE", "1", "DISPLAY", ":0");

        assertThat(AppLauncher.environmentForApps(host))
                .containsKeys("DISPLAY", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON")
                .doesNotContainKeys("TYPESAFE_API_KEY", "GITHUB_TOKEN", "DB_PASSWORD", "NO_AT_BRIDGE");
    }

    @Test
    void should_have_a_symbol_of_its_own_for_every_key() {
        assertThat(Arrays.stream(Key.values()).map(Keysyms::of)).doesNotHaveDuplicates();
    }

    @Test
    void should_know_a_flatpak_by_its_id_and_not_by_its_proxy_or_its_executable() throws IOException {
        executable(home.resolve("bin/flatpak"));
        app("org.acme.Notes", "Name=Acme Notes\nX-Flatpak=org.acme.Notes\nExec=flatpak run org.acme.Notes");

        AppIdentity launched = catalogue.resolve("Acme Notes").app();
        for (String running : List.of("xdg-dbus-proxy", "quill")) {
            Path process = process(running, executable(home.resolve("bin").resolve(running)));
            Files.writeString(
                    Files.createDirectories(process.resolve("root")).resolve(".flatpak-info"),
                    "[Application]\nname=org.acme.Notes\n");

            AppIdentity app = catalogue.identify(0, process, List.of("Quill"));

            assertThat(app).isEqualTo(launched);
            assertThat(app.id()).isEqualTo("org.acme.Notes");
            assertThat(List.of(running, "flatpak")).noneMatch(app::answersTo);
        }
    }

    @Test
    void should_know_a_snap_by_its_name_whether_launched_or_running() throws IOException {
        app("jotter_jotter", "Name=Jotter Pro\nX-SnapInstanceName=jotter\nExec=env HINT=1 jot %U");
        Files.createSymbolicLink(home.resolve("bin/jot"), executable(home.resolve("bin/snap")));
        Path byFile = process("file", Path.of("/snap/jotter/12/usr/bin/quill"));
        Path byLabel = process("label", home.resolve("bin/quill"));
        Files.writeString(
                Files.createDirectories(byLabel.resolve("attr")).resolve("current"), "snap.jotter.jot (enforce)\n");

        assertThat(List.of(
                        catalogue.identify(0, byFile, List.of()),
                        catalogue.identify(0, byLabel, List.of()),
                        catalogue.resolve("jot").app(),
                        catalogue.resolve("Jotter Pro").app()))
                .allMatch(app -> app.id().equals("snap.jotter") && !app.answersTo("snap") && !app.answersTo("quill"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bwrap", "xdg-dbus-proxy", "snap-confine"})
    void should_not_identify_a_go_between_or_a_process_that_cannot_be_read(String name) throws IOException {
        Path process = process(name, executable(home.resolve("bin").resolve(name)));

        assertThat(catalogue.identify(0, process, List.of("Quill")).identified())
                .isFalse();
        assertThat(catalogue
                        .identify(0, home.resolve("proc/none"), List.of("Quill"))
                        .identified())
                .isFalse();
        assertThat(catalogue
                        .identify(0, process("plain", home.resolve("bin/quill")), List.of())
                        .id())
                .isEqualTo("quill");
    }

    /** A directory as the kernel would show it. */
    private Path process(String name, Path executable) throws IOException {
        Path process = Files.createDirectories(home.resolve("proc").resolve(name));
        Files.createSymbolicLink(process.resolve("exe"), executable);
        return process;
    }

    private void app(String id, String keys) throws IOException {
        executable(home.resolve("bin").resolve(id));
        Path applications = Files.createDirectories(home.resolve("applications"));
        Files.writeString(applications.resolve(id + ".desktop"), "[Desktop Entry]\nType=Application\n" + keys + "\n");
    }

    private static Path executable(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        assertThat(Files.writeString(file, "#!/bin/sh\n").toFile().setExecutable(true))
                .isTrue();
        return file;
    }
}
