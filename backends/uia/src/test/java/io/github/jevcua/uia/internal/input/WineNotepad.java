package io.github.jevcua.uia.internal.input;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.helper.internal.HelperLayer;
import io.github.jevcua.uia.internal.com.Structs;
import io.github.jevcua.uia.internal.com.Win32;
import io.github.jevcua.uia.internal.win32.Clipboard;
import io.github.jevcua.uia.internal.win32.Displays;
import io.github.jevcua.uia.internal.win32.FrameWindow;
import io.github.jevcua.uia.internal.win32.Processes;
import io.github.jevcua.uia.internal.win32.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Drives Wine's Notepad through a helper process, for {@code WineIT}. Wine has no UI Automation, so this back end joins the
 * real one's Win32 parts: launching, input, the clipboard and pictures.
 */
public final class WineNotepad implements BackendProvider {
    private static final AppIdentity NOTEPAD = new AppIdentity("notepad", "Notepad", Set.of());

    /** @param arguments the document to save, and the picture */
    public static void main(String[] arguments) throws IOException {
        Deadline deadline = Deadline.after(Duration.ofMinutes(2));
        try (DesktopBackend backend =
                new HelperLayer().around(new WineNotepad()).open(System.getenv())) {
            WindowRef window = backend.launch(
                    new Launch(NOTEPAD, List.of("C:\\windows\\notepad.exe", arguments[0]), List.of(), true), deadline);
            Capture picture = backend.capture(window, deadline);
            Files.write(Path.of(arguments[1]), picture.png());
            Consumer<String> press =
                    chord -> backend.perform(window, new Command.Press(null, Chord.parse(chord)), deadline);
            backend.gesture(window, new Gesture.Keystrokes("Zoë 世界 "), deadline);
            backend.writeClipboard("Привет", deadline);
            press.accept("CTRL+V");
            // Under the last line, which puts the caret at the end.
            press.accept("CTRL+HOME");
            backend.gesture(
                    window,
                    new Gesture.Click(
                            picture.bounds().centerX(), picture.bounds().centerY(), Operation.CLICK),
                    deadline);
            backend.gesture(window, new Gesture.Keystrokes("!"), deadline);
            press.accept("CTRL+S");
        }
    }

    @Override
    public String name() {
        return "wine-notepad";
    }

    @Override
    public boolean fitsPlatform() {
        return false;
    }

    @Override
    public List<Diagnosis> diagnose(Map<String, String> environment) {
        return List.of();
    }

    @Override
    public DesktopBackend open(Map<String, String> environment) {
        return new Parts(environment);
    }

    private static final class Parts implements DesktopBackend {
        private final Win32 system = Win32.system();
        private final InputDevices devices = new InputDevices(system);
        private final Map<String, String> environment;

        Parts(Map<String, String> environment) {
            this.environment = environment;
        }

        @Override
        public WindowRef launch(Launch launch, Deadline deadline) {
            try (Processes.Started started = new Processes(system).start(launch.command(), environment, null)) {
                Waits.poll(
                        () -> handle() != 0 && handle() == system.user.handle("GetForegroundWindow"),
                        Duration.ofMillis(50),
                        deadline);
                return new WindowRef("notepad", started.pid(), NOTEPAD, "", true);
            }
        }

        @Override
        public Outcome perform(WindowRef window, Command command, Deadline deadline) {
            return send(devices.chord(((Command.Press) command).chord(), 0));
        }

        @Override
        public Outcome gesture(WindowRef window, Gesture gesture, Deadline deadline) {
            if (gesture instanceof Gesture.Click click) {
                devices.send(List.of(devices.moveTo(click.x(), click.y())));
                return send(InputDevices.pressed(List.of(devices.buttonDown(true))));
            }
            return send(((Gesture.Keystrokes) gesture)
                    .text()
                    .codePoints()
                    .mapToObj(InputDevices::character)
                    .flatMap(List::stream)
                    .toList());
        }

        @Override
        public Capture capture(WindowRef window, Deadline deadline) {
            Structs.RECT box = new Structs.RECT();
            system.user.call("GetWindowRect", handle(), box);
            return new Displays(system)
                    .capture(
                            List.of(new FrameWindow(
                                    handle(), 0, 0, 0, Program.at(""), "Notepad", "", 0, 0, box.bounds(), 1)),
                            true);
        }

        @Override
        public Outcome writeClipboard(String text, Deadline deadline) {
            return new Clipboard(system).write(text, deadline);
        }

        /** Notepad reads the state of Ctrl when it gets to a key, so each run of input waits for it. */
        private Outcome send(List<InputDevices.Event> events) {
            int taken = devices.send(events);
            Waits.sleep(Deadline.after(Duration.ofMillis(300)));
            return taken == events.size()
                    ? Outcome.confirmed(Transport.KEYBOARD)
                    : Outcome.notSent("Input was blocked.");
        }

        private long handle() {
            return system.user.handle("FindWindowW", "Notepad", null);
        }

        @Override
        public void halt() {
            devices.release();
        }

        @Override
        public void close() {}

        @Override
        public List<WindowRef> windows(Deadline deadline) {
            throw new UnsupportedOperationException();
        }

        @Override
        public List<AppIdentity> installedApps(Deadline deadline) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Launch resolve(String request, Deadline deadline) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Snapshot observe(WindowRef window, Deadline deadline) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Snapshot observeAfresh(WindowRef window, Deadline deadline) {
            throw new UnsupportedOperationException();
        }

        @Override
        public long awaitChange(WindowRef window, long since, Deadline deadline) {
            throw new UnsupportedOperationException();
        }
    }
}
