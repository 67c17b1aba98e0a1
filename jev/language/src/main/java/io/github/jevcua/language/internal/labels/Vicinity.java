package io.github.jevcua.language.internal.labels;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.match.FullNames;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out which controls stand near some text: in the smallest row, card, section or dialog that holds both. */
public final class Vicinity {
    // The kinds of place, narrowest first.
    private static final int ROW = 0;
    private static final int CARD = 1;
    private static final int SECTION = 2;
    private static final int WINDOW = 3;
    private static final int APART = Integer.MAX_VALUE;
    private static final int LONGEST_PLACE = 80;

    private final Screen screen;
    private final List<Element> all;
    private final LabelFinder labels;
    private final Map<ElementId, Integer> positions = new HashMap<>();

    public Vicinity(Screen screen, LabelFinder labels) {
        this.screen = screen;
        this.labels = labels;
        this.all = screen.snapshot().elements();
    }

    /** The elements that show the text: as all that they say or, failing that, as a part that is no namesake's. */
    public List<Element> showing(String text) {
        List<Element> visible = screen.all(element -> !screen.isFolded(element) && !element.is(State.PASSWORD));
        List<Element> whole = visible.stream()
                .filter(element -> LabelText.areSame(element.name(), text) || LabelText.areSame(element.text(), text))
                .toList();
        // A search field holds the same words as the row that was searched for.
        if (whole.stream()
                .anyMatch(element ->
                        !Kind.FIELD.test(element) || screen.rowStart(element).isPresent())) {
            return whole;
        }
        FullNames names = new FullNames(Phrase.literal(text), screen);
        return Stream.concat(
                        whole.stream(),
                        visible.stream()
                                .filter(element -> LabelText.holds(element.name(), text)
                                        || (!element.is(State.MULTILINE) && LabelText.holds(element.text(), text)))
                                .filter(element -> !names.belongsToANamesake(element)))
                .distinct()
                .toList();
    }

    /** The candidates that share the smallest place with one of the anchors; empty if none shares any. */
    public List<Element> nearest(List<Element> anchors, List<Element> candidates) {
        Map<Element, Integer> sizes = new LinkedHashMap<>();
        candidates.forEach(candidate -> sizes.put(
                candidate,
                anchors.stream()
                        .mapToInt(anchor -> sharedPlace(anchor, candidate))
                        .min()
                        .orElse(APART)));
        int smallest = sizes.values().stream().min(Integer::compare).orElse(APART);
        return candidates.stream()
                .filter(candidate -> smallest < APART && sizes.getOrDefault(candidate, APART) == smallest)
                .toList();
    }

    /** The candidates that share any place with one of the anchors. */
    public List<Element> around(List<Element> anchors, List<Element> candidates) {
        return candidates.stream()
                .filter(candidate -> anchors.stream().anyMatch(anchor -> sharedPlace(anchor, candidate) < APART))
                .toList();
    }

    /**
     * How wide the place is that holds both. Two rows count as equally wide, and so do two cards or two sections: that one
     * has fewer parts must not settle which of two namesakes was meant.
     */
    private int sharedPlace(Element anchor, Element control) {
        Optional<Element> row = screen.rowStart(anchor);
        Optional<Element> ownRow = screen.rowStart(control);
        if (row.isPresent()) {
            if (row.equals(ownRow)) {
                return ROW;
            }
            boolean isInside = isWithin(control, row.get())
                    || screen.header(control)
                            .filter(header -> isWithin(anchor, header))
                            .isPresent();
            return isInside ? SECTION : APART;
        }
        if (isWithin(control, anchor)) {
            return anchor.parent() == null || anchor.role() == Role.DOCUMENT || anchor.role() == Role.DIALOG
                    ? WINDOW
                    : CARD;
        }
        String region = anchor.hints().region();
        String ownRegion = control.hints().region();
        Element holder = screen.nearest(anchor, up -> isWithin(control, up)).orElse(null);
        if (holder == null
                || !(region.startsWith(ownRegion) || ownRegion.startsWith(region))
                || (isGrouped(anchor, holder) && isGrouped(control, holder))) {
            return APART;
        }
        boolean isCard = (!region.isEmpty() && region.equals(ownRegion)) || holder.role() == Role.GROUP;
        if (anchor.role() == Role.HEADING && isInSection(anchor, control)) {
            return SECTION;
        }
        if (ownRow.isEmpty() && Screen.level(anchor, control) && !Kind.takesInput(anchor)) {
            return ROW;
        }
        if (Screen.isText(anchor) && isInRunAfter(anchor, control)) {
            return CARD;
        }
        if (ownRow.isEmpty()
                && (isCard || holder.role() == Role.DIALOG || holder.role() == Role.ALERT)
                && !hasRival(anchor, control)) {
            return WINDOW;
        }
        return APART;
    }

