package io.github.jevcua.ax.internal.tree;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.AxApi;
import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.ffi.UiElement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** macOS does not say which window owns a dialog, so it is worked out from an app's windows, front first. */
public record WindowFamily(Node app, List<Node> windows) {
    private static final Set<Attribute> OF_APP = EnumSet.of(
            // Chromium builds its tree once it is asked for the app's role.
            Attribute.ROLE,
            Attribute.WINDOWS,
            Attribute.MAIN_WINDOW,
            Attribute.FOCUSED_WINDOW,
            Attribute.FOCUSED_ELEMENT,
            Attribute.FRONTMOST,
            Attribute.MENU_BAR,
            Attribute.CHILDREN);
    private static final Set<Attribute> OF_WINDOW = EnumSet.of(
            Attribute.ROLE,
            Attribute.SUBROLE,
            Attribute.TITLE,
            Attribute.MODAL,
            Attribute.MINIMIZED,
            Attribute.DOCUMENT,
            Attribute.POSITION,
            Attribute.SIZE);

    public static WindowFamily read(AxApi ax, UiElement application) {
        Node app = ax.find(application, OF_APP).orElseGet(() -> new Node(application, Map.of()));
        return new WindowFamily(
                app,
                app.elements(Attribute.WINDOWS).stream()
                        .flatMap(window -> ax.find(window, OF_WINDOW).stream())
                        // Finder lists the desktop, which is a scroll area.
                        .filter(window -> window.isA("AXWindow"))
                        .toList());
    }

    /** The ordinary windows; or all, where the app has only dialogs and panels. */
    public List<Node> topLevel() {
        List<Node> ordinary = windows.stream().filter(WindowFamily::isOrdinary).toList();
        return ordinary.isEmpty() ? windows : ordinary;
    }

    /** From back to front. A modal dialog blocks every window; a panel serves the main one. */
    public List<Node> ownedBy(UiElement window) {
        List<Node> owned = new ArrayList<>(windows.stream()
                .filter(other -> !other.ui.equals(window) && !isOrdinary(other))
                .filter(other -> other.is(Attribute.MODAL) || isMain(window))
                .toList());
        Collections.reverse(owned);
        owned.sort(Comparator.comparing(other -> other.is(Attribute.MODAL)));
        return owned;
    }

    /** Whether the menus act on it. */
    public boolean isMain(UiElement window) {
        return app.element(Attribute.MAIN_WINDOW)
                .or(() -> topLevel().stream().findFirst().map(first -> first.ui))
                .filter(window::equals)
                .isPresent();
    }

    /** A minimised window calls itself a dialog. */
    public static boolean isOrdinary(Node window) {
        return !window.is(Attribute.MODAL) && (window.isA("AXStandardWindow") || window.is(Attribute.MINIMIZED));
    }
}
