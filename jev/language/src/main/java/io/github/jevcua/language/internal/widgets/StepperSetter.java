package io.github.jevcua.language.internal.widgets;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Stepper;
import java.util.List;
import java.util.Optional;

/** Brings a number between a minus and a plus button to a value. */
public final class StepperSetter {
    private final RunScreen run;
    private final ControlActions controls;

    public StepperSetter(RunScreen run, ControlActions controls) {
        this.run = run;
        this.controls = controls;
    }

    /** One click toward the number; none once it is there. */
    public Move toward(Stepper stepper, int wanted) {
        if (stepper.count() == wanted) {
            return Move.NONE;
        }
        Element button = wanted > stepper.count() ? stepper.plus() : stepper.minus();
        Optional<Stepper> before = run.lastAction()
                .filter(step -> Popup.isOn(step, stepper.plus(), run.screen())
                        || Popup.isOn(step, stepper.minus(), run.screen()))
                .filter(run.preparations()::contains)
                .flatMap(step -> Stepper.on(new Screen(step.before())).stream()
                        .filter(then -> then.plus().id().equals(stepper.plus().id()))
                        .findFirst());
        if (before.filter(then ->
                        then.count() == stepper.count() || (then.count() < wanted) != (stepper.count() < wanted))
                .isPresent()) {
            throw new Abstention(
                    ReasonCode.OBSTACLE,
                    "The count stands at " + stepper.count() + ", and its buttons do not bring it to " + wanted
                            + ". Give another number.",
                    List.of(button));
        }
        return controls.click(Found.only(button, 1)).preparing();
    }
}