    private boolean isWithin(Element element, Element holder) {
        return screen.nearest(element, up -> up.id().equals(holder.id())).isPresent();
    }

    /** Whether it is in a named part of the holder, which the other may not be in. */
    private boolean isGrouped(Element element, Element holder) {
        return screen.snapshot().ancestors(element).stream()
                .takeWhile(up -> !up.id().equals(holder.id()))
                .anyMatch(up -> (up.role() == Role.GROUP && !up.name().isEmpty()) || up.role() == Role.DIALOG);
    }

    /** A section ends at the next heading that is no smaller. */
    private boolean isInSection(Element heading, Element control) {
        return position(control) > position(heading)
                && all.subList(position(heading) + 1, position(control)).stream()
                        .noneMatch(next -> next.role() == Role.HEADING && height(next) >= height(heading));
    }

    /** Whether another heading claims the control. */
    private boolean hasRival(Element anchor, Element control) {
        int from = Math.min(position(anchor), position(control));
        int to = Math.max(position(anchor), position(control));
        boolean isAfter = position(anchor) > position(control);
        return anchor.role() == Role.HEADING
                ? !isAfter
                        || all.subList(0, from).stream()
                                .anyMatch(other -> other.role() == Role.HEADING
                                        && other.hints()
                                                .region()
                                                .equals(anchor.hints().region()))
                : all.subList(from + 1, Math.max(from + 1, to)).stream()
                        .anyMatch(other -> other.role() == Role.HEADING);
    }

    /** A caption, such as a question, heads the controls that follow it up to the next text that labels none of them. */
    private boolean isInRunAfter(Element caption, Element control) {
        if (position(control) < position(caption) || (!screen.isOnPage(caption) && isAbove(control, caption))) {
            return false;
        }
        List<Element> run = all.subList(position(caption) + 1, position(control) + 1);
        List<Element> controls = run.stream().filter(Kind::isControl).toList();
        return run.stream()
                .filter(part ->
                        Roles.MESSAGES.contains(part.role()) && !part.name().isBlank())
                .allMatch(text -> !labels.named(text.name(), controls).isEmpty());
    }

    private static boolean isAbove(Element one, Element other) {
        return one.bounds() != null
                && other.bounds() != null
                && one.bounds().bottom() <= other.bounds().y();
    }

    private static int height(Element element) {
        return element.bounds() == null ? 0 : element.bounds().height();
    }

    private int position(Element element) {
        if (positions.isEmpty()) {
            all.forEach(each -> positions.put(each.id(), positions.size()));
        }
        return positions.getOrDefault(element.id(), 0);
    }

    /** What tells an element from its lookalikes: the text of its row, or else of its card, group or heading. */
    public String placeOf(Element element) {
        List<String> row = screen.rowMates(element).stream()
                .filter(mate -> !Kind.LINK.test(mate) || !mate.name().equals(element.name()))
                .map(Element::text)
                .distinct()
                .toList();
        if (!row.isEmpty() && (screen.rowStart(element).isPresent() || !Kind.takesInput(element))) {
            return Text.cut(String.join(" | ", row), LONGEST_PLACE);
        }
        String region = element.hints().region();
        return screen.snapshot().ancestors(element).stream()
                .filter(up -> !up.name().isBlank() && up.role() != Role.WINDOW && up.role() != Role.DOCUMENT)
                .findFirst()
                .or(() -> all.subList(0, position(element)).stream()
                        .filter(other -> other.role() == Role.HEADING
                                && region.startsWith(other.hints().region()))
                        .reduce((earlier, later) -> later))
                .or(() -> all.stream()
                        .filter(other ->
                                !region.isEmpty() && other.hints().region().equals(region) && other.role() == Role.TEXT)
                        .findFirst())
                .map(place -> Text.cut(place.name(), LONGEST_PLACE))
                .orElse("");
    }

    /** Such as {@code button "Edit" in "Bob Ray | Editor"}. */
    public String describe(Element element) {
        String place = placeOf(element);
        return element.label() + (place.isEmpty() ? "" : " in " + Text.quote(place));
    }
}
