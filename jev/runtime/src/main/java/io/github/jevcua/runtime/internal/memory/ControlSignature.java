package io.github.jevcua.runtime.internal.memory;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import io.github.jevcua.runtime.internal.screen.Phrases;
import io.github.jevcua.runtime.internal.secrets.Digests;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes controls in terms that outlast a run: role, name and context, with inputs by name in place of their values. */
public final class ControlSignature {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final int DIGEST_DIGITS = 32;

    private final Subtask subtask;
    private final String goal;
    private final Set<String> naming;
    private final List<Map.Entry<String, String>> longestValueFirst;

    /** @param naming the inputs whose value may stand for a control or a row */
    ControlSignature(Subtask subtask, Set<String> naming) {
        this.subtask = subtask;
        this.goal = Text.fold(subtask.goal());
        this.naming = new TreeSet<>(naming);
        this.longestValueFirst = new TreeMap<>(subtask.inputs())
                .entrySet().stream()
                        .map(input -> Map.entry(input.getKey(), Text.fold(input.getValue())))
                        .sorted(Comparator.comparingInt(
                                input -> -input.getValue().length()))
                        .toList();
    }

    public static String digest(Object... parts) {
        return Digests.of(parts).substring(0, DIGEST_DIGITS);
    }

    /** Whether it is, or lies in, one of many like things. */
    static boolean isItem(Element element, Snapshot screen) {
        return ControlContext.nearest(element, screen, up -> Roles.CHOICES.contains(up.role()) || up.cell() != null)
                .isPresent();
    }

    Routine.Mark of(Element control, Snapshot screen) {
        return new Routine.Mark(control.role(), name(control, screen), context(control, screen));
    }

    /** Empty unless exactly one control fits. */
    Optional<Element> find(Routine.Mark mark, Snapshot screen) {
        return only(screen.elements().stream()
                .filter(element -> isCalled(mark, element, screen)
                        && context(element, screen).equals(mark.context())));
    }

    boolean isCalled(Routine.Mark mark, Element element, Snapshot screen) {
        return element.role() == mark.role() && name(element, screen).equals(mark.name());
    }

    /** Evidence echoes the inputs, so their values are replaced wherever they stand in it. */
    Routine.Mark ofEvidence(Element element, Snapshot screen) {
        return new Routine.Mark(
                element.role(),
                digest(general(element.name())),
                digest(containers(element, screen).map(this::general).toList()));
    }

    Optional<Element> findEvidence(Routine.Mark mark, Snapshot screen) {
        return only(screen.elements().stream()
                .filter(element -> element.role() == mark.role()
                        && ofEvidence(element, screen).equals(mark)));
    }

    /** Whether the goal, or an input that it names, points at this control and at no lookalike. */
    boolean isNamed(Element control, Snapshot screen) {
        String label = label(control, screen);
        boolean labelled = inputFor(label).isPresent() || isInGoal(label);
        boolean alone = isAlone(control, screen);
        return anchors(control, screen).isEmpty() ? labelled && alone : labelled || !alone;
    }

    boolean isAlone(Element control, Snapshot screen) {
        String label = label(control, screen);
        return only(screen.elements().stream()
                        .filter(other -> other.role() == control.role()
                                && label(other, screen).equals(label)))
                .isPresent();
    }

    boolean isInGoal(String folded) {
        return Phrases.indexOf(folded, goal) >= 0;
    }

    /** The inputs whose value is this control's label, or the whole of a text in its row. */
    Stream<String> inputsNaming(Element control, Snapshot screen) {
        return Stream.concat(Stream.of(label(control, screen)), row(control, screen).stream())
                .flatMap(text -> inputFor(text).stream());
    }

    /** Folded, with each input's value replaced by its name. */
    String general(String text) {
        String general = Text.fold(text);
        for (Map.Entry<String, String> input : longestValueFirst) {
            StringBuilder replaced = new StringBuilder();
            String rest = general;
            for (int at = Phrases.indexOf(input.getValue(), rest);
                    at >= 0;
                    at = Phrases.indexOf(input.getValue(), rest)) {
                // In capitals, which no folded value can match.
                replaced.append(rest, 0, at)
                        .append('{')
                        .append(input.getKey().toUpperCase(Locale.ROOT))
                        .append('}');
                rest = rest.substring(at + input.getValue().length());
            }
            general = replaced + rest;
        }
        return general;
    }

    private String name(Element control, Snapshot screen) {
        String label = label(control, screen);
        return inputFor(label).map(input -> digest("input", input)).orElseGet(() -> digest(label));
    }

    private static String label(Element control, Snapshot screen) {
        if (control.parent() == null && control.role() == Role.WINDOW) {
            return "";
        }
        return Text.bareName(control.name().isEmpty() ? ControlContext.caption(control, screen) : control.name());
    }

    /** A row is known by what the subtask says of it if it can be, and else by all that it says. */
    private String context(Element control, Snapshot screen) {
        List<String> anchors = anchors(control, screen);
        List<String> row = row(control, screen);
        List<String> goalWords = row.stream()
                .flatMap(BETWEEN_WORDS::splitAsStream)
                .filter(this::isInGoal)
                .distinct()
                .sorted()
                .toList();
        return digest(
                containers(control, screen).toList(),
                anchors.isEmpty() ? row.stream().sorted().toList() : List.of(anchors, goalWords));
    }

    /** A window's or page's title changes with its document, and a row's name with its data. */
    private static Stream<String> containers(Element element, Snapshot screen) {
        return screen.ancestors(element).stream()
                .filter(up -> up.role() != Role.WINDOW && up.role() != Role.DOCUMENT)
                .map(up -> up.role()
                        + (Roles.CHOICES.contains(up.role()) && up.role() != Role.TREE_ITEM ? "" : up.name()));
    }

    /** The texts of its row that the subtask names, each with its column. */
    private List<String> anchors(Element control, Snapshot screen) {
        List<String> row = row(control, screen);
        List<String> anchors = new ArrayList<>();
        for (int column = 0; column < row.size(); column++) {
            String text = row.get(column);
            String place = "@" + column;
            inputFor(text)
                    .map(input -> "\0" + input)
                    .or(() -> Optional.of(text).filter(this::isInGoal))
                    .ifPresent(anchor -> anchors.add(anchor + place));
        }
        return anchors;
    }

    /** What its row says, apart from the controls in it and the cells that only repeat their labels. */
    private static List<String> row(Element control, Snapshot screen) {
        List<Element> row = ControlContext.row(control, screen);
        Set<String> controls =
                row.stream().filter(part -> !isData(part)).map(Element::name).collect(Collectors.toSet());
        Stream<String> own =
                ControlContext.nearest(control, screen, up -> up.role() == Role.ROW || up.role() == Role.LIST_ITEM)
                        .filter(item -> row.stream().noneMatch(ControlSignature::isData))
                        .map(Element::name)
                        .stream();
        return Stream.concat(own, row.stream().filter(ControlSignature::isData).map(Element::text))
                .filter(text -> !controls.contains(text))
                .map(Text::bareName)
                .toList();
    }

    private static boolean isData(Element element) {
        return ControlContext.MESSAGES.contains(element.role())
                || element.role() == Role.CELL
                || element.role() == Role.ROW_HEADER;
    }

    private Optional<String> inputFor(String label) {
        return only(naming.stream()
                .filter(input -> !label.isEmpty()
                        && label.equals(Text.bareName(subtask.inputs().getOrDefault(input, "")))));
    }

    private static <T> Optional<T> only(Stream<T> candidates) {
        List<T> found = candidates.limit(2).toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }
}
