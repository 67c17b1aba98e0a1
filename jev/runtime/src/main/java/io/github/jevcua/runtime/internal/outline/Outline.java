package io.github.jevcua.runtime.internal.outline;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.language.internal.labels.LabelFinder;
import io.github.jevcua.language.internal.labels.LabelText;
import io.github.jevcua.language.internal.labels.Vicinity;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.runtime.internal.screen.Descriptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A window in few words, for a planner: what can be operated, with its state, under the rows and dialogs that hold it. */
public final class Outline {
    /** About 600 tokens. */
    private static final int BUDGET = 2_000;

    /** What the main content may take, where toolbars and side panels need room too. */
    private static final int MAIN_SHARE = 1_500;

    /** A page is asked for, and may be longer. */
    private static final int PAGE = 4_000;

    /** How much of each kind of thing is shown. */
    private record Detail(
            int rows,
            int inARun,
            int links,
            int texts,
            int characters,
            boolean closedMenus,
            boolean disabledAndUnnamed) {}

    private static final int ALL = Integer.MAX_VALUE;
    private static final Detail WHOLE = new Detail(ALL, ALL, ALL, ALL, 600, true, true);
    private static final List<Detail> FOLDINGS = List.of(
            new Detail(ALL, ALL, ALL, ALL, 300, true, true),
            new Detail(ALL, ALL, ALL, ALL, 160, false, true),
            new Detail(12, 60, 20, 12, 100, false, true),
            new Detail(6, 50, 10, 4, 70, false, true),
            new Detail(3, 40, 5, 2, 50, false, false),
            new Detail(2, 12, 2, 1, 40, false, false));
    private static final int PER_LINE = 20;

    private final Screen screen;
    private final ControlText words;
    private final List<Element> elements;

    /** @param masked the window as it may leave the runtime */
    public Outline(Snapshot masked, ControlIds.InWindow ids) {
        screen = new Screen(masked);
        words = new ControlText(screen, ids);
        elements = inFront(masked);
    }

    /** A dialog or an open menu hides the rest, but for the window's title and its messages. */
    private List<Element> inFront(Snapshot masked) {
        Element modal = masked.modal().orElse(null);
        if (modal == null) {
            // A dialog comes before the window behind it, so that it is never what is cut.
            return masked.elements().stream()
                    .sorted(Comparator.comparing(element ->
                            !element.equals(masked.elements().get(0)) && !screen.isWithin(element, Role.DIALOG)))
                    .toList();
        }
        int at = masked.elements().indexOf(modal);
        Set<Element> later =
                Set.copyOf(masked.elements().subList(at, masked.elements().size()));
        return screen.all(element -> element.equals(masked.elements().get(0))
                || screen.nearest(
                                element,
                                up -> up.equals(modal)
                                        || up.role() == Role.ALERT
                                        || (up.parent() == null && later.contains(up)))
                        .isPresent());
    }

    /** As much as fits, with long lists folded. */
    public String overview() {
        if (screen.snapshot().closed()) {
            return "The window has closed.";
        }
        List<Supplier<String>> shown = List.of();
        for (Detail detail : FOLDINGS) {
            List<Element> kept = elements.stream()
                    .filter(element -> (detail.closedMenus || !screen.isFolded(element))
                            && (detail.disabledAndUnnamed || !isOfLittleUse(element)))
                    .toList();
            shown = render(OutlineLine.of(kept, screen), detail);
            List<String> fitting = upTo(BUDGET, shown, 0);
            if (fitting.size() == shown.size()) {
                boolean isFolded = detail.rows < ALL
                        || kept.stream().filter(Kind.MENU).count()
                                < elements.stream().filter(Kind.MENU).count();
                return text(fitting, isFolded ? "Folded: search with find, or read it all with page 1." : "");
            }
            // The main content is folded no further for the sake of what stands around it.
            Map<Boolean, List<Element>> aside = kept.stream().collect(Collectors.partitioningBy(this::isAside));
            if (detail.rows < ALL && !aside.getOrDefault(true, List.of()).isEmpty()) {
                List<Supplier<String>> main =
                        render(OutlineLine.of(aside.getOrDefault(false, List.of()), screen), detail);
                shown = Stream.concat(
                                main.stream(),
                                render(OutlineLine.of(aside.getOrDefault(true, List.of()), screen), detail).stream())
                        .toList();
                if (upTo(MAIN_SHARE, main, 0).size() == main.size()) {
                    break;
                }
            }
        }
        return text(upTo(BUDGET, shown, 0), "Cut here: search with find, or read it all with page 1.");
    }

    /** In an app's toolbar, or in a panel that is docked beside its main pane. */
    private boolean isAside(Element element) {
        return !screen.isOnPage(element)
                && !screen.isWithin(element, Role.DIALOG)
                && screen.nearest(
                                element,
                                up -> up.role() == Role.TOOLBAR
                                        || up.hints().style().equals(Roles.DOCKED))
                        .isPresent();
    }

    private boolean isOfLittleUse(Element element) {
        return element.is(State.DISABLED)
                || (Kind.BUTTON.test(element) && words.label(element).isBlank());
    }

