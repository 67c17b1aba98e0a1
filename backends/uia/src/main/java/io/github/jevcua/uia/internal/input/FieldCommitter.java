package io.github.jevcua.uia.internal.input;

import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.backend.FieldCommit;
import io.github.jevcua.uia.internal.com.Property;
import io.github.jevcua.uia.internal.tree.Control;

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
        return FieldCommit.commit(
                field.element(),
                before,
                attempt::lookAfresh,
                other -> other.node().is(Property.IS_KEYBOARD_FOCUSABLE),
                stop -> clicker.hasFocus(field) && clicker.tryFocus(stop),
                () -> clicker.focus(field));
    }
}
