package io.github.jevcua.runtime.internal.act;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.internal.TypedPieces;
import io.github.jevcua.core.internal.flow.ActionRecord;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.desktop.DesktopLease;
import io.github.jevcua.runtime.internal.desktop.WindowCall;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.safety.EditHistory;
import io.github.jevcua.runtime.internal.screen.Descriptions;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.secrets.Secrets;
import io.github.jevcua.runtime.internal.trace.RunJournal;
import io.github.jevcua.runtime.internal.verify.EntryLedger;
import io.github.jevcua.runtime.internal.verify.FieldEntry;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Turns an action that has passed the gate into a command, sends it, and notes what it entered. */
public final class CommandSender {
    private static final int SHORTEST_SECRET_PART = 3;

    private final DesktopLease lease;
    private final WindowObserver observer;
    private final Secrets secrets;
    private final EditHistory edits;
    final EntryLedger entries;
    private final RunJournal journal;
    private final StepWatch watch;
    private final OwnCopy ownCopy;

    public CommandSender(
            DesktopLease lease,
            WindowObserver observer,
            Secrets secrets,
            EditHistory edits,
            EntryLedger entries,
            RunJournal journal,
            StepWatch watch,
            OwnCopy ownCopy) {
        this.ownCopy = ownCopy;
        this.lease = lease;
        this.observer = observer;
        this.secrets = secrets;
        this.edits = edits;
        this.entries = entries;
        this.journal = journal;
        this.watch = watch;
    }

    Outcome send(WindowCall<Outcome> call) {
        return lease.send(call.on(observer.window()));
    }

    Outcome send(Action action, WindowView view, Subtask subtask) {
        if (action instanceof Action.Wait) {
            return Outcome.confirmed(Outcome.Transport.NONE);
        }
        Command command = command(action, view.raw(), subtask);
        if (!ActionExecutor.onlyLooks(action)) {
            watch.sending(ActionRecord.of(action, view.shown()), journal.safe(Descriptions.of(action, view.shown())));
        }
        Optional<String> clipboard = ownCopy.beforeSending(action, view.judged());
        Outcome outcome = send((backend, window, deadline) -> backend.perform(window, command, deadline));
        if (outcome.effect() == Effect.CONFIRMED || outcome.effect() == Effect.UNPROVEN) {
            clipboard.ifPresent(ownCopy::afterCopying);
            edits.note(command, view.raw());
            note(action, command, outcome.effect(), view.judged());
        }
        return outcome;
    }

    private void note(Action action, Command command, Effect effect, Snapshot before) {
        if (action instanceof Action.Entry entry) {
            String text = command instanceof Command.Type type
                    ? type.text()
                    : command instanceof Command.Insert insert ? insert.text() : ((Command.SetValue) command).value();
            Element field = before.find(entry.target()).orElseThrow();
            boolean isSecret = !journal.redactor.mask(text).equals(text);
            // A grid shows what was typed only once it is committed, so there the criteria have to prove it.
            if (!(action instanceof Action.Insert) || (field.can(Operation.TYPE_TEXT) && field.role() != Role.CELL)) {
                entries.entered(new FieldEntry(field, before, action.operation(), text, effect, isSecret));
            }
            if (isSecret && !field.is(State.PASSWORD)) {
                maskWhatIsLeft(entry);
            }
        } else {
            entries.sent(action, before);
        }
    }

    /** A field that cuts or alters a secret shows a part of it, which is a secret too. */
    private void maskWhatIsLeft(Action.Entry entry) {
        WindowView after = observer.look();
        after.shown()
                .find(entry.target())
                .map(Element::value)
                .filter(left -> left.length() >= SHORTEST_SECRET_PART && !left.contains("[secret:"))
                .ifPresent(left -> {
                    secrets.remember(entry.input(), left);
                    journal.redactor.learn(entry.input(), left);
                });
    }

    private Command command(Action action, Snapshot raw, Subtask subtask) {
        if (action instanceof Action.Press press) {
            return new Command.Press(raw.focused().orElse(null), press.chord());
        }
        Element target = raw.find(((Action.Targeted) action).target()).orElseThrow();
        if (action instanceof Action.Pointed pointed && !pointed.modifiers().isEmpty()) {
            return new Command.WithModifiers(target, action.operation(), pointed.modifiers());
        }
        return switch (action.operation()) {
            case HOVER -> new Command.Hover(target);
            case INSERT_TEXT -> new Command.Insert(target, text(action, target, subtask));
            case SELECT_TEXT ->
                new Command.SelectText(
                        target, ((Action.SelectText) action).text(), ((Action.SelectText) action).occurrence());
            case CLICK -> new Command.Click(target);
            case DOUBLE_CLICK -> new Command.DoubleClick(target);
            case RIGHT_CLICK -> new Command.RightClick(target);
            case TYPE_TEXT -> new Command.Type(target, text(action, target, subtask), false);
            case APPEND_TEXT -> new Command.Type(target, text(action, target, subtask), true);
            case SET_VALUE -> new Command.SetValue(target, text(action, target, subtask));
            case SCROLL -> new Command.Scroll(target, ((Action.Scroll) action).direction());
            case DRAG_TO ->
                new Command.Drag(
                        target, raw.find(((Action.Drag) action).destination()).orElseThrow());
            case PRESS_KEY, HOTKEY, WAIT -> throw new IllegalStateException(action + " has no target");
        };
    }

    private String text(Action action, Element target, Subtask subtask) {
        String input = ((Action.Entry) action).input();
        String value = Objects.requireNonNull(subtask.inputs().get(input));
        String text = action instanceof Action.Insert insert
                ? piece(value, insert.part())
                : secrets.reveal(value, journal.redactor);
        if (Secrets.withoutPassword(target).is(State.PASSWORD)) {
            secrets.remember(input, text);
            journal.redactor.learn(input, text);
        }
        return text;
    }

    /** A decider sees a secret as one piece, so one that has several would be typed only in part. */
    private String piece(String value, int part) {
        List<String> pieces = TypedPieces.of(value);
        boolean isAsSeen = part >= 0
                && part < pieces.size()
                && pieces.size() == TypedPieces.of(journal.redactor.mask(value)).size();
        String text = isAsSeen ? secrets.reveal(pieces.get(part), journal.redactor) : "";
        if (TypedPieces.of(text).size() != 1 || TypedPieces.keyOf(text).isPresent()) {
            throw new Halt(
                    ReasonCode.ILLEGAL_ACTION,
                    "That text is empty, or has a line break or tab that cannot be typed at the caret. Set the field instead.");
        }
        return text;
    }
}
