package io.github.jevcua.runtime.internal.safety;

import static io.github.jevcua.runtime.internal.safety.Layout.hasWords;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.language.internal.values.Amounts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Judges what pressing one control may do, by its words, its icon, and the dialog or form around it. */
final class ControlRisks {
    /** Pressing these only chooses or opens something. */
    private static final Set<Role> CHOOSERS =
            Roles.with(Roles.INPUTS, Role.TAB, Role.SCROLL_BAR, Role.COLUMN_HEADER, Role.MENU);

    private static final Pattern KEYPAD = Pattern.compile("[\\p{N}\\s+\\-−×÷*/=.,%()±]+");
    private static final int WORDS_OF_A_COMMAND = 4;

    final MessageBoxes messages;
    final Payments payments;
    private final RiskWords words;
    private final Layout layout;
    private final DialogAnswers questions;
    private final Map<ElementId, Boolean> legible = new HashMap<>();

    ControlRisks(RiskWords words, Layout layout) {
        this.words = words;
        this.layout = layout;
        this.messages = new MessageBoxes(words, layout);
        this.payments = new Payments(words, layout);
        this.questions = new DialogAnswers(words, layout);
    }

    RiskFinding ofPressing(Element control) {
        String label = layout.label(control);
        if (CHOOSERS.contains(control.role())
                || (control.role() == Role.MENU_ITEM && control.is(State.CHECKABLE))
                || words.cancel.has(label)) {
            return RiskFinding.NONE;
        }
        if (Layout.ITEMS.contains(control.role())) {
            return RiskFinding.of(ofItem(control, label));
        }
        Element dialog = layout.dialog(control).orElse(null);
        if (dialog == null && words.dismiss.has(label) && showsBin(control, label) && isBesideItem(control)) {
            return RiskFinding.of(Set.of(Risk.DELETE));
        }
        if (dismisses(control, label) && (dialog != null ? !questions.agreesByClosing(dialog) : isInBanner(control))) {
            return RiskFinding.NONE;
        }
        Set<Risk> risks = ofItsOwn(control, label);
        boolean saysWhatItDoes = !risks.isEmpty();
        if (dialog != null) {
            risks.addAll(questions.ofAnswering(dialog, label));
        }
        if (commits(control, label)) {
            if (!saysWhatItDoes) {
                risks.addAll(questions.ofGoingAhead(control, label));
            }
            if (sendsWhatIsWritten(control, label)) {
                risks.add(Risk.SEND);
            }
            if (carriesOutDelete(control, label)) {
                risks.add(Risk.DELETE);
            }
        }
        if (pays(control, label)) {
            risks.add(Risk.PURCHASE);
        }
        RiskFinding found = RiskFinding.of(risks);
        return saysWhatItDoes || canBeRead(control, label) ? found : found.and(RiskFinding.UNREAD);
    }

    /** A long item is content. A long option may still be a command, which has its verb at one end. */
    private Set<Risk> ofItem(Element item, String label) {
        if (item.is(State.FILE_ITEM) || item.can(Operation.TYPE_TEXT)) {
            return Set.of();
        }
        if (!hasWords(label) && layout.snapshot.children(item).isEmpty() && showsBin(item, label)) {
            return Set.of(Risk.DELETE);
        }
        String[] parts = label.strip().split("\\s+", -1);
        if (parts.length <= WORDS_OF_A_COMMAND) {
            return words.ofLabel(label);
        }
        Set<Risk> risks = words.ofLabel(item.role() == Role.OPTION ? parts[0] + " " + parts[parts.length - 1] : "");
        risks.retainAll(words.ofLabel(label));
        return risks;
    }

    private boolean showsBin(Element control, String label) {
        return words.icons.risks(icon(control, label), false).contains(Risk.DELETE);
    }

    /** "Go" does what the list before it says, and "Save" what a tick that orders a delete does. */
    private boolean carriesOutDelete(Element control, String label) {
        boolean chosen = !words.section("saving").occursIn(label)
                && layout.fieldBefore(control)
                        .filter(list -> list.role() == Role.COMBO_BOX
                                && words.ofLabel(list.text()).contains(Risk.DELETE))
                        .isPresent();
        return chosen
                || ((Layout.submits(control) || words.affirm.occursIn(label))
                        && layout.scope(control).stream()
                                .anyMatch(tick -> tick.is(State.CHECKED) && ordersDelete(tick.name())));
    }

