package io.github.jevcua.uia.internal.tree;

import static io.github.jevcua.core.internal.backend.ElementRules.cleanName;

import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.support.ControlNumbers;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.uia.internal.com.ControlType;
import io.github.jevcua.uia.internal.com.Property;
import io.github.jevcua.uia.internal.com.Variants;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a node is called, and what it holds. */
final class NodeText {

    private static final Pattern LINE_BREAK = Pattern.compile("\\r\\n?|\\x0b");
    private static final Set<Role> NAMED_BY_CONTENT = Roles.with(
            Roles.COMMANDS,
            Role.TOGGLE_BUTTON,
            Role.CHECKBOX,
            Role.RADIO,
            Role.TAB,
            Role.OPTION,
            Role.LIST_ITEM,
            Role.TREE_ITEM,
            Role.CELL,
            Role.COLUMN_HEADER);

    private NodeText() {}

    static String name(Node node, Role role) {
        String own = ownName(node);
        // With no label, the edit box's proxy offers its text as its name.
        if (node.isPassword() && node.text(Property.NAME).isEmpty()) {
            return "";
        }
        if (role == Role.MENU_ITEM || role == Role.MENU) {
            own = own.replaceFirst("\t.*", "");
        }
        if (!own.isEmpty() || !NAMED_BY_CONTENT.contains(role)) {
            return own;
        }
        return cleanName(node.subtree()
                .filter(part -> part.type() == ControlType.TEXT)
                .map(NodeText::ownName)
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" ")));
    }

    /** The developer's id stands in where an icon has no name, unless it is only a control's number. */
    static String description(Node node, String name, Role role) {
        String help = cleanName(node.text(Property.HELP_TEXT));
        String id = cleanName(node.text(Property.AUTOMATION_ID));
        boolean telling = name.isEmpty()
                && role != Role.GROUP
                && role != Role.TEXT
                && role != Role.IMAGE
                && !id.matches("-?\\d*");
        return help.equals(name) || help.isEmpty() ? (telling ? id : "") : help;
    }

    static @Nullable String value(Node node, Role role, String name) {
        if (node.isPassword()) {
            return null;
        }
        String text = content(node);
        double number = node.real(Property.RANGE_VALUE_VALUE);
        return switch (role) {
            case TEXT_FIELD -> node.has(Property.VALUE_VALUE) ? text : null;
            case COMBO_BOX -> text.isEmpty() ? chosenOption(node).orElse("") : text;
            case SLIDER, SPIN_BUTTON, PROGRESS_BAR ->
                Double.isFinite(number) ? ControlNumbers.format(number) : Text.stripToNull(text);
            case CELL -> node.has(Property.VALUE_VALUE) ? text : null;
            case TEXT, LIST_ITEM, ROW, STATUS -> text.isEmpty() || text.equals(name) ? null : text;
            default -> null;
        };
    }

    /** Its text, with line feeds. Past the limit it is cut, and marked so. */
    static String content(Node node) {
        return LINE_BREAK
                .matcher(Text.cut(node.text(Property.VALUE_VALUE), Variants.MAX_TEXT))
                .replaceAll("\n");
    }

    static Optional<String> chosenOption(Node combo) {
        return combo.subtree()
                .filter(option ->
                        option.type() == ControlType.LIST_ITEM && option.is(Property.SELECTION_ITEM_IS_SELECTED))
                .findFirst()
                .map(option -> name(option, Role.OPTION));
    }

    private static String ownName(Node node) {
        String name = cleanName(node.text(Property.NAME));
        return name.isEmpty() ? cleanName(node.text(Property.LEGACY_I_ACCESSIBLE_NAME)) : name;
    }
}
