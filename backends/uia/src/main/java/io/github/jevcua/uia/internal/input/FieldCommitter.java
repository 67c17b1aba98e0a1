package io.github.jevcua.uia.internal.input;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.backend.FieldCommit;
import io.github.jevcua.uia.internal.com.Property;
import io.github.jevcua.uia.internal.tree.Control;
import io.github.jevcua.uia.internal.tree.WindowReading;
import java.util.Optional;

/** Ends an edit by leaving the field, and comes back so that the next key still reaches it. Made before the edit. */
final class FieldCommitter {
    private final ActionAttempt attempt;
    private final Clicker clicker;
    private final Snapshot before;

    FieldCommitter(ActionAttempt attempt, Clicker clicker) {
        this.attempt = attempt;
        this.clicker = clicker;
        before = attempt.reader.latest().snapshot();
    }

    /** Says whether the field was left, after which the app may have changed its text. */
    boolean commit(Control field) {
        attempt.reader.distrust();
        WindowReading now = attempt.reader.look();
        Optional<Control> stop = FieldCommit.stops(field.element(), before, now.snapshot()).stream()
                .flatMap(element -> now.find(element.id()).stream())
                .filter(other -> other.node().is(Property.IS_KEYBOARD_FOCUSABLE))
                .findFirst();
        if (stop.isEmpty() || !clicker.hasFocus(field) || !clicker.tryFocus(stop.get())) {
            return false;
        }
        // Leaving may have closed the field, or brought up a complaint.
        attempt.reader.distrust();
        WindowReading after = attempt.reader.look();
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
