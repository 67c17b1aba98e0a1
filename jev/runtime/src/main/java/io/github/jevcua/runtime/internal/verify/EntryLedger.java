package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The entries, ticks and choices made in one window since the last action that committed something. It outlasts a
 * subtask, as a flow fills a form in one step and sends it in the next.
 */
public final class EntryLedger {
    private static final int MOST = 200;

    /** What lets a line go, if the next look shows that it has happened. */
    private enum Release {
        NEVER,
        /** Escape may close the field's dialog, and must not empty the field unnoticed. */
        IF_GONE,
        /** The run went on to edit the field, or backed out. */
        IF_CHANGED,
        /** The run was stopped for it, and someone may have put something else there. */
        IF_REPLACED,
        /** A button was pressed. It sent the form, unless it only made the form longer. */
        UNLESS_FORM_GREW
    }

    private static final class Line {
        final FieldEntry entry;

        /** What was wrong when the field was last in view. */
        Optional<String> fault;

        /** What a list showed once its option was picked, which need not be that option's words. */
        @Nullable
        String picked;

        Release release = Release.NEVER;
        Snapshot releasedOn;

        Line(FieldEntry entry) {
            this.entry = entry;
            this.releasedOn = entry.before();
            this.fault = entry.isProvenUnread() ? Optional.empty() : Optional.of("went before it could be read back");
        }

        void release(Release when, Snapshot screen) {
            release = when;
            releasedOn = screen;
        }
    }

    private final List<Line> lines = new ArrayList<>();
    private @Nullable Line latest;

    /** The control that the last actions opened, and the screen before its list or calendar came. */
    private @Nullable Element opener;

    private @Nullable Snapshot beforePopup;

    public synchronized void entered(FieldEntry entry) {
        Predicate<Line> isOfField = line -> line.entry
                .fieldOn(entry.before())
                .filter(field -> field.id().equals(entry.field().id()))
                .isPresent();
        // To add to a text does not mend it.
        if ((entry.operation() == Operation.APPEND_TEXT || entry.operation() == Operation.INSERT_TEXT)
                && lines.stream().filter(isOfField).anyMatch(line -> line.fault.isPresent())) {
            return;
        }
        // A pick ends the list that it was made in, and so does typing anywhere but there.
        boolean isOutsideList =
                beforePopup != null && beforePopup.find(entry.field().id()).isPresent();
        if (isOutsideList) {
            opener = null;
            beforePopup = null;
        }
        lines.removeIf(isOfField);
        latest = new Line(entry);
        lines.add(latest);
        if (lines.size() > MOST) {
            lines.remove(0);
        }
    }

    public synchronized boolean isEmpty() {
        return lines.stream().allMatch(line -> line.release == Release.UNLESS_FORM_GREW);
    }

    /** The fields whose entries no button or key has sent yet. */
    public synchronized List<Element> unsent() {
        return lines.stream()
                .filter(line -> line.release == Release.NEVER)
                .map(line -> line.entry.field())
                .toList();
    }

    /** Why this action must not be sent on this screen; empty if it may. */
    public synchronized Optional<String> against(Action action, Snapshot screen) {
        see(screen);
        return Presses.commits(action, screen) && edited(action, screen) == null ? fault(screen) : Optional.empty();
    }

    /** The first entry that its field does not hold. */
    public synchronized Optional<String> fault(Snapshot screen) {
        see(screen);
        Optional<Line> first =
                lines.stream().filter(line -> line.fault.isPresent()).findFirst();
        first.ifPresent(line -> line.release(Release.IF_REPLACED, screen));
        return first.map(line -> "The " + line.entry.field().label() + " " + line.fault.orElseThrow());
    }

    private void see(Snapshot screen) {
        lines.removeIf(line -> isReleased(line, screen));
        for (Line line : lines) {
            line.entry.fieldOn(screen).ifPresent(field -> {
                line.fault = line.picked != null && !line.picked.equals(field.text())
                        ? Optional.of("shows " + Text.quote(field.text()) + ", not " + Text.quote(line.entry.text()))
                        : line.entry.fault(field, screen);
                if (line.fault.isEmpty() && line.entry.operation() == Operation.CLICK && Kind.COMBO.test(field)) {
                    line.picked = field.text();
                }
            });
        }
    }

    private static boolean isReleased(Line line, Snapshot screen) {
        Element now = line.entry.fieldOn(screen).orElse(null);
        Element then = line.entry.fieldOn(line.releasedOn).orElse(null);
        boolean hasChanged = now == null
                || then == null
                || !now.text().equals(then.text())
                || now.is(State.CHECKED) != then.is(State.CHECKED);
        return switch (line.release) {
            case NEVER -> false;
            case IF_GONE -> now == null;
            case IF_CHANGED -> hasChanged;
            case IF_REPLACED -> now == null || (hasChanged && !now.text().isBlank());
            case UNLESS_FORM_GREW ->
                now == null || !hasGrown(line.releasedOn, screen) || line.entry.isShownElsewhere(now, screen);
        };
    }

