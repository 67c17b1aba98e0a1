package io.github.jevcua.runtime;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Judges what pressing one control may do, by its words and by the dialog or form around it. */
final class ControlRisks {
    /** Pressing these only chooses or opens something. */
    private static final Set<Role> CHOOSERS = EnumSet.of(
            Role.CHECKBOX,
            Role.RADIO,
            Role.SWITCH,
            Role.TAB,
            Role.TEXT_FIELD,
            Role.COMBO_BOX,
            Role.SLIDER,
            Role.SPIN_BUTTON,
            Role.COLUMN_HEADER,
            Role.MENU);
    /** These mostly hold the user's content, such as a mail's subject, and count only when as short as a command. */
    private static final Set<Role> ITEMS = EnumSet.of(Role.LIST_ITEM, Role.TREE_ITEM, Role.CELL, Role.ROW, Role.OPTION);

    private static final Set<Role> FORM_CONTROLS = EnumSet.of(
            Role.TEXT_FIELD,
            Role.CHECKBOX,
            Role.RADIO,
            Role.SWITCH,
            Role.COMBO_BOX,
            Role.SLIDER,
            Role.SPIN_BUTTON,
            Role.TAB);
    private static final int WORDS_OF_A_COMMAND = 4;
    private static final int CONTROLS_OF_A_QUESTION = 2;

    /** A sentence that asks. A full stop ends a sentence only before a space, as file names hold them too. */
    private static final Pattern ASKING =
            Pattern.compile("(?:^|(?<=[?？!。]|\\.\\s))(?:[^?？!。.]|\\.(?!\\s)){1,300}+[?？]");

    private final RiskWords words;
    private final Snapshot snapshot;

    ControlRisks(RiskWords words, Snapshot snapshot) {
        this.words = words;
        this.snapshot = snapshot;
    }

    Set<Risk> ofPressing(Element control) {
        String label = Surroundings.caption(control, snapshot);
        Set<Risk> risks = EnumSet.noneOf(Risk.class);
        if (CHOOSERS.contains(control.role())
                || (control.role() == Role.MENU_ITEM && control.is(State.CHECKABLE))
                || words.cancel.has(label)) {
            return risks;
        }
        if (ITEMS.contains(control.role())) {
            if (control.is(State.FILE_ITEM) || control.can(Operation.TYPE_TEXT)) {
                return risks;
            }
            return label.strip().split("\\s+", -1).length <= WORDS_OF_A_COMMAND ? words.ofLabel(label) : risks;
        }
        Element dialog = Surroundings.dialog(control, snapshot).orElse(null);
        if (words.dismiss.has(label)
                && control.role() != Role.MENU_ITEM
                && (dialog != null ? !agreesByClosing(dialog) : isInBanner(control))) {
            return risks;
        }
        risks.addAll(words.ofLabel(label));
        // A menu item that only names the bin goes there.
        if (words.mentionsBin(label)
                && (control.role() == Role.BUTTON || (control.role() == Role.MENU_ITEM && !words.bin.has(label)))) {
            risks.add(Risk.DELETE);
        }
        if (dialog != null) {
            risks.addAll(ofAnswering(dialog, label));
        }
        if (control.role() != Role.MENU_ITEM && !words.refuse.has(label) && isAtPayment(control, label)) {
            risks.add(Risk.PURCHASE);
        }
        return risks;
    }

    /** Content, such as "Tomato paste" in a list, and options about pasting paste nothing. */
    boolean pastes(Element control) {
        if (CHOOSERS.contains(control.role()) || control.can(Operation.TYPE_TEXT) || control.is(State.FILE_ITEM)) {
            return false;
        }
        String label = Surroundings.caption(control, snapshot);
        return (ITEMS.contains(control.role()) || control.role() == Role.LINK)
                ? words.isPaste(label)
                : words.mentionsPaste(label);
    }

