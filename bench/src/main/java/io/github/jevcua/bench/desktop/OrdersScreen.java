package io.github.jevcua.bench.desktop;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A screen of any size with no app behind it: a small form over a table of orders. */
final class OrdersScreen {
    private static final int PER_ROW = 5;

    private final List<Element> elements = new ArrayList<>();

    private OrdersScreen() {}

    static Snapshot of(int size) {
        OrdersScreen screen = new OrdersScreen();
        ElementId window = screen.add(null, screen.next(Role.WINDOW, "Orders"));
        for (String name : List.of("Surname", "Given name", "Email")) {
            screen.add(window, screen.field(name));
        }
        screen.add(window, screen.next(Role.BUTTON, "Submit").actions(Operation.CLICK));
        ElementId table = screen.add(window, screen.next(Role.TABLE, ""));
        for (int number = 0; screen.elements.size() + PER_ROW <= size + PER_ROW / 2; number++) {
            ElementId row = screen.add(table, screen.next(Role.ROW, ""));
            screen.add(row, screen.next(Role.CELL, "Customer number " + number).cell(new Element.Cell(number, 0)));
            screen.add(
                    row,
                    screen.next(Role.CELL, "Order " + number + " of kettles").cell(new Element.Cell(number, 1)));
            screen.add(row, screen.next(Role.BUTTON, "Edit").actions(Operation.CLICK));
            screen.add(row, screen.field("Remark on line " + number));
        }
        return Snapshot.of("Orders", 1, screen.elements);
    }

    private Element.Builder field(String name) {
        return next(Role.TEXT_FIELD, name).value("").actions(Operation.CLICK, Operation.TYPE_TEXT);
    }

    private Element.Builder next(Role role, String name) {
        return Element.builder(new ElementId("e" + elements.size()), role).name(name);
    }

    private ElementId add(@Nullable ElementId parent, Element.Builder element) {
        int index = elements.size();
        Element built = element.parent(parent)
                .bounds(new Bounds(100 * (index % PER_ROW), 30 * (index / PER_ROW), 90, 24))
                .build();
        elements.add(built);
        return built.id();
    }
}
