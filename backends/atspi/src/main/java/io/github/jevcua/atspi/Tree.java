package io.github.jevcua.atspi;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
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
import java.util.stream.Stream;

/** An app's objects, kept current from its events. */
final class Tree {
    /** How long a reading stands where the toolkit leaves changes unannounced. */
    private static final Duration UNANNOUNCED = Duration.ofMillis(250);

    private static final int MAX_REMEMBERED = 50_000;

    private final App app;
    private final Map<String, Node> nodes = new HashMap<>();

    /** For each object that is out of date, whether its descendants are too. */
    private final Map<Node, Boolean> stale = new LinkedHashMap<>();

    private final Set<Node> opened = new HashSet<>();
    private final Set<Node> strays = new LinkedHashSet<>();
    private final Set<Ref> appeared = new LinkedHashSet<>();
    private final Set<Node> sheets = new HashSet<>();
    private List<Node> tops = List.of();
    private Deadline trusted = Deadline.after(Duration.ZERO);
    private long version;

    Tree(App app) {
        this.app = app;
    }

    App app() {
        return app;
    }

    /** Rises whenever anything has been read again. */
    long version() {
        return version;
    }

    /** The windows, dialogs and pop-ups that are up, oldest first. */
    List<Node> tops() {
        return Stream.concat(tops.stream(), strays.stream())
                .filter(top -> top.parent == null && top.isPresent())
                .distinct()
                .toList();
    }

    Optional<Node> find(Ref ref) {
        return Optional.ofNullable(nodes.get(ref.path()));
    }

    Node node(Ref ref) {
        return nodes.computeIfAbsent(ref.path(), path -> new Node(ref, shorten(path), app.toolkit()));
    }

    /** A sheet's cell is known by its position. */
    Node sheetCell(Node sheet, Element.Cell at, Ref ref) {
        sheets.add(sheet);
        String key = shorten(sheet.ref.path()) + "r" + at.row() + "c" + at.column();
        Node cell = nodes.computeIfAbsent(key, unknown -> new Node(ref, key, app.toolkit()));
        cell.ref = ref;
        return cell;
    }

    void distrustAll() {
        opened.clear();
    }

    /** The control, its labels and the path to it are read again, whatever the events said. */
    void distrust(Node node) {
        markStale(node, true);
        node.labels.forEach(label -> find(label).ifPresent(known -> markStale(known, true)));
        for (Node up = node.parent; up != null; up = up.parent) {
            markStale(up, false);
        }
    }

    /** What an action does is not always announced. */
    void noteAction() {
        sheets.forEach(sheet -> markStale(sheet, true));
        if (!app.toolkit().announcesEverything()) {
            distrustAll();
        }
    }

    /** Brings the list of top-level objects up to date, and takes in the events sent so far. */
    void refreshTops(Deadline deadline) {
        if (nodes.size() > MAX_REMEMBERED) {
            nodes.clear();
            sheets.clear();
            stale.clear();
            distrustAll();
        }
        List<Node> listed = new ArrayList<>();
        Batch batch = app.inOrderWithEvents();
        batch.ask(
                app.root(),
                Atspi.CHILDREN,
                reply -> reply.refs().stream().filter(ref -> !ref.isNull()).forEach(ref -> listed.add(node(ref))));
        // No toolkit announces a window's move on the controls that move with it.
        tops().forEach(top -> batch.ask(top.ref, Atspi.extents(app.toolkit()), reply -> {
            if (!reply.rectangle().equals(top.bounds)) {
                opened.remove(top);
            }
        }));
        app.finish(batch, deadline);
        if (!listed.equals(tops)) {
            tops = listed;
            version++;
        }
        app.changes().take().ifPresentOrElse(changes -> changes.forEach(this::apply), this::distrustAll);
        if (!appeared.isEmpty()) {
            Menus.unlisted(appeared, app, deadline).forEach(menu -> strays.add(node(menu)));
            appeared.clear();
        }
        if (trusted.expired() && !app.toolkit().announcesEverything()) {
            distrustAll();
        }
        List<Node> doubtful = Stream.concat(tops.stream(), strays.stream())
                .filter(top -> top.parent == null && (!opened.contains(top) || stale.containsKey(top)))
                .toList();
        if (!doubtful.isEmpty()) {
            List<Node> before = tops();
            TreeReader reader = new TreeReader(this, deadline);
            doubtful.forEach(reader::glance);
            reader.finish();
            strays.removeIf(stray -> stray.kind != Kind.MENU || stray.parent != null || !stray.isPresent());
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
            reader.finish();
        }
        settled.forEach(stale::remove);
        if (opened.addAll(whole) && whole.size() == wanted.size()) {
            // A large tree stands for longer, or all the time would go on reading it.
            trusted = Deadline.after(UNANNOUNCED.plusNanos(2 * (System.nanoTime() - began)));
        }
    }

    private void apply(String path, Changes.Reach reach) {
        Node node = nodes.get(path);
        boolean arrived = reach == Changes.Reach.APPEARED || reach == Changes.Reach.FOCUSED;
        if (arrived
                && (app.toolkit() == Toolkit.QT || app.toolkit() == Toolkit.ATK)
                && (node == null || node.parent == null)) {
            appeared.add(new Ref(app.root().owner(), path));
        }
        if (reach != Changes.Reach.MOVED) {
            sheets.forEach(sheet -> markStale(sheet, true));
        }
        boolean scrolled = node != null && node.kind == Kind.SCROLL_BAR && reach == Changes.Reach.ITSELF;
        boolean deep = scrolled || reach.compareTo(Changes.Reach.SUBTREE) >= 0;
        if (deep && !app.toolkit().announcesEverything()) {
            distrustAll();
        } else if (node != null) {
            markStale(node, deep);
            Node parent = node.parent;
            // A scroll bar moves its siblings, and a label may be its parent's name.
            if (parent != null && (scrolled || (node.kind == Kind.LABEL && parent.kind != Kind.PANEL))) {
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
