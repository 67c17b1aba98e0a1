package io.github.jevcua.ax;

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
import io.github.jevcua.core.backend.support.NativeThread;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.SendPermit;
import io.github.jevcua.core.backend.support.Typing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The macOS desktop. Every call to an app runs on a thread of this class, so the caller can give up on it. */
final class AxBackend implements DesktopBackend, InputRecovery {
    private final Mac mac;
    private final Permissions permissions;
    private final Desk desk;
    private final Devices devices;
    private final Overlays overlays;
    private final NativeThread reader = new NativeThread(work -> Mac.thread("reader", work));
    private final ExecutorService actors = Executors.newCachedThreadPool(work -> Mac.thread("actor", work));
    private final Map<ElementId, Bounds> beforeMaximizing = new HashMap<>();
    private volatile @Nullable SendPermit current;

    AxBackend(Mac mac) {
        this.mac = mac;
        overlays = new Overlays(mac);
        permissions = new Permissions(mac);
        Permissions.require(permissions.accessibility());
        desk = new Desk(mac);
        devices = new Devices(mac);
    }

    @Override
    public List<WindowRef> windows(Deadline deadline) {
        return read(
                deadline,
                () -> desk.list(app -> true, deadline).stream()
                        .map(Desk.Listed::ref)
                        .toList());
    }

    @Override
    public List<AppIdentity> installedApps(Deadline deadline) {
        return reader.call(deadline, () -> desk.apps.catalogue().installed());
    }

    @Override
    public Launch resolve(String nameCommandOrUri, Deadline deadline) {
        return reader.call(deadline, () -> desk.apps.catalogue().resolve(nameCommandOrUri));
    }

    @Override
    public WindowRef launch(Launch launch, Deadline deadline) {
        return read(deadline, () -> new Launcher(desk, launch, deadline).launch());
    }

    @Override
    public Snapshot observe(WindowRef window, Deadline deadline) {
        return read(deadline, () -> desk.scene(window).observe(Scene.Reuse.ABILITIES, deadline));
    }

    @Override
    public Snapshot observeAfresh(WindowRef window, Deadline deadline) {
        return read(deadline, () -> desk.scene(window).observe(Scene.Reuse.NOTHING, deadline));
    }

    @Override
    public long awaitChange(WindowRef window, long since, Deadline deadline) {
        return reader.awaitChange(since, Scene.RECHECK, deadline, () -> {
            Scene scene = desk.scene(window);
            if (scene.isAlive()) {
                scene.subscribe();
            }
            return scene.watch.changes;
        });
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
                (attempt, input) -> new Arranger(attempt, input, beforeMaximizing).arrange(arrangement));
    }

    @Override
    public Outcome highlight(WindowRef window, Bounds area, Deadline deadline) {
        return act(window, deadline, (attempt, input) -> {
            overlays.highlight(attempt.look().controls().values().stream()
                    .flatMap(control -> control.visible().stream())
                    .flatMap(shown -> Geometry.overlap(area, shown).stream())
                    .max(Comparator.comparing(part -> (long) part.width() * part.height()))
                    .orElseThrow(() -> new Refusal("That area is outside the window.")));
            return attempt.ticket.confirmed();
        });
    }

    @Override
    public Capture capture(WindowRef window, Deadline deadline) {
        return read(deadline, () -> {
            Permissions.require(permissions.screenRecording());
            Scene scene = open(window);
            Node frame = desk.ax.read(scene.window, Attribute.TITLE, Attribute.POSITION, Attribute.SIZE);
            return desk.screen.capture(scene.pid, frame, deadline);
        });
    }

    @Override
    public String explainEmptyTree(WindowRef window, Deadline deadline) {
        return read(deadline, () -> {
            Path executable = desk.apps.executable(desk.scene(window).pid).orElse(Path.of("/"));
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
        return reader.call(deadline, desk.screen::monitors);
    }

    @Override
    public String readClipboard(Deadline deadline) {
        return reader.call(deadline, () -> new Clipboard(mac).read());
    }

    @Override
    public Outcome writeClipboard(String text, Deadline deadline) {
        return reader.call(deadline, () -> new Clipboard(mac).write(text));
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
    public void releaseAbandonedInput() {
        devices.releaseAbandoned();
    }

    @Override
    public void close() {
        halt();
        reader.close(() -> {
            actors.shutdown();
            desk.close();
            devices.close();
            mac.cf.close();
        });
    }

    private Scene open(WindowRef window) {
        Scene scene = desk.scene(window);
        if (!scene.isOpen()) {
            throw new DesktopException(ReasonCode.WINDOW_CLOSED, "The window has closed.");
        }
        return scene;
    }

    private Outcome act(WindowRef window, Deadline deadline, BiFunction<Attempt, Input, Outcome> action) {
        SendPermit ticket = new SendPermit(deadline);
        current = ticket;
        try {
            return read(deadline, () -> {
                Attempt attempt = new Attempt(desk, open(window), ticket, actors);
                try {
                    attempt.scene.subscribe();
                    return action.apply(attempt, new Input(attempt, devices));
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

    /** Behind a locked screen apps deny having windows, which must not pass for their closing. */
    private <T> T read(Deadline deadline, Supplier<T> work) {
        return reader.call(deadline, () -> {
            Permissions.require(permissions.accessibility());
            Permissions.require(permissions.session());
            desk.tidy();
            return work.get();
        });
    }
}
