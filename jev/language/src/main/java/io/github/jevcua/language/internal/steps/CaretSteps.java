package io.github.jevcua.language.internal.steps;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.TypedPieces;
import io.github.jevcua.language.internal.labels.LabelText;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.language.internal.widgets.RunScreen;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps that work inside a text: typing at the caret, and selecting. */
final class CaretSteps {
    /** A document or a grid stands for the parts inside it. */
    static final List<Predicate<Element>> TARGETS = List.of(
            Kind::takesInput,
            element -> element.value() != null
                    || element.role() == Role.DOCUMENT
                    || element.role() == Role.TABLE
                    || element.role() == Role.OTHER
                    || Kind.CELL.test(element));

    private final RunScreen run;
    private final Snapshot snapshot;

    CaretSteps(RunScreen run) {
        this.run = run;
        this.snapshot = run.screen().snapshot();
    }

    /**
     * Each piece of the text is one stage. The first goes to the target, and the rest to wherever the focus has gone.
     *
     * @param onTarget finds the step's target and uses it; null if the step names none
     */
    Move insert(String input, int stage, @Nullable Function<Function<Found, Move>, Move> onTarget) {
        List<String> pieces = TypedPieces.of(run.valueOf(input));
        return Move.through(
                IntStream.range(0, pieces.size())
                        .<Supplier<Move>>mapToObj(part -> () -> {
                            Optional<Move> key = TypedPieces.keyOf(pieces.get(part))
                                    .map(name -> Move.of(new Action.Press(Chord.parse(name))));
                            if (part > 0 || onTarget == null) {
                                return key.orElseGet(() -> type(
                                        snapshot.focused()
                                                .orElse(snapshot.elements().get(0)),
                                        input,
                                        part));
                            }
                            return onTarget.apply(found -> {
                                Element place = snapshot.focused()
                                        .filter(focused ->
                                                snapshot.ancestors(focused).contains(found.element()))
                                        .orElse(found.element());
                                if (key.isPresent() && !place.is(State.FOCUSED)) {
                                    throw new Abstention(
                                            ReasonCode.OBSTACLE,
                                            "The text begins with a key, and the " + place.label()
                                                    + " does not have the focus. Click it first.",
                                            List.of(place));
                                }
                                return key.orElseGet(() -> type(place, input, part));
                            });
                        })
                        .toList(),
                stage);
    }

    private Move type(Element place, String input, int part) {
        Action action = new Action.Insert(place.id(), input, part);
        if (!run.situation().space().offers(action)) {
            throw new Abstention(
                    ReasonCode.OBSTACLE,
                    "The text would go to the " + place.label()
                            + ", which takes none. Name a field, or click one first.",
                    List.of(place));
        }
        return Move.of(action, Found.only(place, 1));
    }

    /** An editor may show each paragraph as a field of its own, with no label. */
    Move selectAnywhere(String text, int nth) {
        return select(Found.only(snapshot.modal().orElse(snapshot.elements().get(0)), 1), text, nth);
    }

    /** @param nth which occurrence, from 1; 0 if there must be only one */
    Move select(Found found, String text, int nth) {
        Element holder = found.element();
        List<Element> fields = holder.value() != null && holder.text().contains(text)
                ? List.of(holder)
                : snapshot.descendants(holder).stream()
                        .filter(part -> part.value() != null)
                        .toList();
        List<Action.SelectText> all =
                fields.stream().flatMap(field -> occurrences(field, text)).toList();
        // "cat" means the word, where "category" has it too.
        List<Action.SelectText> meant = ControlFinder.prefer(all, this::isWholeWords);
        if (meant.size() < Math.max(1, nth)) {
            throw new Abstention(
                    ReasonCode.NO_MATCH,
                    "The " + holder.label() + " holds " + Text.quote(text) + " " + meant.size()
                            + " times. Give the text exactly as it is shown.",
                    List.of(holder));
        }
        if (nth == 0 && meant.size() > 1) {
            throw new Abstention(
                    ReasonCode.AMBIGUOUS,
                    "The " + holder.label() + " holds " + Text.quote(text) + " " + meant.size()
                            + " times. Say which with nth.",
                    List.of(holder));
        }
        return Move.of(meant.get(Math.max(0, nth - 1)), found);
    }

    private static Stream<Action.SelectText> occurrences(Element field, String text) {
        long count = Pattern.compile(text, Pattern.LITERAL)
                .matcher(field.text())
                .results()
                .count();
        return IntStream.range(0, (int) count)
                .mapToObj(occurrence -> new Action.SelectText(field.id(), text, occurrence));
    }

    private boolean isWholeWords(Action.SelectText selection) {
        String content = snapshot.find(selection.target()).orElseThrow().text();
        int start = Typing.indexOf(content, selection.text(), selection.occurrence());
        int end = start + selection.text().length();
        return LabelText.holds(
                content.substring(Math.max(0, start - 1), Math.min(content.length(), end + 1)), selection.text());
    }
}
