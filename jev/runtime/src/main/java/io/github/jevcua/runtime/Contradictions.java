package io.github.jevcua.runtime;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.Criterion.Clause;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds what on screen speaks against a criterion, whichever element a policy has offered as its proof. */
final class Contradictions {
    private static final String DIALOG = "(?:dialog(?:ue)?|pop-?up|prompt|modal)(?: box| window)?";
    private static final Pattern DIALOG_CLOSED = Pattern.compile("\\b" + DIALOG
            + "(?: (?:is|was|has|been|should|be|now))* (?:close[ds]|gone|dismissed|disappear|(?:not|no longer) (?:open|visible|shown|displayed))"
            + "|^no " + DIALOG + " (?:is|remains) (?:open|visible|shown|displayed)");
    private static final Set<Role> SWITCHES = EnumSet.of(Role.CHECKBOX, Role.RADIO, Role.SWITCH, Role.TOGGLE_BUTTON);
    private static final Set<Role> SELECTABLE =
            EnumSet.of(Role.TAB, Role.LIST_ITEM, Role.TREE_ITEM, Role.OPTION, Role.ROW, Role.CELL);
    private static final Set<Role> FIELDS = EnumSet.of(Role.TEXT_FIELD, Role.COMBO_BOX, Role.SPIN_BUTTON, Role.SLIDER);
    private static final Set<Role> SCOPES = EnumSet.of(Role.LIST, Role.TABLE, Role.TREE, Role.GROUP, Role.TAB_LIST);
    private static final Set<Role> ITEMS = EnumSet.of(Role.TEXT, Role.LIST_ITEM, Role.TREE_ITEM, Role.CELL, Role.TAB);

    private final Criterion criterion;
    private final Snapshot where;
    private final Snapshot fresh;

    /** @param where the screen that has the proof: the fresh one, or the last one of a confirmed dialog */
    Contradictions(Criterion criterion, Snapshot where, Snapshot fresh) {
        this.criterion = criterion;
        this.where = where;
        this.fresh = fresh;
    }

    static boolean isSwitch(Element element) {
        return SWITCHES.contains(element.role()) || element.is(State.CHECKABLE);
    }

    Optional<String> of(Element proof) {
        return inAnyClause(clause -> wrongState(clause, proof)
                        .or(() -> wrongAvailability(clause, proof))
                        .or(() -> wrongExpansion(clause, proof))
                        .or(() -> notEmpty(clause, proof))
                        .or(() -> openDialog(clause, proof, false)))
                .or(() -> otherField(proof))
                .or(() -> stillListed(proof));
    }

    Optional<String> ofGone(Element gone) {
        return inAnyClause(clause -> openDialog(clause, gone, gone.parent() == null || gone.role() == Role.DIALOG));
    }

