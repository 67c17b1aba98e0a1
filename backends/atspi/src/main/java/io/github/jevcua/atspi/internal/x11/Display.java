package io.github.jevcua.atspi.internal.x11;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The X server's windows: whose they are, where they are, and which has the keyboard. */
public final class Display implements AutoCloseable {
    /** How long the window manager or an app may take to answer one request. */
    public static final Duration RESPONSE = Duration.ofSeconds(3);

    public static final int NONE = 0;

    private static final int CHANGE_ATTRIBUTES = 2;
    private static final int GET_ATTRIBUTES = 3;
    private static final int GET_GEOMETRY = 14;
    private static final int QUERY_TREE = 15;
    private static final int INTERN_ATOM = 16;
    private static final int GET_PROPERTY = 20;
    private static final int SEND_EVENT = 25;
    private static final int TRANSLATE = 40;
    private static final int GET_FOCUS = 43;
    private static final int QUERY_CLIENT_IDS = 4;
    private static final int CLIENT_MESSAGE = 33;
    private static final int EVENT_MASK = 1 << 11;
    private static final int STRUCTURE_NOTIFY = 1 << 17;
    private static final int SUBSTRUCTURE_NOTIFY = 1 << 19;
    private static final int SUBSTRUCTURE_REDIRECT = 1 << 20;
    private static final int VIEWABLE = 2;
    private static final int CLIENT_PID = 2;
    private static final int FROM_PAGER = 2;
    private static final int MAX_PROPERTY_WORDS = 4096;

    private final Xcb xcb;
    private final int root;
    private final Map<String, Integer> atoms = new ConcurrentHashMap<>();
    private int pings;

    private Display(Xcb xcb) {
        this.xcb = xcb;
        this.root = xcb.root();
    }

    /** Empty if the environment names none. */
    public static Optional<Display> open(Map<String, String> environment, Deadline deadline) {
        String name = environment.getOrDefault("DISPLAY", "");
        if (name.isEmpty()) {
            return Optional.empty();
        }
        CompletableFuture<Xcb> connecting = new CompletableFuture<>();
        DaemonThreads.start("jev-x11-connect", () -> connect(name, environment, connecting));
        try {
            return Optional.of(new Display(connecting
                    .orTimeout(deadline.remaining().toMillis(), TimeUnit.MILLISECONDS)
                    .join()));
        } catch (CompletionException e) {
            throw e.getCause() instanceof DesktopException known
                    ? known
                    : new DesktopException(
                            ReasonCode.DESKTOP_ERROR,
                            "Cannot reach the X display " + name + " (" + e.getCause()
                                    + "). Check that it runs, and that libxcb1 is installed.",
                            e);
        }
    }

    private static void connect(String name, Map<String, String> environment, CompletableFuture<Xcb> result) {
        try {
            Xcb xcb = new Xcb(name, Xauthority.cookie(name, environment));
            if (!result.complete(xcb)) {
                xcb.close();
            }
        } catch (RuntimeException | LinkageError e) {
            result.completeExceptionally(e);
        }
    }

    public Xcb xcb() {
        return xcb;
    }

    /** Before version 23.1, Xwayland shows only in the names of its monitors. */
    public boolean isXwayland() {
        return xcb.extension("XWAYLAND") != 0
                || Monitors.of(this).stream().anyMatch(monitor -> monitor.name().startsWith("XWAYLAND"));
    }

    public Bounds screen() {
        return bounds(root).orElseThrow();
    }

    /** The managed windows from back to front; with no window manager, all that are on screen. */
    public List<Integer> clients() {
        List<Integer> managed = numbers(root, "_NET_CLIENT_LIST_STACKING");
        return managed.isEmpty()
                ? onScreen().stream().filter(window -> !isPopUp(window)).toList()
                : managed;
    }

    /** The root's visible children from back to front: the window manager's frames, and pop-ups. */
    public List<Integer> onScreen() {
        return about(QUERY_TREE, root).map(tree -> words(tree, 32)).orElse(List.of()).stream()
                .filter(window -> about(GET_ATTRIBUTES, window)
                        .filter(attributes -> attributes.get(26) == VIEWABLE && attributes.getShort(12) == 1)
                        .isPresent())
                .toList();
    }

