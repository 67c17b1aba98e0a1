package io.github.jevcua.client.internal.questions;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.core.policy.Situation;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Orders a screen by how likely each element is to matter, for when not all of it fits: rare words shared with the
 * subtask first, then what is near those, what just changed, and what is not one of a crowd.
 */
public final class ElementRanking {

    private static final Set<Role> COLLECTIONS = Roles.with(Roles.COLLECTIONS, Role.COMBO_BOX);
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final int NEIGHBOURS = 4;

    private static final double ALWAYS = 1_000;
    private static final double PER_MATCH = 4;
    private static final double BORROWED = 0.5;
    private static final double TELLING = 8;
    private static final double USABLE = 3;

    private final Snapshot snapshot;
    private final Map<ElementId, Set<String>> words = new HashMap<>();
    private final Map<String, Integer> elementsWithWord = new HashMap<>();
    private final Set<ElementId> reachable;
    private final Set<ElementId> changed = new HashSet<>();
    private final DepartedElements departed;
    private final List<Element> best;

    public ElementRanking(Situation situation) {
        snapshot = situation.snapshot();
        departed = DepartedElements.in(situation);
        reachable = situation.space().reachable().stream().map(Element::id).collect(Collectors.toSet());
        for (Element element : snapshot.elements()) {
            Set<String> own = WordStems.of(element);
            words.put(element.id(), own);
            own.forEach(word -> elementsWithWord.merge(word, 1, Integer::sum));
        }
        situation.steps().stream()
                .flatMap(step -> step.changes().stream())
                .filter(change -> change.before() != null)
                .map(Change::element)
                .forEach(element -> changed.add(element.id()));
        Map<ElementId, Double> scores = scores(WordStems.of(textOf(situation.subtask())));
        boolean covered = snapshot.modal().isPresent();
        best = snapshot.elements().stream()
                .filter(element -> !covered || reachable(element) || !element.is(State.OFFSCREEN))
                .sorted(Comparator.comparingDouble(element -> -scores.getOrDefault(element.id(), 0.0)))
                .toList();
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    DepartedElements departed() {
        return departed;
    }

    /** The likeliest to matter first, leaving out only what is both off screen and behind a dialog. */
    public List<Element> best() {
        return best;
    }

    public boolean reachable(Element element) {
        return reachable.contains(element.id());
    }

    /** How well the element's own words match these: a rare word counts for more, and a long text for less. */
    double match(Element element, Set<String> wanted) {
        Set<String> own = words.getOrDefault(element.id(), Set.of());
        double sum = 0;
        for (String word : own) {
            if (wanted.contains(word)) {
                sum += Math.log(1 + (double) words.size() / elementsWithWord.getOrDefault(word, 1));
            }
        }
        return sum / Math.sqrt(Math.max(1, own.size()));
    }

    private Map<ElementId, Double> scores(Set<String> wanted) {
        List<Element> elements = snapshot.elements();
        double[] matches =
                elements.stream().mapToDouble(element -> match(element, wanted)).toArray();
        Map<String, Integer> crowds = new HashMap<>();
        Map<ElementId, Double> scores = new HashMap<>();
        for (int i = 0; i < matches.length; i++) {
            // A row's button, or a label's value, is known only by the words beside it.
            double near = 0;
            for (int j = Math.max(0, i - NEIGHBOURS); j <= Math.min(matches.length - 1, i + NEIGHBOURS); j++) {
                near = Math.max(near, matches[j]);
            }
            Element element = elements.get(i);
            scores.put(
                    element.id(),
                    PER_MATCH * (matches[i] + BORROWED * near) + standing(element) - crowding(element, crowds));
        }
        return scores;
    }

    private double standing(Element element) {
        if (element.parent() == null || element.is(State.FOCUSED) || element.is(State.MODAL)) {
            return ALWAYS;
        }
        boolean telling =
                changed.contains(element.id()) || element.role() == Role.ALERT || element.role() == Role.STATUS;
        return (telling ? TELLING : 0)
                + (reachable(element) ? TELLING : 0)
                + (element.actions().isEmpty() ? 0 : USABLE)
                + (element.is(State.SELECTED) ? USABLE : 0)
                + (element.is(State.OFFSCREEN) ? 0 : USABLE);
    }

    /** Grows with each further element of one list, or of one name, so that a lone control outranks a long list. */
    private double crowding(Element element, Map<String, Integer> crowds) {
        ElementId container = snapshot.ancestors(element).stream()
                .filter(ancestor -> COLLECTIONS.contains(ancestor.role()))
                .map(Element::id)
                .findFirst()
                .orElse(element.parent());
        int inContainer = crowds.merge(element.role() + " in " + container, 1, Integer::sum);
        int ofName = crowds.merge(
                element.role() + " named " + DIGITS.matcher(element.name()).replaceAll(""), 1, Integer::sum);
        return Math.log(Math.max(inContainer, ofName));
    }

    private static String textOf(Subtask subtask) {
        return Stream.of(
                        List.of(subtask.goal()),
                        subtask.verification(),
                        subtask.read().values(),
                        subtask.inputs().keySet(),
                        subtask.inputs().values().stream()
                                .map(StateWriter::excerpt)
                                .toList())
                .flatMap(Collection::stream)
                .collect(Collectors.joining(" "));
    }
}
