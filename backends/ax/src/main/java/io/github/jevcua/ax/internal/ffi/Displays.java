package io.github.jevcua.ax.internal.ffi;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Monitor;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Waits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The window server's view: displays, who has windows, and pictures of them. */
public final class Displays {
    private static final int ON_SCREEN_ONLY = 1;
    private static final int WITHOUT_DESKTOP = 16;
    /** Alerts float at this level; above it are the Dock and the menus. */
    private static final int MODAL_PANEL_LAYER = 8;

    private static final int MAX_DISPLAYS = 32;

    private final MacSystem mac;
    private final CoreFoundation cf;

    private record Entry(long number, int pid, int layer, String title, Bounds bounds) {}

    public Displays(MacSystem mac) {
        this.mac = mac;
        cf = mac.cf;
    }

    /** The processes that have windows, even minimised ones. It needs no permission. */
    public List<Integer> owners() {
        return entries(WITHOUT_DESKTOP).stream()
                .filter(entry -> entry.layer >= 0 && entry.layer <= MODAL_PANEL_LAYER)
                .map(Entry::pid)
                .distinct()
                .toList();
    }

    public List<Monitor> monitors() {
        int[] displays = new int[MAX_DISPLAYS];
        int[] count = {0};
        mac.graphics.run("CGGetActiveDisplayList", displays.length, displays, count);
        int main = mac.graphics.integer("CGMainDisplayID");
        return Arrays.stream(displays, 0, count[0])
                .mapToObj(display -> monitor(display, display == main))
                .toList();
    }

    /** By the system's tool, as the functions that take pictures are retired or need a main run loop. */
    public Capture capture(int pid, Node window, Deadline deadline) {
        Bounds bounds = window.bounds().orElse(Geometry.NOWHERE);
        List<Entry> fitting = entries(ON_SCREEN_ONLY | WITHOUT_DESKTOP).stream()
                .filter(entry -> entry.pid == pid && entry.bounds.equals(bounds))
                .toList();
        if (fitting.size() > 1) {
            fitting = fitting.stream()
                    .filter(entry -> !entry.title.isEmpty()
                            && window.text(Attribute.TITLE).startsWith(entry.title))
                    .toList();
        }
        if (fitting.size() != 1) {
            throw new Refusal(
                    "The window is not on screen, or lies exactly on another of its app. Restore or move it.");
        }
        try {
            Path folder = Files.createTempDirectory("jev-capture-");
            Path file = folder.resolve("window.png");
            try {
                Process tool = mac.start(List.of(
                        mac.locate("/usr/sbin/screencapture"),
                        "-x",
                        "-o",
                        "-t",
                        "png",
                        "-l",
                        Long.toString(fitting.get(0).number),
                        file.toString()));
                if (Waits.result(tool.onExit(), deadline).isEmpty() || !Files.exists(file)) {
                    tool.destroyForcibly();
                    throw new Refusal("macOS took no picture. " + Permissions.grantIn("Screen Recording"));
                }
                return new Capture(Files.readAllBytes(file), bounds);
            } finally {
                Files.deleteIfExists(file);
                Files.deleteIfExists(folder);
            }
        } catch (IOException e) {
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, "Cannot use the temporary folder: " + e, e);
        }
    }

    private Monitor monitor(int display, boolean main) {
        Bounds bounds = mac.graphics.rectangle("CGDisplayBounds", display);
        try (CoreFoundation.Owned mode = cf.own(mac.graphics.word("CGDisplayCopyDisplayMode", display))) {
            double scale = mode.isNull()
                    ? 1
                    : mac.graphics.word("CGDisplayModeGetPixelWidth", mode.ref) / (double) bounds.width();
            return new Monitor("Display " + Integer.toUnsignedString(display), bounds, scale, main);
        }
    }

    private List<Entry> entries(int options) {
        try (CoreFoundation.Owned list = cf.own(mac.graphics.word("CGWindowListCopyWindowInfo", options, 0))) {
            return Arrays.stream(cf.items(list.ref)).mapToObj(this::entry).toList();
        }
    }

    private Entry entry(long window) {
        long box = cf.entry(window, "kCGWindowBounds");
        return new Entry(
                (long) number(window, "kCGWindowNumber"),
                (int) number(window, "kCGWindowOwnerPID"),
                (int) number(window, "kCGWindowLayer"),
                cf.text(cf.entry(window, "kCGWindowName")),
                MacSystem.bounds(number(box, "X"), number(box, "Y"), number(box, "Width"), number(box, "Height")));
    }

    private double number(long dictionary, String key) {
        return cf.real(cf.entry(dictionary, key));
    }
}
