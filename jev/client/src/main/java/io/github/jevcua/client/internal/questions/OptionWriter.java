package io.github.jevcua.client.internal.questions;

import io.github.jevcua.client.internal.questions.OptionSet.Option;
import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Situation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Words the choices about one part of the screen. Options point at rows, and only legal ones are offered. */
final class OptionWriter {

    private static final String FIRST_UNDONE = " It serves the first step of `task.goal` that `history` has not done.";

    private final Situation situation;
    private final ElementRanking ranking;
    private final ScreenPart part;
    private final int most;

    OptionWriter(Situation situation, ElementRanking ranking, ScreenPart part, int mostOptions) {
        this.situation = situation;
        this.ranking = ranking;
        this.part = part;
        this.most = mostOptions - 1; // One option is "none".
    }

    OptionSet<Action> pointer(Operation operation, String verb, Function<ElementId, Action> action) {
        return new OptionSet<>(
                StateWriter.word(operation),
                "Suppose the next action is to " + verb + ". Which of `screen.rows` is its target?" + FIRST_UNDONE,
                rows(targets(operation), action));
    }

    /** Answers are independent, so a field and an input that were asked for apart could be crossed. */
    OptionSet<Action> entry(Operation operation, String verb, BiFunction<ElementId, String, Action> action) {
        record Pair(Element field, String input, double promise) {}
        Set<String> used = new HashSet<>();
        Set<ElementId> filled = new HashSet<>();
        situation.steps().forEach(step -> {
            if (step.action() instanceof Action.Entry entry) {
                used.add(entry.input());
                filled.add(entry.target());
            }
        });
        List<Element> fields = targets(operation).toList();
        List<Pair> pairs = new ArrayList<>();
        for (String input : situation.subtask().inputs().keySet()) {
            Set<String> words = WordStems.of(input);
            for (Element field : fields) {
                boolean open = !used.contains(input) && !filled.contains(field.id());
                pairs.add(new Pair(field, input, open ? 1 + ranking.match(field, words) : 0));
            }
        }
        // Past the limit, the best field that is still empty keeps every input, so a long form always has a next step.
        ElementId next = fields.stream()
                .map(Element::id)
                .filter(id -> !filled.contains(id))
                .findFirst()
                .orElse(null);
        List<Option<Action>> options = pairs.stream()
                .sorted(Comparator.<Pair, Boolean>comparing(
                                pair -> !pair.field.id().equals(next))
                        .thenComparingDouble(pair -> -pair.promise)
                        .thenComparingInt(pair -> part.position(pair.field)))
                .limit(most)
                .sorted(Comparator.comparingInt(pair -> part.position(pair.field)))
                .map(pair -> option(
                        pair.field,
                        " <- " + pair.input,
                        " <- " + Text.quote(pair.input),
                        action.apply(pair.field.id(), pair.input)))
                .toList();
        return new OptionSet<>(
                StateWriter.word(operation),
                "Suppose the next action is to " + verb + ". Which of `screen.rows` takes which of `task.inputs`?"
                        + " Each option reads: row <- input. Of several right pairs, take the first that is not"
                        + " filled in yet.",
                options);
    }

    OptionSet<Action> keys() {
        Map<Chord, String> declared = situation.subtask().shortcuts();
        return new OptionSet<>(
                NextOperation.PRESS_KEY.word(),
                "Suppose the next action is to press a key. Which one? MOD is Control, or Command on a Mac."
                        + FIRST_UNDONE,
                situation.space().chords().stream()
                        .sorted(Comparator.comparing(chord -> !declared.containsKey(chord)))
                        .limit(most)
                        .map(chord -> new Option<Action>(
                                chord.toString(),
                                declared.getOrDefault(chord, ""),
                                chord.toString(),
                                List.of(),
                                new Action.Press(chord)))
                        .toList());
    }

