package io.github.jevcua.client.internal.questions;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.policy.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What was on screen earlier in the run and can still be evidence.
 *
 * @param elements the dialogs and windows that closed, what the criteria name, and the confirmed fields
 * @param confirmed the fields of a dialog that the last action closed, whose contents count as shown
 */
record DepartedElements(List<Element> elements, Set<ElementId> confirmed) {

    private static final int MOST_OF_A_KIND = 20;

    static DepartedElements in(Situation situation) {
        List<Snapshot> earlier = new ArrayList<>(List.of(situation.initial()));
        situation.steps().stream().map(Step::before).forEach(earlier::add);
        Collections.reverse(earlier);
        Map<ElementId, Element> gone = new LinkedHashMap<>();
        earlier.stream()
                .flatMap(snapshot -> snapshot.elements().stream())
                .filter(element -> situation.snapshot().find(element.id()).isEmpty())
                .forEach(element -> gone.putIfAbsent(element.id(), element));

        Snapshot last = earlier.get(0);
        List<Element> fields = last.elements().stream()
                .filter(element -> isFrame(element) && gone.containsKey(element.id()))
                .flatMap(frame -> last.descendants(frame).stream())
                .filter(element -> gone.containsKey(element.id()) && holdsSomething(element))
                .limit(MOST_OF_A_KIND)
                .toList();
        Stream<Element> frames =
                gone.values().stream().filter(DepartedElements::isFrame).limit(MOST_OF_A_KIND);
        List<Element> all = Stream.concat(Stream.concat(frames, fields.stream()), named(situation, gone))
                .distinct()
                .toList();
        return new DepartedElements(all, fields.stream().map(Element::id).collect(Collectors.toSet()));
    }

    private static Stream<Element> named(Situation situation, Map<ElementId, Element> gone) {
        Set<String> criteria = WordStems.of(String.join(" ", situation.subtask().verification()));
        record Named(Element element, double share) {}
        return gone.values().stream()
                .map(element -> {
                    Set<String> own = WordStems.of(element);
                    return new Named(
                            element, own.stream().filter(criteria::contains).count() / (own.size() + 1.0));
                })
                .filter(named -> named.share > 0)
                .sorted(Comparator.comparingDouble(named -> -named.share))
                .limit(MOST_OF_A_KIND)
                .map(Named::element);
    }

    private static boolean isFrame(Element element) {
        return element.role() == Role.WINDOW
                || element.role() == Role.DIALOG
                || (element.role() == Role.ALERT && element.parent() == null);
    }

    private static boolean holdsSomething(Element element) {
        return element.value() != null
                || element.is(State.CHECKABLE)
                || element.is(State.CHECKED)
                || element.is(State.SELECTED);
    }
}
