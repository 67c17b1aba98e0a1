package io.github.jevcua.client;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.policy.Situation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A window written as data. An element's id is its name, unless it is given one. */
final class Screen {

    private final List<Element> elements = new ArrayList<>();

    Screen() {
        elements.add(Element.builder(id("window"), Role.WINDOW).name("Main").build());
    }

    static ElementId id(String value) {
        return new ElementId(value);
    }

    static Subtask.Builder goal(String goal) {
        return Subtask.builder().goal(goal).verify("It is finished");
    }

    Screen add(String id, Role role, UnaryOperator<Element.Builder> details) {
        elements.add(
                details.apply(Element.builder(id(id), role).parent(id("window")).name(id))
                        .build());
        return this;
    }

    Screen button(String name) {
        return add(name, Role.BUTTON, button -> button.actions(Operation.CLICK));
    }

    Screen field(String name, String value) {
        return add(
                name, Role.TEXT_FIELD, field -> field.value(value).actions(Operation.TYPE_TEXT, Operation.APPEND_TEXT));
    }

    Snapshot snapshot() {
        return Snapshot.of("App", 1, elements);
    }

    Situation with(Subtask.Builder subtask) {
        return Situation.of(subtask.build(), snapshot());
    }
}
