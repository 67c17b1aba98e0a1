package io.github.jevcua.ax.internal;

import io.github.jevcua.ax.internal.apps.AppIdentifier;
import io.github.jevcua.ax.internal.apps.AppLauncher;
import io.github.jevcua.ax.internal.apps.WindowRegistry;
import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.AxApi;
import io.github.jevcua.ax.internal.ffi.Clipboard;
import io.github.jevcua.ax.internal.ffi.Displays;
import io.github.jevcua.ax.internal.ffi.MacSystem;
import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.ffi.Overlays;
import io.github.jevcua.ax.internal.ffi.Permissions;
import io.github.jevcua.ax.internal.input.ActionAttempt;
import io.github.jevcua.ax.internal.input.AxPerformer;
import io.github.jevcua.ax.internal.input.GuardedInput;
import io.github.jevcua.ax.internal.input.InputDevices;
import io.github.jevcua.ax.internal.input.WindowArranger;
import io.github.jevcua.ax.internal.tree.WindowReader;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.InputRecovery;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.Monitor;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.SendPermit;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import io.github.jevcua.core.internal.backend.NativeThread;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The macOS desktop. Every call to an app runs on a thread of this class, so the caller can give up on it. */
public final class AxBackend implements DesktopBackend, InputRecovery {
    private final MacSystem mac;
    private final Permissions permissions;
    private final AxApi ax;
    private final AppIdentifier apps;
    private final Displays displays;
    private final WindowRegistry registry;

    private final InputDevices devices;
    private final Overlays overlays;
    private final NativeThread nativeThread = new NativeThread(work -> DaemonThreads.create("jev-ax-reader", work));
    private final ExecutorService actors =
            Executors.newCachedThreadPool(work -> DaemonThreads.create("jev-ax-actor", work));
    private final Map<ElementId, Bounds> beforeMaximizing = new HashMap<>();
    private final SendPermit.Issuer permits = new SendPermit.Issuer();

    public AxBackend(MacSystem mac) {
        this.mac = mac;
        overlays = new Overlays(mac);
        permissions = new Permissions(mac);
        permissions.requestAccessibility();
        ax = new AxApi(mac);
        apps = new AppIdentifier(mac);
        displays = new Displays(mac);
        registry = new WindowRegistry(mac, ax, apps, displays);
        devices = new InputDevices(mac);
    }

    @Override
    public List<WindowRef> windows(Deadline deadline) {
        return read(
                deadline,
                () -> registry.list(app -> true, deadline).stream()
                        .map(WindowRegistry.Listed::ref)
                        .toList());
    }

    @Override
    public List<AppIdentity> installedApps(Deadline deadline) {
        return nativeThread.call(deadline, () -> apps.catalogue().installed());
    }

    @Override
    public Launch resolve(String nameCommandOrUri, Deadline deadline) {
        return nativeThread.call(deadline, () -> apps.catalogue().resolve(nameCommandOrUri));
    }

    @Override
    public WindowRef launch(Launch launch, Deadline deadline) {
        return read(deadline, () -> new AppLauncher(mac, registry, launch, deadline).launch());
    }

    @Override
    public Snapshot observe(WindowRef window, Deadline deadline) {
        return read(deadline, () -> registry.reader(window).observe(WindowReader.Reuse.ABILITIES, deadline));
    }

    @Override
    public Snapshot observeAfresh(WindowRef window, Deadline deadline) {
        return read(deadline, () -> registry.reader(window).observe(WindowReader.Reuse.NOTHING, deadline));
    }

    @Override
    public long awaitChange(WindowRef window, long since, Deadline deadline) {
        return nativeThread.awaitChange(since, WindowReader.RECHECK, deadline, () -> {
            WindowReader reader = registry.reader(window);
            if (reader.isAlive()) {
                reader.subscribe();
            }
            return reader.watch.changes;
        });
    }

    @Override
    public Outcome perform(WindowRef window, Command command, Deadline deadline) {
        return Typing.doubtingPassword(
                command, act(window, deadline, (attempt, input) -> new AxPerformer(attempt, input).perform(command)));
    }

    @Override
    public Outcome gesture(WindowRef window, Gesture gesture, Deadline deadline) {
        return act(window, deadline, (attempt, input) -> new AxPerformer(attempt, input).perform(gesture));
    }

