package io.github.jevcua.ax.internal.tree;

import static io.github.jevcua.ax.internal.ffi.Attribute.DESCRIPTION;
import static io.github.jevcua.ax.internal.ffi.Attribute.HELP;
import static io.github.jevcua.ax.internal.ffi.Attribute.IDENTIFIER;
import static io.github.jevcua.ax.internal.ffi.Attribute.LABEL;
import static io.github.jevcua.ax.internal.ffi.Attribute.PLACEHOLDER;
import static io.github.jevcua.ax.internal.ffi.Attribute.SUBROLE;
import static io.github.jevcua.ax.internal.ffi.Attribute.TITLE;
import static io.github.jevcua.ax.internal.ffi.Attribute.TITLE_ELEMENT;
import static io.github.jevcua.ax.internal.ffi.Attribute.VALUE;

import io.github.jevcua.ax.internal.ffi.CoreFoundation;
import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.ffi.UiElement;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.support.ControlNumbers;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.ElementRules;
import io.github.jevcua.core.internal.screen.Roles;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a node is called, and what it holds. */
public final class NodeText {

    private static final Pattern LINE_BREAK = Pattern.compile("\\r\\n?|[\\u2028\\u2029]");

    private NodeText() {}

    /** @param nodes where to find the label that an element points to */
    public static String name(Node node, Role role, Map<UiElement, Node> nodes) {
        if (NodeMapping.isTitleBarButton(node)) {
            return node.text(SUBROLE).replaceAll("^AX|Button$", "").replace("FullScreen", "Full Screen");
        }
        boolean showsText = node.isA("AXStaticText") || (role == Role.CELL && NodeMapping.isField(node));
        // A pop-up button may give its choice as its title.
        boolean titled = !(role == Role.COMBO_BOX && node.text(TITLE).equals(node.text(VALUE)));
        String label = node.element(TITLE_ELEMENT)
                .map(nodes::get)
                .map(NodeText::textWithin)
                .orElse("");
        String own = first(
                showsText ? shown(node) : "",
                titled ? node.text(TITLE) : "",
                label,
                node.text(LABEL),
                node.text(DESCRIPTION),
                node.text(PLACEHOLDER));
        boolean byContent = role != Role.ROW
                && role != Role.MENU
                && role != Role.COMBO_BOX
                && role != Role.TEXT_FIELD
                && (Roles.ITEMS.contains(role) || NodeMapping.isPressable(role) || role == Role.HEADING);
        if (!own.isEmpty() || !byContent) {
            return first(own, node.text(HELP));
        }
        Node content = role == Role.TREE_ITEM && !node.children.isEmpty() ? node.children.get(0) : node;
        return first(textWithin(content), textWithin(node), node.text(HELP));
    }

    /** The developer's id stands in where a control has no name, unless AppKit made it up. */
    static String description(Node node, Role role, String name) {
        String id = name.isEmpty()
                        && NodeMapping.isPressable(role)
                        && !node.text(IDENTIFIER).startsWith("_")
                ? node.text(IDENTIFIER)
                : "";
        return Stream.of(node.text(DESCRIPTION), node.text(HELP), id)
                .map(ElementRules::cleanName)
                .filter(text -> !text.isEmpty() && !text.equals(name))
                .findFirst()
                .orElse("");
    }

    static @Nullable String value(Node node, Role role) {
        if (node.isSecure()) {
            return null;
        }
        return switch (role) {
            case TEXT_FIELD, COMBO_BOX -> shown(node);
            case SLIDER, SPIN_BUTTON, PROGRESS_BAR, OTHER -> Text.stripToNull(shown(node));
            case CELL -> NodeMapping.isField(node) ? shown(node) : Text.stripToNull(shown(node));
            default -> null;
        };
    }

    /** Its value as text, with line feeds. Past the limit it is cut, and marked so. */
    public static String shown(Node node) {
        double number = node.number(VALUE);
        return Double.isFinite(number)
                ? ControlNumbers.format(number)
                : LINE_BREAK
                        .matcher(Text.cut(node.text(VALUE), CoreFoundation.MAX_TEXT))
                        .replaceAll("\n");
    }

    private static String textWithin(Node node) {
        return node.subtree()
                .filter(part -> part.isA("AXStaticText", "AXTextField") && !part.isSecure())
                .map(part -> first(shown(part), part.text(TITLE)))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private static String first(String... candidates) {
        return Stream.of(candidates)
                .map(ElementRules::cleanName)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }
}
