package io.github.jevcua.uia;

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
import io.github.jevcua.core.backend.support.NativeThread;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.SendPermit;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.core.backend.support.Waits;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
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
import org.jspecify.annotations.Nullable;

/** The Windows desktop. Every native call runs on a thread of this class, so the caller can give up on it. */
final class UiaBackend implements DesktopBackend, InputRecovery {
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
    private final NativeThread reader;
    private final ExecutorService actors;
    private final Devices devices;
    private final Screen screen;
    private final Overlays overlays;
    private final Clipboard clipboard;
    private final Desk desk;

    private volatile @Nullable SendPermit current;

    UiaBackend(Win32 system, Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
        reader = new NativeThread(work -> system.thread("reader", Win.COINIT_MULTITHREADED, work));
        actors = Executors.newCachedThreadPool(work -> system.thread("actor", Win.COINIT_MULTITHREADED, work));
        devices = new Devices(system);
        screen = new Screen(system);
        overlays = new Overlays(system);
        clipboard = new Clipboard(system);
        try {
            desk = read(Deadline.after(CONNECT), () -> new Desk(system, environment));
        } catch (DesktopException e) {
            reader.close(() -> {});
            throw e;
        }
    }

    List<Diagnosis> diagnose(Deadline deadline) {
        return read(
                deadline,
                () -> List.of(
                        Diagnosis.fine("UI Automation", "connected"),
                        desk.reach.session(),
                        desk.reach.desktop(desk.windows.stack()),
                        Diagnosis.fine(
                                "Rights",
                                desk.processes.weAreElevated()
                                        ? "administrator; the apps that it starts are elevated too"
                                        : "standard; apps that run as administrator are out of reach"),
                        Diagnosis.fine(
                                "Monitors",
                                screen.monitors().stream()
                                        .map(monitor -> "%d by %d at %.0f%%"
                                                .formatted(
                                                        monitor.bounds().width(),
                                                        monitor.bounds().height(),
                                                        100 * monitor.scale()))
                                        .collect(Collectors.joining(", ")))));
    }

    @Override
    public List<WindowRef> windows(Deadline deadline) {
        return read(deadline, desk::list);
    }

    @Override
    public List<AppIdentity> installedApps(Deadline deadline) {
        return read(deadline, desk.catalogue::installed);
    }

    @Override
    public Launch resolve(String nameCommandOrUri, Deadline deadline) {
        return read(deadline, () -> desk.catalogue.resolve(nameCommandOrUri));
    }

    @Override
    public WindowRef launch(Launch launch, Deadline deadline) {
        return read(deadline, () -> new Launcher(desk, launch, deadline).launch(environment));
    }

    @Override
    public Snapshot observe(WindowRef window, Deadline deadline) {
        return read(deadline, () -> desk.scene(window).observe(deadline));
    }

    @Override
    public Snapshot observeAfresh(WindowRef window, Deadline deadline) {
        return read(deadline, () -> {
            desk.scene(window).distrust();
            return desk.scene(window).observe(deadline);
        });
    }

    @Override
    public long awaitChange(WindowRef window, long since, Deadline deadline) {
        return reader.awaitChange(since, Scene.RECHECK, deadline, explained(() -> {
            Scene scene = desk.scene(window);
            scene.frames();
            return scene.changes();
        }));
    }

    @Override
    public Outcome perform(WindowRef window, Command command, Deadline deadline) {
        return Typing.doubtingPassword(
                command, act(window, deadline, (attempt, input) -> new Performer(attempt, input).perform(command)));
    }

    @Override
    public Outcome gesture(WindowRef window, Gesture gesture, Deadline deadline) {
        return act(window, deadline, (attempt, input) -> new Performer(attempt, input).perform(gesture));
    }

    @Override
    public Outcome arrange(WindowRef window, Arrangement arrangement, Deadline deadline) {
        return act(
                window,
                deadline,
                (attempt, input) -> new Arranger(attempt, input, family(window).get(0)).arrange(arrangement));
    }

    @Override
    public Outcome highlight(WindowRef window, Bounds area, Deadline deadline) {
        return act(window, deadline, (attempt, input) -> {
            Bounds shown = family(window).stream()
                    .flatMap(frame -> Geometry.overlap(area, frame.bounds()).stream())
                    .max(Comparator.comparing(part -> (long) part.width() * part.height()))
                    .orElseThrow(() -> new Refusal("That area is outside the window."));
            return Waits.result(overlays.highlight(shown), deadline).orElse(false)
                    ? attempt.ticket.confirmed()
                    : Outcome.notSent("Windows did not draw the frame.");
        });
    }

    @Override
    public Capture capture(WindowRef window, Deadline deadline) {
        return read(deadline, () -> screen.capture(family(window)));
    }

    @Override
    public String explainEmptyTree(WindowRef window, Deadline deadline) {
        return read(deadline, () -> EmptyTree.explain(family(window).get(0)));
    }

    @Override
    public Outcome showCursor(WindowRef window, int x, int y, Duration travel, Deadline deadline) {
        overlays.showCursor(x, y, travel);
        return Outcome.confirmed(Outcome.Transport.NATIVE);
    }

    @Override
    public List<Monitor> monitors(Deadline deadline) {
        return read(deadline, screen::monitors);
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
        SendPermit ticket = current;
        if (ticket != null) {
            ticket.revoke();
        }
        overlays.dismissCursor();
        devices.release();
    }

    @Override
    public void close() {
        halt();
        actors.shutdown();
        reader.close(desk::close);
    }

    /** The window and what it owns, if it is open and within reach. */
    private List<Frame> family(WindowRef window) {
        Scene scene = desk.scene(window);
        List<Frame> frames = scene.frames();
        if (frames.isEmpty()) {
            throw new DesktopException(ReasonCode.WINDOW_CLOSED, "The window has closed.");
        }
        desk.reach.require(scene.stack(), frames.get(0));
        return frames;
    }

    private Outcome act(WindowRef window, Deadline deadline, BiFunction<Attempt, Input, Outcome> action) {
        SendPermit ticket = new SendPermit(deadline);
        current = ticket;
        try {
            return read(deadline, () -> {
                Attempt attempt = new Attempt(desk, desk.scene(window), ticket, actors);
                try {
                    family(window);
                    return action.apply(attempt, new Input(attempt, devices));
                } catch (ComFailure e) {
                    String detail = String.valueOf(e.getMessage());
                    return e.isStale() && !ticket.hasSent()
                            ? Outcome.stale("The control has gone.")
                            : ticket.failed(detail);
                } finally {
                    attempt.scene.distrust();
                }
            });
        } catch (DesktopException e) {
            return ticket.abandon(e);
        } finally {
            devices.release();
        }
    }

    private <T> T read(Deadline deadline, Supplier<T> work) {
        return reader.call(deadline, explained(work));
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