    /**
     * @param find only the rows and controls that have each of these words; all, if blank
     * @param page from 1
     */
    public String page(String find, int page) {
        List<OutlineLine> lines = OutlineLine.of(elements, screen);
        List<Supplier<String>> all = render(find.isBlank() ? lines : matching(lines, find), WHOLE);
        if (all.isEmpty()) {
            return text(List.of(), "Nothing here has those words. Try fewer.");
        }
        int from = 0;
        List<String> shown = upTo(PAGE, all, 0);
        for (int number = 1; number < page; number++) {
            from += shown.size();
            shown = upTo(PAGE, all, from);
            if (shown.isEmpty()) {
                return "There is no page " + page + ". The last is " + number + ".";
            }
        }
        return text(shown, from + shown.size() < all.size() ? "More on page " + (page + 1) + "." : "");
    }

    private List<OutlineLine> matching(List<OutlineLine> lines, String find) {
        List<String> wanted = List.of(LabelText.words(find).split(" ", -1));
        Predicate<List<Element>> has = parts -> {
            String text = LabelText.words(parts.stream()
                    .flatMap(part -> Stream.concat(
                            Stream.of(part),
                            Kind.COMBO.test(part) ? screen.snapshot().descendants(part).stream() : Stream.empty()))
                    .map(part -> ControlText.kind(part) + " " + words.label(part) + " " + part.description() + " "
                            + part.text())
                    .collect(Collectors.joining(" ")));
            return wanted.stream().allMatch(text::contains);
        };
        List<OutlineLine> found = new ArrayList<>();
        OutlineLine title = null;
        for (OutlineLine line : lines) {
            List<Element> parts = line.shape() == OutlineLine.Shape.RUN
                    ? line.parts().stream()
                            .filter(part -> has.test(List.of(part)))
                            .toList()
                    : has.test(line.parts()) ? line.parts() : List.of();
            if (!parts.isEmpty()) {
                // The title above it says where it stands.
                if (title != null && line.shape() != OutlineLine.Shape.TITLE) {
                    found.add(title);
                }
                found.add(new OutlineLine(line.shape(), line.holder(), parts));
            }
            title = !parts.isEmpty() ? null : line.shape() == OutlineLine.Shape.TITLE ? line : title;
        }
        return found;
    }

    /** Lazy, so that a long page's lines are worded, and its ids issued, only as far as they are wanted. */
    private List<Supplier<String>> render(List<OutlineLine> source, Detail detail) {
        List<Supplier<String>> out = new ArrayList<>();
        int texts = 0;
        for (int index = 0; index < source.size(); index++) {
            OutlineLine line = source.get(index);
            String indent = line.holder() == null ? "" : " ";
            switch (line.shape()) {
                case TITLE -> {
                    texts = 0;
                    out.add(() -> indent + title(line.first(), detail));
                }
                case TEXT -> {
                    if (isMessage(line.first()) || texts++ < detail.texts) {
                        out.add(() -> indent + text(line.first(), detail));
                    }
                }
                case INPUT ->
                    out.add(() -> indent
                            + words.full(
                                    line.first(),
                                    detail.characters,
                                    Math.min(detail.links, detail.equals(WHOLE) ? 300 : 12)));
                case RUN -> run(line, indent, detail, out);
                case ROW -> {
                    List<OutlineLine> rows = source.subList(index, source.size()).stream()
                            .takeWhile(next -> next.shape() == OutlineLine.Shape.ROW
                                    && Objects.equals(next.holder(), line.holder()))
                            .toList();
                    // The rows of a form are its fields, each of which is needed.
                    boolean isForm = rows.size() <= PER_LINE
                            && rows.stream()
                                                    .filter(row -> row.parts().stream()
                                                            .anyMatch(part ->
                                                                    Kind.takesInput(part) && !Kind.CELL.test(part)))
                                                    .count()
                                            * 2
                                    > rows.size();
                    int most = isForm || rows.size() - 1 <= detail.rows ? rows.size() : detail.rows;
                    rows.stream().limit(most).forEach(row -> out.add(() -> indent + row(row, detail)));
                    if (most < rows.size()) {
                        out.add(() -> indent + "+" + (rows.size() - most) + " rows");
                    }
                    index += rows.size() - 1;
                }
            }
        }
        return out;
    }

    private void run(OutlineLine line, String indent, Detail detail, List<Supplier<String>> out) {
        List<Element> parts = line.parts();
        int most = Math.min(
                parts.size(),
                Kind.BUTTON.or(Kind.TAB).or(Kind.MENU).or(Kind::isCheckable).test(line.first())
                        ? detail.inARun
                        : detail.links);
        for (int from = 0; from < most; from += PER_LINE) {
            List<Element> some = parts.subList(from, Math.min(most, from + PER_LINE));
            String more = from + PER_LINE >= most && most < parts.size() ? ", +" + (parts.size() - most) : "";
            out.add(() -> parts.size() == 1
                    ? indent + words.full(line.first(), detail.characters, 0)
                    : indent + ControlText.kind(line.first()) + ": "
                            + some.stream().map(words::brief).collect(Collectors.joining(", ")) + more);
        }
    }