    /** Whether it bypasses the window manager, as menus and tool tips do. */
    public boolean isPopUp(int window) {
        return about(GET_ATTRIBUTES, window)
                .filter(attributes -> attributes.get(27) != 0)
                .isPresent();
    }

    /** The server's own word on which process made the window, where it gives one. */
    public long pid(int window) {
        int resources = xcb.extension("X-Resource");
        if (resources == 0) {
            return numbers(window, "_NET_WM_PID").stream().findFirst().orElse(0);
        }
        return xcb.ask(Xcb.request(resources, QUERY_CLIENT_IDS, 3)
                        .putInt(1)
                        .putInt(window)
                        .putInt(CLIENT_PID))
                .filter(reply -> reply.getInt(8) > 0)
                .map(reply -> reply.getInt(44))
                .orElse(0);
    }

    public String title(int window) {
        String title = text(window, "_NET_WM_NAME");
        return title.isEmpty() ? text(window, "WM_NAME") : title;
    }

    public List<String> classNames(int window) {
        return List.of(text(window, "WM_CLASS").split("\0"));
    }

    public int owner(int window) {
        return numbers(window, "WM_TRANSIENT_FOR").stream().findFirst().orElse(NONE);
    }

    /** Not a panel, a desktop or a splash screen. */
    public boolean isOrdinary(int window) {
        List<Integer> types = numbers(window, "_NET_WM_WINDOW_TYPE");
        return types.isEmpty()
                || types.get(0) == atom("_NET_WM_WINDOW_TYPE_NORMAL")
                || types.get(0) == atom("_NET_WM_WINDOW_TYPE_DIALOG");
    }

    public boolean isSplash(int window) {
        return window != NONE && numbers(window, "_NET_WM_WINDOW_TYPE").contains(atom("_NET_WM_WINDOW_TYPE_SPLASH"));
    }

    public boolean isModal(int window) {
        return numbers(window, "_NET_WM_STATE").contains(atom("_NET_WM_STATE_MODAL"));
    }

    public Optional<Bounds> bounds(int window) {
        return about(GET_GEOMETRY, window)
                .flatMap(size -> translate(window, 0, 0)
                        .map(at -> new Bounds(at.getShort(12), at.getShort(14), size.getShort(16), size.getShort(18))));
    }

    /** Left, right, top and bottom, from a property such as {@code _NET_FRAME_EXTENTS}. */
    public List<Integer> margins(int window, String property) {
        List<Integer> margins = numbers(window, property);
        return margins.size() == 4 ? margins : List.of(0, 0, 0, 0);
    }

    /** The root's child that holds the window. */
    public int outermost(int window) {
        int parent = about(QUERY_TREE, window).map(tree -> tree.getInt(12)).orElse(NONE);
        return parent == root || parent == NONE ? window : outermost(parent);
    }

    /** The root's child that a click at the point would reach. */
    public int outermostAt(int x, int y) {
        return translate(root, x, y).map(reply -> reply.getInt(8)).orElse(NONE);
    }

    /** The root's child that keys would reach. */
    public int outermostFocused() {
        return outermost(xcb.ask(Xcb.request(GET_FOCUS, 0, 0))
                .map(reply -> reply.getInt(8))
                .orElse(NONE));
    }

    /** Asks the window manager to raise and focus the window. */
    public void activate(int window) {
        askManager(window, "_NET_ACTIVE_WINDOW", FROM_PAGER);
    }

    void askManager(int window, String request, int... data) {
        xcb.tell(List.of(message(root, SUBSTRUCTURE_NOTIFY | SUBSTRUCTURE_REDIRECT, window, request, data)));
    }

    /** The window, and the dialogs that it owns directly or through another. */
    List<Integer> withDialogs(int window) {
        List<Integer> found = new ArrayList<>(List.of(window));
        for (int client : clients()) {
            if (found.contains(owner(client))) {
                found.add(client);
            }
        }
        return found;
    }

