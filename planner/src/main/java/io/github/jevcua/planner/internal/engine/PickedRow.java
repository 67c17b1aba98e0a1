package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.screen.TableRow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps a subtask to the row that code picked: no other row is shown, and nothing outside it can be acted on. */
record PickedRow(List<String> cells) {
    private static final Pattern TAKES_IT = Pattern.compile("(?i)(?:select|choose|pick|book|reserve|add)\\b.*");

    Snapshot narrow(Snapshot whole) {
        List<String> texts = cells.stream().filter(cell -> !cell.isBlank()).toList();
        Set<ElementId> mine = new HashSet<>();
        Set<ElementId> hidden = new HashSet<>();
        for (Element collection :
                whole.elements().stream().filter(TableRow::holdsRows).toList()) {
            List<TableRow> rows = TableRow.of(collection, whole);
            Optional<TableRow> found =
                    rows.stream().filter(row -> row.texts().equals(texts)).findFirst();
            if (found.isPresent() && mine.isEmpty()) {
                rows.forEach(row ->
                        members(row, whole).forEach(part -> (row.equals(found.get()) ? mine : hidden).add(part.id())));
            }
        }
        List<Element> kept = new ArrayList<>();
        for (Element element : whole.elements()) {
            if (mine.contains(element.id()) && !isLost(element, hidden, mine)) {
                kept.add(element);
            } else if (hidden.contains(element.id()) || isLost(element, hidden, mine)) {
                hidden.add(element.id());
            } else {
                kept.add(element.toBuilder()
                        .actions(element.can(Operation.SCROLL) ? Set.of(Operation.SCROLL) : Set.of())
                        .build());
            }
        }
        return whole.withElements(kept);
    }

    private static boolean isLost(Element element, Set<ElementId> hidden, Set<ElementId> mine) {
        return hidden.contains(element.parent()) && !mine.contains(element.parent());
    }

    /** The subtask that takes the row: by its only control, else by one such as Select, else by the row itself. */
    Subtask taking(Snapshot narrowed, SubtaskWriter subtasks) {
        List<Element> clickable = narrowed.elements().stream()
                .filter(element -> element.can(Operation.CLICK))
                .toList();
        List<Element> controls = clickable.stream()
                .filter(element -> Set.of(Role.BUTTON, Role.LINK, Role.RADIO, Role.CHECKBOX)
                        .contains(element.role()))
                .toList();
        List<Element> taking = controls.size() == 1
                ? controls
                : controls.stream()
                        .filter(control -> TAKES_IT.matcher(control.name()).matches())
                        .toList();
        if (taking.size() == 1) {
            Element control = taking.get(0);
            String label = control.name().isBlank() ? control.description() : control.name();
            // A typed step needs a label, so a control with none is left to the decider.
            return label.isBlank()
                    ? subtasks.plain(
                            "Click the " + (control.role() == Role.RADIO ? "radio button" : control.label()), List.of())
                    : subtasks.click(label);
        }
        if (controls.isEmpty()) {
            return subtasks.click(clickable.stream()
                    .map(Element::name)
                    .filter(name -> !name.isBlank())
                    .findFirst()
                    .orElseGet(this::firstText));
        }
        throw new IllegalArgumentException(
                "The row has " + controls.stream().map(Element::label).toList() + ". Say in press which one takes it.");
    }

    private String firstText() {
        return cells.stream().filter(cell -> !cell.isBlank()).findFirst().orElse("");
    }

    /** In a table, the element for the row is a parent of its cells. */
    private static List<Element> members(TableRow row, Snapshot whole) {
        Stream<Element> holder =
                whole.ancestors(row.parts().get(0)).stream().limit(1).filter(up -> up.role() == Role.ROW);
        return Stream.concat(
                        holder,
                        row.parts().stream()
                                .flatMap(part -> Stream.concat(Stream.of(part), whole.descendants(part).stream())))
                .toList();
    }
}