    OptionSet<Action> scrolls() {
        return new OptionSet<>(
                NextOperation.SCROLL.word(),
                "Suppose the next action is to scroll. Which of `screen.rows`, and which way, brings what `task.goal`"
                        + " needs into view?",
                targets(Operation.SCROLL)
                        .flatMap(area -> Stream.of(Direction.DOWN, Direction.UP, Direction.RIGHT, Direction.LEFT)
                                .map(way -> {
                                    String suffix = " " + StateWriter.word(way);
                                    return this.<Action>option(area, suffix, suffix, new Action.Scroll(area.id(), way));
                                }))
                        .limit(most)
                        .toList());
    }

    OptionSet<ElementId> dragged() {
        return new OptionSet<>(
                NextOperation.DRAG_TO.word(),
                "Suppose the next action is to drag. Which of `screen.rows` is dragged?" + FIRST_UNDONE,
                rows(targets(Operation.DRAG_TO), id -> id));
    }

    OptionSet<ElementId> destinations() {
        return new OptionSet<>(
                "drop_on",
                "Suppose the next action is to drag. On which of `screen.rows` is the item dropped?" + FIRST_UNDONE,
                rows(reachable(element -> element.is(State.ACCEPTS_DROP)), id -> id));
    }

    OptionSet<Claim> evidence(String id, String criterion) {
        List<Option<Claim>> earlier = new ArrayList<>();
        for (Element element : ranking.departed().elements()) {
            earlier.add(option(element, " is gone", " is gone", new Claim.Gone(element.id())));
            if (ranking.departed().confirmed().contains(element.id())) {
                earlier.add(option(element, "", "", new Claim.Shown(element.id())));
            }
        }
        List<Option<Claim>> gone = earlier.subList(0, Math.min(earlier.size(), most / 2));
        List<Option<Claim>> options =
                new ArrayList<>(rows(showing(criterion).limit(most - gone.size()), Claim.Shown::new));
        options.addAll(gone);
        return new OptionSet<>(
                id, "Which of `screen.rows` is the best proof of this statement? Statement: " + criterion, options);
    }

    OptionSet<ElementId> source(String id, String description) {
        return new OptionSet<>(
                id,
                "Which of `screen.rows` holds this value itself, and not only its label? For several values, take"
                        + " their table or list. Value: " + description,
                rows(showing(description), element -> element));
    }

    /** Half by the words of this one question, and the rest by the whole subtask, which knows what just changed. */
    private Stream<Element> showing(String text) {
        Set<String> words = WordStems.of(text);
        Stream<Element> worded = part.bestFirst().stream()
                .filter(element -> ranking.match(element, words) > 0)
                .sorted(Comparator.comparingDouble(element -> -ranking.match(element, words)))
                .limit(most / 2);
        return Stream.concat(worded, part.bestFirst().stream()).distinct().filter(OptionWriter::canShowSomething);
    }

    /** A command in a closed menu shows nothing, unless it is a setting that is on or off. */
    private static boolean canShowSomething(Element element) {
        boolean command = element.role() == Role.MENU_ITEM || element.role() == Role.MENU;
        return !command || !element.is(State.OFFSCREEN) || element.is(State.CHECKABLE);
    }

    private Stream<Element> targets(Operation operation) {
        return reachable(element -> element.can(operation));
    }

    private Stream<Element> reachable(Predicate<Element> wanted) {
        return part.bestFirst().stream().filter(ranking::reachable).filter(wanted);
    }

    private <T> List<Option<T>> rows(Stream<Element> bestFirst, Function<ElementId, T> meaning) {
        return bestFirst
                .limit(most)
                .sorted(Comparator.comparingInt(part::position))
                .map(element -> option(element, "", "", meaning.apply(element.id())))
                .toList();
    }

    private <T> Option<T> option(Element element, String nameSuffix, String labelSuffix, T meaning) {
        return new Option<>(
                part.rowId(element.id()) + nameSuffix,
                element.label(),
                element.label() + labelSuffix,
                List.of(element.id()),
                meaning);
    }
}
