package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Roles;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges a key as the control that it would press. */
final class KeyRisks {
    private static final Set<Role> PRESSABLE = Roles.with(Roles.COMMANDS, Role.TOGGLE_BUTTON);
    private static final Set<Risk> OF_FORMS = Set.of(Risk.SEND, Risk.SUBMIT, Risk.PURCHASE);

    private final RiskWords words;
    private final Layout layout;
    private final Snapshot snapshot;
    private final ControlRisks controls;
    private final @Nullable Element focused;

    KeyRisks(RiskWords words, Layout layout, ControlRisks controls) {
        this.words = words;
        this.layout = layout;
        this.snapshot = layout.snapshot;
        this.controls = controls;
        this.focused = snapshot.focused().orElse(null);
    }

    /** The controls that {@code chord} may press; several where the platform does not say which. */
    List<Element> pressedBy(Chord chord) {
        return Stream.concat(advertising(chord), byConvention(chord)).distinct().toList();
    }

    /** @param allowed whether the host has named this chord, and so knows what it does */
    RiskFinding of(Chord chord, List<Element> pressed, String declaredEffect, boolean allowed) {
        Set<Risk> risks = words.ofLabel(declaredEffect);
        boolean control = Hotkeys.holdsControl(chord);
        boolean enters = chord.key() == Key.ENTER
                && !(chord.modifiers().contains(Modifier.SHIFT) && (focused == null || focused.is(State.MULTILINE)));
        Set<Risk> conventional = switch (chord.key()) {
            case DELETE, BACKSPACE -> isEditing() ? Set.of() : Set.of(Risk.DELETE);
            case W, Q -> control ? Set.of(Risk.CLOSE) : Set.of();
            case F4 -> control || chord.modifiers().contains(Modifier.ALT) ? Set.of(Risk.CLOSE) : Set.of();
            case ENTER ->
                control || (enters && focused != null && controls.messages.isBox(focused))
                        ? Set.of(Risk.SEND)
                        : Set.of();
            default -> Set.of();
        };
        risks.addAll(conventional);
        RiskFinding found = pressed.stream().map(controls::ofPressing).reduce(RiskFinding.of(risks), RiskFinding::and);
        if (enters && focused != null && isEditing() && !focused.is(State.MULTILINE)) {
            found = found.and(ofSubmitting(focused, pressed));
        } else if (enters && focused != null && isEditing() && mayBeUnknownBox(focused)) {
            found = found.and(RiskFinding.UNREAD);
        }
        return allowed || !conventional.isEmpty() || isExplained(chord, pressed)
                ? found
                : found.and(RiskFinding.UNREAD);
    }

    /** An editor's text has no name, and a message box's name cannot be read in a language that the gate lacks. */
    private boolean mayBeUnknownBox(Element field) {
        return !field.name().isBlank() && !controls.isInKnownLanguage(field);
    }

    /** A form of one field needs no button. */
    private RiskFinding ofSubmitting(Element field, List<Element> pressed) {
        if (pressed.stream().anyMatch(button -> button.role() == Role.BUTTON) || words.says("looks", field.name())) {
            return RiskFinding.NONE;
        }
        boolean hasButton = layout.scope(field).stream().anyMatch(element -> element.role() == Role.BUTTON);
        RiskFinding found = !hasButton && controls.payments.arePaidBy(field, "")
                ? RiskFinding.of(Set.of(Risk.PURCHASE))
                : RiskFinding.NONE;
        return controls.isInKnownLanguage(field) ? found : found.and(RiskFinding.UNREAD);
    }

    private boolean isExplained(Chord chord, List<Element> pressed) {
        if (Hotkeys.isUsual(chord) || advertising(chord).findAny().isPresent()) {
            return true;
        }
        boolean onAPage = layout.within(front()).stream().anyMatch(element -> element.role() == Role.DOCUMENT)
                || layout.isOnAPage(front());
        if (Hotkeys.isCharacter(chord)) {
            // A desktop app takes it as typing or an access key. A page with no keypad may bind it to anything.
            return !onAPage
                    || (focused != null && (focused.can(Operation.TYPE_TEXT) || Layout.isField(focused)))
                    || pressable(front())
                            .anyMatch(key ->
                                    key.name().equalsIgnoreCase(chord.key().spelling())
                                            || key.name().equals("="));
        }
        return !onAPage
                && chord.modifiers().equals(Set.of(Modifier.ALT))
                && (!pressed.isEmpty()
                        || layout.within(front()).stream()
                                .anyMatch(menu -> !menu.actions().isEmpty() && mayHaveAccessKey(menu, chord)));
    }

    /** A field keeps plain keys for itself, whatever a menu says of them. */
    private Stream<Element> advertising(Chord chord) {
        if (isEditing()
                && !Hotkeys.holdsControl(chord)
                && !chord.modifiers().contains(Modifier.ALT)
                && (Hotkeys.isCharacter(chord) || Hotkeys.isUsual(chord))) {
            return Stream.of();
        }
        return layout.within(front()).stream()
                .filter(control -> !control.is(State.DISABLED)
                        && (PRESSABLE.contains(control.role())
                                || !control.hints().shortcut().isEmpty())
                        && Hotkeys.isAdvertisedBy(control, chord));
    }