    /** Where the only answers are Close and Cancel, Close is the one that goes ahead. */
    private boolean agreesByClosing(Element dialog) {
        List<String> others = snapshot.descendants(dialog).stream()
                .filter(element -> element.role() == Role.BUTTON)
                .map(button -> Surroundings.caption(button, snapshot))
                .filter(label -> !words.dismiss.has(label))
                .toList();
        return !others.isEmpty()
                && others.stream().allMatch(words.cancel::has)
                && !words.ofQuestion(dialog.name() + " . " + wording(dialog)).isEmpty()
                && !hasField(dialog);
    }

    private Set<Risk> ofAnswering(Element dialog, String answer) {
        // In a settings dialog the labels describe options, and only the title says what OK does.
        boolean question = snapshot.descendants(dialog).stream()
                        .filter(element -> FORM_CONTROLS.contains(element.role()))
                        .count()
                <= CONTROLS_OF_A_QUESTION;
        String text = dialog.name() + (question ? " . " + dialog.description() + " . " + wording(dialog) : "");
        List<String> asked =
                ASKING.matcher(text).results().map(MatchResult::group).toList();
        if (words.refuse.has(answer)) {
            return words.saving.occursIn(asked.isEmpty() ? text : String.join(" ", asked))
                    ? Set.of(Risk.DELETE)
                    : Set.of();
        }
        boolean replaces = question
                && words.replace.occursIn(answer)
                && words.ofQuestion(text).contains(Risk.OVERWRITE);
        if (replaces || (question && words.replace.has(answer) && !hasField(dialog))) {
            return Set.of(Risk.OVERWRITE);
        }
        // Where the dialog only asks, any answer that does not back out agrees, whatever its label.
        if (!words.affirm.occursIn(answer) && !(question && !hasField(dialog))) {
            return Set.of();
        }
        Set<Risk> risks = words.ofQuestion(text);
        if (question && !hasField(dialog) && words.replace.occursIn(text)) {
            risks.add(Risk.OVERWRITE);
        }
        if (asked.stream().anyMatch(words::mentionsBin)) {
            risks.add(Risk.DELETE);
        }
        boolean saves = words.saving.occursIn(answer)
                ? words.saving.occursIn(text)
                : !asked.isEmpty() && asked.stream().allMatch(this::offersToSave);
        if (saves && words.affirm.occursIn(answer)) {
            // Yes to "Save changes before closing? They will be lost otherwise" loses nothing.
            risks.removeAll(Set.of(Risk.CLOSE, Risk.DELETE));
        }
        return risks;
    }

    private boolean offersToSave(String sentence) {
        return words.saving.occursIn(sentence) && !words.ofLabel(sentence).contains(Risk.DELETE);
    }

    private String wording(Element dialog) {
        return snapshot.descendants(dialog).stream()
                .filter(element -> Surroundings.MESSAGES.contains(element.role())
                        || (element.role() == Role.TEXT_FIELD && !element.can(Operation.TYPE_TEXT)))
                .filter(element -> snapshot.ancestors(element).stream()
                        .noneMatch(up -> up.role() == Role.BUTTON || ITEMS.contains(up.role())))
                .map(Element::text)
                .collect(Collectors.joining(" . "));
    }

    private boolean hasField(Element dialog) {
        return snapshot.descendants(dialog).stream().anyMatch(element -> element.can(Operation.TYPE_TEXT));
    }

    private boolean isInBanner(Element control) {
        return Surroundings.nearest(
                        control,
                        snapshot,
                        up -> up.role() == Role.DOCUMENT || up.role() == Role.ALERT || up.role() == Role.STATUS)
                .isPresent();
    }

    /** On a card form, or a page that announces a charge, the button that pays may say only "Proceed". */
    private boolean isAtPayment(Element control, String label) {
        if (control.role() != Role.BUTTON && !words.affirm.occursIn(label)) {
            return false;
        }
        // The outermost page, since card fields often sit in a frame of their own.
        Element scope = snapshot.ancestors(control).stream()
                .filter(up -> up.role() == Role.DOCUMENT)
                .reduce((inner, outer) -> outer)
                .orElse(Surroundings.root(control, snapshot));
        boolean agreesOnAPage = scope.role() == Role.DOCUMENT && words.affirm.occursIn(label);
        return snapshot.descendants(scope).stream().anyMatch(element -> words.signalPayment(element, agreesOnAPage));
    }
}
