package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.backend.support.Geometry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A top-level object, and its window on the X server.
 *
 * @param window {@link Display#NONE} for a pop-up, and under Wayland
 * @param owner the window that it is a dialog of, or {@link Display#NONE}
 */
public record Surface(Node node, int window, int owner, boolean modal, boolean popUp, CoordinateMapping placement) {

    /** Pairs an app's top-level objects with its X windows, and orders them from back to front. */
    public static List<Surface> of(List<Node> tops, long pid, Optional<Display> x) {
        List<Integer> stack = x.map(display -> display.clients().stream()
                        .filter(client -> display.pid(client) == pid)
                        .toList())
                .orElse(List.of());
        Map<Node, Integer> windows =
                x.map(display -> pair(tops, stack, display)).orElse(Map.of());
        List<Surface> surfaces = new ArrayList<>();
        for (Node top : tops) {
            Integer window = windows.get(top);
            if (window == null) {
                boolean popUp = isPopUp(top) || (x.isPresent() && top.name.isEmpty() && top.kind == NodeKind.FRAME);
                surfaces.add(new Surface(
                        top, Display.NONE, Display.NONE, top.is(StateFlag.MODAL), popUp, CoordinateMapping.SAME));
            } else {
                Display display = x.orElseThrow();
                boolean modal = top.is(StateFlag.MODAL) || display.isModal(window);
                surfaces.add(
                        new Surface(top, window, display.owner(window), modal, false, place(top, window, display)));
            }
        }
        surfaces.sort(Comparator.comparing(Surface::popUp)
                .thenComparing(
                        surface -> surface.window == Display.NONE ? stack.size() : stack.indexOf(surface.window)));
        return surfaces;
    }

    /** The window among {@code all} that this belongs to, which is itself if it stands alone. */
    public Surface principal(List<Surface> all) {
        Surface current = this;
        for (int step = 0; step < all.size(); step++) {
            current = current.holder(all).orElse(current);
        }
        return current;
    }

    public Optional<Surface> holder(List<Surface> all) {
        Optional<Surface> named = all.stream()
                .filter(other -> owner != Display.NONE && other.window == owner)
                .findFirst();
        if (named.isPresent() || (!popUp && standsAlone())) {
            return named;
        }
        List<Surface> windows = all.stream().filter(other -> !other.popUp).toList();
        List<Surface> frames = windows.stream().filter(Surface::standsAlone).toList();
        if (frames.isEmpty()) {
            return windows.stream()
                    .filter(other ->
                            all.stream().noneMatch(up -> other.owner != Display.NONE && up.window == other.owner))
                    .min(Comparator.comparing(other -> other.node.ref.path().length() + other.node.ref.path()))
                    .filter(oldest -> !oldest.equals(this));
        }
        return frames.stream()
                .filter(frame -> frame.node.is(StateFlag.ACTIVE))
                .findFirst()
                .or(() -> Optional.of(frames.get(frames.size() - 1)));
    }

    private boolean standsAlone() {
        return node.kind != NodeKind.DIALOG && node.kind != NodeKind.ALERT && !modal;
    }

    private static boolean isPopUp(Node top) {
        return top.kind == NodeKind.WINDOW || top.kind == NodeKind.MENU || top.kind == NodeKind.LIST;
    }

    /** Best fits first, by title and then by size and place. */
    private static Map<Node, Integer> pair(List<Node> tops, List<Integer> clients, Display display) {
        record Fit(Node top, int window, double cost) {}
        List<Fit> fits = new ArrayList<>();
        for (int client : clients) {
            String title = display.title(client);
            boolean focused = display.outermost(client) == display.outermostFocused();
            for (Node top : tops) {
                if (!isPopUp(top) && Geometry.isPlaced(top.bounds)) {
                    outline(top, client, display).ifPresent(outline -> {
                        double misfit = CoordinateMapping.misfit(top.bounds, outline);
                        CoordinateMapping placement = CoordinateMapping.matching(top.bounds, outline);
                        double shift =
                                top.toolkit == Toolkit.GTK4 ? 0 : Math.hypot(placement.right(), placement.down());
                        boolean titled = title.equals(top.name);
                        if (titled || misfit < 40) {
                            double activity = focused == top.is(StateFlag.ACTIVE) ? 0 : 1;
                            fits.add(new Fit(top, client, (titled ? 0 : 1e6) + misfit + shift + activity));
                        }
                    });
                }
            }
        }
        fits.sort(Comparator.comparingDouble(Fit::cost));
        Map<Node, Integer> pairs = new HashMap<>();
        fits.forEach(fit -> {
            if (!pairs.containsValue(fit.window)) {
                pairs.putIfAbsent(fit.top, fit.window);
            }
        });
        return pairs;
    }

    private static CoordinateMapping place(Node top, int window, Display display) {
        return outline(top, window, display)
                .map(outline -> CoordinateMapping.matching(top.bounds, outline))
                // While a window is being mapped or resized the two differ for a moment; screen coordinates need no
                // help.
                .filter(placement -> top.toolkit == Toolkit.GTK4 || placement.scale() > 1)
                .orElse(CoordinateMapping.SAME);
    }

    /** Toolkits count a window's title bar or its shadow in, or not. This is whichever reading fits. */
    private static Optional<Bounds> outline(Node top, int window, Display display) {
        return display.bounds(window)
                .flatMap(client -> Stream.of(
                                client,
                                Geometry.grown(client, display.margins(window, "_NET_FRAME_EXTENTS"), 1),
                                Geometry.grown(client, display.margins(window, "_GTK_FRAME_EXTENTS"), -1))
                        .min(Comparator.comparingDouble(outline -> CoordinateMapping.misfit(top.bounds, outline))));
    }
}
