package io.github.jevcua.language.internal.widgets;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import java.util.Optional;

/** Closes a list that stayed open after a choice, and lies over the next control. */
public final class OpenList {
    private final RunScreen run;
    private final Screen screen;

    public OpenList(RunScreen run) {
        this.run = run;
        screen = run.screen();
    }

    /** Its own button is tried before Escape, which may close a dialog around it too. */
    public Optional<Move> close() {
        return Popup.latest(run)
                .filter(popup -> !popup.options().isEmpty() && popup.covers(screen) && isUsed(popup))
                .flatMap(popup -> screen.snapshot()
                        .find(popup.opener().id())
                        .filter(opener -> opener.can(Operation.CLICK) && !Kind.FIELD.test(opener))
                        .map(opener -> Move.of(new Action.Click(opener.id()), Found.only(opener, 0.9)))
                        .or(() -> Optional.of(Move.of(new Action.Press(Chord.of(Key.ESCAPE))))
                                .filter(escape -> run.lastAction()
                                        .filter(step -> step.action() instanceof Action.Press)
                                        .isEmpty())));
    }

    /** A list is in the way only once something was chosen in it, or typed. A dialog waits for its answer. */
    private boolean isUsed(Popup popup) {
        return run.lastAction()
                        .filter(step ->
                                step.action() instanceof Action.Entry || !Popup.isOn(step, popup.opener(), screen))
                        .isPresent()
                && popup.parts().stream().noneMatch(part -> part.is(State.MODAL));
    }
}
