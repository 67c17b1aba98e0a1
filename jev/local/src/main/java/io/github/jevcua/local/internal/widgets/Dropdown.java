package io.github.jevcua.local.internal.widgets;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.Move;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses in a select that a page has built itself: opens it, searches it if need be, and clicks the option. */
public final class Dropdown {
    private final GoalOnScreen goal;
    private final ControlActions controls;
    private final Screen screen;

    public Dropdown(GoalOnScreen goal, ControlActions controls) {
        this.goal = goal;
        this.controls = controls;
        screen = goal.screen();
    }

    Move choose(Found found, Phrase option) {
        Element box = found.element();
        Optional<Popup> popup = Popup.of(goal, box);
        if (hasChosen(box, option) || (popup.isEmpty() && Match.isSame(option.label(), screen.label(box.text())))) {
            return Move.NONE;
        }
        List<Element> options = popup.map(open -> options(open, goal)).orElse(List.of());
        Optional<Found> wanted = goal.finder().find(option, options::contains);
        if (wanted.isPresent()) {
            return take(wanted.get());
        }
        if (goal.preparations().stream().noneMatch(step -> Popup.isOn(step, box, screen))) {
            return controls.click(found).preparing();
        }
        Optional<String> input =
                goal.inputs().withValue(option.text(), Phrase.EMPTY).filter(name -> !goal.hasEntered(name));
        Optional<Element> search = Stream.concat(
                        popup.stream().flatMap(open -> open.parts().stream()),
                        screen.snapshot().descendants(box).stream())
                .filter(part -> part.can(Operation.TYPE_TEXT))
                .findFirst();
        if (input.isPresent() && search.isPresent()) {
            return Move.of(new Action.Type(search.get().id(), input.get()), Found.only(search.get(), found.score()));
        }
        return screen
                .all(part -> part.can(Operation.SCROLL)
                        && popup.filter(open -> open.parts().contains(part)).isPresent())
                .stream()
                .filter(list -> goal.steps().stream()
                        .noneMatch(step -> step.action() instanceof Action.Scroll
                                && step.changes().isEmpty()))
                .findFirst()
                .map(list -> Move.of(new Action.Scroll(list.id(), Direction.DOWN), Found.only(list, 1))
                        .preparing())
                .orElseThrow(() -> lacks(box, option, options));
    }

    /** Two boxes may share one list, which is then not new to the second. */
    public static List<Element> options(Popup popup, GoalOnScreen goal) {
        List<Element> listed = goal.finder()
                .all(element ->
                        element.role() == Role.OPTION && element.bounds() != null && element.can(Operation.CLICK));
        List<Element> options = popup.options();
        return options.isEmpty() && Kind.opens(popup.opener()) && !Kind.BUTTON.test(popup.opener()) ? listed : options;
    }

    /** In an open list, "selected" often marks only where the keyboard is. */
    public Move take(Found option) {
        return Kind.isCheckable(option.element()) ? controls.setChecked(option, true) : controls.click(option);
    }

    public static Abstention lacks(Element box, Phrase option, List<Element> options) {
        return new Abstention(
                ReasonCode.NO_MATCH,
                "The " + box.label() + " has no option " + Text.quote(option.text()) + ". Choose one that it lists.",
                options);
    }

    private boolean hasChosen(Element box, Phrase option) {
        return goal.preparations().stream()
                .dropWhile(step -> !Popup.isOn(step, box, screen))
                .filter(step -> step.action() instanceof Action.Click && !Popup.isOn(step, box, screen))
                .flatMap(step -> step.target().stream())
                .limit(1)
                .flatMap(target -> screen.names(target).stream())
                .anyMatch(name -> Match.isSame(option.label(), name.label()));
    }
}
