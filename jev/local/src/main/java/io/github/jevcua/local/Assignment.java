package io.github.jevcua.local;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.match.Finder.Found;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Stage three: pairs inputs with controls, all at once. The surest pair is settled first and leaves the running, so
 * "name" gets "Your name" once "last_name" has taken "Last name". A pair with a close rival is left unsettled.
 *
 * @param rivals for each input that was left unsettled, the controls it might mean
 */
record Assignment(Map<String, Found> pairs, Map<String, List<Element>> rivals) {
    private record Pair(String input, Element control, double score) {}

    private static final double BY_VALUE = 0.75;

    static Assignment of(Turn turn) {
        List<Pair> open = candidates(turn);
        open.sort(Comparator.comparingDouble(Pair::score).reversed());
        Assignment assignment = new Assignment(new LinkedHashMap<>(), new LinkedHashMap<>());
        while (!open.isEmpty()) {
            Pair best = open.get(0);
            List<Pair> close = open.stream()
                    .filter(pair -> pair.score() > best.score() - Match.MARGIN)
                    .toList();
            List<Element> controls = turn.finder()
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

    private static List<Pair> candidates(Turn turn) {
        Predicate<Element> fillable = fillable(turn);
        List<Pair> pairs = new ArrayList<>();
        for (String input : turn.inputs().names()) {
            Phrase name = Lexer.read(input.replace('_', ' '));
            String value = turn.inputs().value(input);
            Predicate<Element> fits = Inputs.truth(value).isPresent() ? fillable.or(Kind.TOGGLE) : fillable;
            turn.finder().rank(name, fits).stream()
                    .filter(fit ->
                            !fit.reading().label().isEmpty() && fit.reading().ordinal() == 0)
                    .forEach(fit -> pairs.add(new Pair(input, fit.element(), fit.rank())));
            turn.finder().rank(name, dropdownButton(turn)).stream()
                    .filter(fit -> fit.label() >= Match.SAME - 0.05
                            && !Match.isSame(
                                    name.label(),
                                    turn.screen().label(fit.element().name())))
                    .forEach(fit -> pairs.add(new Pair(input, fit.element(), BY_VALUE)));
            turn.finder().rank(Phrase.literal(value), Kind.RADIO).stream()
                    .filter(fit -> fit.label() >= Match.SAME - 0.05)
                    .forEach(fit -> pairs.add(new Pair(
                            input, fit.element(), isCaptioned(fit.element(), name, turn) ? fit.rank() : BY_VALUE)));
        }
        return pairs;
    }

    private static boolean isCaptioned(Element radio, Phrase name, Turn turn) {
        return turn.screen().context(radio).stream().anyMatch(near -> Match.ofName(name.label(), near) > 0);
    }

    /** On a web page, the browser's own fields are no part of the form. */
    static Predicate<Element> fillable(Turn turn) {
        Screen screen = turn.screen();
        Predicate<Element> field = element -> Kind.takesInput(element) && !Kind.CELL.test(element);
        Predicate<Element> onPage = element -> screen.isWithin(element, Role.DOCUMENT);
        boolean isPage = !turn.finder()
                .all(onPage.and(element -> !Kind.CELL.test(element) && Kind.isControl(element)))
                .isEmpty();
        return isPage ? field.and(onPage) : field;
    }

    static Predicate<Element> dropdownButton(Turn turn) {
        return Kind.BUTTON.and(element -> turn.screen().isDrawnSelect(element));
    }
}
