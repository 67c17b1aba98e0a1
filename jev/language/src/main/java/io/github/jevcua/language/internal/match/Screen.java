package io.github.jevcua.language.internal.match;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.language.internal.lexicon.Label;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A snapshot as a person reads it: what each control is called, and what stands around it. */
public final class Screen {
    /**
     * One way to refer to an element.
     *
     * @param weight below 1 for what is less than its own label
     * @param whole whether only the whole of it counts
     */
    public record Name(Label label, double weight, boolean whole) {}

    private static final Set<Role> ROWS = Roles.with(Roles.ROWS, Role.TREE_ITEM);
    private static final Set<Role> TEXTS = Set.of(Role.TEXT, Role.HEADING, Role.LINK, Role.CELL, Role.ROW_HEADER);
    /** "Large (16 inch)", "Express - 2 days" and "report.pdf" go by their first part too. */
    private static final Pattern DETAIL = Pattern.compile(" ?\\(| [-–—] |[,:] |\\t|\\.\\p{Alpha}{2,4}$");

    private final Snapshot snapshot;
    private final Map<String, Label> labels = new HashMap<>();
    private final Map<ElementId, List<Name>> names = new HashMap<>();
    private final Map<ElementId, List<Label>> contexts = new HashMap<>();
    private final Map<ElementId, Map<Integer, List<Element>>> tables = new HashMap<>();
    private final Map<ElementId, Element> headings = new HashMap<>();
    private final Map<Optional<ElementId>, Siblings> families = new HashMap<>();

    private final Set<ElementId> onPage = new HashSet<>();

    private @Nullable Keypad keypad;

