package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.dbus.CallBatch;
import io.github.jevcua.atspi.internal.dbus.MethodCall;
import io.github.jevcua.atspi.internal.dbus.ObjectRef;
import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.Geometry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One pass of reading. Every question that is known to be needed is in flight at once. */
final class TreeReader {
    /** Room for 10,000 controls and their containers. */
    static final int MAX_OBJECTS = 12_000;

    static final int MAX_DEPTH = 100;

    /** Of a list that is longer, only the items in view are read. */
    static final int SHORT_LIST = 50;

    private static final int MAX_CHILDREN = 3000;

    private final TreeCache tree;
    private final Toolkit toolkit;
    private final Deadline deadline;
    private final CallBatch batch;
    private final MethodCall extents;
    private final DetailReader details;
    private final Map<Node, Boolean> visited = new HashMap<>();

    TreeReader(TreeCache tree, Deadline deadline) {
        this.tree = tree;
        this.deadline = deadline;
        toolkit = tree.app().toolkit();
        batch = new CallBatch(tree.app().reader(deadline));
        extents = AtspiCalls.extents(toolkit);
        details = new DetailReader(batch);
    }

    /** Reads only enough to list a window. */
    void glance(Node node) {
        locate(node);
        batch.ask(node.ref, AtspiCalls.NAME, reply -> node.name = reply.string());
    }

    /** Reads the object and any children that are new to it; if {@code deep}, all its descendants. */
    void visit(Node node, boolean deep) {
        Boolean wasDeep = visited.get(node);
        if (wasDeep != null && (wasDeep || !deep)) {
            return;
        }
        visited.put(node, deep);
        Bounds before = node.bounds;
        locate(node);
        node.reachable = null;
        batch.then(() -> {
            probeIfStacked(node);
            if (node.isPresent() && !isBeyondLongList(node)) {
                // What has moved has taken its descendants along.
                describe(node, deep || node.bounds.x() != before.x() || node.bounds.y() != before.y());
            } else {
                node.children = List.of();
                if (node.kind == NodeKind.COMBO_BOX) {
                    details.labels(node);
                }
            }
        });
    }

    void finish() {
        tree.app().finish(batch, deadline);
    }

    /** Whether it is an item of a long list that has been scrolled out of view. */
    static boolean isBeyondLongList(Node node) {
        Node list = node.parent;
        if (list == null
                || list.children.size() <= SHORT_LIST
                || !node.kind.isItem()
                || list.managesCells()
                || node.within(NodeKind.COMBO_BOX)) {
            return false;
        }
        return node.above(up -> Scrollables.clips(up)
                        && Geometry.overlap(up.bounds, node.bounds).isEmpty())
                .isPresent();
    }

    /** A page of a GTK 4 stack names, as its parent, an object that the stack does not list. */
    private void probeIfStacked(Node node) {
        Node stack = node.parent;
        if (toolkit == Toolkit.GTK4
                && stack != null
                && stack.kind == NodeKind.PANEL
                && stack.children.size() > 1
                && Geometry.isPlaced(node.bounds)) {
            batch.ask(node.ref, AtspiCalls.PARENT, parent -> {
                if (!parent.ref().equals(stack.ref)) {
                    MethodCall probe = AtspiCalls.at(node.bounds.centerX(), node.bounds.centerY(), toolkit);
                    batch.ask(
                            node.ref, probe, hit -> node.reachable = !hit.ref().isNull());
                }
            });
        }
    }

    private void locate(Node node) {
        long[] states = {StateFlag.DEFUNCT.alone()};
        Bounds[] bounds = {Geometry.NOWHERE};
        batch.ask(node.ref, AtspiCalls.STATES, reply -> states[0] = StateFlag.read(reply));
        batch.ask(node.ref, AtspiCalls.ROLE, reply -> node.kind = NodeKind.of(reply.integer()));
        // A closed menu's items are many, and have no place on screen.
        if (node.parent == null
                || node.parent.is(StateFlag.SHOWING)
                || toolkit == Toolkit.GTK4
                || !node.within(NodeKind.MENU)) {
            batch.ask(node.ref, extents, reply -> bounds[0] = reply.rectangle());
        }
        batch.then(() -> {
            node.states = states[0];
            node.bounds = bounds[0];
        });
    }

