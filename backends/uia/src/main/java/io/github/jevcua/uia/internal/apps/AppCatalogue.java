package io.github.jevcua.uia.internal.apps;

import static io.github.jevcua.core.internal.backend.AppLaunches.notFound;

import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.AppLaunches;
import io.github.jevcua.core.internal.backend.Backends;
import io.github.jevcua.core.internal.backend.CommandLine;
import io.github.jevcua.core.internal.backend.Credentials;
import io.github.jevcua.uia.internal.apps.InstalledApps.App;
import io.github.jevcua.uia.internal.apps.InstalledApps.Entry;
import io.github.jevcua.uia.internal.win32.Program;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The installed apps: which one a request means, and which one a process is. */
public final class AppCatalogue {
    /** Stands for the file or URI in a handler's command. */
    static final String PLACEHOLDER = "%1";

    private static final int MAX_REQUEST = 8192;

    private static final Pattern URI_SCHEME = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]+):(?!\\s).*");
    private static final Pattern LOCAL_PATH = Pattern.compile("[a-zA-Z]:[\\\\/][^:*?\"<>|]*");
    private static final Pattern UNQUOTED_PROGRAM = Pattern.compile("(?i)^([a-z]:[\\\\/][^\":]*?\\.exe)(?=\\s|$)");
    private static final Pattern VARIABLE = Pattern.compile("%([A-Za-z][\\w()]+)%");

    private final InstalledApps installation;
    private final StockApps stock;
    private final String windowsDirectory;
    private final Map<String, String> environment = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private @Nullable List<App> apps;

    public AppCatalogue(InstalledApps installation, String windowsDirectory, Map<String, String> environment) {
        this.installation = installation;
        this.windowsDirectory = windowsDirectory;
        this.environment.putAll(environment);
        stock = new StockApps(installation, windowsDirectory, this.environment.getOrDefault("LOCALAPPDATA", ""));
    }

    public List<AppIdentity> installed() {
        apps = null;
        return apps().stream().map(app -> identify(app.program())).distinct().toList();
    }

    /** Of several shortcuts to one executable, the plainest gives it its name. */
    AppIdentity identify(Program given) {
        Program program = stock.behindStub(given, apps());
        if (program.id().isEmpty()) {
            return Backends.unidentified(0);
        }
        List<App> own = entries(program);
        Set<String> aliases =
                new HashSet<>(List.of(program.path(), program.file(), program.stem(), program.packagedId()));
        own.forEach(app -> StockApps.englishName(app).ifPresent(aliases::add));
        aliases.remove("");
        String name = own.stream()
                .filter(app -> app.arguments().isBlank() || own.size() == 1)
                .map(App::name)
                .min(Comparator.comparing(String::length))
                .orElse(program.path().isEmpty() ? program.packagedId() : program.stem());
        return new AppIdentity(program.id(), name, aliases);
    }

    public Launch resolve(String given) {
        String request = given.strip();
        if (request.isEmpty()
                || request.length() > MAX_REQUEST
                || request.chars().anyMatch(Character::isISOControl)) {
            throw notFound("Name an app, a path or a URI, on one line of at most " + MAX_REQUEST + " characters.");
        }
        // Even asking whether such a file exists would send the user's credentials to that machine.
        if (request.matches("(?i)\"?(?:[\\\\/]{2}|file:(?://(?!/)|////)).*")) {
            throw notFound("A network path is not opened. Map it to a drive letter, or copy the file.");
        }
        return find(request)
                .or(() -> {
                    apps = null;
                    return find(request);
                })
                .orElseThrow(() -> notFound("No installed app, program or file is called " + Text.quote(request)
                        + ". Install it, or name one of: " + names(apps()) + "."));
    }

    public String explorer() {
        return windowsDirectory + "\\explorer.exe";
    }

    private Optional<Launch> find(String request) {
        String letters = Text.letters(request);

        return named(
                        request,
                        app -> app.name().equalsIgnoreCase(request) || app.id().equalsIgnoreCase(request))
                .or(() -> named(
                        request,
                        app -> StockApps.englishName(app)
                                .filter(request::equalsIgnoreCase)
                                .isPresent()))
                .or(() -> uri(request))
                .or(() -> path(request.replaceFirst("^\"([^\"]*)\"$", "$1")))
                .or(() -> command(request))
                .or(() -> named(
                        request,
                        app -> !letters.isEmpty() && Text.letters(app.name()).equals(letters)))
                .or(() -> named(request, app -> AppLaunches.hasWords(app.name(), request)));
    }

    private Optional<Launch> named(String request, Predicate<App> fits) {
        List<App> fitting = apps().stream().filter(fits).toList();
        if (fitting.stream().map(this::start).distinct().count() > 1) {
            throw AppLaunches.ambiguous(request, names(fitting));
        }
        return fitting.stream().findFirst().map(this::start);
    }

    /** A Store app has no executable that may be started, so Explorer is asked to activate it. */
    private Launch start(App app) {
        Program program = app.program();
        List<String> command = new ArrayList<>();
        if (program.path().isEmpty()) {
            command.addAll(List.of(explorer(), "shell:AppsFolder\\" + app.id()));
        } else {
            command.add(program.path());
            command.addAll(CommandLine.splitForWindows(expand(app.arguments())).orElse(List.of()));
        }
        return new Launch(identify(program), command, List.of(), true);
    }

    private Optional<Launch> uri(String request) {
        Matcher uri = URI_SCHEME.matcher(request);
        if (!uri.matches()) {
            return Optional.empty();
        }
        String escaped = request.replace(" ", "%20").replace("\"", "%22");
        String scheme = uri.group(1).toLowerCase(Locale.ROOT);
        if (!scheme.equals("file")) {
            return Optional.of(open(scheme, escaped));
        }
        try {
            return path(Objects.toString(URI.create(escaped).getPath(), "").replaceFirst("^/", ""));
        } catch (IllegalArgumentException e) {
            throw notFound(
                    Text.quote(request) + " is not a file URI. Write it as file:///C:/folder/name, or as a path.");
        }
    }

    private Optional<Launch> path(String given) {
        String path = given.replace('/', '\\');
        if (!LOCAL_PATH.matcher(path).matches()) {
            return Optional.empty();
        }
        return switch (installation.entry(path)) {
            case NONE -> Optional.empty();
            case FOLDER -> Optional.of(run(explorer(), List.of(path)));
            case FILE ->
                Optional.of(
                        InstalledApps.isExecutable(path)
                                ? run(path, List.of())
                                : open("." + Program.at(path).file().replaceFirst("^.*\\.|^[^.]*$", ""), path));
        };
    }

    private Optional<Launch> command(String request) {
        List<String> words = split(request).orElseThrow(() -> notFound("The command has a quote that is not closed."));
        return executable(words.get(0)).map(path -> run(path, words.subList(1, words.size())));
    }

    private Launch run(String executable, List<String> arguments) {
        Program program = Program.at(executable);
        return new Launch(
                identify(program),
                List.of(executable),
                arguments,
                !entries(stock.behindStub(program, apps())).isEmpty());
    }

    /** The handler is started directly where it can be, since the shell would pass on this process's variables. */
    private Launch open(String kind, String argument) {
        InstalledApps.Handler handler = installation.handler(kind);
        if (handler.appId().contains("!")) {
            return new Launch(identify(new Program("", handler.appId())), List.of(explorer()), List.of(argument), true);
        }
        List<String> words = split(expand(handler.command())).orElse(List.of());
        String executable = words.stream()
                .findFirst()
                .flatMap(this::executable)
                .orElseThrow(() -> notFound("No installed app opens " + Text.quote(kind)
                        + ", and scripts and shortcuts are not run. Name an app."));
        List<String> command = new ArrayList<>(List.of(executable));
        words.stream()
                .skip(1)
                .map(word -> word.replaceAll("%[lLuU]", PLACEHOLDER))
                // After Chromium's --single-argument, the quotes around a path would become part of it.
                .filter(word -> !word.matches("%[*2-9]|--single-argument"))
                .forEach(command::add);
        return new Launch(identify(Program.at(executable)), command, List.of(argument), true);
    }

    /** Never in the working directory, where a download could stand in for a program. */
    private Optional<String> executable(String word) {
        String file = (InstalledApps.isExecutable(word) ? word : word + ".exe").replace('/', '\\');
        String directories =
                windowsDirectory + "\\System32;" + windowsDirectory + ";" + environment.getOrDefault("PATH", "");
        Stream<String> candidates = file.contains("\\")
                ? Stream.of(file)
                : Stream.concat(
                        Arrays.stream(directories.split(";"))
                                .map(directory -> directory.replaceAll("\"|\\\\+$", "") + "\\" + file),
                        apps().stream()
                                .map(App::program)
                                .filter(program -> program.file().equalsIgnoreCase(file))
                                .map(Program::path));
        return candidates
                .filter(path -> LOCAL_PATH.matcher(path).matches() && installation.entry(path) == Entry.FILE)
                .findFirst();
    }

    private static Optional<List<String>> split(String command) {
        return CommandLine.splitForWindows(UNQUOTED_PROGRAM.matcher(command).replaceFirst("\"$1\""));
    }

    private String expand(String registered) {
        Map<String, String> variables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        variables.putAll(Credentials.removedFrom(environment));
        return VARIABLE.matcher(registered)
                .replaceAll(name -> Matcher.quoteReplacement(variables.getOrDefault(name.group(1), name.group())));
    }

    private List<App> entries(Program program) {
        return apps().stream()
                .filter(app -> app.program().id().equals(program.id()))
                .toList();
    }

    private List<App> apps() {
        if (apps == null) {
            apps = installation.startMenu().stream().map(stock::withTarget).toList();
        }
        return apps;
    }

    /** Two entries of the same name can only be told apart by their ids. */
    private static String names(List<App> apps) {
        Map<String, Long> counts = apps.stream().collect(Collectors.groupingBy(App::name, Collectors.counting()));
        return AppLaunches.listed(apps.stream()
                .map(app -> counts.getOrDefault(app.name(), 0L) > 1 ? app.id() : app.name()));
    }
}
