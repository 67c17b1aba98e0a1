package io.github.jevcua.atspi.internal.apps;

import io.github.jevcua.atspi.internal.tree.WindowReading;
import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.core.internal.backend.AppLaunches;
import io.github.jevcua.core.internal.backend.Credentials;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts an app with accessibility on, and finds the window that it opened. */
public final class AppLauncher {
    static final String CHROMIUM_FLAG = "--force-renderer-accessibility";

    private static final Duration LIMIT = Duration.ofSeconds(30);
    private static final Duration RECHECK = Duration.ofMillis(100);

    /** How long a running app has to open a new window after a second start handed over to it. */
    private static final Duration HANDOVER = Duration.ofSeconds(2);

    /** How long a window is given to fill its tree, or to load its page. */
    private static final Duration PAGE_LOAD = Duration.ofSeconds(10);

    private final Xdg xdg;
    private final WindowRegistry windows;
    private final ChangeCounter activity;

    public AppLauncher(Xdg xdg, WindowRegistry windows, ChangeCounter activity) {
        this.xdg = xdg;
        this.windows = windows;
        this.activity = activity;
    }

    public WindowRef launch(Launch launch, Deadline outer) {
        Deadline deadline = outer.atMost(LIMIT);
        Set<String> before = windows.list(deadline).stream().map(WindowRef::id).collect(Collectors.toSet());
        Process process = start(launch);
        CompletableFuture<Deadline> handedOver = process.onExit().thenApply(ended -> Deadline.after(HANDOVER));
        Map<String, Deadline> loading = new HashMap<>();
        while (!deadline.expired()) {
            long seen = activity.count();
            boolean failed = !process.isAlive() && process.exitValue() != 0;
            List<WindowRef> own = ownWindows(launch, process, deadline);
            List<WindowRef> opened =
                    own.stream().filter(window -> !before.contains(window.id())).toList();
            if (opened.isEmpty() && failed) {
                throw AppLaunches.failed(
                        launch,
                        "ended with status " + process.exitValue() + " and opened no window. Check its arguments.");
            }
            boolean reused =
                    opened.isEmpty() && handedOver.isDone() && handedOver.join().expired();
            Optional<WindowRef> ready = (reused ? own : opened)
                    .stream()
                            .filter(window -> !reused || window.front() || own.size() == 1)
                            .sorted(Comparator.comparing(window -> !window.front()))
                            .filter(window -> isReady(
                                    window,
                                    loading.computeIfAbsent(window.id(), id -> Deadline.after(PAGE_LOAD)),
                                    deadline))
                            .findFirst();
            if (ready.isPresent()) {
                return windows.adopt(ready.get(), launch.app());
            }
            activity.awaitAfter(seen, deadline.atMost(RECHECK));
        }
        throw AppLaunches.failed(launch, "opened no window in time. Start it by hand to see what it needs.");
    }

    /** What to do about an app that shows no controls. */
    public String remedyFor(long pid) {
        return Program.runningAs(pid).filter(this::isBuiltOnChromium).isPresent()
                ? "It is built on Chromium. Close it, and start it with ACCESSIBILITY_ENABLED=1 and " + CHROMIUM_FLAG
                        + "."
                : "Its accessibility support is off or missing. Close it and have it launched, which turns that on.";
    }

    static Map<String, String> environmentForApps(Map<String, String> environment) {
        Map<String, String> variables = Credentials.removedFrom(environment);
        variables.keySet().removeAll(Set.of("NO_AT_BRIDGE", "GTK_A11Y"));
        variables.put("ACCESSIBILITY_ENABLED", "1");
        variables.put("GNOME_ACCESSIBILITY", "1");
        variables.put("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        variables.putIfAbsent("SAL_USE_VCLPLUGIN", "gtk3");
        return variables;
    }

    private List<WindowRef> ownWindows(Launch launch, Process process, Deadline deadline) {
        try {
            List<WindowRef> all = windows.listNow(deadline);
            Set<Long> family = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                    .map(ProcessHandle::pid)
                    .collect(Collectors.toSet());
            return all.stream()
                    .filter(window -> family.contains(window.pid())
                            || window.app().id().equals(launch.app().id()))
                    .toList();
        } catch (DesktopException e) {
            if (!deadline.expired()) {
                throw e;
            }
            return List.of();
        }
    }

    /** No splash screen, on screen, with controls and with no page still loading; or as near to that as it will get. */
    private boolean isReady(WindowRef window, Deadline loading, Deadline deadline) {
        if (BareWindows.isBare(window)) {
            return loading.expired() || !BareWindows.mayGainTree(window.pid());
        }
        return windows.reader(window, deadline)
                .filter(reader -> {
                    reader.tree().invalidateAll();
                    WindowReading view = reader.look(deadline);
                    boolean isSplash = !view.surfaces().isEmpty()
                            && reader.display()
                                    .filter(x ->
                                            x.isSplash(view.surfaces().get(0).window()))
                                    .isPresent();
                    return !isSplash
                            && (view.snapshot().elements().size() > 1
                                    || (loading.expired() && !view.snapshot().closed()))
                            && (reader.display().isEmpty()
                                    || view.surfaces().get(0).window() != Display.NONE
                                    || loading.expired())
                            && (!view.isLoading() || loading.expired());
                })
                .isPresent();
    }

    private Process start(Launch launch) {
        List<String> command = new ArrayList<>(launch.command());
        Path executable =
                xdg.program(command.get(0)).orElseThrow(() -> AppLaunches.failed(launch, "is no longer installed."));
        command.set(0, executable.toString());
        if (Program.startedBy(command, xdg).filter(this::isBuiltOnChromium).isPresent()) {
            command.add(CHROMIUM_FLAG);
        }
        command.addAll(launch.arguments());
        ProcessBuilder builder = AppLaunches.detached(command, environmentForApps(xdg.environment()))
                .directory(Files.isDirectory(xdg.home()) ? xdg.home().toFile() : null);
        try {
            return builder.start();
        } catch (IOException e) {
            throw AppLaunches.failed(launch, "could not be started: " + e.getMessage());
        }
    }

    private boolean isBuiltOnChromium(Program program) {
        return Stream.concat(
                        program.privateDirectories(xdg),
                        Stream.of(program.file().resolveSibling("")))
                .anyMatch(directory -> Files.exists(directory.resolve("chrome_100_percent.pak")));
    }
}
