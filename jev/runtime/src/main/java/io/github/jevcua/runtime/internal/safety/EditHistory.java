package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Remembers what a session typed and selected, which no snapshot tells, so as to know when text would be lost. */
public final class EditHistory {
    private static final int LONG_TEXT = 200;
    private static final int LINES_OF_A_LONG_TEXT = 5;
    private static final int MOST_FIELDS = 256;
    private static final Chord SELECT_ALL = Chord.of(Key.A, Modifier.MOD);

    private final Map<ElementId, String> entered = new HashMap<>();
    private @Nullable ElementId selectedIn;

    /** What earlier runs entered may have been saved since. A selection stays. */
    public synchronized void beginRun() {
        entered.clear();
    }

    public synchronized void note(Command command, Snapshot before) {
        Element target = command.target();
        if (command instanceof Command.Type type) {
            if (entered.size() >= MOST_FIELDS) {
                entered.clear();
            }
            String kept = type.append() ? valueOf(type.target()) : "";
            if (kept.isBlank() || isOurs(type.target())) {
                entered.put(type.target().id(), bare(kept + type.text()));
            }
            selectedIn = type.target().id().equals(selectedIn) ? null : selectedIn;
        } else if (command instanceof Command.SelectText select) {
            boolean isMuch =
                    select.text().length() > LONG_TEXT || bare(select.text()).equals(bare(valueOf(select.target())));
            selectedIn = isMuch ? select.target().id() : null;
        } else if (command instanceof Command.Insert insert) {
            selectedIn = insert.target().id().equals(selectedIn) ? null : selectedIn;
        } else if (command instanceof Command.Press press && target != null) {
            if (Hotkeys.selectsMuch(press.chord())) {
                selectedIn = target.id();
            } else if (target.id().equals(selectedIn)
                    && (Hotkeys.deselects(press.chord()) || Hotkeys.replacesSelection(press.chord()))) {
                selectedIn = null;
            }
        } else if (target != null && Hotkeys.isAdvertisedBy(target, SELECT_ALL)) {
            selectedIn = before.elements().stream()
                    .filter(element -> element.is(State.FOCUSED) && element.value() != null)
                    .map(Element::id)
                    .findFirst()
                    .orElse(selectedIn);
        }
    }

    /** The field whose text the action would lose, if that is a document or a long text that the run did not enter. */
    synchronized Optional<Element> lostBy(Action action, String input, Layout layout, RiskWords words) {
        Snapshot snapshot = layout.snapshot;
        Optional<Element> replaced = Optional.empty();
        if (action instanceof Action.Type || action instanceof Action.SetValue) {
            replaced = snapshot.find(((Action.Entry) action).target())
                    .filter(field -> field.role() != Role.COMBO_BOX
                            && (field.hints().cut() || !bare(input).contains(bare(valueOf(field)))));
        } else if (action instanceof Action.Insert insert) {
            replaced = snapshot.find(insert.target()).filter(field -> field.id().equals(selectedIn));
        } else if (action instanceof Action.Press press && Hotkeys.replacesSelection(press.chord())) {
            replaced = snapshot.focused().filter(field -> field.id().equals(selectedIn));
        }
        return replaced.filter(field -> !valueOf(field).isBlank() && !isOurs(field))
                .filter(field -> isLong(field) || isDocument(field, layout, words));
    }

    private boolean isOurs(Element field) {
        return bare(valueOf(field)).equals(entered.get(field.id()));
    }

    private static boolean isLong(Element field) {
        String text = valueOf(field).strip();
        return field.hints().cut() || text.length() > LONG_TEXT || text.lines().count() > LINES_OF_A_LONG_TEXT;
    }

    /** An editor's text is called so, or has no caption and no form around it. A form's box for notes has both. */
    private static boolean isDocument(Element field, Layout layout, RiskWords words) {
        if (field.role() == Role.DOCUMENT) {
            return true;
        }
        if (!field.is(State.MULTILINE) || layout.dialog(field).isPresent()) {
            return false;
        }
        if (layout.isOnAPage(field)) {
            return (field.name().isBlank() && field.hints().region().isEmpty())
                    || (words.says(
                                    "editor",
                                    field.name() + " . " + field.hints().style())
                            && !words.says("message", field.name())
                            && layout.scope(field).stream()
                                            .filter(Layout::isField)
                                            .count()
                                    == 1);
        }
        // A calculator's display is such a field too, and holds one line with no words.
        return (valueOf(field).codePoints().anyMatch(Character::isLetter)
                        || valueOf(field).strip().contains("\n"))
                && (field.name().isBlank()
                        || layout.page(field).stream()
                                .noneMatch(other -> other.role() == Role.TEXT_FIELD
                                        && !other.equals(field)
                                        && !other.is(State.MULTILINE)
                                        && !other.is(State.OFFSCREEN)
                                        && !other.name().isBlank()));
    }

    private static String valueOf(Element field) {
        return field.value() == null ? "" : field.text();
    }

    /** Apps change line ends and spaces. */
    private static String bare(String text) {
        return text.replaceAll("[\\s\\p{Z}]+", "");
    }
}
