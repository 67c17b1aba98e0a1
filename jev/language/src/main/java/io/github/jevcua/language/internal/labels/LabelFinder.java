package io.github.jevcua.language.internal.labels;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Pager;
import io.github.jevcua.language.internal.match.Screen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the controls that bear a label. A nearer way of bearing it hides every looser one. */
public final class LabelFinder {
    private static final int WORDS_OF_A_START = 3;

    /** An icon beside the words, or a hotkey after them. */
    private static final Pattern ORNAMENT = Pattern.compile(
            "^(?:[^\\p{L}\\p{N} ]{1,3} |\\p{So})+|(?: [^\\p{L}\\p{N} ]{1,3}|\\p{So}){1,3}$| ?\\[\\S]$| ?\\([a-z]\\)$"
                    + "| \\(?(?:(?:ctrl|alt|shift|cmd|strg)\\+|[⌘⌥⇧]){1,3}\\S{1,10}$");

    private static final Pattern COUNT = Pattern.compile(" ?[(\\[][\\d.,]{1,7}\\+?[)\\]]$");
    private static final Pattern BADGE = Pattern.compile("(?<=\\p{L}) \\d{1,3}\\+?$");

    /** "Email (optional)". */
    private static final Pattern ASIDE = Pattern.compile(" ?\\([^()]*\\)$");

    /** "Paris, France", "Express - 2 days" and "Large (16 inch) +€2". */
    private static final Pattern DETAIL = Pattern.compile("(?: ?\\(| [-|·•] |, | \\+?\\p{Sc}).*");

    private static final Set<Role> COUNTERS = Set.of(Role.TAB, Role.BUTTON, Role.TOGGLE_BUTTON, Role.MENU);

    private final Screen screen;
    private final Map<String, String> keys = new HashMap<>();

    public LabelFinder(Screen screen) {
        this.screen = screen;
    }

    /** Those that fit best, in their order; empty if none fits. */
    public List<Element> fitting(String label, List<Element> candidates) {
        List<Element> whole = named(label, candidates);
        return whole.isEmpty() ? beginningWith(label, candidates) : whole;
    }

    /** As {@link #fitting}, by whole labels alone. */
    public List<Element> named(String label, List<Element> candidates) {
        String wanted = key(label);
        // A count may have moved since the caller saw it.
        String uncounted = key(COUNT.matcher(LabelText.bare(label)).replaceFirst(""));
        List<Predicate<Element>> ways = List.of(
                element -> ownTexts(element).anyMatch(text -> key(text).equals(wanted)),
                element -> ownTexts(element)
                        .flatMap(text -> shortForms(text, element))
                        .anyMatch(text -> key(text).equals(wanted)),
                element -> screen.captions(element).stream()
                        .flatMap(text -> Stream.concat(Stream.of(text), shortForms(text, element)))
                        .anyMatch(text -> key(text).equals(wanted)),
                element -> !uncounted.equals(wanted)
                        && (element.role() == Role.TAB || element.role() == Role.LINK)
                        && key(COUNT.matcher(LabelText.bare(element.name())).replaceFirst(""))
                                .equals(uncounted));
        return ways.stream()
                .filter(way -> !wanted.isEmpty())
                .map(way -> candidates.stream().filter(way).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** On another page there may be a second label that begins so. */
    private List<Element> beginningWith(String start, List<Element> candidates) {
        if (LabelText.countWords(start) < WORDS_OF_A_START) {
            return List.of();
        }
        List<Element> found = candidates.stream()
                .filter(element -> ownTexts(element).anyMatch(text -> LabelText.goesOnFrom(text, start)))
                .toList();
        return found.isEmpty() || hasFurtherPages() ? List.of() : found;
    }

    public boolean hasFurtherPages() {
        Snapshot all = screen.snapshot();
        return all.truncated()
                || all.elements().stream()
                        .anyMatch(element -> Pager.turnsPage(element, all)
                                || (TableRow.holdsRows(element)
                                        && (element.hints().cut()
                                                || Pager.beside(element, all).isPresent())));
    }

    /** Whether a command's label says more than this one, and so is another command: "Save" is never "Save As". */
    public static boolean isLongerCommand(Element element, String label) {
        return Kind.BUTTON.or(Kind.LINK).or(Kind.MENU).test(element) && LabelText.goesOnFrom(element.name(), label);
    }

    private static Stream<String> ownTexts(Element element) {
        return Kind.ITEM.test(element) && element.value() != null
                ? Stream.of(element.name(), element.text())
                : Stream.of(element.name());
    }

    private static Stream<String> shortForms(String text, Element element) {
        String plain = ORNAMENT.matcher(LabelText.bare(text)).replaceAll("");
        List<Pattern> tails = new ArrayList<>();
        if (!Kind.takesInput(element) && !Kind.CELL.test(element)) {
            tails.add(COUNT);
        }
        if (COUNTERS.contains(element.role())) {
            tails.add(BADGE);
        }
        if (Kind.takesInput(element) && !Kind.CELL.test(element)) {
            tails.add(ASIDE);
        }
        if (element.role() == Role.OPTION || Kind.RADIO.test(element)) {
            tails.add(DETAIL);
        }
        return Stream.concat(
                Stream.of(plain), tails.stream().map(tail -> tail.matcher(plain).replaceFirst("")));
    }

    private String key(String text) {
        return keys.computeIfAbsent(text, LabelText::key);
    }
}
