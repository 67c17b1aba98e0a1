package io.github.jevcua.runtime;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges a key as the control that it would press. */
final class KeyRisks {
    private static final Set<Role> PRESSABLE = EnumSet.of(Role.BUTTON, Role.TOGGLE_BUTTON, Role.MENU_ITEM, Role.LINK);
    private static final Set<Risk> OF_FORMS = Set.of(Risk.SEND, Risk.SUBMIT, Risk.PURCHASE);

    private final RiskWords words;
    private final Snapshot snapshot;
    private final ControlRisks controls;
    private final @Nullable Element focused;

    KeyRisks(RiskWords words, Snapshot snapshot) {
        this.words = words;
        this.snapshot = snapshot;
        this.controls = new ControlRisks(words, snapshot);
        this.focused = snapshot.focused().orElse(null);
    }

    /** Paste, and chords that reach the system rather than the window. */
    static boolean needsAllowance(Chord chord) {
        Set<Modifier> held = chord.modifiers();
        boolean control = held.contains(Modifier.MOD) || held.contains(Modifier.CTRL);
        boolean alt = held.contains(Modifier.ALT);
        return isPaste(chord)
                || held.contains(Modifier.WIN)
                || (control && alt)
                || switch (chord.key()) {
                    case WIN -> true;
                    case ESCAPE, SPACE -> control || alt;
                    case TAB -> alt || held.contains(Modifier.MOD);
                    case F1, F2 -> alt;
                    default -> false;
                };
    }

    static boolean isPaste(Chord chord) {
        Set<Modifier> held = chord.modifiers();
        return (chord.key() == Key.V && (held.contains(Modifier.MOD) || held.contains(Modifier.CTRL)))
                || (chord.key() == Key.INSERT && held.contains(Modifier.SHIFT));
    }

    /** Whether it can change the text of the field that has the focus. */
    static boolean mayEdit(Chord chord) {
        boolean moves = switch (chord.key()) {
            case ESCAPE, TAB, ARROW_UP, ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT, HOME, END, PAGE_UP, PAGE_DOWN -> true;
            default -> false;
        };
        return !moves
                && !(chord.modifiers().equals(Set.of(Modifier.MOD))
                        && Set.of(Key.A, Key.C, Key.F, Key.S).contains(chord.key()));
    }

    /** The controls that {@code chord} may press; several where the platform does not say which. */
    List<Element> pressedBy(Chord chord) {
        Element modal = snapshot.modal().orElse(null);
        boolean character = chord.key().spelling().length() == 1;
        if (character) {
            boolean accessKey = chord.modifiers().contains(Modifier.ALT)
                    || (chord.modifiers().isEmpty() && !isEditing());
            return accessKey
                    ? pressable(front())
                            .filter(control -> !control.is(State.OFFSCREEN) && mayHaveAccessKey(control, chord))
                            .toList()
                    : List.of();
        }
        if (chord.key() != Key.ENTER && chord.key() != Key.SPACE) {
            return List.of();
        }
        if (modal != null && modal.role() == Role.MENU && (focused == null || focused.role() != Role.MENU_ITEM)) {
            List<Element> selected =
                    pressable(modal).filter(item -> item.is(State.SELECTED)).toList();
            return selected.isEmpty() ? pressable(modal).toList() : selected;
        }
        if (focused != null
                && (PRESSABLE.contains(focused.role()) || (chord.key() == Key.SPACE && focused.parent() != null))) {
            return List.of(focused);
        }
        return Stream.concat(Stream.ofNullable(focused), defaultButtons()).toList();
    }

    Set<Risk> of(Chord chord, String declaredEffect) {
        Set<Risk> risks = words.ofLabel(declaredEffect);
        pressedBy(chord).forEach(control -> risks.addAll(controls.ofPressing(control)));
        Set<Modifier> held = chord.modifiers();
        boolean control = held.contains(Modifier.MOD) || held.contains(Modifier.CTRL);
        switch (chord.key()) {
            case DELETE, BACKSPACE -> addIf(!isEditing(), Risk.DELETE, risks);
            case W, Q -> addIf(control, Risk.CLOSE, risks);
            case F4 -> addIf(control || held.contains(Modifier.ALT), Risk.CLOSE, risks);
            case ENTER -> addIf(control, Risk.SEND, risks);
            default -> {}
        }
        return risks;
    }

    private Stream<Element> defaultButtons() {
        Element front = front();
        List<Element> marked =
                pressable(front).filter(button -> button.is(State.DEFAULT)).toList();
        if (!marked.isEmpty()) {
            return marked.stream();
        }
        if (Surroundings.dialog(front, snapshot).isPresent() || focused == null || focused.parent() == null) {
            return pressable(front).filter(button -> button.role() == Role.BUTTON);
        }
        // In a form or a chat box, Enter does what the nearest Send, Submit or Pay button does.
        for (Element container : snapshot.ancestors(focused)) {
            List<Element> senders = pressable(container)
                    .filter(button -> button.role() == Role.BUTTON
                            && !Collections.disjoint(controls.ofPressing(button), OF_FORMS))
                    .toList();
            if (!senders.isEmpty() || container.role() == Role.DOCUMENT) {
                return senders.stream();
            }
        }
        return Stream.of();
    }

    private Element front() {
        return snapshot.modal()
                .or(() -> Optional.ofNullable(focused)
                        .map(in -> Surroundings.dialog(in, snapshot).orElse(Surroundings.root(in, snapshot))))
                .orElseGet(() -> Surroundings.root(
                        snapshot.elements().get(snapshot.elements().size() - 1), snapshot));
    }

    private Stream<Element> pressable(Element container) {
        return snapshot.descendants(container).stream()
                .filter(element -> PRESSABLE.contains(element.role()) && !element.is(State.DISABLED));
    }

    private static boolean mayHaveAccessKey(Element control, Chord chord) {
        return control.name().toUpperCase(Locale.ROOT).contains(chord.key().spelling());
    }

    private boolean isEditing() {
        return focused != null
                && focused.can(Operation.TYPE_TEXT)
                && focused.role() != Role.CELL
                && !focused.is(State.FILE_ITEM);
    }

    private static void addIf(boolean condition, Risk risk, Set<Risk> risks) {
        if (condition) {
            risks.add(risk);
        }
    }
}
