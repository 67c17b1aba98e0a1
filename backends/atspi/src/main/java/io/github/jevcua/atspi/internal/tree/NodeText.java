package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.backend.support.ControlNumbers;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What an object is called and what it holds, whichever way its toolkit says so. */
public final class NodeText {
    /** GTK 4 names a widget after its class when it has no better name. */
    private static final Pattern CLASS_NAME = Pattern.compile("(?:Gtk|Adw)[A-Z]\\w+");

    private static final Pattern TWICE = Pattern.compile("(.{1,200}) \\1");
    private static final Pattern SECRET = Pattern.compile("(?i)pass ?(?:word|phrase|code)|\\bpin\\b|secret");
    private static final char EMBEDDED_OBJECT = '\ufffc';

    private final TreeCache tree;

    NodeText(TreeCache tree) {
        this.tree = tree;
    }

    String name(Node node) {
        if (isReadout(node)) {
            return "";
        }
        String own = ownName(node);
        if (own.isEmpty()
                && node.toolkit == Toolkit.CHROMIUM
                && !adjacentLabel(node).isEmpty()) {
            return adjacentLabel(node);
        }
        Optional<Node> hidden = MenuShapes.hiddenComboBox(node).filter(combo -> own.isEmpty());
        if (hidden.isPresent()) {
            return label(hidden.get());
        }
        if (node.kind.isLabelled()) {
            String label = label(node);
            boolean ownIsValue =
                    node.kind == NodeKind.COMBO_BOX && (node.toolkit == Toolkit.QT || own.equals(node.text));
            if (ownIsValue || own.isEmpty() || (node.toolkit == Toolkit.GTK4 && !label.isEmpty())) {
                return label.isEmpty() ? node.placeholder : label;
            }
            return own;
        }
        if (isTickCell(node)) {
            return rowTitle(node);
        }
        if (node.toolkit == Toolkit.GTK4 && (node.kind == NodeKind.TAB || node.kind.isMenuEntry())) {
            String label = node.kind == NodeKind.TAB ? content(node) : label(node);
            return label.isEmpty() ? own : label;
        }
        if (!own.isEmpty() || isEditableParagraph(node)) {
            return own;
        }
        if (node.text != null && !node.text.isEmpty()) {
            return clean(node.text);
        }
        boolean namedByContent = node.kind.isPressable()
                || (node.kind.isItem() && node.kind != NodeKind.ROW)
                || node.kind == NodeKind.HEADING
                || node.kind == NodeKind.COLUMN_HEADER
                || node.actions.contains("click");
        return namedByContent ? content(node) : "";
    }

    @Nullable
    String value(Node node, String name) {
        Node.Gauge gauge = node.gauge;
        String text = node.text;
        return switch (node.kind) {
            case FIELD -> text == null ? "" : text;
            case SPIN_BUTTON ->
                text != null && !text.isEmpty() ? text : gauge == null ? null : ControlNumbers.format(gauge.value());
            case SLIDER, PROGRESS_BAR -> gauge == null ? null : ControlNumbers.format(gauge.value());
            case FRAME -> isReadout(node) ? ownName(node) : null;
            case COMBO_BOX -> chosen(node);
            case CELL, LABEL, PARAGRAPH, HEADING -> {
                boolean holdsText = node.isSheetCell() || isEditableParagraph(node);
                yield text != null
                                && (holdsText
                                        || (!clean(text).isEmpty()
                                                && !clean(text).equals(name)))
                        ? text
                        : null;
            }
            default -> null;
        };
    }

    /** GTK 4 does not mark an ordinary entry whose text is hidden. While one is empty, only its name can tell. */
    static boolean isSecret(Node node) {
        return node.kind == NodeKind.PASSWORD
                || node.masked
                || (node.toolkit == Toolkit.GTK4
                        && node.kind == NodeKind.FIELD
                        && Objects.toString(node.text, "").isEmpty()
                        && SECRET.matcher(node.name + " " + node.placeholder).find());
    }

    static boolean isEditableParagraph(Node node) {
        return node.kind == NodeKind.PARAGRAPH && node.toolkit == Toolkit.ATK && node.is(StateFlag.EDITABLE);
    }

