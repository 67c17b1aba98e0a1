package io.github.jevcua.runtime.internal.screen;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the few controls that help a planner word its next try, in place of a screen dump. */
public final class RelevantControls {
    private RelevantControls() {}

    /** Best first: those that the policy named, a modal's own, then those that share words with the subtask. */
    public static List<Element> of(Snapshot shown, List<ElementId> named, Subtask subtask) {
        Set<String> wanted = words(subtask.goal() + " " + String.join(" ", subtask.verification()) + " "
                + String.join(" ", subtask.inputs().keySet()));
        Stream<Element> others = shown.modal()
                .map(modal -> Stream.concat(Stream.of(modal), shown.descendants(modal).stream()))
                .orElse(shown.elements().stream().skip(1))
                .filter(element -> !element.name().isBlank() || element.can(Operation.TYPE_TEXT))
                .map(element -> Map.entry(element, score(element, wanted)))
                .sorted(Map.Entry.<Element, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey);
        return Stream.concat(named.stream().flatMap(id -> shown.find(id).stream()), others)
                .distinct()
                .toList();
    }

    private static long score(Element element, Set<String> wanted) {
        return 4 * words(element.name()).stream().filter(wanted::contains).count()
                + (element.role() == Role.ALERT || element.is(State.MODAL) ? 8 : 0)
                + (element.is(State.OFFSCREEN) ? 0 : 2)
                + (element.actions().isEmpty() ? 0 : 1);
    }

    private static Set<String> words(String text) {
        return Arrays.stream(Text.fold(text).split("[^\\p{L}\\p{N}]+", -1))
                .filter(word -> word.length() > 2 && !word.equals("the"))
                .collect(Collectors.toSet());
    }
}
