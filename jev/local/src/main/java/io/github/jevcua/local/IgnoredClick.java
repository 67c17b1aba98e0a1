package io.github.jevcua.local;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Stepper;
import io.github.jevcua.language.internal.match.Unsure;
import java.util.List;

/** A page may refuse a day, an option or a count without marking it disabled. The goal must not go on without it. */
final class IgnoredClick {
    private record Look(String name, String text, boolean checked, boolean selected) {}

    private IgnoredClick() {}

    /** @throws Unsure if the last action was such a click, and the page is as it was */
    static void check(Turn turn) {
        turn.lastAction()
                .filter(step ->
                        step.action() instanceof Action.Click && turn.screen().isPage())
                .filter(step -> looks(step.before()).equals(looks(turn.screen().snapshot())))
                .flatMap(Step::target)
                .filter(target -> isStepperButton(target, turn.screen()) || isChoice(target, turn))
                .ifPresent(target -> {
                    throw new Unsure(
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
    private static boolean isChoice(Element target, Turn turn) {
        return !target.is(State.SELECTED)
                && Popup.latest(turn)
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
