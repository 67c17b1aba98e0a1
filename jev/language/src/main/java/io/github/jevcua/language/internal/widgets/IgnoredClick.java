package io.github.jevcua.language.internal.widgets;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Stepper;
import java.util.List;

/** A page may refuse a day, an option or a count without marking it disabled. The run must not go on without it. */
public final class IgnoredClick {
    private record Look(String name, String text, boolean checked, boolean selected) {}

    private IgnoredClick() {}

    /** @throws Abstention if the last action was such a click, and the page is as it was */
    public static void check(RunScreen run) {
        run.lastAction()
                .filter(step ->
                        step.action() instanceof Action.Click && run.screen().isPage())
                .filter(step -> looks(step.before()).equals(looks(run.screen().snapshot())))
                .flatMap(Step::target)
                .filter(target -> isStepperButton(target, run.screen()) || isChoice(target, run))
                .ifPresent(target -> {
                    throw new Abstention(
                            ReasonCode.OBSTACLE,
                            "The page ignored the click on the " + target.label() + ". Choose another value.",
                            List.of(target));
                });
    }

    /** @throws Abstention if the last action clicked a box, and that is in view and as it was */
    public static void checkTick(RunScreen run) {
        Snapshot now = run.screen().snapshot();
        run.lastAction()
                .filter(step -> step.action() instanceof Action.Click
                        && now.modal()
                                .map(Element::id)
                                .equals(step.before().modal().map(Element::id)))
                .flatMap(Step::target)
                .filter(box -> Roles.TICKS.contains(box.role()) && !box.is(State.MIXED))
                .filter(box -> now.find(box.id())
                        .filter(after ->
                                after.name().equals(box.name()) && after.is(State.CHECKED) == box.is(State.CHECKED))
                        .isPresent())
                .ifPresent(box -> {
                    throw new Abstention(
                            ReasonCode.OBSTACLE,
                            "The " + box.label() + " did not change when it was clicked. See what the app needs first.",
                            List.of(box));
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
    private static boolean isChoice(Element target, RunScreen run) {
        return !target.is(State.SELECTED)
                && Popup.latest(run)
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
