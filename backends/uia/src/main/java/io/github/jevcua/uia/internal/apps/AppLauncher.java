package io.github.jevcua.uia.internal.apps;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.backend.AppLaunches;
import io.github.jevcua.core.internal.backend.Credentials;
import io.github.jevcua.uia.internal.com.ComFailure;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.win32.FrameWindow;
import io.github.jevcua.uia.internal.win32.Processes;
import io.github.jevcua.uia.internal.win32.WindowQueries;
import io.github.jevcua.uia.internal.win32.WindowStack;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts an app, and finds the window that it opened. */
public final class AppLauncher {
    /** A Store app's first start can take this long. */
    private static final Duration LIMIT = Duration.ofSeconds(45);

    private static final Duration RECHECK = Duration.ofMillis(100);
    /** How long the app has to open a window after the process that was started handed over to another. */
    private static final Duration HANDOVER = Duration.ofSeconds(2);
    /** How long a window may stay without controls before it is taken to have none. */
    private static final Duration TREE = Duration.ofSeconds(5);

    /** The same for what often comes before the real window: a splash, or the console of a script. */
    private static final Duration FORERUNNER = Duration.ofSeconds(20);

    private static final Set<String> CONSOLES = Set.of("ConsoleWindowClass", "CASCADIA_HOSTING_WINDOW_CLASS");

    private final WindowRegistry registry;
    private final WindowQueries windows;
    private final Processes processes;
    private final String explorer;

    private final Launch launch;
    private final Deadline deadline;
    private final Set<String> before;
    private final Map<String, Deadline> patience = new HashMap<>();
    private @Nullable Deadline handover;
    private @Nullable WindowRef found;

    public AppLauncher(
            WindowRegistry registry,
            WindowQueries windows,
            Processes processes,
            String explorer,
            Launch launch,
            Deadline deadline) {
        this.registry = registry;
        this.windows = windows;
        this.processes = processes;
        this.explorer = explorer;

        this.launch = launch;
        this.deadline = deadline.atMost(LIMIT);
        before = registry.list().stream().map(WindowRef::id).collect(Collectors.toSet());
    }

    public WindowRef launch(Map<String, String> environment) {
        Map<String, String> variables = Credentials.removedFrom(environment);
        String program = launch.command().get(0);
        // A shortcut normally starts in its program's folder, and some apps look for their files there.
        String directory = launch.arguments().isEmpty() ? program.substring(0, program.lastIndexOf('\\') + 1) : null;
        try (Processes.Started process = processes.start(words(launch), variables, directory)) {
            if (!Waits.poll(() -> search(process), RECHECK, deadline)) {
                throw AppLaunches.failed(
                        launch,
                        "showed no window in time. It may have started in the notification area; open its window, and try again.");
            }
            return requireNonNull(found);
        }
    }

    static List<String> words(Launch launch) {
        if (launch.command().stream().noneMatch(word -> word.contains(AppCatalogue.PLACEHOLDER))
                || launch.arguments().size() != 1) {
            return Stream.concat(launch.command().stream(), launch.arguments().stream())
                    .toList();
        }
        return launch.command().stream()
                .map(word -> word.replace(
                        AppCatalogue.PLACEHOLDER, launch.arguments().get(0)))
                .toList();
    }

    private boolean search(Processes.Started process) {
        OptionalInt exit = process.exitCode();
        if (exit.isPresent() && handover == null) {
            handover = Deadline.after(HANDOVER);
        }
        WindowStack stack = windows.stack();
        List<FrameWindow> opened = stack.listed().stream()
                .filter(frame -> !before.contains(frame.id()))
                .toList();
        List<FrameWindow> candidates = opened.stream()
                .filter(frame ->
                        isTheApp(frame) || frame.pid() == process.pid() || (isConsole(frame) && stack.isFront(frame)))
                .toList();
        if (candidates.isEmpty() && handover != null && handover.expired()) {
            candidates = afterHandover(stack, opened, exit.orElse(0));
        }
        found = candidates.stream()
                .filter(frame -> !(isConsole(frame) && frame.has(Win.WS_MINIMIZE)))
                .sorted(Comparator.comparing(AppLauncher::isConsole))
                .map(frame -> ready(stack, frame))
                .flatMap(Optional::stream)
                .findFirst()
                .orElse(null);
        return found != null;
    }

    /** A running app may have raised its old window; a stub such as calc.exe starts a program of another name. */
    private List<FrameWindow> afterHandover(WindowStack stack, List<FrameWindow> opened, int exitCode) {
        List<FrameWindow> running =
                stack.listed().stream().filter(this::isTheApp).toList();
        // Explorer ends with 1 whatever happened.
        if (exitCode != 0 && !launch.command().get(0).equalsIgnoreCase(explorer) && running.isEmpty()) {
            throw AppLaunches.failed(
                    launch, "ended with status " + exitCode + " and opened no window. Check its arguments.");
        }
        boolean knownById = launch.app().id().contains("!");
        return running.isEmpty() && !knownById
                ? opened.stream()
                        .filter(frame -> stack.isFront(frame) && !processes.isFrameHost(frame.program()))
                        .toList()
                : running.stream()
                        .filter(frame -> running.size() == 1 || stack.isFront(frame))
                        .toList();
    }

    private boolean isTheApp(FrameWindow frame) {
        return registry.identify(frame).id().equals(launch.app().id())
                || launch.app().aliases().contains(frame.program().file());
    }

    /** A console is taken only if it stays, since a script may show one before its real window. */
    private Optional<WindowRef> ready(WindowStack stack, FrameWindow frame) {
        WindowRef window = registry.describe(stack, frame);
        boolean overdue = patience.computeIfAbsent(
                        frame.id(), id -> Deadline.after(mayBeForerunner(frame) ? FORERUNNER : TREE))
                .expired();
        if (overdue || isConsole(frame)) {
            return Optional.of(window).filter(unused -> overdue);
        }
        if (windows.isHung(frame)) {
            return Optional.empty();
        }
        try {
            return Optional.of(window)
                    .filter(unused -> registry.reader(window).observe(deadline).elements().stream()
                            .skip(1)
                            .anyMatch(element -> frame.has(Win.WS_CAPTION)
                                    || !element.actions().isEmpty()));
        } catch (ComFailure stillStarting) {
            return Optional.empty();
        }
    }

    private boolean mayBeForerunner(FrameWindow frame) {
        return isConsole(frame) ? !launch.arguments().isEmpty() : frame.isStoreFrame() || !frame.has(Win.WS_CAPTION);
    }

    private static boolean isConsole(FrameWindow frame) {
        return CONSOLES.contains(frame.className());
    }
}
