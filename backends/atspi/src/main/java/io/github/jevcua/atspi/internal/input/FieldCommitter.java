package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.dbus.BusMessage;
import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.Node;
import io.github.jevcua.atspi.internal.tree.NodeKind;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.backend.ControlIndex;
import io.github.jevcua.core.internal.backend.FieldCommit;
import java.util.function.Supplier;

/** Ends an edit by leaving the field, and comes back so that the next key still reaches it. Made before the edit. */
final class FieldCommitter {
    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final Clicker clicker;
    private final Snapshot before;

    FieldCommitter(ActionAttempt attempt, GuardedInput input, Clicker clicker) {
        this.attempt = attempt;
        this.input = input;
        this.clicker = clicker;
        before = attempt.reader().latest().snapshot();
    }

    /** Says whether the field was left, after which the app may have changed its text. */
    boolean commit(Control field) {
        Node node = field.node();
        if (field.inPopUp()
                || node.kind == NodeKind.PARAGRAPH
                || node.is(StateFlag.HAS_POPUP)
                || !attempt.hasNow(node, StateFlag.FOCUSED)) {
            return false;
        }
        Supplier<ControlIndex<Control>> look = () -> {
            attempt.reader().tree().invalidate(node);
            return attempt.look();
        };
        return FieldCommit.commit(
                field.element(),
                before,
                look,
                other -> other.node().is(StateFlag.FOCUSABLE),
                stop -> leave(field, stop.node()),
                () -> comeBack(field));
    }

    /** GTK 4 moves its focus only for keys and the pointer, and its text views keep Tab for themselves. */
    private boolean leave(Control field, Node stop) {
        if (stop.toolkit != Toolkit.GTK4) {
            attempt.invoke(stop, AtspiCalls.GRAB_FOCUS);
        } else if (input.canSendTo(field.surface()) && !field.element().is(State.MULTILINE)) {
            input.press(field.surface(), Chord.of(Key.TAB));
        } else {
            return false;
        }
        return attempt.await(() -> !attempt.hasNow(field.node(), StateFlag.FOCUSED), Clicker.FOCUS_MOVE);
    }

    private void comeBack(Control field) {
        if (!attempt.reader().latest().front().node().equals(field.surface().node())) {
            return;
        }
        Node node = field.node();
        if (node.toolkit == Toolkit.GTK4) {
            input.press(field.surface(), Chord.of(Key.TAB, Modifier.SHIFT));
            attempt.await(() -> attempt.hasNow(node, StateFlag.FOCUSED), Clicker.FOCUS_MOVE);
        }
        clicker.focus(field);
        // A field that gains the focus selects its text, which the next key would replace.
        attempt.ask(node.ref, AtspiCalls.TEXT_LENGTH, BusMessage::integer)
                .ifPresent(end -> attempt.invoke(node, AtspiCalls.caret(end)));
    }
}