    private boolean ordersDelete(String tick) {
        return words.section("delete").has(tick)
                || (words.ofLabel(tick).contains(Risk.DELETE) && words.says("one-off", tick));
    }

    /** A button that looks or takes away pays nothing, unless a form that is ready to pay has no other: "Remove ads". */
    private boolean pays(Element control, String label) {
        if (mayPay(control, label)) {
            return payments.arePaidBy(control, label);
        }
        return control.role() == Role.BUTTON
                && hasWords(label)
                && !words.declines(label)
                && !control.is(State.EXPANDABLE)
                && !words.section("looks-alone").has(label)
                && payments.areReadyAround(control, label)
                && layout.scope(control).stream()
                        .noneMatch(other -> other.role() == Role.BUTTON && mayPay(other, layout.label(other)));
    }

    private boolean mayPay(Element control, String label) {
        Set<Risk> said = words.ofLabel(label);
        boolean takesAway =
                !said.isEmpty() && Set.of(Risk.DELETE, Risk.CLOSE).containsAll(said) && !words.affirm.occursIn(label);
        return !takesAway && commits(control, label);
    }

    /** Content, such as "Tomato paste" in a list, and options about pasting paste nothing. */
    boolean pastes(Element control) {
        if (CHOOSERS.contains(control.role()) || control.can(Operation.TYPE_TEXT) || control.is(State.FILE_ITEM)) {
            return false;
        }
        String label = layout.label(control);
        return (Layout.ITEMS.contains(control.role()) || control.role() == Role.LINK)
                ? words.section("paste").has(label)
                        || words.section("paste-alone").has(label)
                : words.says("paste", label);
    }

    /** What its label and its icon say. */
    private Set<Risk> ofItsOwn(Element control, String label) {
        Set<Risk> risks = words.ofLabel(label);
        // A menu item that only names the bin goes there. Some languages have one word for a bin and a shop's basket.
        if (words.says("bin", label)
                && (control.role() == Role.BUTTON
                        || (control.role() == Role.MENU_ITEM
                                && !words.section("bin").has(label)))
                && !(words.says("looks", label) && showsPrice(layout.scope(control)))) {
            risks.add(Risk.DELETE);
        }
        String icon = icon(control, label);
        if (!hasWords(label)) {
            risks.addAll(words.icons.risks(icon, true));
            // A form's buttons are all marked "submit", and a cross that is called "close" puts something away.
            words.ofLabel(control.hints().style()).stream()
                    .filter(risk -> risk != Risk.SUBMIT && risk != Risk.CLOSE)
                    .forEach(risks::add);
            if (words.icons.isCross(icon) && isBesideItem(control)) {
                risks.add(Risk.DELETE);
            }
        } else if (risks.isEmpty()
                && !control.hints().navigates()
                && !words.section("looks").occursIn(label)
                && !words.declines(label)
                && !words.section("bin").has(label)) {
            risks.addAll(words.icons.risks(icon, false));
            if (layout.isOnAPage(control) && words.section("delete").has(control.description())) {
                risks.add(Risk.DELETE);
            }
        }
        return risks;
    }

    /** Whether it may go ahead with what its form is for, as against looking, choosing or backing out. */
    private boolean commits(Element control, String label) {
        if (words.refuses(label) || words.cancel.has(label) || isPartOfChooser(control)) {
            return false;
        }
        if (control.role() == Role.MENU_ITEM) {
            return layout.isOnAPage(control) && saysItCommits(label);
        }
        if (words.affirm.occursIn(label) && !words.section("looks").has(label)) {
            return true;
        }
        if (control.hints().navigates()
                || control.is(State.EXPANDABLE)
                || !(control.role() == Role.BUTTON || control.can(Operation.CLICK))) {
            return saysItCommits(label);
        }
        if (!Roles.COMMANDS.contains(control.role()) && !hasWords(label)) {
            return false;
        }
        if (control.role() == Role.TOGGLE_BUTTON || control.parent() == null) {
            return control.parent() != null && saysItCommits(label);
        }
        if (hasWords(label) || Amounts.hasPrice(label)) {
            return !onlyLooks(label);
        }
        String icon = icon(control, label);
        return !KEYPAD.matcher(label).matches()
                && (words.icons.goesAhead(icon) || !(words.icons.isPlain(icon) || words.icons.isCross(icon)));
    }

    private boolean saysItCommits(String label) {
        return (words.says("commits", label) || words.says("spends", label)) && !onlyLooks(label);
    }