    @Override
    public Outcome arrange(WindowRef window, Arrangement arrangement, Deadline deadline) {
        return act(
                window,
                deadline,
                (attempt, input) ->
                        new WindowArranger(attempt, input, displays, beforeMaximizing).arrange(arrangement));
    }

    @Override
    public Outcome highlight(WindowRef window, Bounds area, Deadline deadline) {
        return act(window, deadline, (attempt, input) -> {
            Stream<Bounds> shown =
                    attempt.look().controls().values().stream().flatMap(control -> control.visible().stream());
            overlays.highlight(Geometry.largestOverlap(area, shown)
                    .orElseThrow(() -> new Refusal("That area is outside the window.")));
            return attempt.permit.confirmed();
        });
    }

    @Override
    public Capture capture(WindowRef window, Deadline deadline) {
        return read(deadline, () -> {
            permissions.requestScreenRecording();
            WindowReader reader = open(window);
            Node frame = ax.read(reader.window, Attribute.TITLE, Attribute.POSITION, Attribute.SIZE);
            return displays.capture(reader.pid, frame, deadline);
        });
    }

    @Override
    public String explainEmptyTree(WindowRef window, Deadline deadline) {
        return read(deadline, () -> {
            Path executable = mac.executable(registry.reader(window).pid).orElse(Path.of("/"));
            Path frameworks = executable.resolveSibling("../Frameworks");
            if (Stream.of("Electron Framework.framework", "Chromium Embedded Framework.framework")
                    .anyMatch(name -> Files.exists(frameworks.resolve(name)))) {
                return "It is built on Chromium, whose tree is off. Quit it, and start it with --force-renderer-accessibility.";
            }
            return "It draws its own controls, or its accessibility support is off. Allow Screen Recording, so that it is read by OCR.";
        });
    }

    @Override
    public Outcome showCursor(WindowRef window, int x, int y, Duration travel, Deadline deadline) {
        overlays.showCursor(x, y, travel);
        return Outcome.confirmed(Outcome.Transport.NATIVE);
    }

    @Override
    public List<Monitor> monitors(Deadline deadline) {
        return nativeThread.call(deadline, displays::monitors);
    }

    @Override
    public String readClipboard(Deadline deadline) {
        return nativeThread.call(deadline, () -> new Clipboard(mac).read());
    }

    @Override
    public Outcome writeClipboard(String text, Deadline deadline) {
        return nativeThread.call(deadline, () -> new Clipboard(mac).write(text));
    }

    @Override
    public void halt() {
        permits.revoke();
        overlays.dismissCursor();
        devices.release();
    }

    @Override
    public void releaseAbandonedInput() {
        devices.releaseAbandoned();
    }

    @Override
    public void close() {
        halt();
        nativeThread.close(() -> {
            actors.shutdown();
            registry.close();
            ax.close();
            devices.close();
            mac.cf.close();
        });
    }

    private WindowReader open(WindowRef window) {
        WindowReader reader = registry.reader(window);
        if (!reader.isOpen()) {
            throw new DesktopException(ReasonCode.WINDOW_CLOSED, "The window has closed.");
        }
        return reader;
    }

    private Outcome act(WindowRef window, Deadline deadline, BiFunction<ActionAttempt, GuardedInput, Outcome> action) {
        SendPermit permit = permits.issue(deadline);
        try {
            return read(deadline, () -> {
                ActionAttempt attempt = new ActionAttempt(ax, open(window), permit, actors);
                try {
                    attempt.reader.subscribe();
                    return action.apply(attempt, new GuardedInput(attempt, devices, mac));
                } finally {
                    attempt.reader.invalidate();
                }
            });
        } catch (DesktopException e) {
            return permit.abandon(e);
        } finally {
            devices.release();
        }
    }

    /** Behind a locked screen apps deny having windows, which must not pass for their closing. */
    private <T> T read(Deadline deadline, Supplier<T> work) {
        return nativeThread.call(deadline, () -> {
            Permissions.require(permissions.accessibility());
            Permissions.require(permissions.session());
            registry.tidy();
            return work.get();
        });
    }
}