    private static boolean hasGrown(Snapshot before, Snapshot after) {
        Predicate<Element> isField = element -> Kind.takesInput(element) && element.cell() == null;
        List<Element> fields = after.elements().stream().filter(isField).toList();
        return fields.size() > before.elements().stream().filter(isField).count()
                && after.modal().map(Element::name).equals(before.modal().map(Element::name))
                && after.window().equals(before.window())
                && after.elements().stream()
                        .noneMatch(message -> AppMessages.isLive(message, after)
                                && before.find(message.id())
                                        .filter(message::meansTheSameAs)
                                        .isEmpty());
    }

    /** Takes note of an action other than an entry. */
    public synchronized void sent(Action action, Snapshot screen) {
        if (action instanceof Action.Wait
                || action instanceof Action.Scroll
                || action instanceof Action.Hover
                || action instanceof Action.SelectText) {
            return;
        }
        // What an earlier action might have changed, it has changed by now.
        lines.stream()
                .filter(line -> line.release != Release.IF_REPLACED)
                .forEach(line -> line.release = Release.NEVER);
        Element target = ControlContext.target(action, screen).orElse(null);
        Line edited = edited(action, screen);
        Snapshot closed = beforePopup;
        boolean isInPopup = closed != null
                && target != null
                && closed.find(target.id())
                        .filter(was -> !was.is(State.OFFSCREEN))
                        .isEmpty()
                && !Presses.isCommand(target);
        if (edited != null) {
            edited.release(Release.IF_CHANGED, screen);
        } else if (action.equals(new Action.Press(Chord.of(Key.ESCAPE)))) {
            lines.forEach(line -> line.release(Release.IF_GONE, screen));
        } else if (target != null && Presses.backsOut(target)) {
            lines.forEach(line -> line.release(Release.IF_CHANGED, screen));
        } else if (Presses.commits(action, screen) && !isInPopup) {
            lines.forEach(line -> line.release(Release.UNLESS_FORM_GREW, screen));
        } else if (target != null && action instanceof Action.Click) {
            chose(target, isInPopup, screen);
        }
        if (!isInPopup) {
            opener = target != null && Kind.opens(target) ? target : null;
            beforePopup = opener == null ? null : screen;
        }
    }

    private void chose(Element target, boolean isInPopup, Snapshot screen) {
        Optional<Element> list = screen.ancestors(target).stream()
                .filter(Kind.COMBO)
                .findFirst()
                .or(() -> Optional.ofNullable(opener)
                        .filter(box -> isInPopup && Kind.COMBO.test(box))
                        .flatMap(box -> screen.find(box.id())));
        if (target.role() == Role.OPTION && !Kind.isCheckable(target)) {
            list.filter(box -> box.value() != null)
                    .ifPresent(box -> entered(
                            new FieldEntry(box, screen, Operation.CLICK, target.name(), Effect.CONFIRMED, false)));
        } else if (Set.of(Role.CHECKBOX, Role.SWITCH, Role.RADIO).contains(target.role()) && !target.is(State.MIXED)) {
            // One box may switch others, as a radio button and "Select all" do.
            lines.stream()
                    .filter(line -> Kind.isCheckable(line.entry.field()))
                    .forEach(line -> line.release(Release.IF_CHANGED, screen));
            boolean turnsOn = target.role() == Role.RADIO || !target.is(State.CHECKED);
            entered(new FieldEntry(target, screen, Operation.CLICK, String.valueOf(turnsOn), Effect.CONFIRMED, false));
        }
    }

    /** The entry that this action goes on to edit: by a key in its field, or by picking what its field suggests. */
    private @Nullable Line edited(Action action, Snapshot screen) {
        if (action instanceof Action.Press press) {
            boolean edits = !Presses.commits(action, screen)
                    && press.chord().key() != Key.TAB
                    && press.chord().key() != Key.ESCAPE;
            return lines.stream()
                    .filter(line -> edits
                            && line.entry
                                    .fieldOn(screen)
                                    .filter(field -> field.is(State.FOCUSED))
                                    .isPresent())
                    .findFirst()
                    .orElse(null);
        }
        Line line = latest;
        return line != null
                        && line.entry.operation() != Operation.CLICK
                        && lines.contains(line)
                        && ControlContext.target(action, screen)
                                .filter(item -> isSuggested(item, line.entry, screen))
                                .isPresent()
                ? line
                : null;
    }

    private boolean isSuggested(Element item, FieldEntry entry, Snapshot screen) {
        if (item.role() == Role.OPTION) {
            return (beforePopup == null
                            || beforePopup.find(entry.field().id()).isEmpty()
                            || (opener != null
                                    && opener.id().equals(entry.field().id())))
                    && screen.ancestors(item).stream()
                            .noneMatch(up -> Kind.COMBO.test(up)
                                    && !up.id().equals(entry.field().id())
                                    && !up.id().equals(entry.field().parent()));
        }
        return entry.before().find(item.id()).isEmpty()
                && !entry.text().isBlank()
                && !Presses.isCommand(item)
                && Text.letters(TableRow.text(item, screen)).contains(Text.letters(entry.text()));
    }
}