    private boolean onlyLooks(String label) {
        return words.says("looks", label) && !Amounts.hasPrice(label) && !words.says("commits", label);
    }

    private boolean sendsWhatIsWritten(Element control, String label) {
        if (control.hints().navigates()) {
            return false;
        }
        if (!hasWords(label)) {
            return words.icons.goesAhead(icon(control, label)) && messages.isBesideBox(control);
        }
        boolean handsOver = (Layout.submits(control) || words.section("commits").has(label))
                && !words.says("records", label)
                && !words.affirm.occursIn(label);
        return (words.says("reply", label) && messages.areWrittenIn(layout.scope(control)))
                || (handsOver && messages.isBesideBox(control));
    }

    private boolean canBeRead(Element control, String label) {
        if (!Roles.COMMANDS.contains(control.role())
                || control.hints().navigates()
                || isPartOfChooser(control)
                || words.declines(label)) {
            return true;
        }
        if (!hasWords(label)) {
            String icon = icon(control, label);
            return label.codePoints().anyMatch(Character::isLetter)
                    || Icons.hasGlyph(icon)
                    || words.icons.isPlain(icon)
                    || words.icons.isCross(icon)
                    // Any button in a form is marked "submit", which says something only after a field.
                    || words.icons.goesAhead(
                            layout.fieldBefore(control).isPresent() ? icon : icon.replace("submit", ""));
        }
        Languages languages = words.languages;
        if (languages.hasForeignLetter(label)) {
            return false;
        }
        // An answer means what its question does, so it is not enough to know the answer's own words.
        boolean speaksForItself = !languages.lacks(layout.snapshot.language())
                && !words.affirm.occursIn(label)
                && layout.dialog(control).isEmpty()
                && languages.knowsEveryWord(label);
        return speaksForItself || isInKnownLanguage(control);
    }

    /** A dialog is judged by its own text, as its toolkit's buttons may be in another language. */
    boolean isInKnownLanguage(Element control) {
        Element dialog = layout.dialog(control).orElse(null);
        List<Element> screen = layout.page(control);
        return legible.computeIfAbsent((dialog != null ? dialog : screen.get(0)).id(), id -> {
            String asked = dialog == null ? "" : questions.wording(dialog);
            if (words.languages.isStrangeQuestion(asked, layout.snapshot.language())) {
                return false;
            }
            String text = Languages.isTelling(asked) || words.languages.hasForeignLetter(asked)
                    ? asked
                    : screen.stream()
                            .filter(element -> element.role() != Role.OPTION
                                    && element.role() != Role.TREE_ITEM
                                    && element.parent() != null
                                    && (element.role() == Role.BUTTON
                                            || layout.rowKey(element).isEmpty()))
                            .map(Element::name)
                            .collect(Collectors.joining(" "));
            return words.languages.covers(text, layout.snapshot.language());
        });
    }

    private boolean dismisses(Element control, String label) {
        return control.role() != Role.MENU_ITEM
                && (words.dismiss.has(label)
                        || (!hasWords(label)
                                && words.icons.isCross(icon(control, label))
                                && ofItsOwn(control, label).isEmpty()));
    }

    /** The arrow of a combo box or a spin button, or what opens a menu. */
    private boolean isPartOfChooser(Element control) {
        return (control.is(State.EXPANDABLE) && !hasWords(layout.label(control)))
                || (control.role() != Role.MENU_ITEM
                        && layout.snapshot.ancestors(control).stream()
                                .limit(1)
                                .anyMatch(parent -> CHOOSERS.contains(parent.role()) && parent.role() != Role.MENU));
    }

    private boolean isBesideItem(Element control) {
        return layout.row(control).stream()
                .anyMatch(other -> hasWords(other.text())
                        && other.role() != Role.BUTTON
                        && !other.name().equals(control.name()));
    }

    private boolean isInBanner(Element control) {
        return layout.nearest(
                        control,
                        up -> up.role() == Role.DOCUMENT || up.role() == Role.ALERT || up.role() == Role.STATUS)
                .isPresent();
    }

    private static boolean showsPrice(List<Element> scope) {
        return scope.stream().anyMatch(element -> Amounts.hasPrice(element.name()));
    }

    private static String icon(Element control, String label) {
        String glyphs = hasWords(label) ? label.replaceAll("[\\p{L}\\p{N}\\p{P}]", "") : label;
        return control.hints().style() + " " + glyphs;
    }
}