    private String title(Element element, Detail detail) {
        String kind = element.role() == Role.GROUP ? "group" : ControlText.kind(element);
        return kind
                + (element.name().isBlank()
                        ? ""
                        : " "
                                + ControlText.quote(
                                        element.name(),
                                        element.role() == Role.ALERT
                                                ? WHOLE.characters
                                                : Math.max(detail.characters, 70)))
                + (element.hints().cut() ? " (more rows out of view)" : "");
    }

    private boolean isMessage(Element text) {
        return screen.nearest(text, up -> up.role() == Role.ALERT || up.role() == Role.STATUS || up.is(State.MODAL))
                .isPresent();
    }

    private String text(Element element, Detail detail) {
        return (element.role() == Role.TEXT ? "" : ControlText.kind(element) + " ")
                + ControlText.quote(
                        element.text(), isMessage(element) ? Math.max(detail.characters, 200) : detail.characters)
                + hoverNote(List.of(element));
    }

    private String row(OutlineLine row, Detail detail) {
        List<Element> parts = row.parts();
        Optional<Element> handle = parts.stream()
                .filter(part -> isRowOrCell(part) && part.can(Operation.CLICK) && !isSheetCell(part))
                .findFirst();
        String cells = parts.stream()
                .filter(part -> !isRowOrCell(part)
                        || isSheetCell(part)
                        || (!part.text().isBlank() && !isSaidByItsParts(part, parts))
                        || Kind.isCheckable(part))
                .map(part -> cell(part, detail))
                .collect(Collectors.joining(" | "));
        if (parts.stream().anyMatch(part -> part.role() == Role.COLUMN_HEADER)) {
            return "columns " + cells;
        }
        boolean isSelected = parts.stream().anyMatch(part -> isRowOrCell(part) && part.is(State.SELECTED));
        return handle.map(part -> words.id(part) + " ").orElse("") + "row " + cells + (isSelected ? " [selected]" : "")
                + hoverNote(parts.stream()
                        .filter(part -> isRowOrCell(part) || !Kind.isControl(part))
                        .toList());
    }

    private static String hoverNote(List<Element> parts) {
        return parts.stream().anyMatch(part -> part.is(State.MORE_ON_HOVER))
                ? " [" + Descriptions.of(State.MORE_ON_HOVER) + "]"
                : "";
    }

    private boolean isSaidByItsParts(Element holder, List<Element> parts) {
        String inside = parts.stream()
                .filter(part -> !part.equals(holder)
                        && screen.nearest(part, holder::equals).isPresent())
                .map(Element::text)
                .collect(Collectors.joining());
        return !inside.isBlank() && Text.letters(inside).contains(Text.letters(holder.text()));
    }

    private static boolean isRowOrCell(Element part) {
        return Roles.ITEMS.contains(part.role()) || Roles.CELLS.contains(part.role());
    }

    private static boolean isSheetCell(Element part) {
        return Kind.CELL.test(part)
                && Kind.takesInput(part)
                && !part.name().isBlank()
                && !part.name().equals(part.text());
    }

    private String cell(Element part, Detail detail) {
        if (isSheetCell(part)) {
            return ControlText.quote(part.name(), detail.characters) + " = "
                    + ControlText.quote(part.text(), detail.characters);
        }
        boolean isOperated =
                isRowOrCell(part) ? Kind.isCheckable(part) || part.is(State.EXPANDABLE) : Kind.isControl(part);
        return isOperated
                ? words.full(part, detail.characters, Math.min(detail.links, 12))
                : ControlText.quote(part.text(), detail.characters);
    }

    /** As many lines as fit, and at least one. */
    private static List<String> upTo(int budget, List<Supplier<String>> lines, int from) {
        List<String> taken = new ArrayList<>();
        int length = 0;
        for (Supplier<String> next : lines.subList(from, lines.size())) {
            String line = next.get();
            length += line.length() + 1;
            if (length > budget && !taken.isEmpty()) {
                break;
            }
            taken.add(line);
        }
        return taken;
    }

    private String text(List<String> shown, String note) {
        String cut = screen.snapshot().truncated() ? "The window is too large to be read whole." : "";
        return Stream.concat(
                        shown.stream(),
                        Stream.of(note, cut).filter(line -> !line.isEmpty()).map(line -> "(" + line + ")"))
                .collect(Collectors.joining("\n"));
    }

    /** With its id, its state and its place: {@code #e4 button "Edit" in "Bob Ray"}. */
    public List<String> describe(List<Element> controls) {
        Vicinity vicinity = new Vicinity(screen, new LabelFinder(screen));
        return controls.stream()
                .map(control -> {
                    boolean hasTwin = screen.all(other -> other.role() == control.role()
                                            && other.name().equals(control.name()))
                                    .size()
                            > 1;
                    String place = hasTwin ? vicinity.placeOf(control) : "";
                    return (Kind.isControl(control) ? words.id(control) + " " : "")
                            + Descriptions.of(control)
                            + (place.isEmpty() ? "" : " in " + Text.quote(place));
                })
                .toList();
    }
}
