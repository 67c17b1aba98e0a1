package io.github.jevcua.ax.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.MacSystem;
import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.ffi.UiElement;
import io.github.jevcua.ax.internal.input.KeyCodes;
import io.github.jevcua.ax.internal.tree.Control;
import io.github.jevcua.ax.internal.tree.NodeMapping;
import io.github.jevcua.ax.internal.tree.NodeText;
import io.github.jevcua.ax.internal.tree.SnapshotBuilder;
import io.github.jevcua.ax.internal.tree.WindowFamily;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.AppIdentity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mapping and rules, on trees written as data. */
class MappingTest {
    private int serial;

    @ParameterizedTest
    @CsvSource({
        "AXCheckBox,AXSwitch,SWITCH",
        "AXCheckBox,AXToggle,TOGGLE_BUTTON",
        "AXRadioButton,AXTabButton,TAB",
        "AXRow,AXOutlineRow,TREE_ITEM",
        "AXButton,AXSortButton,COLUMN_HEADER",
        "AXTextField,AXSearchField,TEXT_FIELD"
    })
    void should_map_a_role_by_its_subrole(String role, String subrole, Role expected) {
        assertThat(NodeMapping.role(node(role, Map.of(Attribute.SUBROLE, subrole))))
                .isEqualTo(expected);
    }

    @Test
    void should_name_by_title_then_label_then_description_then_help() {
        List<Attribute> order = List.of(Attribute.TITLE, Attribute.LABEL, Attribute.DESCRIPTION, Attribute.HELP);
        for (int first = 0; first < order.size(); first++) {
            Node button =
                    node("AXButton", order.stream().skip(first).collect(Collectors.toMap(key -> key, Attribute::name)));
            assertThat(NodeText.name(button, Role.BUTTON, Map.of()))
                    .isEqualTo(order.get(first).name());
        }
    }

    @Test
    void should_put_a_sheet_in_front_with_its_default_button() {
        Node save = node("AXButton", Map.of(Attribute.TITLE, "Save"));
        Node sheet = node("AXSheet", Map.of(Attribute.DEFAULT_BUTTON, save.ui), save);
        List<Element> elements = project("app", sheet, node("AXStaticText", Map.of(Attribute.VALUE, "\u200e42")));
        assertThat(elements).extracting(Element::name).containsExactly("", "42", "", "Save");
        assertThat(elements.get(2).states()).containsExactly(State.MODAL);
        assertThat(elements.get(3).states()).containsExactly(State.DEFAULT);
    }

    @ParameterizedTest
    @CsvSource({"com.apple.finder,,true", "app,file:///a.txt,true", "app,,false"})
    void should_mark_files_in_finder_and_in_panels(String app, String url, boolean file) {
        Node name = node("AXTextField", Map.of(Attribute.VALUE, "a.txt", Attribute.URL, String.valueOf(url)));
        Element row = project(
                        app, node("AXRow", Map.of(Attribute.SUBROLE, "AXOutlineRow"), node("AXCell", Map.of(), name)))
                .get(1);
        assertThat(row.name()).isEqualTo("a.txt");
        assertThat(row.is(State.FILE_ITEM)).isEqualTo(file);
    }

    @Test
    void should_give_a_panel_to_the_main_window_and_a_modal_dialog_to_all() {
        Node main = node("AXWindow", Map.of(Attribute.SUBROLE, "AXStandardWindow"));
        Node minimised = node("AXWindow", Map.of(Attribute.SUBROLE, "AXDialog", Attribute.MINIMIZED, 1.0));
        Node panel = node("AXWindow", Map.of(Attribute.SUBROLE, "AXFloatingWindow"));
        Node alert = node("AXWindow", Map.of(Attribute.SUBROLE, "AXDialog", Attribute.MODAL, 1.0));
        WindowFamily family = new WindowFamily(
                node("AXApplication", Map.of(Attribute.MAIN_WINDOW, main.ui)), List.of(panel, alert, main, minimised));
        assertThat(family.topLevel()).containsExactly(main, minimised);
        assertThat(family.ownedBy(main.ui)).containsExactly(panel, alert);
        assertThat(family.ownedBy(minimised.ui)).containsExactly(alert);
    }

    @ParameterizedTest
    @CsvSource({
        "A,0x00",
        "B,0x0B",
        "S,0x01",
        "V,0x09",
        "L,0x25",
        "M,0x2E",
        "DIGIT_0,0x1D",
        "DIGIT_5,0x17",
        "F1,0x7A",
        "F20,0x5A"
    })
    void should_keep_the_usual_places_on_a_layout_with_no_latin_letters(Key key, int code) {
        assertThat(KeyCodes.code(key, place -> "ф")).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource({"MINUS,-,0x1B", "COMMA,',',0x2B", "GRAVE,`,0x32", "SLASH,/,0x05"})
    void should_find_punctuation_where_the_layout_has_it(Key key, String typed, int code) {
        assertThat(KeyCodes.code(key, place -> place == code ? typed : "")).isEqualTo(code);
    }

    private List<Element> project(String app, Node... content) {
        Node window = node("AXWindow", Map.of(), content);
        return new SnapshotBuilder(
                        new AppIdentity(app, app, Set.of()), window, Optional.empty(), List.of(), Optional.empty())
                .controls().values().stream().map(Control::element).toList();
    }

    private Node node(String role, Map<Attribute, Object> given, Node... children) {
        Map<Attribute, Object> values = new HashMap<>(given);
        values.putAll(Map.of(
                Attribute.ROLE, role, Attribute.POSITION, new Node.Pair(0, 0), Attribute.SIZE, new Node.Pair(9, 9)));
        Node node = new Node(new UiElement(new ElementId("n" + serial++), MacSystem.NULL), values);
        for (Node child : children) {
            child.parent = node;
            node.children.add(child);
        }
        return node;
    }
}
