package io.github.jevcua.browser.internal.cdp;

import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.internal.Text;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The user's browser, and how it should be started on this machine. */
public record ChromeInstallation(BrowserOptions options, Map<String, String> environment) {
    public static final String REMEDY =
            "Install Chrome or Chromium, or give its path as the browser's executable (quarkus.cua.browser.executable).";
    private static final List<String> COMMANDS = List.of(
            "google-chrome",
            "google-chrome-stable",
            "chromium",
            "chromium-browser",
            "chrome",
            "chrome.exe",
            "microsoft-edge");
    private static final List<String> ON_LINUX = List.of(
            "/opt/google/chrome/chrome", "/usr/bin/chromium", "/usr/bin/chromium-browser", "/snap/bin/chromium");
    private static final List<String> ON_MACOS = List.of("Google Chrome", "Chromium", "Microsoft Edge");
    private static final List<String> ON_WINDOWS = List.of(
            "Google/Chrome/Application/chrome.exe",
            "Chromium/Application/chrome.exe",
            "Microsoft/Edge/Application/msedge.exe");

    public static boolean isMac() {
        return System.getProperty("os.name").startsWith("Mac");
    }

    static boolean isWindows() {
        return System.getProperty("os.name").startsWith("Windows");
    }

    /** Where Chrome, Chromium and Edge keep the profile that the user works in. */
    Stream<Path> everydayProfiles() {
        Path home = Path.of(variable("HOME").orElse(System.getProperty("user.home")));
        if (isWindows()) {
            return variable("LocalAppData").stream()
                    .flatMap(data -> Stream.of("Google/Chrome", "Chromium", "Microsoft/Edge")
                            .map(name -> Path.of(data, name, "User Data")));
        }
        return isMac()
                ? Stream.of("Google/Chrome", "Chromium", "Microsoft Edge")
                        .map(home.resolve("Library/Application Support")::resolve)
                : Stream.concat(
                        Stream.of("google-chrome", "chromium", "microsoft-edge")
                                .map(
                                        variable("XDG_CONFIG_HOME")
                                                .map(Path::of)
                                                .orElse(home.resolve(".config"))::resolve),
                        Stream.of(home.resolve("snap/chromium/common/chromium")));
    }

    public Optional<Path> executable() {
        return options.executable()
                .map(given -> given.getParent() == null ? onPath(List.of(given.toString())) : Stream.of(given))
                .orElseGet(() -> Stream.concat(onPath(COMMANDS), usualPlaces()))
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst();
    }

    public String absence() {
        return options.executable()
                .map(given -> Text.quote(given.toString()) + " is not a program.")
                .orElse("No Chrome, Chromium or Edge was found.");
    }

    public boolean isHeadless() {
        return options.headless()
                .orElseGet(() -> !isMac()
                        && !isWindows()
                        && variable("DISPLAY").isEmpty()
                        && variable("WAYLAND_DISPLAY").isEmpty());
    }

    private Stream<Path> onPath(List<String> commands) {
        List<String> folders = List.of(variable("PATH").orElse("").split(File.pathSeparator, -1));
        return commands.stream()
                .flatMap(command -> folders.stream().map(folder -> new File(folder, command)))
                .filter(file -> file.isAbsolute() && file.exists())
                .map(File::toPath);
    }

    private Stream<Path> usualPlaces() {
        Stream<Path> windows = ON_WINDOWS.stream()
                .flatMap(program -> Stream.of("ProgramFiles", "ProgramFiles(x86)", "LocalAppData")
                        .flatMap(name -> variable(name).stream())
                        .map(folder -> Path.of(folder, program)));
        Stream<Path> macos = ON_MACOS.stream()
                .flatMap(app -> Stream.of("/", System.getProperty("user.home"))
                        .map(base -> Path.of(base, "Applications", app + ".app", "Contents", "MacOS", app)));
        return Stream.concat(Stream.concat(windows, macos), ON_LINUX.stream().map(Path::of));
    }

    /** Windows spells its variables in any case. */
    private Optional<String> variable(String name) {
        return environment.entrySet().stream()
                .filter(entry -> entry.getKey().equalsIgnoreCase(name)
                        && !entry.getValue().isBlank())
                .map(Map.Entry::getValue)
                .findFirst();
    }
}
