package io.github.jevcua.atspi.internal.x11;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.backend.Monitor;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The monitors, from RandR 1.5. X11 has one scale for them all. */
public final class Monitors {
    private static final int GET_ATOM_NAME = 17;
    private static final int QUERY_VERSION = 0;
    private static final int GET_MONITORS = 42;
    private static final double USUAL_DPI = 96;
    private static final Pattern DPI = Pattern.compile("(?m)^Xft\\.dpi:\\s*([1-9]\\d*(?:\\.\\d+)?)");

    private Monitors() {}

    public static List<Monitor> of(Display display) {
        Xcb xcb = display.xcb();
        Matcher dpi = DPI.matcher(display.text(xcb.root(), "RESOURCE_MANAGER"));
        double scale = dpi.find() ? Double.parseDouble(dpi.group(1)) / USUAL_DPI : 1;
        return Optional.of(xcb.extension("RANDR"))
                .filter(randr -> randr != 0
                        && xcb.ask(Xcb.request(randr, QUERY_VERSION, 2)
                                        .putInt(1)
                                        .putInt(5))
                                .isPresent())
                .flatMap(randr -> xcb.ask(
                        Xcb.request(randr, GET_MONITORS, 2).putInt(xcb.root()).put((byte) 1)))
                .map(reply -> read(xcb, reply, scale))
                .filter(monitors -> !monitors.isEmpty())
                .orElseGet(() -> List.of(new Monitor("screen", display.screen(), scale, true)));
    }

    private static List<Monitor> read(Xcb xcb, ByteBuffer reply, double scale) {
        List<Integer> starts = new ArrayList<>();
        for (int at = 32; at < reply.limit(); at += 24 + 4 * reply.getShort(at + 6)) {
            starts.add(at);
        }
        int primary =
                starts.stream().filter(at -> reply.get(at + 4) != 0).findFirst().orElse(32);
        return starts.stream()
                .map(at -> new Monitor(
                        name(xcb, reply.getInt(at)),
                        new Bounds(
                                reply.getShort(at + 8),
                                reply.getShort(at + 10),
                                reply.getShort(at + 12),
                                reply.getShort(at + 14)),
                        scale,
                        at == primary))
                .toList();
    }

    private static String name(Xcb xcb, int atom) {
        return xcb.ask(Xcb.request(GET_ATOM_NAME, 0, 1).putInt(atom))
                .map(reply -> StandardCharsets.UTF_8
                        .decode(reply.slice(32, reply.getShort(8)))
                        .toString())
                .orElse("");
    }
}
