package example;

import io.github.jevcua.core.Role;
import java.util.*;

/** The app that is driven: a part of the conformance form, held in memory. */
final class FormApp {
    record Widget(String id, Role role, String label, boolean enabled) {}

    /** The text of each field, and how often each button was pressed. */
    final Map<String, String> values = new HashMap<>(Map.of("name", "", "notes", "first line"));

    List<Widget> widgets() {
        return List.of(
                new Widget("name", Role.TEXT_FIELD, "Name", true),
                new Widget("notes", Role.TEXT_FIELD, "Notes", true),
                new Widget("count", Role.BUTTON, "Count", true),
                new Widget("total", Role.TEXT, "Total " + values.getOrDefault("count", "0"), true),
                new Widget("keep", Role.BUTTON, values.containsKey("relabel") ? "Discard" : "Keep", true),
                new Widget("relabel", Role.BUTTON, "Relabel", true),
                new Widget("locked", Role.BUTTON, "Locked", false));
    }

    void press(String button) {
        values.put(button, String.valueOf(Integer.parseInt(values.getOrDefault(button, "0")) + 1));
    }
}
