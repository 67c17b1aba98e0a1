package io.github.jevcua.atspi;

import io.github.jevcua.atspi.internal.apps.AppCatalogue;
import io.github.jevcua.atspi.internal.apps.AppLauncher;
import io.github.jevcua.atspi.internal.apps.BareWindows;
import io.github.jevcua.atspi.internal.apps.WindowRegistry;
import io.github.jevcua.atspi.internal.apps.Xdg;
import io.github.jevcua.atspi.internal.dbus.AccessibilityBus;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.input.ActionAttempt;
import io.github.jevcua.atspi.internal.input.AtspiPerformer;
import io.github.jevcua.atspi.internal.input.Seat;
import io.github.jevcua.atspi.internal.input.X11Seat;
import io.github.jevcua.atspi.internal.tree.Surface;
import io.github.jevcua.atspi.internal.tree.WindowReader;
import io.github.jevcua.atspi.internal.wayland.DisplayServer;
import io.github.jevcua.atspi.internal.wayland.PortalSeat;
import io.github.jevcua.atspi.internal.wayland.RemoteDesktop;
import io.github.jevcua.atspi.internal.x11.Clipboard;
import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.atspi.internal.x11.DrawnCursor;
import io.github.jevcua.atspi.internal.x11.GestureSender;
import io.github.jevcua.atspi.internal.x11.Highlight;
import io.github.jevcua.atspi.internal.x11.InputDevices;
import io.github.jevcua.atspi.internal.x11.Monitors;
import io.github.jevcua.atspi.internal.x11.WindowArranger;
import io.github.jevcua.atspi.internal.x11.WindowCapture;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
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
import io.github.jevcua.core.backend.support.SendPermit;
import io.github.jevcua.core.backend.support.Waits;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** The Linux desktop that one environment describes. */
final class AtspiBackend implements DesktopBackend, InputRecovery {
    private static final int SMALLEST_WINDOW = 60;

    private static final Duration CONNECT = Duration.ofSeconds(15);
    private static final Duration EMPTY_TREE = Duration.ofSeconds(3);
    private static final Duration RECHECK = Duration.ofMillis(100);
    private static final String NOT_ON_WAYLAND =
            "On Wayland, this back end works only through controls and keys. Use those, or run the app in `jev sandbox`.";

    private final AccessibilityBus bus;
    private final DisplayServer server;
    private final RemoteDesktop portal;
    private final Optional<Display> display;
    private final Optional<InputDevices> devices;
    private final AppCatalogue catalogue;
    private final WindowRegistry windows;
    private final AppLauncher launcher;
    private final DrawnCursor cursor = new DrawnCursor();
    private final SendPermit.Issuer permits = new SendPermit.Issuer();
    private final Map<String, String> environment;
    private volatile Optional<Clipboard> written = Optional.empty();

    AtspiBackend(Map<String, String> environment) {
        Deadline deadline = Deadline.after(CONNECT);
        this.environment = Map.copyOf(environment);
        bus = new AccessibilityBus(environment, deadline);
        try {
            server = DisplayServer.open(environment, deadline);
        } catch (DesktopException e) {
            bus.close();
            throw e;
        }
        Xdg xdg = new Xdg(server.completing(environment));
        catalogue = new AppCatalogue(xdg);
        portal = new RemoteDesktop(this.environment);
        display = server.x11();
        devices = display.map(x -> new InputDevices(x.xcb()));
        windows = new WindowRegistry(bus, display, server.anyX(), catalogue);
        launcher = new AppLauncher(xdg, windows, bus.activity());
    }

    boolean isConnected() {
        return bus.isOpen();
    }

    @Override
    public List<WindowRef> windows(Deadline deadline) {
        return windows.list(deadline);
    }

    @Override
    public List<AppIdentity> installedApps(Deadline deadline) {
        return catalogue.installed();
    }

    @Override
    public Launch resolve(String nameCommandOrUri, Deadline deadline) {
        return catalogue.resolve(nameCommandOrUri);
    }

