package io.github.jevcua.bench.desktop;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.Text;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** Changes one control of any app: it types into the first field, or presses a keypad's 1 and C in turn. */
final class ControlChanger {
    private static final Duration LULL = Duration.ofMillis(30);
    private static final Duration PATIENCE = Duration.ofMillis(500);

    /** @param shows what the field reads afterwards */
    record Edit(Element target, boolean typed, String shows) {
        Command command() {
            return typed ? new Command.Type(target, shows, false) : new Command.Click(target);
        }

        void requireIn(List<String> texts) {
            AlternatingTimer.require(texts.contains(shows), "one side did not see " + Text.quote(shows));
        }
    }

    private final DesktopBackend backend;
    private final WindowRef window;
    private int edits;

    ControlChanger(DesktopBackend backend, WindowRef window) {
        this.backend = backend;
        this.window = window;
    }

    /** What the fields hold. */
    static List<String> texts(Snapshot snapshot) {
        return snapshot.elements().stream()
                .filter(element -> element.role() == Role.TEXT_FIELD)
                .map(Element::text)
                .toList();
    }

    WindowRef window() {
        return window;
    }

    Snapshot observe() {
        return backend.observe(window, BenchDesktop.soon());
    }

    /** The next edit, not yet made. */
    Edit plan(Snapshot snapshot) {
        List<Element> shown = snapshot.elements().stream()
                .filter(element -> !element.is(State.OFFSCREEN) && !element.is(State.DISABLED))
                .toList();
        boolean cleared = texts(snapshot).contains("0");
        return shown.stream()
                .filter(element -> element.role() == Role.TEXT_FIELD && element.can(Operation.TYPE_TEXT))
                .map(field -> new Edit(field, true, "edit " + ++edits))
                .findFirst()
                .or(() -> shown.stream()
                        .filter(element -> element.name().equals(cleared ? "1" : "C"))
                        .findFirst()
                        .map(key -> new Edit(key, false, cleared ? "1" : "0")))
                .orElseThrow(() -> new IllegalArgumentException(
                        snapshot.application() + " has no text field and no keypad. Name an app that has one."));
    }

    /** Makes an edit and waits until the app has told of it, without reading the window. */
    Edit make() {
        Snapshot before = withKeysUp();
        Edit edit = plan(before);
        backend.perform(window, edit.command(), BenchDesktop.soon());
        long seen = before.revision();
        long revision = backend.awaitChange(window, seen, BenchDesktop.soon());
        for (Deadline patience = Deadline.after(PATIENCE); revision != seen && !patience.expired(); ) {
            seen = revision;
            revision = backend.awaitChange(window, seen, Deadline.after(LULL));
        }
        return edit;
    }

    /** A keypad that shows a press by a toggle button ignores that key until it is up again. */
    Snapshot withKeysUp() {
        Snapshot snapshot = observe();
        for (Deadline patience = Deadline.after(PATIENCE);
                isKeyDown(snapshot) && !patience.expired();
                snapshot = observe()) {
            backend.awaitChange(window, snapshot.revision(), patience);
        }
        return snapshot;
    }

    private static boolean isKeyDown(Snapshot snapshot) {
        return snapshot.elements().stream()
                .anyMatch(key -> key.is(State.CHECKED) && Set.of("1", "C").contains(key.name()));
    }
}
