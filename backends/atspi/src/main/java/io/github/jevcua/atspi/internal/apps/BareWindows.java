package io.github.jevcua.atspi.internal.apps;

import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.WindowRef;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** X windows of programs that are not on the accessibility bus. They can be listed and pictured, and show no controls. */
public final class BareWindows {
    private static final String PREFIX = "x11:";
    private static final Pattern TOOLKIT = Pattern.compile("libatspi|libgtk-[34]|libQt\\dGui");

    /** A younger program may yet join the bus. */
    private static final Duration SETTLED = Duration.ofSeconds(5);

    private final Display display;
    private final AppCatalogue catalogue;

    BareWindows(Display display, AppCatalogue catalogue) {
        this.display = display;
        this.catalogue = catalogue;
    }

    public static boolean isBare(WindowRef window) {
        return window.id().startsWith(PREFIX);
    }

    /** Whether its program has loaded a toolkit that could still put it on the bus. */
    static boolean mayGainTree(long pid) {
        try (Stream<String> mapped = Files.lines(Path.of("/proc/" + pid + "/maps"), StandardCharsets.ISO_8859_1)) {
            return mapped.anyMatch(TOOLKIT.asPredicate());
        } catch (IOException | UncheckedIOException e) {
            return true;
        }
    }

    List<WindowRef> list(Set<Long> accessible) {
        List<WindowRef> windows = new ArrayList<>();
        for (int window : display.clients()) {
            long pid = display.pid(window);
            if (ProcessHandle.of(pid).isPresent() && isOffTheBus(window, accessible) && !mayYetJoin(pid)) {
                boolean front = display.outermostFocused() == display.outermost(window);
                AppIdentity app = catalogue.identify(pid, display.classNames(window));
                windows.add(new WindowRef(idOf(window), pid, app, display.title(window), front));
            }
        }
        return windows;
    }

    /** Whether a window is up whose program is so young that it may be about to join the bus. */
    boolean awaitsATree(Set<Long> accessible) {
        return display.clients().stream()
                .anyMatch(window -> isOffTheBus(window, accessible) && mayYetJoin(display.pid(window)));
    }

    private boolean isOffTheBus(int window, Set<Long> accessible) {
        return !accessible.contains(display.pid(window))
                && display.isOrdinary(window)
                // A dialog that stands alone may name a hidden window as its owner.
                && !display.clients().contains(display.owner(window));
    }

    private static boolean mayYetJoin(long pid) {
        return isYoung(pid) && mayGainTree(pid);
    }

    /** The X window, while it is open. */
    public Optional<Integer> find(WindowRef window) {
        return display.clients().stream()
                .filter(client -> idOf(client).equals(window.id()))
                .findFirst();
    }

    public Optional<Snapshot> observe(WindowRef window) {
        return find(window)
                .map(client -> Snapshot.of(
                        window.app().name(),
                        0,
                        List.of(Element.builder(new ElementId(Integer.toHexString(client)), Role.WINDOW)
                                .name(display.title(client))
                                .bounds(display.bounds(client).orElse(null))
                                .build())));
    }

    /** X reuses a window's number for a later program, so the id holds the process too. */
    private String idOf(int window) {
        return PREFIX + display.pid(window) + ":" + Integer.toHexString(window);
    }

    private static boolean isYoung(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().startInstant())
                .filter(start -> start.plus(SETTLED).isAfter(Instant.now()))
                .isPresent();
    }
}
