package io.github.jevcua.ax.internal.apps;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.MacSystem;
import io.github.jevcua.ax.internal.tree.WindowFamily;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.AppLaunches;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Starts an app, and finds the window that answers the request. */
public final class AppLauncher {
    private static final Duration POLL = Duration.ofMillis(50);
    /** After this, the app is taken to have used a window that does not name the document. */
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private final MacSystem mac;
    private final WindowRegistry registry;

    private final Launch launch;
    private final Deadline deadline;
    private final boolean bundle;
    private final List<String> documents;
    private final Map<String, String> titlesBefore = new HashMap<>();

    public AppLauncher(MacSystem mac, WindowRegistry registry, Launch launch, Deadline deadline) {
        this.mac = mac;
        this.registry = registry;

        this.launch = launch;
        this.deadline = deadline;
        bundle = launch.command().get(0).equals(mac.locate("/usr/bin/open"));
        documents = launch.arguments().stream()
                .takeWhile(word -> bundle && !word.startsWith("-"))
                .toList();
    }

    public WindowRef launch() {
        windows()
                .forEach(window ->
                        titlesBefore.put(window.ref().id(), window.ref().title()));
        Process process = mac.start(command());
        Deadline patience = Deadline.after(PATIENCE);
        while (!deadline.expired()) {
            boolean ended = !process.isAlive();
            if (ended && process.exitValue() != 0) {
                throw AppLaunches.failed(
                        launch, "did not start (status " + process.exitValue() + "). Try it by hand, to see why.");
            }
            List<WindowRegistry.Listed> windows = bundle && !ended ? List.of() : windows();
            if (windows.isEmpty()) {
                patience = Deadline.after(PATIENCE);
            }
            Optional<WindowRegistry.Listed> chosen = choose(windows, ended, patience.expired());
            if (chosen.isPresent()) {
                registry.reader(chosen.get().ref()).awaitTree(deadline);
                return chosen.get().ref();
            }
            Waits.sleep(deadline.atMost(POLL));
        }
        throw AppLaunches.failed(
                launch,
                "showed no window for that request in time. See whether it is asking something, or is on another Space.");
    }

    private List<String> command() {
        List<String> command = new ArrayList<>(launch.command());
        command.addAll(launch.arguments());
        if (bundle && documents.size() < launch.arguments().size()) {
            // Options are the app's, never those of the tool that starts it.
            command.add(launch.command().size() + documents.size(), "--args");
        }
        return command;
    }

    private Optional<WindowRegistry.Listed> choose(
            List<WindowRegistry.Listed> windows, boolean handedOver, boolean waited) {
        Optional<Path> file = documents.stream()
                .filter(word -> word.startsWith("/"))
                .findFirst()
                .map(Path::of);
        if (file.isPresent()) {
            // Never a window that merely was there: it may hold the user's own work.
            return first(
                            windows,
                            window -> documentOf(window)
                                    .filter(AppIdentifier.real(file.get())::equals)
                                    .isPresent())
                    .or(() -> first(
                            windows,
                            window -> documentOf(window).isEmpty()
                                    && (waited || hasChanged(window))
                                    && Text.fold(window.ref().title())
                                            .contains(Text.fold(
                                                    String.valueOf(file.get().getFileName())))))
                    .or(() -> first(
                            windows,
                            window -> waited
                                    && documentOf(window).isEmpty()
                                    && hasChanged(window)
                                    && WindowFamily.isOrdinary(window.node())));
        }
        return first(windows, this::hasChanged)
                .or(() -> first(windows, window -> handedOver && (waited || (bundle && documents.isEmpty()))));
    }

    private boolean hasChanged(WindowRegistry.Listed window) {
        String before = titlesBefore.get(window.ref().id());
        return before == null
                || (window.main()
                        && !documents.isEmpty()
                        && !before.equals(window.ref().title()));
    }

    private static Optional<WindowRegistry.Listed> first(
            List<WindowRegistry.Listed> windows, Predicate<WindowRegistry.Listed> fits) {
        return windows.stream().filter(fits).min(Comparator.comparing(window -> !window.main()));
    }

    private static Optional<Path> documentOf(WindowRegistry.Listed window) {
        try {
            return Optional.of(URI.create(window.node().text(Attribute.DOCUMENT).replace(" ", "%20")))
                    .filter(uri -> "file".equals(uri.getScheme()))
                    .map(URI::getPath)
                    .map(path -> AppIdentifier.real(Path.of(path)));
        } catch (IllegalArgumentException notAFile) {
            return Optional.empty();
        }
    }

    private List<WindowRegistry.Listed> windows() {
        return registry.list(app -> app.id().equals(launch.app().id()), Deadline.after(PATIENCE));
    }
}
