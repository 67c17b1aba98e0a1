package io.github.jevcua.atspi.internal.apps;

import static io.github.jevcua.core.internal.backend.AppLaunches.notFound;

import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.AppLaunches;
import io.github.jevcua.core.internal.backend.Backends;
import io.github.jevcua.core.internal.backend.CommandLine;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The installed apps: which one a name means, and which one a process is. */
public final class AppCatalogue {
    private static final Pattern URI_SCHEME = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]*):\\S.*");
    private static final int MAX_REQUEST = 8192;
    private static final int SHORTEST_NEAR_NAME = 7;

    private final Xdg xdg;
    private List<DesktopEntry> entries;

    public AppCatalogue(Xdg xdg) {
        this.xdg = xdg;
        entries = DesktopEntry.installed(xdg);
    }

    public List<AppIdentity> installed() {
        entries = DesktopEntry.installed(xdg);
        return listed().map(DesktopEntry::identity).toList();
    }

    public Launch resolve(String given) {
        String request = given.strip();
        if (request.isEmpty() || request.length() > MAX_REQUEST || request.contains("\0")) {
            throw notFound("Name an app, a command or a URI, in at most " + MAX_REQUEST + " characters.");
        }
        entries = DesktopEntry.installed(xdg);
        Matcher uri = URI_SCHEME.matcher(request);
        if (uri.matches()) {
            return open(request, uri.group(1).toLowerCase(Locale.ROOT));
        }
        String wanted = Text.letters(request);
        return named(
                        request,
                        entry -> entry.id().equalsIgnoreCase(request)
                                || entry.packaged()
                                        .filter(request::equalsIgnoreCase)
                                        .isPresent()
                                || entry.names().stream().anyMatch(request::equalsIgnoreCase))
                .or(() -> command(request))
                .or(() -> named(request, entry -> anyIs(entry.names(), wanted) || anyIs(entry.kinds(), wanted)))
                .or(() -> named(
                        request, entry -> entry.names().stream().anyMatch(name -> AppLaunches.hasWords(name, request))))
                .or(() -> named(request, entry -> anyIs(entry.topics(), wanted)))
                .or(() -> named(
                        request, entry -> entry.names().stream().anyMatch(name -> isNear(Text.letters(name), wanted))))
                .orElseThrow(() -> notFound("No installed app or program is called " + Text.quote(request)
                        + ". Install it, or name one of: " + names(listed().toList()) + "."));
    }

    /** The package decides, or else the executable. The window's class only picks among the entries of that one. */
    AppIdentity identify(long pid, List<String> windowClasses) {
        return identify(pid, Path.of("/proc/" + pid), windowClasses);
    }

    AppIdentity identify(long pid, Path process, List<String> windowClasses) {
        List<String> arguments = Program.argumentsOf(pid);
        Optional<String> packaged = Packaging.of(process);
        if (packaged.isPresent()) {
            return among(
                            entries.stream()
                                    .filter(entry -> entry.packaged().equals(packaged))
                                    .toList(),
                            windowClasses,
                            arguments)
                    .orElseGet(() -> Packaging.identity(packaged.get()));
        }
        return Program.runningAs(pid, process)
                .filter(program -> !Packaging.hides(process, program))
                .map(program -> among(entriesOf(program, arguments), windowClasses, arguments)
                        .map(app -> withAliases(app, program.aliases()))
                        .orElseGet(() -> program.identity(xdg)))
                .orElseGet(() -> Backends.unidentified(pid));
    }

    private static Optional<AppIdentity> among(
            List<DesktopEntry> own, List<String> windowClasses, List<String> arguments) {
        return own.stream()
                .filter(entry -> !entry.windowClass().isEmpty() && windowClasses.contains(entry.windowClass()))
                .findFirst()
                .or(() -> bestFor(own, arguments))
                .map(DesktopEntry::identity);
    }

    private Optional<Launch> command(String request) {
        List<String> words = xdg.program(request).isPresent()
                ? List.of(request)
                : CommandLine.split(request).orElseThrow(() -> notFound("The command has a quote that is not closed."));
        // `env NAME=value app` would let a caller's variables ride in under the app's name.
        boolean env = words.get(0).matches("(?:/usr/bin/)?env");
        return Program.startedBy(env ? List.of() : words, xdg).map(program -> {
            List<String> arguments = words.subList(1, words.size());
            List<String> command =
                    List.of(xdg.program(words.get(0)).orElseThrow().toString());
            return bestFor(entriesOf(program, arguments), arguments)
                    .map(entry -> new Launch(
                            entry.packaged().isPresent()
                                    ? entry.identity()
                                    : withAliases(entry.identity(), program.aliases()),
                            command,
                            arguments,
                            true))
                    .orElseGet(() -> new Launch(program.identity(xdg), command, arguments, false));
        });
    }

    private Launch open(String uri, String scheme) {
        String type = scheme.equals("file") ? mimeType(uri) : "x-scheme-handler/" + scheme;
        DesktopEntry handler = xdg.defaultsFor(type).stream()
                .flatMap(file -> entries.stream().filter(entry -> file.equals(entry.id() + ".desktop")))
                .findFirst()
                .or(() -> only(
                        uri,
                        entries.stream()
                                .filter(entry -> entry.mimeTypes().contains(type))
                                .toList()))
                .orElseThrow(() ->
                        notFound("No installed app opens " + Text.quote(type) + ". Install one, or name an app."));
        return new Launch(handler.identity(), handler.command(), List.of(uri), true);
    }

    private static String mimeType(String uri) {
        try {
            return Objects.toString(Files.probeContentType(Path.of(URI.create(uri))), "application/octet-stream");
        } catch (IOException | IllegalArgumentException e) {
            throw notFound(Text.quote(uri) + " is not a file URI. Write it as file:///path, with %20 for a space.");
        }
    }

    private Optional<Launch> named(String request, Predicate<DesktopEntry> fits) {
        return only(request, listed().filter(fits).toList())
                .map(entry -> new Launch(entry.identity(), entry.command(), List.of(), true));
    }

    /** Among several, the one that is the default for a type of file that they all open. */
    private Optional<DesktopEntry> only(String request, List<DesktopEntry> candidates) {
        if (candidates.size() <= 1) {
            return candidates.stream().findFirst();
        }
        List<DesktopEntry> preferred = candidates.get(0).mimeTypes().stream()
                .filter(type ->
                        candidates.stream().allMatch(entry -> entry.mimeTypes().contains(type)))
                .flatMap(type -> xdg.defaultsFor(type).stream().limit(1))
                .flatMap(file -> candidates.stream().filter(entry -> file.equals(entry.id() + ".desktop")))
                .distinct()
                .toList();
        if (preferred.size() != 1) {
            throw AppLaunches.ambiguous(request, names(candidates));
        }
        return Optional.of(preferred.get(0));
    }

    private List<DesktopEntry> entriesOf(Program program, List<String> arguments) {
        return entries.stream()
                .filter(entry -> entry.program().leadsTo(program, xdg))
                .filter(entry -> !program.runsOthers()
                        // A snap's command is a link to snap, which goes by the link's name.
                        || (entry.packaged().isPresent()
                                && !program.file().endsWith(program.called())
                                && entry.program().equals(program))
                        || (!entry.options().isEmpty() && Collections.indexOfSubList(arguments, entry.options()) == 0))
                .toList();
    }

    /** Of the entries for one program: the one whose options were all given, with the most; else its plainest. */
    private static Optional<DesktopEntry> bestFor(List<DesktopEntry> own, List<String> arguments) {
        return own.stream()
                .max(Comparator.comparing((DesktopEntry entry) -> arguments.containsAll(entry.options()))
                        .thenComparing(entry -> arguments.containsAll(entry.options())
                                ? entry.options().size()
                                : -entry.options().size())
                        .thenComparing(DesktopEntry::listed));
    }

    private Stream<DesktopEntry> listed() {
        return entries.stream().filter(DesktopEntry::listed);
    }

    private static AppIdentity withAliases(AppIdentity app, Set<String> more) {
        Set<String> aliases = new HashSet<>(app.aliases());
        aliases.addAll(more);
        return new AppIdentity(app.id(), app.name(), aliases);
    }

    private static boolean anyIs(List<String> names, String letters) {
        return !letters.isEmpty() && names.stream().map(Text::letters).anyMatch(letters::equals);
    }

    /** Linux apps often put their toolkit's letter before a plain word, or in place of its first. */
    private static boolean isNear(String name, String wanted) {
        return wanted.length() >= SHORTEST_NEAR_NAME
                && !name.isEmpty()
                && (name.substring(1).equals(wanted) || name.substring(1).equals(wanted.substring(1)));
    }

    private static String names(List<DesktopEntry> entries) {
        return AppLaunches.listed(entries.stream().map(entry -> entry.names().get(0)));
    }
}
