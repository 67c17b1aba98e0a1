package io.github.jevcua.uia.internal.apps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.uia.internal.win32.Processes;
import io.github.jevcua.uia.internal.win32.Program;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppCatalogueTest {
    private static final String CHROME = "C:\\Program Files\\Chrome\\chrome.exe";
    private static final Set<String> FILES =
            Set.of(CHROME, "C:\\Windows\\System32\\notepad.exe", "C:\\My Files\\it's.txt", "C:\\run.bat", "C:\\a.html");

    private final AppCatalogue catalogue =
            new AppCatalogue(new Installed(), "C:\\Windows", Map.of("SystemRoot", "C:\\Windows", "Path", ".;relative"));

    private static final class Installed implements InstalledApps {
        @Override
        public List<App> startMenu() {
            return List.of(
                    new App("Google Chrome", "Chrome", CHROME, ""),
                    new App("Mail", "Chrome.mail", CHROME, "--app=\"x y\""),
                    new App("Settings", "settings_1!App", "", ""),
                    new App("Media Player", "zune_1!App", "", ""),
                    new App("VLC media player", "vlc", "C:\\vlc.exe", ""));
        }

        @Override
        public Handler handler(String kind) {
            return switch (kind) {
                case "https", ".html" -> new Handler("Chrome", '"' + CHROME + "\" --single-argument %1");
                case "ms-settings" -> new Handler("settings_1!App", "");
                case ".txt" -> new Handler("", "%SYSTEMROOT%\\System32\\notepad.exe %1");
                case ".bat" -> new Handler("", "\"%1\" %*");
                default -> new Handler("", "");
            };
        }

        @Override
        public Entry entry(String path) {
            return FILES.contains(path) ? Entry.FILE : path.equals("C:\\a,b") ? Entry.FOLDER : Entry.NONE;
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ` google  CHROME`                  | Google Chrome | "C:\\Program Files\\Chrome\\chrome.exe"
            chrome --incognito                 | Google Chrome | "C:\\Program Files\\Chrome\\chrome.exe" --incognito
            C:\\Program Files\\Chrome\\chrome.exe -a | Google Chrome | "C:\\Program Files\\Chrome\\chrome.exe" -a
            Mail                               | Google Chrome | "C:\\Program Files\\Chrome\\chrome.exe" "--app=x y"
            https://example.org/?a=%1&b        | Google Chrome | "C:\\Program Files\\Chrome\\chrome.exe" https://example.org/?a=%1&b
            file:///C:/a.html                  | Google Chrome | "C:\\Program Files\\Chrome\\chrome.exe" C:\\a.html
            settings                           | Settings      | C:\\Windows\\explorer.exe shell:AppsFolder\\settings_1!App
            ms-settings:apps?page=x            | Settings      | C:\\Windows\\explorer.exe "ms-settings:apps?page=x"
            ms-settings:display                | Settings      | C:\\Windows\\explorer.exe ms-settings:display
            "C:/My Files/it's.txt"             | notepad       | C:\\Windows\\System32\\notepad.exe "C:\\My Files\\it's.txt"
            notepad "C:\\My Files\\" & calc    | notepad       | C:\\Windows\\System32\\notepad.exe "C:\\My Files\\\\" & calc
            C:\\a,b                            | explorer      | C:\\Windows\\explorer.exe "C:\\a,b"
            """)
    void should_work_out_what_a_request_starts(String request, String app, String commandLine) {
        Launch launch = catalogue.resolve(request);
        assertThat(launch.app().name()).isEqualTo(app);
        assertThat(Processes.commandLine(AppLauncher.words(launch))).isEqualTo(commandLine);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            player                  | fits several apps
            Photoshop               | name one of: Google Chrome, Mail
            C:\\run.bat             | scripts and shortcuts are not run
            \\\\server\\share\\a.exe | network path
            file://server/a.txt     | network path
            notepad "a              | not closed
            unknown:thing           | No installed app opens
            """)
    void should_refuse_with_the_reason(String request, String reason) {
        assertThatThrownBy(() -> catalogue.resolve(request))
                .isInstanceOf(DesktopException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void should_keep_the_callers_words_out_of_the_command() {
        assertThat(catalogue.resolve("https://example.org").arguments()).containsExactly("https://example.org");
        assertThat(catalogue.resolve("chrome --incognito").command()).containsExactly(CHROME);
    }

    @Test
    void should_not_give_a_copy_elsewhere_the_installed_apps_name() {
        assertThat(catalogue.identify(Program.at("C:\\Temp\\chrome.exe")).answersTo("Google Chrome"))
                .isFalse();
    }

    @Test
    void should_give_an_english_name_only_to_a_package_of_windows_own() {
        assertThat(StockApps.englishName(
                        new InstalledApps.App("Rechner", "Microsoft.WindowsCalculator_8wekyb3d8bbwe!App", "", "")))
                .hasValue("calculator");
        assertThat(StockApps.englishName(
                        new InstalledApps.App("Rechner", "Microsoft.WindowsCalculator_0123456789abc!App", "", "")))
                .isEmpty();
    }
}