    @Override
    public WindowRef launch(Launch launch, Deadline deadline) {
        WindowRef window = launcher.launch(launch, deadline);
        // An app with no saved size may open a window of a few pixels, which shows no controls until it is enlarged.
        if (observe(window, deadline).elements().stream()
                .limit(1)
                .map(Element::bounds)
                .anyMatch(area -> area != null && Math.max(area.width(), area.height()) < SMALLEST_WINDOW)) {
            arrange(window, new Arrangement.Maximize(), deadline);
        }
        return window;
    }

    @Override
    public Snapshot observe(WindowRef window, Deadline deadline) {
        return windows.reader(window, deadline)
                .map(reader -> read(reader, deadline))
                .or(() -> bare(window).flatMap(bare -> bare.observe(window)))
                .orElseGet(() -> Snapshot.ofClosedWindow(window.app().name(), Long.MAX_VALUE));
    }

    @Override
    public Snapshot observeAfresh(WindowRef window, Deadline deadline) {
        windows.reader(window, deadline).ifPresent(reader -> reader.tree().invalidateAll());
        return observe(window, deadline);
    }

    @Override
    public long awaitChange(WindowRef window, long since, Deadline deadline) {
        if (bare(window).flatMap(bare -> bare.find(window)).isPresent()) {
            Waits.sleep(deadline); // Such a window announces nothing.
            return since;
        }
        return windows.reader(window, deadline)
                .map(reader -> Math.max(since, reader.app().changes().revision().awaitAfter(since, deadline)))
                .orElse(Long.MAX_VALUE);
    }

    @Override
    public Outcome perform(WindowRef window, Command command, Deadline deadline) {
        if (BareWindows.isBare(window) && command instanceof Command.Press press) {
            return byPosition(window, deadline, input -> input.press(press.chord()));
        }
        SendPermit permit = permits.issue(deadline);
        return windows.reader(window, deadline)
                .map(reader -> perform(reader, command, permit))
                .orElseGet(() -> BareWindows.isBare(window)
                        ? Outcome.notSent(explainEmptyTree(window, deadline))
                        : Outcome.stale("The window has closed."));
    }

    @Override
    public String explainEmptyTree(WindowRef window, Deadline deadline) {
        return launcher.remedyFor(window.pid());
    }

    @Override
    public Capture capture(WindowRef window, Deadline deadline) {
        Display x = display.orElseThrow(() -> new DesktopException(
                ReasonCode.DESKTOP_ERROR, "This back end takes no pictures on Wayland. Run the app in `jev sandbox`."));
        cursor.hide();
        return client(window, deadline)
                .map(client -> WindowCapture.capture(x, client))
                .orElseThrow(() -> new DesktopException(ReasonCode.WINDOW_CLOSED, "The window has closed."));
    }

    @Override
    public Outcome gesture(WindowRef window, Gesture gesture, Deadline deadline) {
        if (display.isEmpty() && !BareWindows.isBare(window) && gesture instanceof Gesture.Keystrokes keys) {
            return observe(window, deadline).elements().stream()
                    .findFirst()
                    .map(root -> perform(window, new Command.Insert(root, keys.text()), deadline))
                    .orElseGet(() -> Outcome.stale("The window has closed."));
        }
        return byPosition(window, deadline, input -> input.send(gesture));
    }

    @Override
    public Outcome arrange(WindowRef window, Arrangement arrangement, Deadline deadline) {
        Supplier<Optional<Bounds>> outline = () ->
                observeAfresh(window, deadline).elements().stream().findFirst().map(Element::bounds);
        return onX11(
                window, deadline, (x, client) -> new WindowArranger(x, client, deadline).arrange(arrangement, outline));
    }

    @Override
    public Outcome highlight(WindowRef window, Bounds area, Deadline deadline) {
        return onX11(window, deadline, (x, client) -> Highlight.show(connect(deadline), area));
    }

    @Override
    public Outcome showCursor(WindowRef window, int x, int y, Duration travel, Deadline deadline) {
        return cursor.show(x, y, travel, () -> connect(deadline));
    }

    @Override
    public List<Monitor> monitors(Deadline deadline) {
        return display.map(Monitors::of).orElse(List.of());
    }

    @Override
    public String readClipboard(Deadline deadline) {
        try (Clipboard clipboard = new Clipboard(connect(deadline))) {
            return clipboard.read(deadline);
        }
    }

