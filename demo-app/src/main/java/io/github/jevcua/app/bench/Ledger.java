package io.github.jevcua.app.bench;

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
final class Ledger {
    private static final int PER_ROW = 5;

    private final List<Element> elements = new ArrayList<>();

    private Ledger() {}

    static Snapshot of(int size) {
        Ledger ledger = new Ledger();
        ElementId window = ledger.add(null, ledger.next(Role.WINDOW, "Orders"));
        for (String name : List.of("Surname", "Given name", "Email")) {
            ledger.add(window, ledger.field(name));
        }
        ledger.add(window, ledger.next(Role.BUTTON, "Submit").actions(Operation.CLICK));
        ElementId table = ledger.add(window, ledger.next(Role.TABLE, ""));
        for (int number = 0; ledger.elements.size() + PER_ROW <= size + PER_ROW / 2; number++) {
            ElementId row = ledger.add(table, ledger.next(Role.ROW, ""));
            ledger.add(row, ledger.next(Role.CELL, "Customer number " + number).cell(new Element.Cell(number, 0)));
            ledger.add(
                    row,
                    ledger.next(Role.CELL, "Order " + number + " of kettles").cell(new Element.Cell(number, 1)));
            ledger.add(row, ledger.next(Role.BUTTON, "Edit").actions(Operation.CLICK));
            ledger.add(row, ledger.field("Remark on line " + number));
        }
        return Snapshot.of("Orders", 1, ledger.elements);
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
