package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.atspi.internal.dbus.AppConnection;
import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.dbus.CallBatch;
import io.github.jevcua.atspi.internal.dbus.ObjectRef;
import io.github.jevcua.atspi.internal.dbus.PendingChanges;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An app's objects, kept current from its events. */
public final class TreeCache {
    /** How long a reading stands where the toolkit leaves changes unannounced. */
    private static final Duration UNANNOUNCED = Duration.ofMillis(250);

    private static final int MAX_REMEMBERED = 50_000;

    private final AppConnection app;
    private final Map<String, Node> nodes = new HashMap<>();

    /** For each object that is out of date, whether its descendants are too. */
    private final Map<Node, Boolean> stale = new LinkedHashMap<>();

    /** Containers that have only been laid out again, which GTK does to all above an animation for each frame. */
    private final Set<Node> laidOut = new LinkedHashSet<>();

    private final Set<Node> opened = new HashSet<>();
    private final Set<Node> strays = new LinkedHashSet<>();
    private final Set<ObjectRef> appeared = new LinkedHashSet<>();

    /** Tables whose cells' events name objects that we have never seen. */
    private final Set<Node> remade = new HashSet<>();

    private List<Node> tops = List.of();
    private Deadline trusted = Deadline.after(Duration.ZERO);
    private long version;

    public TreeCache(AppConnection app) {
        this.app = app;
    }

    AppConnection app() {
        return app;
    }

    /** Rises whenever anything has been read again. */
    long version() {
        return version;
    }

    /** The windows, dialogs and pop-ups that are up, oldest first. */
    public List<Node> tops() {
        return Stream.concat(tops.stream(), strays.stream())
                .filter(top -> top.parent == null && top.isPresent())
                .distinct()
                .toList();
    }

    public Optional<Node> find(ObjectRef ref) {
        return Optional.ofNullable(nodes.get(ref.path()));
    }

    Node node(ObjectRef ref) {
        return nodes.computeIfAbsent(ref.path(), path -> new Node(ref, shorten(path), app.toolkit()));
    }

    /** The cell of a table that {@link Node#remakesCells}, known by its position. */
    Node cellAt(Node table, Element.Cell at, ObjectRef ref) {
        remade.add(table);
        String key = shorten(table.ref.path()) + "r" + at.row() + "c" + at.column();
        Node cell = nodes.computeIfAbsent(key, unknown -> new Node(ref, key, app.toolkit()));
        cell.ref = ref;
        return cell;
    }

    public void invalidateAll() {
        opened.clear();
    }

    /** The control, its labels and the path to it are read again, whatever the events said. */
    public void invalidate(Node node) {
        markStale(node, true);
        node.labels.forEach(label -> find(label).ifPresent(known -> markStale(known, true)));
        for (Node up = node.parent; up != null; up = up.parent) {
            markStale(up, false);
        }
    }

    /** What an action does is not always announced, unless all it did was to put a value in a control. */
    public void noteAction(Command command) {
        remade.forEach(table -> markStale(table, true));
        if (command instanceof Command.Type type) {
            nodes.values().stream()
                    .filter(node -> node.id.equals(type.target().id()))
                    .toList()
                    .forEach(node -> markStale(node, true));
        } else if (!app.toolkit().announcesEverything()) {
            invalidateAll();
        }
    }

    /** Brings the list of top-level objects up to date, and takes in the events sent so far. */
    public void refreshTops(Deadline deadline) {
        if (nodes.size() > MAX_REMEMBERED) {
            nodes.clear();
            remade.clear();
            stale.clear();
            laidOut.clear();
            strays.clear();
            invalidateAll();
        }
        List<Node> listed = new ArrayList<>();
        CallBatch batch = app.inOrderWithEvents();
        batch.ask(
                app.root(),
                AtspiCalls.CHILDREN,
                reply -> reply.refs().stream().filter(ref -> !ref.isNull()).forEach(ref -> listed.add(node(ref))));
        // No toolkit announces a window's move on the controls that move with it.
        tops().forEach(top -> batch.ask(top.ref, AtspiCalls.extents(app.toolkit()), reply -> {
            if (!reply.rectangle().equals(top.bounds)) {
                opened.remove(top);
            }
        }));
        app.finish(batch, deadline);
        if (!listed.equals(tops)) {
            tops = listed;
            version++;
        }
        app.changes().take().ifPresentOrElse(changes -> changes.forEach(this::apply), this::invalidateAll);
        checkLayout(deadline);
        if (!appeared.isEmpty()) {
            MenuShapes.unlisted(appeared, app, deadline).forEach(menu -> strays.add(node(menu)));
            appeared.clear();
        }
        if (trusted.expired() && !app.toolkit().announcesEverything()) {
            invalidateAll();
        }
        List<Node> doubtful = Stream.concat(tops.stream(), strays.stream())
                .filter(top -> top.parent == null && (!opened.contains(top) || stale.containsKey(top)))
                .toList();
        if (!doubtful.isEmpty()) {
            List<Node> before = tops();
            Map<Node, Bounds> places =
                    doubtful.stream().distinct().collect(Collectors.toMap(top -> top, top -> top.bounds));
            TreeReader reader = new TreeReader(this, deadline);
            doubtful.forEach(reader::glance);
            reader.finish();
            opened.removeIf(top -> !top.bounds.equals(places.getOrDefault(top, top.bounds)));
            strays.removeIf(stray -> stray.kind != NodeKind.MENU || stray.parent != null || !stray.isPresent());
            version += before.equals(tops()) ? 0 : 1;
        }
    }