    private Optional<String> inAnyClause(Function<Clause, Optional<String>> objection) {
        return criterion.clauses().stream()
                .map(objection)
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** The controls that a clause is about: the proof if it is named, else those named in full, else the proof. */
    private List<Element> subjects(Clause clause, Element proof, Predicate<Element> kind) {
        List<Element> named =
                where.elements().stream().filter(kind).filter(clause::names).toList();
        List<Element> inFull = named.stream()
                .filter(element -> named.stream().noneMatch(other -> isPartOfName(element, other)))
                .toList();
        if (inFull.contains(proof)) {
            return List.of(proof);
        }
        return inFull.isEmpty() && kind.test(proof) ? List.of(proof) : inFull;
    }

    private static boolean isPartOfName(Element element, Element other) {
        String name = Text.bareName(element.name());
        String longer = Text.bareName(other.name());
        return longer.length() > name.length() && longer.contains(name);
    }

    private Optional<String> wrongState(Clause clause, Element proof) {
        boolean ofSelection = clause.text().matches(".*\\b(?:un|de)?(?:selected|active|current|highlighted)\\b.*");
        // "The selected size is M" is shown by a field's value, and "Save is enabled" by a button.
        if (!isSwitch(proof)
                && clause.names(proof)
                && (proof.value() != null || proof.role() == Role.BUTTON)
                && !SELECTABLE.contains(proof.role())) {
            return Optional.empty();
        }
        List<Element> subjects = subjects(
                clause,
                proof,
                element -> element.equals(proof)
                        ? isSwitch(proof) || (ofSelection && SELECTABLE.contains(proof.role()))
                        : (isSwitch(element) || (ofSelection && element.role() == Role.TAB))
                                && !FIELDS.contains(proof.role())
                                && endsWithState(clause));
        Predicate<Element> wrong = element -> clause.wantsOn(element)
                .filter(wanted -> wanted != isOn(element) || element.is(State.MIXED))
                .isPresent();
        return ifAll(subjects, wrong)
                .map(element ->
                        (element.equals(proof) ? "it" : element.label()) + " is " + (isOn(element) ? "on" : "off"));
    }

    /** Tells "Bold is selected" from "The current file is Bold.txt". */
    private static boolean endsWithState(Clause clause) {
        return clause.prose()
                .matches(
                        ".*\\b(?:is|are|be|stays|remains|now|not|longer|turned|switched) (?:\\w+ed|on|off|active)\\b.*");
    }

    private static boolean isOn(Element element) {
        return element.is(State.CHECKED) || (!isSwitch(element) && element.is(State.SELECTED));
    }

    private Optional<String> wrongAvailability(Clause clause, Element proof) {
        boolean enabled = clause.prose().matches(".*\\b(?:enabled|clickable)\\b.*");
        boolean disabled = clause.prose().matches(".*\\b(?:disabled|gr[ae]yed)\\b.*");
        boolean wantsDisabled = disabled != clause.isNegated();
        return enabled != disabled
                        && proof.role() == Role.BUTTON
                        && clause.names(proof)
                        && !proof.name().matches("(?i).*abled?\\b.*")
                        && proof.is(State.DISABLED) != wantsDisabled
                ? Optional.of("it is " + (wantsDisabled ? "enabled" : "disabled"))
                : Optional.empty();
    }

    private static Optional<String> wrongExpansion(Clause clause, Element proof) {
        boolean expanded = clause.prose().matches(".*\\bexpanded\\b.*");
        boolean collapsed = clause.prose().matches(".*\\bcollapsed\\b.*");
        if (expanded == collapsed || proof.actions().isEmpty()) {
            return Optional.empty();
        }
        if (!proof.is(State.EXPANDABLE) && !proof.is(State.EXPANDED)) {
            return proof.role() == Role.BUTTON || proof.role() == Role.LINK
                    ? Optional.of("it does not show what is expanded")
                    : Optional.empty();
        }
        return clause.names(proof) && proof.is(State.EXPANDED) != (expanded != clause.isNegated())
                ? Optional.of("it is " + (proof.is(State.EXPANDED) ? "expanded" : "collapsed"))
                : Optional.empty();
    }

    private Optional<String> notEmpty(Clause clause, Element proof) {
        if (!clause.prose().matches(".*\\b(?:is|are|be|now|not|longer) (?:empty|blank)\\b.*")) {
            return Optional.empty();
        }
        return ifAll(
                        subjects(
                                clause, proof, element -> element.role() == Role.TEXT_FIELD && element.value() != null),
                        field -> field.text().isBlank() == clause.isNegated())
                .map(field -> field.label() + " shows " + Text.quote(field.text()));
    }

    /** A dialog that is still up counts if it is the one named, or if no dialog is known to have gone. */
    private Optional<String> openDialog(Clause clause, Element proof, boolean oneWent) {
        if (!DIALOG_CLOSED.matcher(clause.prose()).find() || (oneWent && clause.names(proof))) {
            return Optional.empty();
        }
        return fresh.elements().stream()
                .filter(element -> Surroundings.dialog(element, fresh)
                        .filter(element::equals)
                        .isPresent())
                .filter(dialog -> !dialog.is(State.OFFSCREEN) && (!oneWent || clause.names(dialog)))
                .findFirst()
                .map(dialog -> dialog.label() + " is still open");
    }

    /** The right text in the wrong field: the criterion starts with another field's name, and never has this one's. */
    private Optional<String> otherField(Element proof) {
        Predicate<Element> alike = element -> proof.role() == Role.CELL
                ? element.role() == Role.CELL && element.value() != null
                : FIELDS.contains(element.role());
        if (!alike.test(proof)
                || proof.name().isEmpty()
                || criterion.clauses().stream().anyMatch(clause -> clause.names(proof))) {
            return Optional.empty();
        }
        String subject = criterion.text().replaceFirst("^(?:the )?(?:field |cell )?[\"“'‘]?", "");
        return where.elements().stream()
                .filter(alike)
                .filter(other -> !other.is(State.OFFSCREEN)
                        && !other.name().equals(other.text())
                        && !other.text().equals(proof.text())
                        && Phrases.indexOf(Text.bareName(other.name()), subject) == 0)
                .findFirst()
                .map(other -> "the criterion is about " + other.label() + ", which shows " + Text.quote(other.text()));
    }

    /** Any element lacks a text that is elsewhere, so only a list or group can narrow where it must be gone from. */
    private Optional<String> stillListed(Element proof) {
        if (SCOPES.contains(proof.role()) || criterion.clauses().stream().anyMatch(clause -> clause.names(proof))) {
            return Optional.empty();
        }
        return fresh.elements().stream()
                .filter(element -> ITEMS.contains(element.role())
                        && criterion.saidToBeGone().contains(Text.fold(element.text())))
                .findFirst()
                .map(element -> element.label() + " is still there");
    }

    private static Optional<Element> ifAll(List<Element> elements, Predicate<Element> wrong) {
        return elements.stream().allMatch(wrong) ? elements.stream().findFirst() : Optional.empty();
    }
}
