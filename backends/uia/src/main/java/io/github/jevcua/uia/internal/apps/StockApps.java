package io.github.jevcua.uia.internal.apps;

import io.github.jevcua.core.internal.backend.Identifiers;
import io.github.jevcua.uia.internal.apps.InstalledApps.App;
import io.github.jevcua.uia.internal.apps.InstalledApps.Entry;
import io.github.jevcua.uia.internal.win32.Program;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Windows' own apps. Their names change with its language, and one app may be both a package and a system program. */
final class StockApps {
    /** A publisher's id comes from its certificate, so no other package has these. */
    private static final Pattern PACKAGE = Pattern.compile("(?i)(([\\w.-]+)_(?:8wekyb3d8bbwe|cw5n1h2txyewy))!.*");

    private static final Pattern SHELL_ENTRY = Pattern.compile("Microsoft\\.Windows\\.(\\w+)");

    /** The English names that an id does not spell. */
    private static final Map<String, String> NAMES = Map.of(
            "immersivecontrolpanel", "Settings",
            "explorer", "File Explorer",
            "zune music", "Media Player",
            "alarms", "Clock",
            "screen sketch", "Snipping Tool");

    private final InstalledApps installation;
    private final String windowsDirectory;
    private final String aliasDirectory;

    StockApps(InstalledApps installation, String windowsDirectory, String localAppData) {
        this.installation = installation;
        this.windowsDirectory = windowsDirectory;
        aliasDirectory = localAppData + "\\Microsoft\\WindowsApps\\";
    }

    /** {@code calculator} for {@code Microsoft.WindowsCalculator}, in any language; empty for anyone else's app. */
    static Optional<String> englishName(App app) {
        return part(PACKAGE, 2, app)
                .or(() -> part(SHELL_ENTRY, 1, app))
                .map(name -> Identifiers.words(name).replaceFirst("^(?:microsoft |windows )+", ""))
                .map(name -> NAMES.getOrDefault(name, name));
    }

    /** The shell's own entries point to no file. One that is named after a program in the Windows folder runs that. */
    App withTarget(App app) {
        return part(SHELL_ENTRY, 1, app)
                .map(name -> windowsDirectory + "\\" + name.toLowerCase(Locale.ROOT) + ".exe")
                .filter(path -> !InstalledApps.isExecutable(app.target()) && installation.entry(path) == Entry.FILE)
                .map(path -> new App(app.name(), app.id(), path, ""))
                .orElse(app);
    }

    /** A program in the system's folders hands over to the package that has its name, or an alias of that name. */
    Program behindStub(Program program, List<App> apps) {
        boolean isSystem = Stream.of("\\", "\\System32\\")
                .anyMatch(folder -> program.path().equalsIgnoreCase(windowsDirectory + folder + program.file()));
        if (!isSystem || !program.packagedId().isEmpty()) {
            return program;
        }
        return apps.stream()
                .filter(app -> part(PACKAGE, 1, app)
                        .filter(family -> englishName(app).equals(Optional.of(program.stem()))
                                || installation.entry(aliasDirectory + family + "\\" + program.file()) == Entry.FILE)
                        .isPresent())
                .findFirst()
                .map(app -> new Program(program.path(), app.id()))
                .orElse(program);
    }

    private static Optional<String> part(Pattern form, int group, App app) {
        return Optional.of(form.matcher(app.id())).filter(Matcher::matches).map(found -> found.group(group));
    }
}