    /** Brings everything under these top-level objects up to date. */
    void refresh(List<Node> wanted, Deadline deadline) {
        Map<Node, Boolean> due = new LinkedHashMap<>();
        List<Node> whole = wanted.stream().filter(top -> !opened.contains(top)).toList();
        whole.forEach(top -> due.put(top, true));
        List<Node> settled = new ArrayList<>();
        stale.forEach((node, deep) -> {
            Node top = node.above(up -> up.parent == null).orElse(node);
            if (wanted.contains(top) && !whole.contains(top)) {
                due.put(node, deep);
            } else if (!wanted.contains(top)) {
                opened.remove(top);
            }
            settled.add(node);
        });
        long began = System.nanoTime();
        if (!due.isEmpty()) {
            version++;
            TreeReader reader = new TreeReader(this, deadline);
            due.forEach((node, deep) -> {
                if (node.above(up -> due.getOrDefault(up, false)).isEmpty()) {
                    reader.visit(node, deep);
                }
            });
            try {
                reader.finish();
            } catch (DesktopException e) {
                invalidateAll(); // Half a reading cannot be built on.
                throw e;
            }
        }
        settled.forEach(stale::remove);
        if (opened.addAll(whole) && whole.size() == wanted.size()) {
            // A large tree stands for longer, or all the time would go on reading it.
            trusted = Deadline.after(UNANNOUNCED.plusNanos(2 * (System.nanoTime() - began)));
        }
    }

    /** GTK 3 tells of a child that is packed into a box only by laying the box out, so the children are compared too. */
    private void checkLayout(Deadline deadline) {
        if (laidOut.isEmpty()) {
            return;
        }
        CallBatch batch = new CallBatch(app.reader(deadline));
        for (Node node : laidOut) {
            boolean[] same = {false, false};
            batch.ask(
                    node.ref,
                    AtspiCalls.extents(app.toolkit()),
                    reply -> same[0] = reply.rectangle().equals(node.bounds));
            batch.ask(
                    node.ref,
                    AtspiCalls.CHILDREN,
                    reply -> same[1] = reply.refs()
                            .equals(node.children.stream()
                                    .map(child -> child.ref)
                                    .toList()));
            batch.then(() -> {
                if (!same[0] || !same[1]) {
                    markStale(node, false);
                }
            });
        }
        app.finish(batch, deadline);
        laidOut.clear();
    }

    private void apply(String path, PendingChanges.Reach reach) {
        Node node = nodes.get(path);
        if (reach == PendingChanges.Reach.MOVED
                && node != null
                && app.toolkit().announcesEverything()
                && node.isPlainContainer()) {
            laidOut.add(node);
            return;
        }
        boolean arrived = reach.compareTo(PendingChanges.Reach.FOCUSED) >= 0;
        if (arrived
                && (app.toolkit() == Toolkit.QT || app.toolkit() == Toolkit.ATK)
                && (node == null || node.parent == null)) {
            appeared.add(new ObjectRef(app.root().owner(), path));
        }
        if (reach != PendingChanges.Reach.MOVED) {
            remade.forEach(table -> markStale(table, true));
        }
        boolean scrolled = node != null && node.kind == NodeKind.SCROLL_BAR && reach == PendingChanges.Reach.ITSELF;
        boolean childrenSpeak = app.toolkit().announcesEverything() && node != null && !node.managesCells();
        boolean deep = scrolled
                || reach.compareTo(childrenSpeak ? PendingChanges.Reach.SUBTREE : PendingChanges.Reach.CONTENT) >= 0;
        boolean local = node != null
                && reach != PendingChanges.Reach.APPEARED
                && (node.kind.isPressable() || node.kind.role() == Role.TEXT_FIELD);
        if (deep && !local && !app.toolkit().announcesEverything()) {
            invalidateAll();
        } else if (node != null) {
            markStale(node, deep);
            Node parent = node.parent;
            // A scroll bar moves its siblings, and a label may be its parent's name.
            if (parent != null && (scrolled || (node.kind == NodeKind.LABEL && parent.kind != NodeKind.PANEL))) {
                markStale(parent, scrolled);
            }
        }
    }

    private void markStale(Node node, boolean deep) {
        stale.merge(node, deep, Boolean::logicalOr);
    }

    /** Most toolkits end a path with a serial number. GTK 4 uses a UUID, of which 48 bits are plenty. */
    private static String shorten(String path) {
        String last = path.substring(path.lastIndexOf('/') + 1);
        if (last.length() == 10 && last.startsWith("21") && last.chars().allMatch(Character::isDigit)) {
            return "q" + (Long.parseLong(last) - (1L << 31));
        }
        return last.length() == 36 ? last.substring(24) : last;
    }
}