    @Override
    public Outcome writeClipboard(String text, Deadline deadline) {
        if (display.isEmpty()) {
            return Outcome.notSent(NOT_ON_WAYLAND);
        }
        Clipboard clipboard = new Clipboard(connect(deadline));
        Outcome outcome = clipboard.write(text);
        if (outcome.effect() == Effect.NOT_SENT) {
            clipboard.close();
        } else {
            written.ifPresent(Clipboard::close);
            written = Optional.of(clipboard);
        }
        return outcome;
    }

    @Override
    public void releaseAbandonedInput() {
        devices.ifPresent(InputDevices::releaseAbandoned);
    }

    @Override
    public void halt() {
        permits.revoke();
        cursor.dismiss();
        portal.release();
        try {
            devices.ifPresent(InputDevices::release);
        } catch (DesktopException expected) {
            // The X server has gone, and holds nothing down.
        }
    }

    @Override
    public void close() {
        halt();
        bus.close();
        written.ifPresent(Clipboard::close);
        portal.close();
        server.close();
    }

    private Outcome perform(WindowReader reader, Command command, SendPermit permit) {
        try {
            ActionAttempt attempt = new ActionAttempt(reader, permit);
            return portal.openQuestion()
                    .map(Outcome::notSent)
                    .orElseGet(() -> new AtspiPerformer(attempt, seat(attempt)).perform(command));
        } finally {
            reader.tree().noteAction(command);
        }
    }

    private Seat seat(ActionAttempt attempt) {
        return display.<Seat>map(x -> new X11Seat(attempt, x, devices.orElseThrow()))
                .orElseGet(
                        () -> new PortalSeat(attempt, portal, server, () -> windows.isAnyActive(attempt.deadline())));
    }

    private Outcome byPosition(WindowRef window, Deadline deadline, Function<GestureSender, Outcome> input) {
        SendPermit permit = permits.issue(deadline);
        return onX11(
                window,
                deadline,
                (x, client) -> input.apply(new GestureSender(x, devices.orElseThrow(), client, permit)));
    }

    private Outcome onX11(WindowRef window, Deadline deadline, BiFunction<Display, Integer, Outcome> operation) {
        if (display.isEmpty()) {
            return Outcome.notSent(NOT_ON_WAYLAND);
        }
        Optional<WindowReader> reader = windows.reader(window, deadline);
        try {
            return client(window, deadline)
                    .map(client -> client == Display.NONE
                            ? Outcome.notSent("The window is not on this X display.")
                            : operation.apply(display.get(), client))
                    .orElseGet(() -> Outcome.stale("The window has closed."));
        } finally {
            reader.ifPresent(changed -> changed.tree().invalidateAll());
        }
    }

    /** The X window; empty once it has closed. */
    private Optional<Integer> client(WindowRef window, Deadline deadline) {
        return windows.reader(window, deadline)
                .flatMap(reader -> reader.look(deadline).surfaces().stream().findFirst())
                .map(Surface::window)
                .or(() -> bare(window).flatMap(bare -> bare.find(window)));
    }

    /** A further connection, for what waits on events of its own or must vanish with it. */
    private Display connect(Deadline deadline) {
        return display.flatMap(own -> Display.open(environment, deadline))
                .orElseThrow(() -> new DesktopException(ReasonCode.ACTION_FAILED, NOT_ON_WAYLAND));
    }

    private Optional<BareWindows> bare(WindowRef window) {
        return windows.bare().filter(any -> BareWindows.isBare(window));
    }

    /** Chromium shows a bare frame until its accessibility is on, which may take a moment or never happen. */
    private static Snapshot read(WindowReader reader, Deadline deadline) {
        Snapshot snapshot = reader.look(deadline).snapshot();
        if (snapshot.elements().size() != 1 || reader.app().toolkit() != Toolkit.CHROMIUM) {
            return snapshot;
        }
        BooleanSupplier filled =
                () -> reader.look(deadline).snapshot().elements().size() != 1;
        reader.app()
                .changes()
                .revision()
                .until(
                        filled,
                        RECHECK,
                        deadline.atMost(EMPTY_TREE).atMost(deadline.remaining().dividedBy(2)));
        return reader.latest().snapshot();
    }
}
