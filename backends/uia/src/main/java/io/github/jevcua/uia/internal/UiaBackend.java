package io.github.jevcua.uia.internal;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;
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
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.backend.NativeThread;
import io.github.jevcua.uia.internal.apps.AppCatalogue;
import io.github.jevcua.uia.internal.apps.AppLauncher;
import io.github.jevcua.uia.internal.apps.ShellApps;
import io.github.jevcua.uia.internal.apps.WindowRegistry;
import io.github.jevcua.uia.internal.com.ComFailure;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.com.Win32;
import io.github.jevcua.uia.internal.input.ActionAttempt;
import io.github.jevcua.uia.internal.input.GuardedInput;
import io.github.jevcua.uia.internal.input.InputDevices;
import io.github.jevcua.uia.internal.input.UiaPerformer;
import io.github.jevcua.uia.internal.input.WindowArranger;
import io.github.jevcua.uia.internal.tree.AutomationClient;
import io.github.jevcua.uia.internal.tree.WindowReader;
import io.github.jevcua.uia.internal.win32.Clipboard;
import io.github.jevcua.uia.internal.win32.DesktopAccess;
import io.github.jevcua.uia.internal.win32.Displays;
import io.github.jevcua.uia.internal.win32.EmptyTreeAdvice;
import io.github.jevcua.uia.internal.win32.FrameWindow;
import io.github.jevcua.uia.internal.win32.Overlays;
import io.github.jevcua.uia.internal.win32.Processes;
import io.github.jevcua.uia.internal.win32.WindowQueries;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Windows desktop. Every native call runs on a thread of this class, so the caller can give up on it. */
public final class UiaBackend implements DesktopBackend, InputRecovery {
    private static final Duration CONNECT = Duration.ofSeconds(15);

    private static final Set<Chord> MEDIA_KEYS = Stream.of(
                    Key.MEDIA_PLAY_PAUSE,
                    Key.MEDIA_NEXT,
                    Key.MEDIA_PREV,
                    Key.MEDIA_STOP,
                    Key.VOLUME_UP,
                    Key.VOLUME_DOWN,
                    Key.VOLUME_MUTE,
                    Key.APPS)
            .map(Chord::of)
            .collect(Collectors.collectingAndThen(
                    Collectors.toCollection(LinkedHashSet::new), Collections::unmodifiableSet));

    private final Map<String, String> environment;
    private final NativeThread nativeThread;
    private final ExecutorService actors;
    private final InputDevices devices;
    private final Displays displays;
    private final Overlays overlays;
    private final Clipboard clipboard;
    private final Win32 system;
    private final Processes processes;
    private final WindowQueries windows;
    private final DesktopAccess access;
    private final AppCatalogue catalogue;
    private final AutomationClient automation;
    private final WindowRegistry registry;

    private final SendPermit.Issuer permits = new SendPermit.Issuer();

    public UiaBackend(Win32 system, Map<String, String> environment) {
        this.system = system;
        this.environment = Map.copyOf(environment);
        nativeThread = new NativeThread(work -> system.thread("reader", Win.COINIT_MULTITHREADED, work));
        actors = Executors.newCachedThreadPool(work -> system.thread("actor", Win.COINIT_MULTITHREADED, work));
        devices = new InputDevices(system);
        displays = new Displays(system);
        overlays = new Overlays(system);
        clipboard = new Clipboard(system);
        try {
            Deadline deadline = Deadline.after(CONNECT);
            processes = read(deadline, () -> new Processes(system));
            windows = read(deadline, () -> new WindowQueries(system, processes));
            access = new DesktopAccess(system, processes, windows);
            DesktopAccess.require(read(deadline, access::session));
            catalogue = read(
                    deadline, () -> new AppCatalogue(new ShellApps(system), processes.windowsDirectory(), environment));
            automation = read(deadline, () -> new AutomationClient(system));
            registry = new WindowRegistry(windows, access, catalogue, automation);
        } catch (DesktopException e) {
            nativeThread.close(() -> {});
            throw e;
        }
    }

    List<Diagnosis> diagnose(Deadline deadline) {
        return read(
                deadline,
                () -> List.of(
                        Diagnosis.fine("UI Automation", "connected"),
                        access.session(),
                        access.desktop(windows.stack()),
                        Diagnosis.fine(
                                "Rights",
                                processes.weAreElevated()
                                        ? "administrator; the apps that it starts are elevated too"
                                        : "standard; apps that run as administrator are out of reach"),
                        Diagnosis.fine(
                                "Monitors",
                                displays.monitors().stream()
                                        .map(monitor -> "%d by %d at %.0f%%"
                                                .formatted(
                                                        monitor.bounds().width(),
                                                        monitor.bounds().height(),
                                                        100 * monitor.scale()))
                                        .collect(Collectors.joining(", ")))));
    }

    @Override
    public List<WindowRef> windows(Deadline deadline) {
        return read(deadline, registry::list);
    }

    @Override
    public List<AppIdentity> installedApps(Deadline deadline) {
        return read(deadline, catalogue::installed);
    }

    @Override
    public Launch resolve(String nameCommandOrUri, Deadline deadline) {
        return read(deadline, () -> catalogue.resolve(nameCommandOrUri));
    }

