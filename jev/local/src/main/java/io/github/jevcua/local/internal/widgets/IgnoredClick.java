package io.github.jevcua.local.internal.widgets;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Stepper;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import java.util.List;

/** A page may refuse a day, an option or a count without marking it disabled. The goal must not go on without it. */
public final class IgnoredClick {
    private record Look(String name, String text, boolean checked, boolean selected) {}

    private IgnoredClick() {}

    /** @throws Unsure if the last action was such a click, and the page is as it was */
    public static void check(GoalOnScreen goal) {
        goal.lastAction()
                .filter(step ->
                        step.action() instanceof Action.Click && goal.screen().isPage())
                .filter(step -> looks(step.before()).equals(looks(goal.screen().snapshot())))
                .flatMap(Step::target)
                .filter(target -> isStepperButton(target, goal.screen()) || isChoice(target, goal))
                .ifPresent(target -> {
                    throw new Abstention(
                            ReasonCode.OBSTACLE,
                            "The page ignored the click on the " + target.label() + ". Choose another value.",
                            List.of(target));
                });
    }

    private static List<Look> looks(Snapshot page) {
        return page.elements().stream()
                .map(part -> new Look(part.name(), part.text(), part.is(State.CHECKED), part.is(State.SELECTED)))
                .toList();
    }

    private static boolean isStepperButton(Element target, Screen screen) {
        return Stepper.on(screen).stream()
                .anyMatch(stepper -> stepper.plus().id().equals(target.id())
                        || stepper.minus().id().equals(target.id()));
    }

    /** An accordion opens too, but has no caption, and what it holds is no choice. */
    private static boolean isChoice(Element target, GoalOnScreen goal) {
        return !target.is(State.SELECTED)
                && Popup.latest(goal)
                        .filter(popup -> popup.parts().stream()
                                .anyMatch(part -> part.id().equals(target.id())))
                        .map(Popup::opener)
                        .filter(opener -> !opener.text().equals(target.name()))
                        .filter(opener -> target.role() == Role.OPTION
                                || Kind.takesInput(opener)
                                || !opener.description().isEmpty())
                        .isPresent();
    }
}