    private void describe(Node node, boolean deep) {
        int[] childCount = {0};
        if (toolkit == Toolkit.ATK || toolkit == Toolkit.CHROMIUM) {
            batch.ask(
                    node.ref,
                    AtspiCalls.PROPERTIES,
                    reply -> reply.each(8, () -> {
                        String property = reply.string();
                        String type = reply.signature();
                        switch (property) {
                            case "Name" -> node.name = reply.string();
                            case "Description" -> node.description = reply.string();
                            case "AccessibleId" -> node.widgetId = reply.string();
                            case "ChildCount" -> childCount[0] = reply.integer();
                            default -> reply.skip(type);
                        }
                    }));
        } else {
            batch.ask(node.ref, AtspiCalls.NAME, reply -> node.name = reply.string());
            batch.ask(node.ref, AtspiCalls.CHILD_COUNT, reply -> childCount[0] = reply.integer());
            if (node.kind != NodeKind.PANEL && node.kind != NodeKind.LABEL) {
                batch.ask(node.ref, AtspiCalls.DESCRIPTION, reply -> node.description = reply.string());
            }
        }
        batch.then(() -> {
            node.truncated = false;
            details.read(node);
            readChildren(node, childCount[0], deep);
        });
    }

    private void readChildren(Node node, int count, boolean deep) {
        if (node.managesCells()) {
            new TableCellReader(batch, tree, node, cells -> adopt(node, cells, deep)).start();
        } else if (count <= 0 || node.kind == NodeKind.PASSWORD) {
            node.children = List.of();
        } else if (count <= MAX_CHILDREN && isQtOptionList(node)) {
            List<ObjectRef> options = new ArrayList<>();
            batch.ask(node.ref, AtspiCalls.CHILDREN, reply -> options.addAll(reply.refs()));
            batch.then(() -> readUncounted(node, options, deep));
        } else if (count <= MAX_CHILDREN) {
            batch.ask(node.ref, AtspiCalls.CHILDREN, reply -> adoptAll(node, reply.refs(), deep));
        } else {
            node.truncated = true;
            List<ObjectRef> first = new ArrayList<>();
            for (int index = 0; index < MAX_CHILDREN; index++) {
                MethodCall child = MethodCall.method(AtspiCalls.ACCESSIBLE, "GetChildAtIndex", index);
                batch.ask(node.ref, child, reply -> first.add(reply.ref()));
            }
            batch.then(() -> adoptAll(node, first, deep));
        }
    }

    static boolean isQtOptionList(Node node) {
        return node.toolkit == Toolkit.QT && node.kind == NodeKind.LIST && node.within(NodeKind.COMBO_BOX);
    }

    /** Where a list shows one branch of a tree, Qt counts the rows of the tree's root. The rest can still be asked for. */
    private void readUncounted(Node list, List<ObjectRef> options, boolean deep) {
        int known = options.size();
        batch.ask(list.ref, MethodCall.method(AtspiCalls.ACCESSIBLE, "GetChildAtIndex", known), reply -> {
            ObjectRef next = reply.ref();
            if (!next.isNull() && !options.contains(next)) {
                options.add(next);
            }
        });
        batch.then(() -> {
            if (options.size() > known && options.size() < MAX_CHILDREN) {
                readUncounted(list, options, deep);
            } else {
                adoptAll(list, options, deep);
            }
        });
    }

    /** A child that another process serves is left out: it would be acted on in this app's name. */
    private void adoptAll(Node node, List<ObjectRef> refs, boolean deep) {
        List<Node> children = new ArrayList<>(refs.size());
        for (ObjectRef ref : refs) {
            if (!ref.isNull() && ref.owner().equals(node.ref.owner())) {
                children.add(tree.node(ref));
            }
        }
        adopt(node, children, deep);
    }

    private void adopt(Node node, List<Node> children, boolean deep) {
        Set<Node> lineage = new HashSet<>();
        for (Node up = node; up != null; up = up.parent) {
            lineage.add(up);
        }
        if (lineage.size() >= MAX_DEPTH || visited.size() >= MAX_OBJECTS) {
            node.truncated = true;
            node.children = List.of();
            return;
        }
        Set<Node> known = deep ? Set.of() : new HashSet<>(node.children);
        node.children = children.stream()
                .filter(child -> !lineage.contains(child))
                .distinct()
                .toList();
        for (Node child : node.children) {
            child.parent = node;
            if (!known.contains(child)) {
                visit(child, true);
            }
        }
    }
}
