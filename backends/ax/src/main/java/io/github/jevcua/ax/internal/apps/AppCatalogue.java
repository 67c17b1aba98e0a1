package io.github.jevcua.ax.internal.apps;

import static io.github.jevcua.core.internal.backend.AppLaunches.notFound;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.CommandLine;
import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Works out what a name, command or URI would start.
 *
 * @param folders where apps are installed, besides the user's own folder
 * @param searchPath the value of {@code PATH}
 * @param open the system's tool that starts a bundle, and hands documents to it even when it is running
 * @param opener the app that is registered for a document
 */
public record AppCatalogue(
        List<Path> folders,
        Path home,
        String searchPath,
        String open,
        Function<Path, AppIdentity> identify,
        Function<URI, Optional<Path>> opener) {
    private static final int MAX_REQUEST = 4_096;
    private static final int MAX_DEPTH = 2;
    private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]+:\\S+");

    static boolean isBundle(Path path) {
        return path.toString().endsWith(".app") && Files.isDirectory(path);
    }

    static boolean isUri(String word) {
        return SCHEME.matcher(word).matches();
    }

    public List<AppIdentity> installed() {
        return bundles().stream()
                .map(identify)
                .sorted(Comparator.comparing(AppIdentity::name))
                .toList();
    }

    public Launch resolve(String given) {
        String request = given.strip();
        if (request.isEmpty()
                || request.length() > MAX_REQUEST
                || !Text.plain(request).equals(request)) {
            throw notFound("Name the app on one line of at most " + MAX_REQUEST + " characters.");
        }
        List<Path> bundles = bundles();
        // Names and paths hold spaces and apostrophes, so the whole is tried first, then ever fewer of its words.
        Optional<Launch> whole = start(request, List.of(), bundles).or(() -> document(request, bundles));
        if (whole.isPresent()) {
            return whole.get();
        }
        List<String> words = CommandLine.split(request)
                .orElseThrow(() -> notFound("A quote is left open in " + Text.quote(request) + ". Close it."));
        for (int length = words.size(); length > 0; length--) {
            Optional<Launch> launch =
                    start(String.join(" ", words.subList(0, length)), words.subList(length, words.size()), bundles);
            if (launch.isPresent()) {
                return launch.get();
            }
        }
        return (words.size() == 1 ? document(words.get(0), bundles) : Optional.<Launch>empty())
                .or(() -> single(
                                request,
                                bundles.stream()
                                        .filter(bundle -> hasWords(bundle, request))
                                        .toList())
                        .map(bundle -> ofBundle(bundle, List.of(), bundles)))
                .orElseThrow(() -> notFound("No app is called " + Text.quote(request)
                        + ". Give its name in the Applications folder, its bundle id or its path."));
    }

    private Optional<Launch> start(String name, List<String> arguments, List<Path> bundles) {
        Optional<Path> bundle = path(name)
                .filter(AppCatalogue::isBundle)
                .or(() -> single(
                        name,
                        bundles.stream()
                                .filter(app -> identify.apply(app).answersTo(name))
                                .toList()));
        if (bundle.isPresent()) {
            return Optional.of(ofBundle(bundle.get(), arguments, bundles));
        }
        Stream<Path> candidates = name.contains("/")
                ? path(name).stream()
                : Stream.of(searchPath.split(":"))
                        .filter(folder -> folder.startsWith("/"))
                        .map(folder -> Path.of(folder, name));
        return candidates
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .map(file -> new Launch(identify.apply(file), List.of(file.toString()), arguments, false));
    }

    private Optional<Launch> document(String word, List<Path> bundles) {
        Optional<URI> uri = path(word).filter(Files::exists).map(Path::toUri);
        if (uri.isEmpty() && (!isUri(word) || path(word).isPresent())) {
            return Optional.empty();
        }
        Path app = opener.apply(uri.orElseGet(() -> uri(word)))
                .orElseThrow(() -> notFound("No app opens " + Text.quote(word) + ". Name the app before it."));
        return Optional.of(ofBundle(app, List.of(word), bundles));
    }

    private Launch ofBundle(Path bundle, List<String> arguments, List<Path> bundles) {
        List<String> passed = new ArrayList<>();
        boolean options = false;
        for (String argument : arguments) {
            options |= argument.startsWith("-");
            passed.add(options ? argument : requireDocument(argument));
        }
        Path real = AppIdentifier.real(bundle);
        return new Launch(identify.apply(real), List.of(open, "-a", real.toString()), passed, bundles.contains(real));
    }

    private String requireDocument(String argument) {
        Optional<Path> path = path(argument);
        if (path.isEmpty() && isUri(argument)) {
            return argument;
        }
        Path file = path.filter(Files::exists)
                .orElseThrow(() -> notFound("There is no file " + Text.quote(argument)
                        + ". Give its whole path, in quotes if it has spaces."));
        if (isBundle(AppIdentifier.real(file))) {
            throw notFound(Text.quote(argument) + " is an app, not a document. Start it by itself.");
        }
        return file.toString();
    }

    private Optional<Path> path(String word) {
        if (word.regionMatches(true, 0, "file:", 0, "file:".length())) {
            return Optional.ofNullable(uri(word.replace(" ", "%20")).getPath()).map(Path::of);
        }
        if (word.startsWith("~/")) {
            return Optional.of(home.resolve(word.substring(2)));
        }
        return word.startsWith("/") ? Optional.of(Path.of(word)) : Optional.empty();
    }

    private boolean hasWords(Path bundle, String request) {
        return (" " + Text.fold(identify.apply(bundle).name()) + " ").contains(" " + Text.fold(request) + " ");
    }

    private Optional<Path> single(String name, List<Path> fitting) {
        if (fitting.stream()
                        .map(bundle -> identify.apply(bundle).id())
                        .distinct()
                        .count()
                > 1) {
            throw new DesktopException(
                    ReasonCode.AMBIGUOUS,
                    "Several apps fit " + Text.quote(name) + ": "
                            + fitting.stream()
                                    .map(identify)
                                    .map(app -> app.name() + " (" + app.id() + ")")
                                    .collect(Collectors.joining(", "))
                            + ". Give the bundle id.");
        }
        return fitting.stream().findFirst();
    }

    private List<Path> bundles() {
        return Stream.concat(folders.stream(), Stream.of(home.resolve("Applications")))
                .flatMap(folder -> bundlesIn(folder, 0))
                .map(AppIdentifier::real)
                .distinct()
                .toList();
    }

    private static Stream<Path> bundlesIn(Path path, int depth) {
        if (isBundle(path)) {
            return Stream.of(path);
        }
        File[] entries = depth < MAX_DEPTH ? path.toFile().listFiles() : null;
        return entries == null
                ? Stream.empty()
                : Stream.of(entries).sorted().flatMap(entry -> bundlesIn(entry.toPath(), depth + 1));
    }

    private static URI uri(String word) {
        try {
            return new URI(word);
        } catch (URISyntaxException e) {
            throw notFound(Text.quote(word) + " is not a valid URI: " + e.getReason() + ".");
        }
    }
}
