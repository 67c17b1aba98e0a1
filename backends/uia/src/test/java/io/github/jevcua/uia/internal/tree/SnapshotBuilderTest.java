package io.github.jevcua.uia.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.uia.internal.com.ControlPattern;
import io.github.jevcua.uia.internal.com.ControlType;
import io.github.jevcua.uia.internal.com.Property;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.input.Clicker;
import io.github.jevcua.uia.internal.input.VirtualKey;
import io.github.jevcua.uia.internal.win32.WindowStackTest;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnapshotBuilderTest {
    private int nextId;

    @Test
    void should_leave_out_layout_scroll_bars_and_labels_that_echo_their_button() {
        Snapshot snapshot = window(node(
                ControlType.PANE,
                "",
                node(ControlType.SCROLL_BAR, "Vertical"),
                node(ControlType.BUTTON, "", node(ControlType.TEXT, "\ue74e"), node(ControlType.TEXT, "Save"))));
        assertThat(snapshot.elements()).extracting(Element::label).containsExactly("window \"App\"", "button \"Save\"");
    }

    @Test
    void should_offer_only_typing_on_a_control_that_nothing_describes() {
        assertThat(only(node(ControlType.BUTTON, "")).actions()).isEmpty();
        assertThat(only(field(ControlType.EDIT, "", "")).actions())
                .containsExactly(Operation.TYPE_TEXT, Operation.APPEND_TEXT);
        assertThat(only(node(ControlType.BUTTON, "").set(Property.AUTOMATION_ID, "PlayButton"))
                        .label())
                .isEqualTo("button \"PlayButton\"");
    }

    @Test
    void should_give_no_value_or_range_for_a_slider_that_reports_nan() {
        Element slider = only(node(ControlType.SLIDER, "Seek")
                .set(ControlPattern.RANGE_VALUE.available, true)
                .set(Property.RANGE_VALUE_VALUE, Double.NaN)
                .set(Property.RANGE_VALUE_MINIMUM, 0.0)
                .set(Property.RANGE_VALUE_MAXIMUM, Double.NaN));
        assertThat(slider.value()).isNull();
        assertThat(slider.range()).isNull();
    }

    @Test
    void should_treat_a_protected_legacy_field_as_a_password() {
        Element field = only(field(ControlType.EDIT, "", "hunter2")
                .set(Property.LEGACY_I_ACCESSIBLE_STATE, Win.STATE_SYSTEM_PROTECTED)
                .set(Property.LEGACY_I_ACCESSIBLE_NAME, "hunter2"));
        assertThat(field.is(State.PASSWORD)).isTrue();
        assertThat(field.toString()).doesNotContain("hunter2");
    }

    @Test
    void should_tell_an_editor_from_a_web_page() {
        Element editor = only(field(ControlType.DOCUMENT, "Text editor", "a\r\nb\rc"));
        assertThat(editor.value()).isEqualTo("a\nb\nc");
        assertThat(editor.states()).contains(State.MULTILINE);
        Element page = only(field(ControlType.DOCUMENT, "News", "https://example.org")
                .set(Property.VALUE_IS_READ_ONLY, true)
                .set(Property.FRAMEWORK_ID, "Chrome"));
        assertThat(page.role()).isEqualTo(Role.DOCUMENT);
        assertThat(page.can(Operation.TYPE_TEXT)).isFalse();
    }

    @Test
    void should_mark_files_and_their_name_fields_in_explorer() {
        Snapshot snapshot = window(
                field(ControlType.EDIT, "Address", ""),
                node(
                                ControlType.LIST,
                                "Items View",
                                node(ControlType.LIST_ITEM, "a.txt", field(ControlType.EDIT, "Name", "a.txt")))
                        .set(Property.CLASS_NAME, "UIItemsView"));
        assertThat(snapshot.elements())
                .filteredOn(element -> element.is(State.FILE_ITEM))
                .extracting(Element::name)
                .containsExactly("a.txt", "Name");
    }

    @Test
    void should_give_only_the_visible_rows_of_a_long_list() {
        Node list = node(ControlType.LIST, "Songs");
        IntStream.range(0, 500)
                .forEach(row ->
                        list.add(node(ControlType.LIST_ITEM, "Song " + row).set(Property.IS_OFFSCREEN, row > 2)));
        assertThat(window(list).elements())
                .extracting(Element::name)
                .containsExactly("App", "Songs", "Song 0", "Song 1", "Song 2");
    }

    @Test
    void should_take_a_content_dialog_as_modal_but_not_a_tooltip() {
        Snapshot snapshot = window(
                node(ControlType.WINDOW, "Save?", node(ControlType.BUTTON, "Save"))
                        .set(Property.WINDOW_IS_MODAL, true),
                node(ControlType.WINDOW, "Popup", node(ControlType.TEXT, "Hint"))
                        .set(Property.WINDOW_IS_MODAL, true));
        assertThat(snapshot.modal()).map(Element::name).contains("Save?");
    }

    @Test
    void should_keep_options_under_their_combo_box_when_a_pop_up_shows_them_too() {
        Node option = node(ControlType.LIST_ITEM, "Red");
        Node twin = node(ControlType.LIST_ITEM, "Red").set(Property.RUNTIME_ID, option.runtimeId());
        Snapshot snapshot = project(
                new Surface(
                        WindowStackTest.window(1, "app.exe"),
                        node(ControlType.WINDOW, "", node(ControlType.COMBO_BOX, "Colour", option)),
                        false),
                new Surface(WindowStackTest.popUp(2, 1, "Popup"), node(ControlType.WINDOW, "", twin), false));
        assertThat(snapshot.elements())
                .extracting(Element::role)
                .containsExactly(Role.WINDOW, Role.COMBO_BOX, Role.OPTION);
    }

    @Test
    void should_keep_controls_apart_that_have_no_runtime_id() {
        Snapshot snapshot = window(
                node(ControlType.BUTTON, "Edit").set(Property.RUNTIME_ID, List.of()),
                node(ControlType.BUTTON, "Edit").set(Property.RUNTIME_ID, List.of()));
        assertThat(snapshot.elements()).hasSize(3);
    }

    @Test
    void should_cut_a_huge_window_but_not_the_dialog_in_front_of_it() {
        Node huge = node(ControlType.WINDOW, "");
        IntStream.range(0, 3_000).forEach(i -> huge.add(node(ControlType.BUTTON, "B" + i)));
        Snapshot snapshot = project(
                new Surface(WindowStackTest.window(1, "app.exe"), huge, false),
                new Surface(
                        WindowStackTest.window(2, "app.exe"),
                        node(ControlType.WINDOW, "", node(ControlType.BUTTON, "OK")),
                        true));
        assertThat(snapshot.truncated()).isTrue();
        assertThat(snapshot.elements()).hasSize(2_000);
        assertThat(snapshot.children(snapshot.modal().orElseThrow()))
                .extracting(Element::name)
                .containsExactly("OK");
    }

    @ParameterizedTest
    @CsvSource({"LIST_ITEM, SELECTION_ITEM", "TAB, SELECTION_ITEM", "BUTTON, INVOKE", "MENU, EXPAND_COLLAPSE"})
    void should_click_by_the_pattern_that_suits_the_role(Role role, ControlPattern expected) {
        Node able = node(ControlType.CUSTOM, "Any");
        Stream.of(ControlPattern.values()).forEach(ability -> able.set(ability.available, true));
        assertThat(Clicker.way(able, role)).contains(expected);
    }

    @Test
    void should_have_a_distinct_code_for_every_key() {
        assertThat(Stream.of(Key.values()).map(VirtualKey::code)).doesNotHaveDuplicates();
    }

    private Node node(ControlType type, String name, Node... children) {
        Node node = new Node(null)
                .set(Property.RUNTIME_ID, List.of(nextId++))
                .set(Property.CONTROL_TYPE, type.id)
                .set(Property.NAME, name)
                .set(Property.IS_ENABLED, true)
                .set(Property.BOUNDING_RECTANGLE, List.of(10, 10, 100, 20));
        Stream.of(children).forEach(node::add);
        return node;
    }

    private Node field(ControlType type, String name, String value) {
        return node(type, name)
                .set(ControlPattern.VALUE.available, true)
                .set(Property.VALUE_VALUE, value)
                .set(Property.IS_KEYBOARD_FOCUSABLE, true);
    }

    private Element only(Node node) {
        return window(node).elements().get(1);
    }

    private Snapshot window(Node... children) {
        return project(
                new Surface(WindowStackTest.window(1, "app.exe"), node(ControlType.WINDOW, "", children), false));
    }

    private static Snapshot project(Surface... surfaces) {
        return new SnapshotBuilder(List.of(surfaces)).snapshot("App", 0);
    }
}
