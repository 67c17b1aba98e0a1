package io.github.jevcua.uia;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.support.Commits;
import java.util.Optional;

/** Ends an edit by leaving the field, and comes back so that the next key still reaches it. Made before the edit. */
final class Committer {
    private final Attempt attempt;
    private final Clicker clicker;
    private final Snapshot before;

    Committer(Attempt attempt, Clicker clicker) {
        this.attempt = attempt;
        this.clicker = clicker;
        before = attempt.scene.latest().snapshot();
    }

    /** Says whether the field was left, after which the app may have changed its text. */
    boolean commit(Control field) {
        attempt.scene.distrust();
        Reading now = attempt.scene.look();
        Optional<Control> stop = Commits.stops(field.element(), before, now.snapshot()).stream()
                .flatMap(element -> now.find(element.id()).stream())
                .filter(other -> other.node().is(Property.IS_KEYBOARD_FOCUSABLE))
                .findFirst();
        if (stop.isEmpty() || !clicker.hasFocus(field) || !clicker.tryFocus(stop.get())) {
            return false;
        }
        // Leaving may have closed the field, or brought up a complaint.
        attempt.scene.distrust();
        Reading after = attempt.scene.look();
        if (after.find(field.element().id()).isPresent()
                && after.snapshot()
                        .modal()
                        .map(Element::id)
                        .equals(now.snapshot().modal().map(Element::id))) {
            clicker.focus(field);
        }
        return true;
    }
}