    List<Integer> popUpsOf(int window) {
        long pid = pid(window);
        return onScreen().stream()
                .filter(top -> isPopUp(top) && pid(top) == pid)
                .toList();
    }

    /** The root's children that hold the window, its dialogs and its program's pop-ups. */
    List<Integer> family(int window) {
        return Stream.concat(withDialogs(window).stream().map(this::outermost), popUpsOf(window).stream())
                .toList();
    }

    /** False if its hints tell the window manager never to give it the focus. */
    boolean takesKeys(int window) {
        List<Integer> hints = numbers(window, "WM_HINTS");
        return hints.size() < 2
                || (hints.get(0) & 1) == 0
                || hints.get(1) != 0
                || numbers(window, "WM_PROTOCOLS").contains(atom("WM_TAKE_FOCUS"));
    }

    /** Waits until the app has taken in all input sent so far: it answers a ping only after that. */
    public void awaitInputTaken(int window, Deadline deadline) {
        int ping = atom("_NET_WM_PING");
        if (!numbers(window, "WM_PROTOCOLS").contains(ping)) {
            return;
        }
        int stamp = ++pings;
        xcb.tell(List.of(
                listen(STRUCTURE_NOTIFY | SUBSTRUCTURE_NOTIFY),
                message(window, 0, window, "WM_PROTOCOLS", ping, stamp, window)));
        // Any other event may be the window closing, after which no answer would come.
        xcb.awaitEvent(
                event -> (event.get(0) & 0x7f) == CLIENT_MESSAGE
                        ? event.getInt(12) == ping && event.getInt(16) == stamp
                        : about(GET_GEOMETRY, window).isEmpty(),
                deadline);
        xcb.tell(List.of(listen(0)));
    }

    @Override
    public void close() {
        xcb.close();
    }

    private ByteBuffer listen(int mask) {
        return Xcb.request(CHANGE_ATTRIBUTES, 0, 3)
                .putInt(root)
                .putInt(EVENT_MASK)
                .putInt(mask);
    }

    private ByteBuffer message(int destination, int mask, int window, String type, int... data) {
        ByteBuffer request = Xcb.request(SEND_EVENT, 0, 10).putInt(destination).putInt(mask);
        request.put((byte) CLIENT_MESSAGE).put((byte) 32).putShort((short) 0);
        request.putInt(window).putInt(atom(type));
        Arrays.stream(data).forEach(request::putInt);
        return request;
    }

    private Optional<ByteBuffer> about(int opcode, int window) {
        return xcb.ask(Xcb.request(opcode, 0, 1).putInt(window));
    }

    private Optional<ByteBuffer> translate(int window, int x, int y) {
        return xcb.ask(Xcb.request(TRANSLATE, 0, 3)
                .putInt(window)
                .putInt(root)
                .putShort((short) x)
                .putShort((short) y));
    }

    List<Integer> numbers(int window, String name) {
        return property(window, name).map(reply -> words(reply, 32)).orElse(List.of());
    }

    String text(int window, String name) {
        return property(window, name)
                .map(reply -> UTF_8.decode(reply.slice(32, reply.getInt(16))).toString())
                .orElse("");
    }

    private Optional<ByteBuffer> property(int window, String name) {
        return property(window, name, MAX_PROPERTY_WORDS);
    }

    Optional<ByteBuffer> property(int window, String name, int maxWords) {
        return xcb.ask(Xcb.request(GET_PROPERTY, 0, 5)
                .putInt(window)
                .putInt(atom(name))
                .putInt(0)
                .putInt(0)
                .putInt(maxWords));
    }

    int atom(String name) {
        return atoms.computeIfAbsent(
                name,
                unknown -> xcb.ask(Xcb.naming(INTERN_ATOM, name)).orElseThrow().getInt(8));
    }

    private static List<Integer> words(ByteBuffer reply, int from) {
        return IntStream.range(from / 4, reply.limit() / 4)
                .mapToObj(index -> reply.getInt(4 * index))
                .toList();
    }
}
