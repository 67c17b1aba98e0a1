package io.github.jevcua.local.internal.match;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Pairs inputs with controls, all at once. The surest pair is settled first and leaves the running, so
 * "name" gets "Your name" once "last_name" has taken "Last name". A pair with a close rival is left unsettled.
 *
 * @param rivals for each input that was left unsettled, the controls it might mean
 */
public record InputAssignment(Map<String, Found> pairs, Map<String, List<Element>> rivals) {
    private record Pair(String input, Element control, double score) {}

    private static final double BY_VALUE = 0.75;

    public static InputAssignment of(GoalOnScreen goal) {
        List<Pair> open = candidates(goal);
        open.sort(Comparator.comparingDouble(Pair::score).reversed());
        InputAssignment assignment = new InputAssignment(new LinkedHashMap<>(), new LinkedHashMap<>());
        while (!open.isEmpty()) {
            Pair best = open.get(0);
            List<Pair> close = open.stream()
                    .filter(pair -> pair.score() > best.score() - Match.MARGIN)
                    .toList();
            List<Element> controls = goal.finder()
                    .narrow(
                            close.stream()
                                    .filter(pair -> pair.input().equals(best.input()))
                                    .map(Pair::control)
                                    .distinct()
                                    .toList(),
                            0,
                            "");
            Element control = controls.get(0);
            List<Pair> claims = close.stream()
                    .filter(pair -> pair.control().equals(control))
                    .toList();
            if (controls.size() == 1
                    && claims.stream().allMatch(pair -> pair.input().equals(best.input()))) {
                assignment.pairs.put(best.input(), Found.only(control, best.score()));
            } else {
                claims.forEach(pair -> assignment.rivals.put(pair.input(), controls));
            }
            open.removeIf(pair -> pair.input().equals(best.input())
                    || assignment.rivals.containsKey(pair.input())
                    || controls.contains(pair.control()));
        }
        return assignment;
    }

    public Optional<String> inputFor(Element control) {
        return pairs.entrySet().stream()
                .filter(pair -> pair.getValue().element().equals(control))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static List<Pair> candidates(GoalOnScreen goal) {
        Predicate<Element> fillable = fillable(goal);
        List<Pair> pairs = new ArrayList<>();
        for (String input : goal.inputs().names()) {
            Phrase name = Lexer.read(input.replace('_', ' '));
            String value = goal.inputs().value(input);
            Predicate<Element> fits = Inputs.truth(value).isPresent() ? fillable.or(Kind.TOGGLE) : fillable;
            goal.finder().rank(name, fits).stream()
                    .filter(fit ->
                            !fit.reading().label().isEmpty() && fit.reading().ordinal() == 0)
                    .forEach(fit -> pairs.add(new Pair(input, fit.element(), fit.rank())));
            goal.finder().rank(name, dropdownButton(goal)).stream()
                    .filter(fit -> fit.label() >= Match.SAME - 0.05
                            && !Match.isSame(
                                    name.label(),
                                    goal.screen().label(fit.element().name())))
                    .forEach(fit -> pairs.add(new Pair(input, fit.element(), BY_VALUE)));
            goal.finder().rank(Phrase.literal(value), Kind.RADIO).stream()
                    .filter(fit -> fit.label() >= Match.SAME - 0.05)
                    .forEach(fit -> pairs.add(new Pair(
                            input, fit.element(), isCaptioned(fit.element(), name, goal) ? fit.rank() : BY_VALUE)));
        }
        return pairs;
    }

    private static boolean isCaptioned(Element radio, Phrase name, GoalOnScreen goal) {
        return goal.screen().context(radio).stream().anyMatch(near -> Match.ofName(name.label(), near) > 0);
    }

    /** On a web page, the browser's own fields are no part of the form. */
    public static Predicate<Element> fillable(GoalOnScreen goal) {
        Screen screen = goal.screen();
        Predicate<Element> field = element -> Kind.takesInput(element) && !Kind.CELL.test(element);
        Predicate<Element> onPage = element -> screen.isWithin(element, Role.DOCUMENT);
        boolean isPage = !goal.finder()
                .all(onPage.and(element -> !Kind.CELL.test(element) && Kind.isControl(element)))
                .isEmpty();
        return isPage ? field.and(onPage) : field;
    }

    static Predicate<Element> dropdownButton(GoalOnScreen goal) {
        return Kind.BUTTON.and(element -> goal.screen().isDrawnSelect(element));
    }
}
