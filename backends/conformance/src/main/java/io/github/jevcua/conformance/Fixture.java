package io.github.jevcua.conformance;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/**
 * An app that shows the conformance form, and a way to ask the app itself what has happened to it.
 *
 * <p>The form is a window titled "Conformance form". A control's report is its entry in the app's state.
 *
 * <table>
 *   <caption>The form</caption>
 *   <tr><th>Control<th>Reports
 *   <tr><td>Field "Name"<td>{@code name}: its text
 *   <tr><td>Password field "Password", holding {@code correct-horse-battery}<td>{@code password}: its text
 *   <tr><td>Multi-line field "Notes", holding {@code first line}<td>{@code notes}: its text
 *   <tr><td>Check box "Subscribe"<td>{@code subscribe}: {@code true} or {@code false}
 *   <tr><td>Radio buttons "Small" (chosen) and "Large"<td>{@code large}: {@code true} or {@code false}
 *   <tr><td>Combo box "Colour": Red, Green, Blue<td>{@code colour}: the option
 *   <tr><td>Slider "Volume", 0 to 100<td>{@code volume}: the number
 *   <tr><td>Spin button "Copies", up to 99<td>{@code copies}: the number
 *   <tr><td>Tabs "General" and "Advanced", showing "General page" and "Advanced page"<td>{@code tab}: the title
 *   <tr><td>List "Fruit": Apple, Banana, Cherry, Fruit 4 ... Fruit 200<td>{@code fruit}: the selected item
 *   <tr><td>Button "Count", which also updates the label "Total 0"<td>{@code count}: its presses
 *   <tr><td>Item "Flag" in the context menu of "Count"<td>{@code flag}: its presses
 *   <tr><td>Button "Keep", which the button "Relabel" renames to "Discard"<td>{@code keep}: its presses
 *   <tr><td>"Count" again<td>{@code shift}: whether Shift was held at its last press
 *   <tr><td>"Count" and "Relabel"<td>{@code hovered}: the label of the one that the pointer last entered
 *   <tr><td>"Count", which can be dragged onto "Relabel"<td>{@code dropped}: how often it was
 *   <tr><td>Disabled button "Locked"<td>{@code locked}: its presses
 *   <tr><td>Button "Ask", which opens a modal dialog with a button "Agree"<td>{@code agreed}: its presses
 *   <tr><td>Menu "Tools" with an item "Mark"<td>{@code mark}: its presses
 * </table>
 */
public final class Fixture {
    private final String launch;
    private final Supplier<Map<String, String>> state;
    private final Map<String, String> names;
    private final Set<Capability> lacking;
    private final boolean nativeActionsOnly;
    private final boolean windowOperations;

    private Fixture(Builder builder) {
        launch = builder.launch;
        state = builder.state;
        names = Map.copyOf(builder.names);
        lacking = EnumSet.copyOf(builder.lacking);
        nativeActionsOnly = builder.nativeActionsOnly;
        windowOperations = builder.windowOperations;
    }

    /**
     * @param launch the name, command or URI that starts a fresh form
     * @param state what the app has reported so far, obtained by any means but the back end under test
     */
    public static Builder builder(String launch, Supplier<Map<String, String>> state) {
        return new Builder(launch, state);
    }

    String launch() {
        return launch;
    }

    Map<String, String> state() {
        return state.get();
    }

    String nameOf(String control) {
        return names.getOrDefault(control, control);
    }

    Set<Capability> lacking() {
        return lacking;
    }

    boolean nativeActionsOnly() {
        return nativeActionsOnly;
    }

    boolean windowOperations() {
        return windowOperations;
    }

    /** Options for a {@link Fixture}. */
    public static final class Builder {
        private final String launch;
        private final Supplier<Map<String, String>> state;
        private final Map<String, String> names = new HashMap<>();
        private final EnumSet<Capability> lacking = EnumSet.noneOf(Capability.class);
        private boolean nativeActionsOnly;
        private boolean windowOperations;

        private Builder(String launch, Supplier<Map<String, String>> state) {
            this.launch = Objects.requireNonNull(launch, "launch");
            this.state = Objects.requireNonNull(state, "state");
        }

        /** This app calls one of the form's controls by another name. */
        public Builder rename(String control, String actualName) {
            names.put(control, actualName);
            return this;
        }

        /** The back end lacks these, so the checks that need them are reported as skipped. */
        public Builder without(Capability... capabilities) {
            lacking.addAll(List.of(capabilities));
            return this;
        }

        /** The desktop takes no pointer or key input, so a check may end in a refusal instead of passing. */
        public Builder nativeActionsOnly() {
            nativeActionsOnly = true;
            return this;
        }

        /** Also checks monitors, gestures, highlighting and arranging. The last of these checks closes the form. */
        public Builder windowOperations() {
            windowOperations = true;
            return this;
        }

        public Fixture build() {
            return new Fixture(this);
        }
    }
}