    /** A frame that draws a value itself has a window's role, nothing inside it, and the value for its name. */
    static boolean isReadout(Node node) {
        return node.kind == NodeKind.FRAME && node.parent != null && node.children.isEmpty() && !node.name.isEmpty();
    }

    public static boolean isTickCell(Node node) {
        return node.kind == NodeKind.CELL && node.actions.contains("toggle");
    }

    private String chosen(Node combo) {
        Optional<Node> field =
                combo.below().filter(node -> node.kind == NodeKind.FIELD).findFirst();
        if (field.isPresent() && combo.toolkit != Toolkit.GTK4) {
            return Objects.toString(field.get().text, "");
        }
        if (combo.text != null) {
            return combo.text;
        }
        return switch (combo.toolkit) {
            case QT -> combo.name;
            case GTK4 ->
                combo.below()
                        .filter(node -> node.kind == NodeKind.FIELD
                                || node.kind == NodeKind.BUTTON
                                || node.kind == NodeKind.TOGGLE_BUTTON)
                        .findFirst()
                        .map(face -> face.kind == NodeKind.FIELD ? Objects.toString(face.text, "") : content(face))
                        .orElse("");
            case ATK, CHROMIUM ->
                combo.below()
                        .filter(node -> node.is(StateFlag.SELECTED) && node.kind != NodeKind.MENU)
                        .findFirst()
                        .map(NodeText::ownName)
                        .orElseGet(() -> content(combo));
        };
    }

    private String label(Node node) {
        return node.labels.stream()
                .flatMap(label -> tree.find(label).stream())
                .map(NodeText::ownName)
                .filter(label -> !label.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** Chromium can be slow to tie a label to its control, and shows the two side by side until then. */
    private static String adjacentLabel(Node node) {
        Node parent = node.parent;
        boolean follows = node.kind == NodeKind.CHECKBOX || node.kind == NodeKind.RADIO;
        if (parent == null || !(follows || (node.kind.isLabelled() && parent.kind == NodeKind.LABEL))) {
            return "";
        }
        int at = parent.children.indexOf(node) + (follows ? 1 : -1);
        return at >= 0
                        && at < parent.children.size()
                        && parent.children.get(at).kind == NodeKind.LABEL
                        && parent.children.get(at).isPresent()
                        && (parent.kind == NodeKind.LABEL || isBeside(node, parent.children.get(at)))
                ? ownName(parent.children.get(at))
                : "";
    }

    private static boolean isBeside(Node box, Node text) {
        return text.bounds.contains(box.bounds.right() + box.bounds.width(), box.bounds.centerY());
    }

    /** A tick box in a table is called after its row. */
    private String rowTitle(Node tick) {
        Node cell = tick.cell != null ? tick : tick.above(up -> up.cell != null).orElse(tick);
        Element.Cell at = cell.cell;
        Node table = cell.parent;
        if (at == null || table == null) {
            return "";
        }
        return table.ownChildren()
                .filter(other -> other.cell != null && other.cell.row() == at.row() && !isTickCell(other))
                .map(this::name)
                .filter(title -> !title.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static String content(Node node) {
        return node.below()
                .filter(part -> part.kind == NodeKind.LABEL || part.kind == NodeKind.CELL)
                .map(NodeText::ownName)
                .filter(text -> !text.isEmpty())
                .distinct()
                .collect(Collectors.joining(" "));
    }

    private static String ownName(Node node) {
        boolean className = node.toolkit == Toolkit.GTK4
                && node.kind != NodeKind.LABEL
                && CLASS_NAME.matcher(node.name).matches();
        if (className) {
            return "";
        }
        // GTK 4 says a label twice when the widget both has it and is labelled by it.
        Matcher twice = TWICE.matcher(node.name);
        boolean doubled = node.toolkit == Toolkit.GTK4
                && node.kind != NodeKind.LABEL
                && twice.matches()
                && node.below().noneMatch(part -> part.name.equals(node.name));
        return clean(doubled ? twice.group(1) : node.name);
    }

    private static String clean(String text) {
        return text.replace(EMBEDDED_OBJECT, ' ').strip();
    }
}
