package io.github.jevcua.local;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.match.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A screen written as an indented outline, one element a line: {@code role "name" ="value" #id @row,column state...}.
 * The id defaults to the name. Elements get the actions usual for their role, unless marked {@code inert},
 * {@code clickable} or {@code typable}.
 */
final class Outline {
    private static final Pattern LINE =
            Pattern.compile("( *)(\\w+)(?: \"([^\"]*)\")?(?: =\"([^\"]*)\")?(?: #(\\S+))?(?: @(-?\\d+),(\\d+))?(.*)");

    private Outline() {}

    static Snapshot read(String outline) {
        List<Element> elements = new ArrayList<>();
        Map<Integer, ElementId> parents = new HashMap<>();
        for (String text : outline.lines().toList()) {
            Matcher line = LINE.matcher(text);
            if (!line.matches()) {
                throw new IllegalArgumentException(text);
            }
            int depth = line.group(1).length() / 2;
            Role role = Role.valueOf(line.group(2).toUpperCase(Locale.ROOT));
            String name = line.group(3) == null ? "" : line.group(3);
            ElementId id = new ElementId(
                    line.group(5) != null ? line.group(5) : name.isEmpty() ? "e" + elements.size() : name);
            List<String> marks = Arrays.asList(line.group(8).strip().split(" "));
            Element.Builder element = Element.builder(id, role)
                    .parent(parents.get(depth - 1))
                    .name(name)
                    .value(line.group(4))
                    .bounds(new Bounds(0, 20 * elements.size(), 100, 20))
                    .actions(
                            marks.contains("inert")
                                    ? List.of()
                                    : actions(
                                            marks.contains("clickable")
                                                    ? Role.BUTTON
                                                    : marks.contains("typable") ? Role.TEXT_FIELD : role));
            marks.stream()
                    .filter(mark ->
                            !List.of("", "inert", "clickable", "typable").contains(mark))
                    .forEach(mark -> element.state(State.valueOf(mark.toUpperCase(Locale.ROOT)), true));
            if (line.group(6) != null) {
                element.cell(new Element.Cell(Integer.parseInt(line.group(6)), Integer.parseInt(line.group(7))));
            }
            if (Kind.RANGE.test(element.build())) {
                element.range(new Element.Range(0, 100));
            }
            elements.add(element.build());
            parents.put(depth, id);
        }
        return Snapshot.of("Sample", 0, elements);
    }

    private static List<Operation> actions(Role role) {
        return switch (role) {
            case TEXT_FIELD -> List.of(Operation.CLICK, Operation.TYPE_TEXT, Operation.APPEND_TEXT);
            case COMBO_BOX -> List.of(Operation.CLICK, Operation.SET_VALUE);
            case SLIDER, SPIN_BUTTON -> List.of(Operation.SET_VALUE);
            case SCROLL_AREA -> List.of(Operation.SCROLL);
            case CELL, LIST_ITEM, TREE_ITEM -> List.of(Operation.CLICK, Operation.DOUBLE_CLICK, Operation.RIGHT_CLICK);
            case BUTTON, TOGGLE_BUTTON, CHECKBOX, RADIO, SWITCH, LINK, MENU, MENU_ITEM, OPTION, TAB, COLUMN_HEADER ->
                List.of(Operation.CLICK);
            default -> List.of();
        };
    }
}