    private Stream<Element> byConvention(Chord chord) {
        Element modal = snapshot.modal().orElse(null);
        if (chord.key().spelling().length() == 1) {
            boolean accessKey = chord.modifiers().contains(Modifier.ALT)
                    || (chord.modifiers().isEmpty() && !isEditing());
            return pressable(front())
                    .filter(control -> accessKey && !control.is(State.OFFSCREEN) && mayHaveAccessKey(control, chord));
        }
        if (chord.key() != Key.ENTER && chord.key() != Key.SPACE) {
            return Stream.of();
        }
        if (modal != null && modal.role() == Role.MENU && (focused == null || focused.role() != Role.MENU_ITEM)) {
            List<Element> selected =
                    pressable(modal).filter(item -> item.is(State.SELECTED)).toList();
            return selected.isEmpty() ? pressable(modal) : selected.stream();
        }
        if (focused != null
                && (PRESSABLE.contains(focused.role()) || (chord.key() == Key.SPACE && focused.parent() != null))) {
            return Stream.of(focused);
        }
        return Stream.concat(Stream.ofNullable(focused), defaultButtons());
    }

    private Stream<Element> defaultButtons() {
        Element front = front();
        List<Element> marked =
                pressable(front).filter(button -> button.is(State.DEFAULT)).toList();
        if (!marked.isEmpty()) {
            return marked.stream();
        }
        if (layout.dialog(front).isPresent() || focused == null || focused.parent() == null) {
            // No toolkit makes a bare icon its default button.
            return pressable(front)
                    .filter(button -> button.role() == Role.BUTTON
                            && !layout.label(button).isBlank());
        }
        List<Element> form = layout.regionWith(focused, KeyRisks::isEnabledButton).stream()
                .filter(KeyRisks::isEnabledButton)
                .toList();
        if (!form.isEmpty()) {
            // A form is submitted by its first submit button, whatever that does.
            List<Element> first = form.stream().filter(Layout::submits).limit(1).toList();
            boolean isTheOne = !first.isEmpty() && !focused.is(State.MULTILINE);
            return Stream.concat(
                    first.stream(), form.stream().filter(isTheOne || takesTags(focused) ? this::pays : this::isSender));
        }
        if (!focused.hints().region().isEmpty() && words.says("looks", focused.name())) {
            return Stream.of();
        }
        if (takesTags(focused)) {
            return Stream.of();
        }
        Optional<Element> own = ownButton(focused);
        if (own.isPresent()) {
            return own.stream();
        }
        // Elsewhere Enter does what the nearest Send, Submit or Pay button does.
        for (Element container : snapshot.ancestors(focused)) {
            List<Element> senders = pressable(container)
                    .filter(button -> button.role() == Role.BUTTON && isSender(button))
                    .toList();
            if (!senders.isEmpty() || container.role() == Role.DOCUMENT) {
                return senders.stream();
            }
        }
        return Stream.of();
    }

    /** Enter makes a tag of what was typed. */
    private boolean takesTags(Element field) {
        return Layout.isField(field) && words.says("tags", field.name());
    }

    /** With no form, a field still belongs to a Save or Sign in that is the next button, or to an icon right after it. */
    private Optional<Element> ownButton(Element field) {
        if (!Layout.isField(field) || !layout.isOnAPage(field)) {
            return Optional.empty();
        }
        List<Element> after = layout.after(field);
        boolean signsIn = field.is(State.PASSWORD) || after.stream().anyMatch(next -> next.is(State.PASSWORD));
        return after.stream().filter(KeyRisks::isEnabledButton).findFirst().filter(button -> {
            String label = layout.label(button);
            return Layout.hasWords(label)
                    ? words.section("saving").has(label)
                            || (signsIn && words.section("looks").has(label))
                    : button.equals(after.get(0))
                            && !words.says("looks", field.name())
                            && controls.ofPressing(button).unread();
        });
    }

    private boolean pays(Element button) {
        return controls.ofPressing(button).risks().contains(Risk.PURCHASE);
    }

    private boolean isSender(Element button) {
        RiskFinding found = controls.ofPressing(button);
        return found.unread() ? found.risks().contains(Risk.PURCHASE) : !Collections.disjoint(found.risks(), OF_FORMS);
    }

    private static boolean isEnabledButton(Element element) {
        return element.role() == Role.BUTTON && !element.is(State.DISABLED);
    }

    private Element front() {
        return snapshot.modal()
                .or(() ->
                        Optional.ofNullable(focused).map(in -> layout.dialog(in).orElse(layout.root(in))))
                .orElseGet(() ->
                        layout.root(snapshot.elements().get(snapshot.elements().size() - 1)));
    }

    private Stream<Element> pressable(Element container) {
        return layout.within(container).stream()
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
}