    @Override
    public WindowRef launch(Launch launch, Deadline deadline) {
        return read(
                deadline,
                () -> new AppLauncher(registry, windows, processes, catalogue.explorer(), launch, deadline)
                        .launch(environment));
    }

    @Override
    public Snapshot observe(WindowRef window, Deadline deadline) {
        return read(deadline, () -> registry.reader(window).observe(deadline));
    }

    @Override
    public Snapshot observeAfresh(WindowRef window, Deadline deadline) {
        return read(deadline, () -> {
            registry.reader(window).invalidate();
            return registry.reader(window).observe(deadline);
        });
    }

    @Override
    public long awaitChange(WindowRef window, long since, Deadline deadline) {
        return nativeThread.awaitChange(since, WindowReader.RECHECK, deadline, explained(() -> {
            WindowReader reader = registry.reader(window);
            reader.frames();
            return reader.changes();
        }));
    }

    @Override
    public Outcome perform(WindowRef window, Command command, Deadline deadline) {
        return Typing.doubtingPassword(
                command, act(window, deadline, (attempt, input) -> new UiaPerformer(attempt, input).perform(command)));
    }

    @Override
    public Outcome gesture(WindowRef window, Gesture gesture, Deadline deadline) {
        return act(window, deadline, (attempt, input) -> new UiaPerformer(attempt, input).perform(gesture));
    }

    @Override
    public Outcome arrange(WindowRef window, Arrangement arrangement, Deadline deadline) {
        return act(
                window,
                deadline,
                (attempt, input) ->
                        new WindowArranger(attempt, input, family(window).get(0), system).arrange(arrangement));
    }

    @Override
    public Outcome highlight(WindowRef window, Bounds area, Deadline deadline) {
        return act(window, deadline, (attempt, input) -> {
            Bounds shown = Geometry.largestOverlap(area, family(window).stream().map(FrameWindow::bounds))
                    .orElseThrow(() -> new Refusal("That area is outside the window."));
            return Waits.result(overlays.highlight(shown), deadline).orElse(false)
                    ? attempt.permit.confirmed()
                    : Outcome.notSent("Windows did not draw the frame.");
        });
    }

    @Override
    public Capture capture(WindowRef window, Deadline deadline) {
        return read(deadline, () -> {
            List<FrameWindow> family = family(window);
            return displays.capture(family, registry.reader(window).stack().isUncovered(family));
        });
    }

    @Override
    public String explainEmptyTree(WindowRef window, Deadline deadline) {
        return read(deadline, () -> EmptyTreeAdvice.explain(family(window).get(0)));
    }

    @Override
    public Outcome showCursor(WindowRef window, int x, int y, Duration travel, Deadline deadline) {
        overlays.showCursor(x, y, travel);
        return Outcome.confirmed(Outcome.Transport.NATIVE);
    }

    @Override
    public List<Monitor> monitors(Deadline deadline) {
        return read(deadline, displays::monitors);
    }

    @Override
    public String readClipboard(Deadline deadline) {
        return read(deadline, () -> clipboard.read(deadline));
    }

    @Override
    public Outcome writeClipboard(String text, Deadline deadline) {
        return read(deadline, () -> clipboard.write(text, deadline));
    }

    @Override
    public Set<Chord> extraChords() {
        return MEDIA_KEYS;
    }

    @Override
    public void releaseAbandonedInput() {
        devices.releaseAbandoned();
    }

    @Override
    public void halt() {
        permits.revoke();
        overlays.dismissCursor();
        devices.release();
    }

    @Override
    public void close() {
        halt();
        actors.shutdown();
        nativeThread.close(() -> {
            registry.close();
            automation.close();
        });
    }

    /** The window and what it owns, if it is open and within reach. */
    private List<FrameWindow> family(WindowRef window) {
        WindowReader reader = registry.reader(window);
        List<FrameWindow> frames = reader.frames();
        if (frames.isEmpty()) {
            throw new DesktopException(ReasonCode.WINDOW_CLOSED, "The window has closed.");
        }
        access.require(reader.stack(), frames.get(0));
        return frames;
    }

    private Outcome act(WindowRef window, Deadline deadline, BiFunction<ActionAttempt, GuardedInput, Outcome> action) {
        SendPermit permit = permits.issue(deadline);
        try {
            return read(deadline, () -> {
                ActionAttempt attempt = new ActionAttempt(automation, registry.reader(window), permit, actors);
                try {
                    family(window);
                    return action.apply(attempt, new GuardedInput(attempt, devices, windows));
                } catch (ComFailure e) {
                    String detail = String.valueOf(e.getMessage());
                    return e.isStale() && !permit.hasSent()
                            ? Outcome.stale("The control has gone.")
                            : permit.failed(detail);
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

    private <T> T read(Deadline deadline, Supplier<T> work) {
        return nativeThread.call(deadline, explained(work));
    }

    private static <T> Supplier<T> explained(Supplier<T> work) {
        return () -> {
            try {
                return work.get();
            } catch (ComFailure e) {
                throw new DesktopException(ReasonCode.DESKTOP_ERROR, String.valueOf(e.getMessage()), e);
            }
        };
    }
}