    public Screen(Snapshot snapshot) {
        this.snapshot = snapshot;
        // A pop-up in front of a page's dialog is a root of its own.
        boolean isWeb = snapshot.application().startsWith("http");
        Element heading = null;
        for (Element element : snapshot.elements()) {
            if (element.parent() == null || element.role() == Role.HEADING) {
                heading = element.parent() == null ? null : element;
            } else if (heading != null) {
                headings.put(element.id(), heading);
            }
            if (element.role() == Role.DOCUMENT
                    || (!onPage.isEmpty() && onPage.contains(element.parent()))
                    || (isWeb && element.role() != Role.WINDOW)) {
                onPage.add(element.id());
            }
            if (element.cell() != null) {
                table(element)
                        .computeIfAbsent(element.cell().row(), row -> new ArrayList<>())
                        .add(element);
            }
        }
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    public Keypad keypad() {
        if (keypad == null) {
            keypad = new Keypad(snapshot);
        }
        return keypad;
    }

    public boolean isPage() {
        return !onPage.isEmpty();
    }

    public boolean isOnPage(Element element) {
        return onPage.contains(element.id());
    }

    /** Whether some element's name has all of the terms. */
    public boolean hasNameWith(List<String> terms) {
        return snapshot.elements().stream()
                .anyMatch(element -> label(element.name()).terms().containsAll(terms));
    }

    public List<Element> all(Predicate<Element> wanted) {
        return snapshot.elements().stream().filter(wanted).toList();
    }

    public Label label(String text) {
        return labels.computeIfAbsent(text, Label::of);
    }

    public boolean hasInLabel(String words) {
        String wanted = words.toLowerCase(Locale.ROOT);
        return snapshot.elements().stream()
                .filter(element -> element.name().length() >= wanted.length() && Kind.isControl(element))
                .anyMatch(element -> element.name()
                        .toLowerCase(Locale.ROOT)
                        .replace(" & ", " and ")
                        .contains(wanted));
    }

    public List<Name> names(Element element) {
        return names.computeIfAbsent(element.id(), id -> findNames(element));
    }

    private List<Name> findNames(Element element) {
        List<Name> found = new ArrayList<>();
        String name = element.name();
        add(found, name, 1, false);
        Matcher detail = DETAIL.matcher(name);
        if (name.length() > 4 && detail.find()) {
            add(found, name.substring(0, detail.start()), 0.9, true);
        }
        add(found, element.description(), 0.9, !name.isEmpty());
        if (element.value() != null && (Kind.ITEM.test(element) || Kind.COMBO.test(element))) {
            add(found, element.value(), Kind.ITEM.test(element) ? 1 : 0.8, Kind.COMBO.test(element));
        }
        if (name.isEmpty() && Kind.isControl(element) && !Kind.takesInput(element) && element.role() != Role.MENU) {
            List<Element> inside = Kind.TAB.test(element) ? snapshot.children(element) : snapshot.descendants(element);
            inside.stream().filter(Screen::isText).limit(3).forEach(text -> add(found, text.text(), 1, false));
        }
        if (name.isEmpty() && Kind.isCheckable(element)) {
            rowMates(element).forEach(mate -> add(found, mate.text(), 0.9, false));
        }
        if (Kind.takesInput(element) && !Kind.CELL.test(element) && !element.is(State.MULTILINE)) {
            labelBeside(element).ifPresent(label -> add(found, label.name(), name.isEmpty() ? 1 : 0.9, false));
        }
        if (isOnPage(element)) {
            add(found, IconName.of(element), 0.88, true);
            Aliases.of(element).forEach(alias -> add(found, alias, 0.88, true));
        }
        if (element.role() == Role.CELL) {
            header(element).ifPresent(header -> add(found, header.name(), 0.9, false));
        }
        return found;
    }

    /** What a person may call an element, other than its name: its tooltip or placeholder, and the text in or beside it. */
    public List<String> captions(Element element) {
        List<String> found = new ArrayList<>(List.of(element.description()));
        found.addAll(IconName.withSynonyms(element));
        if (Kind.BUTTON.test(element)) {
            keypad().symbol(element).ifPresent(found::add);
        }
        boolean isUnnamed = element.name().isEmpty();
        if (Kind.takesInput(element)) {
            if (Kind.COMBO.test(element)) {
                found.add(element.text());
            }
            if (!Kind.CELL.test(element)) {
                labelBeside(element).ifPresent(label -> found.add(label.name()));
            }
        } else if (Kind.isControl(element)
                && element.role() != Role.MENU
                && (isUnnamed || element.role() == Role.OPTION)) {
            List<Element> inside = Kind.TAB.test(element) ? snapshot.children(element) : snapshot.descendants(element);
            inside.stream().filter(Screen::isText).limit(3).forEach(text -> found.add(text.text()));
        }
        if (Kind.takesInput(element) || Kind.isCheckable(element) || Kind.CELL.test(element)) {
            header(element).ifPresent(header -> found.add(header.name()));
        }
        if (Kind.takesInput(element) && !Kind.CELL.test(element) && row(element).isPresent()) {
            rowMates(element).stream().limit(1).forEach(first -> found.add(first.text()));
        }
        return found;
    }

    /** The group that holds only this field, or the text straight to its left. Its own name may be a mere id. */
    private Optional<Element> labelBeside(Element field) {
        Siblings siblings = indexedSiblings(field);
        Bounds at = field.bounds();
        if (siblings.areALoneField() && field.name().isEmpty()) {
            Optional<Element> group = parent(field)
                    .filter(up -> up.role() == Role.GROUP && !up.name().isEmpty());
            if (group.isPresent()) {
                return group;
            }
        }
        return siblings.levelWith(field)
                .filter(other ->
                        at != null && other.bounds() != null && other.bounds().x() < at.x())
                .max(Comparator.comparingInt(
                        other -> Objects.requireNonNull(other.bounds()).x()))
                .filter(other -> other.role() == Role.TEXT);
    }

    private void add(List<Name> found, String text, double weight, boolean whole) {
        if (!text.isBlank()) {
            found.add(new Name(label(text), weight, whole));
        }
    }

    /** The words that tell an element from its lookalikes: its row, its column, its groups and its heading. */
    public List<Label> context(Element element) {
        return contexts.computeIfAbsent(element.id(), id -> findContext(element));
    }

    private List<Label> findContext(Element element) {
        List<Element> around = new ArrayList<>(rowMates(element));
        snapshot.ancestors(element).stream().filter(up -> up.parent() != null).forEach(around::add);
        header(element).ifPresent(around::add);
        Optional.ofNullable(headings.get(element.id())).ifPresent(around::add);
        if (Kind.isCheckable(element)
                || (isOnPage(element)
                        && Kind.BUTTON.test(element)
                        && row(element).isEmpty())) {
            caption(element).ifPresent(around::add);
        }
        return around.stream()
                .flatMap(near -> Stream.of(near.name(), Kind.CELL.test(near) ? near.text() : ""))
                .filter(text -> !text.isBlank())
                .map(this::label)
                .toList();
    }

    /** The text that stands before a run of radio buttons or check boxes. */
    private Optional<Element> caption(Element element) {
        return indexedSiblings(element).beforeRunOf(element).filter(Screen::isText);
    }

    private Siblings indexedSiblings(Element element) {
        return families.computeIfAbsent(
                Optional.ofNullable(element.parent()), parent -> new Siblings(siblings(element)));
    }

    public List<Element> siblings(Element element) {
        return parent(element).map(snapshot::children).orElse(List.of());
    }

    public int indexAmongSiblings(Element element) {
        return indexedSiblings(element).position(element);
    }

    public Optional<Element> parent(Element element) {
        return Optional.ofNullable(element.parent()).flatMap(snapshot::find);
    }

    /** The other texts in an element's row: by its table, else by its row element, else by position. */
    public List<Element> rowMates(Element element) {
        Optional<Element> cell = nearest(element, up -> up.cell() != null);
        Optional<Element> row = row(element);
        Stream<Element> mates;
        if (cell.isPresent()) {
            mates = cellsOfRow(cell.get()).stream()
                    .flatMap(mate -> Stream.concat(Stream.of(mate), snapshot.descendants(mate).stream()));
        } else if (row.isPresent()) {
            mates = snapshot.descendants(row.get()).stream();
        } else {
            mates = indexedSiblings(element).levelWith(element);
        }
        return mates.filter(mate -> isText(mate) && !mate.id().equals(element.id()))
                .toList();
    }

    /** A row may show its name on a button. */
    List<Element> buttonsInOtherCells(Element element) {
        return nearest(element, up -> up.cell() != null).stream()
                .flatMap(own -> cellsOfRow(own).stream().filter(cell -> !cell.equals(own)))
                .flatMap(cell -> snapshot.descendants(cell).stream())
                .filter(Kind.BUTTON)
                .toList();
    }

    private List<Element> cellsOfRow(Element cell) {
        return cell.cell() == null
                ? List.of()
                : table(cell).getOrDefault(cell.cell().row(), List.of());
    }

    /** What stands for the innermost row that holds an element: the row itself or, in a table of bare cells, its first cell. */
    public Optional<Element> rowStart(Element element) {
        return nearest(
                        element,
                        up -> ROWS.contains(up.role())
                                || (up.cell() != null
                                        && parent(up)
                                                .filter(row -> ROWS.contains(row.role()))
                                                .isEmpty()))
                .map(found -> ROWS.contains(found.role()) && found.cell() == null
                        ? found
                        : cellsOfRow(found).get(0));
    }

    public Optional<Element> row(Element element) {
        return nearest(element, up -> ROWS.contains(up.role()));
    }

    /** @param ordinal from 1, leaving out rows of headers; -1 for the last row listed */
    boolean isInRow(Element element, int ordinal) {
        int number = rowNumber(element);
        if (ordinal > 0 || number == 0) {
            return number == ordinal;
        }
        return row(element)
                .map(row -> siblings(row).stream()
                        .filter(other -> other.role() == row.role())
                        .reduce((a, b) -> b)
                        .equals(Optional.of(row)))
                .orElseGet(() -> !table(element).containsKey(number));
    }

    private int rowNumber(Element element) {
        return row(element)
                .map(row -> 1
                        + siblings(row).stream()
                                .filter(other -> other.role() == row.role()
                                        && snapshot.children(other).stream()
                                                .noneMatch(child -> child.role() == Role.COLUMN_HEADER))
                                .toList()
                                .indexOf(row))
                .orElse(element.cell() == null ? 0 : element.cell().row() + 1);
    }

    public Optional<Element> header(Element element) {
        Element cell = nearest(element, up -> up.cell() != null).orElse(element);
        Element.Cell place = cell.cell();
        if (place == null || cell.role() == Role.COLUMN_HEADER) {
            return Optional.empty();
        }
        return table(cell).getOrDefault(-1, List.of()).stream()
                .filter(header -> header.cell() != null && header.cell().column() == place.column())
                .findFirst();
    }

    private Map<Integer, List<Element>> table(Element cell) {
        Element table = nearest(cell, up -> up.role() == Role.TABLE || up.role() == Role.TREE || up.parent() == null)
                .orElse(cell);
        return tables.computeIfAbsent(table.id(), id -> new HashMap<>());
    }

    /** The element itself or the nearest ancestor that is wanted. */
    public Optional<Element> nearest(Element element, Predicate<Element> wanted) {
        return wanted.test(element) ? Optional.of(element) : parent(element).flatMap(up -> nearest(up, wanted));
    }

    public boolean isWithin(Element element, Role role) {
        return nearest(element, up -> up.role() == role).isPresent();
    }

    public Element root(Element element) {
        return nearest(element, up -> up.parent() == null).orElse(element);
    }

    /** Whether it is folded away in a closed menu or combo box, as opposed to scrolled out of view. */
    public boolean isFolded(Element element) {
        return element.is(State.OFFSCREEN)
                && parent(element)
                        .flatMap(up -> nearest(up, holder -> holder.role() == Role.MENU || Kind.COMBO.test(holder)))
                        .isPresent();
    }

    /** Whether it is a select that a page draws, whose options come only once it is open. */
    public boolean isDrawnSelect(Element control) {
        return Kind.opens(control) && !control.can(Operation.SET_VALUE) && isOnPage(control);
    }

    public List<Element> dialogs() {
        return all(element -> element.role() == Role.DIALOG && !element.is(State.OFFSCREEN));
    }

    /** The dialog in front, or else the window. */
    public Optional<Element> front() {
        return all(element -> element.role() == Role.WINDOW || element.role() == Role.DIALOG).stream()
                .filter(element -> !element.is(State.OFFSCREEN))
                .reduce((back, front) -> front);
    }

    public boolean isInFront(Element element) {
        return front().flatMap(front -> nearest(element, front::equals)).isPresent();
    }

    public static boolean isText(Element element) {
        return TEXTS.contains(element.role()) && !element.text().isBlank();
    }

    public static boolean level(Element one, Element other) {
        Bounds a = one.bounds();
        Bounds b = other.bounds();
        return a != null && b != null && Math.abs(a.centerY() - b.centerY()) * 2 < Math.min(a.height(), b.height());
    }
}
