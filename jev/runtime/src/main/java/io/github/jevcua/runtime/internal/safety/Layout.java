package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What belongs with a control: its row, its form, card or dialog, and its page. Lists are in tree order. */
final class Layout {
    static final Set<Role> WORDING = Roles.with(Roles.MESSAGES, Role.IMAGE);
    /** These mostly hold the user's content, such as a mail's subject. */
    static final Set<Role> ITEMS = Roles.CHOICES;

    private static final int PARTS_OF_A_LABEL = 3;
    private static final int TEXTS_OF_A_LEAD_IN = 6;
    private static final int NEAR = 6;

    final Snapshot snapshot;
    private final Map<ElementId, List<Element>> contents = new HashMap<>();
    private final Map<String, List<Element>> regions = new HashMap<>();
    private final IdentityHashMap<List<Element>, Map<ElementId, Integer>> positions = new IdentityHashMap<>();
    private final Map<ElementId, List<Element>> scopes = new HashMap<>();

    Layout(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    static boolean isField(Element element) {
        return Roles.FIELDS.contains(element.role());
    }

    /** Static text, which a toolkit may give as a field that cannot be edited. */
    static boolean isWording(Element element) {
        return WORDING.contains(element.role())
                || (element.role() == Role.TEXT_FIELD && !element.can(Operation.TYPE_TEXT));
    }

    /** Its name and its value. */
    static String said(Element element) {
        String value = element.value();
        return value == null || value.equals(element.name()) ? element.name() : (element.name() + " " + value).strip();
    }

    /** Its name; where that is a sign or a letter, also its tooltip and the text inside it. */
    String label(Element control) {
        if (control.name().codePoints().filter(Character::isLetterOrDigit).count() > 1) {
            return control.name();
        }
        Stream<String> inside = snapshot.descendants(control).stream()
                .filter(part -> WORDING.contains(part.role()))
                .limit(PARTS_OF_A_LABEL)
                .map(Element::name);
        return Stream.concat(Stream.of(control.name(), control.description()), inside)
                .filter(text -> !text.isBlank())
                .distinct()
                .collect(Collectors.joining(" "));
    }

    Optional<Element> nearest(Element element, Predicate<Element> wanted) {
        return ControlContext.nearest(element, snapshot, wanted);
    }

    Optional<Element> dialog(Element element) {
        return ControlContext.dialog(element, snapshot);
    }

    Element root(Element element) {
        return ControlContext.root(element, snapshot);
    }

    boolean isOnAPage(Element element) {
        return nearest(element, up -> up.role() == Role.DOCUMENT).isPresent();
    }

    /** The outermost document, since a form's parts often sit in frames; or else the window. */
    List<Element> page(Element element) {
        return within(snapshot.ancestors(element).stream()
                .filter(up -> up.role() == Role.DOCUMENT)
                .reduce((inner, outer) -> outer)
                .orElse(root(element)));
    }

    /** A container, and all that is in it. */
    List<Element> within(Element container) {
        return contents.computeIfAbsent(
                container.id(),
                id -> Stream.concat(Stream.of(container), snapshot.descendants(container).stream())
                        .toList());
    }

    /** Empty if it is in no row. */
    List<Element> row(Element element) {
        Optional<Element> row = nearest(element, up -> Roles.ROWS.contains(up.role()));
        if (row.isPresent()) {
            return within(row.get());
        }
        return nearest(element, up -> up.cell() != null).stream()
                .flatMap(cell -> snapshot.ancestors(cell).stream()
                        .limit(1)
                        .flatMap(table -> snapshot.children(table).stream())
                        .filter(other -> ControlContext.rowOf(other) == ControlContext.rowOf(cell)))
                .flatMap(cell -> within(cell).stream())
                .toList();
    }

    /** Equal for the elements of one row; empty outside any. */
    String rowKey(Element element) {
        return nearest(element, up -> Roles.ROWS.contains(up.role()))
                .map(row -> row.id().toString())
                .or(() -> nearest(element, up -> up.cell() != null)
                        .map(cell -> cell.parent() + " " + ControlContext.rowOf(cell)))
                .orElse("");
    }

    /** The smallest row, form, card or dialog around it that says something of its own; or else its page. */
    List<Element> scope(Element control) {
        return scopes.computeIfAbsent(control.id(), id -> {
            List<Element> outer = dialog(control).map(this::within).orElseGet(() -> page(control));
            return Stream.concat(Stream.of(row(control)), regions(control).stream())
                    .filter(members -> members.size() < outer.size()
                            && members.stream().anyMatch(member -> isContext(member, control)))
                    .min(Comparator.comparingInt(List::size))
                    .orElse(outer);
        });
    }

    /** The smallest form, card or dialog around it that holds such an element; empty if none does. */
    List<Element> regionWith(Element control, Predicate<Element> wanted) {
        return regions(control).stream()
                .filter(members -> members.stream().anyMatch(wanted))
                .findFirst()
                .orElse(List.of());
    }

    /** Innermost first. */
    private List<List<Element>> regions(Element control) {
        List<List<Element>> found = new ArrayList<>();
        String path = control.hints().region();
        for (int end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
            found.add(regions.computeIfAbsent(
                    path.substring(0, end + 1),
                    region -> snapshot.elements().stream()
                            .filter(other -> other.hints().region().startsWith(region))
                            .toList()));
        }
        return found;
    }

    private boolean isContext(Element member, Element control) {
        return (isField(member) || (isContent(member) && !member.name().isBlank()))
                && !member.name().equals(control.name())
                && nearest(member, up -> up.id().equals(control.id()) || up.role() == Role.BUTTON)
                        .isEmpty();
    }

    private static boolean isContent(Element element) {
        return WORDING.contains(element.role()) || ITEMS.contains(element.role());
    }

    /** The wording of its scope from the last heading, or the last group of buttons, up to the control. */
    List<Element> leadIn(Element control) {
        List<Element> scope = scope(control);
        List<Element> texts = new ArrayList<>();
        int at = position(control, scope);
        while (--at >= 0 && texts.size() < TEXTS_OF_A_LEAD_IN) {
            Element earlier = scope.get(at);
            if (earlier.role() == Role.BUTTON && !texts.isEmpty()) {
                break;
            }
            if (isStatement(earlier)) {
                texts.add(0, earlier);
                if (earlier.role() == Role.HEADING) {
                    break;
                }
            }
        }
        return texts;
    }

    /** What comes after it on its page. */
    List<Element> after(Element element) {
        List<Element> page = page(element);
        return page.subList(position(element, page) + 1, page.size());
    }

    /** The last field among the few elements before it in its scope. */
    Optional<Element> fieldBefore(Element control) {
        List<Element> scope = scope(control);
        List<Element> earlier = scope.subList(0, Math.max(0, position(control, scope))).stream()
                .filter(element -> element.role() != Role.OPTION)
                .toList();
        return earlier.subList(Math.max(0, earlier.size() - NEAR), earlier.size()).stream()
                .filter(Layout::isField)
                .reduce((first, later) -> later);
    }

    /** Whether it is marked as a button that submits its form. */
    static boolean submits(Element button) {
        return List.of(button.hints().style().split(" ", -1)).contains("submit");
    }

    /** One Chinese character is a word, and one Latin letter is a sign. */
    static boolean hasWords(String label) {
        return label.codePoints().filter(Character::isLetter).count() > 1
                || label.codePoints().anyMatch(letter -> letter >= 0x0e00 && Character.isLetter(letter));
    }

    /** Where it is in one of this layout's lists; -1 if it is not there. */
    int position(Element element, List<Element> part) {
        return positions
                .computeIfAbsent(part, unused -> {
                    Map<ElementId, Integer> byId = new HashMap<>();
                    part.forEach(member -> byId.put(member.id(), byId.size()));
                    return byId;
                })
                .getOrDefault(element.id(), -1);
    }

    /** Wording that is no part of a button's label. */
    boolean isStatement(Element element) {
        return isWording(element)
                && !element.text().isBlank()
                && nearest(element, up -> up.role() == Role.BUTTON).isEmpty();
    }
}
