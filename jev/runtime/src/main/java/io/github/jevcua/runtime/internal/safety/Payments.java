package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.values.Amounts;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells a payment by what surrounds its button: an amount with a means of payment, a transfer, or a card form. */
final class Payments {
    private static final Pattern MASKED_NUMBER = Pattern.compile(
            "(?:[•●∙·*]{2}|(?<!\\p{L})[xX]{3,4}|[•●∙] [•●∙]|(?<![\\p{L}\\d])(?:…|\\.{3}))[ -]?\\d{4}(?!\\d)");
    private static final Pattern LAST_DIGITS = Pattern.compile("(?:^|(?<=\\p{L} ))(?!20[2-4])\\d{4}(?![.,]?\\d)");
    private static final Pattern DIGIT = Pattern.compile("\\p{Nd}");
    private static final Pattern DATE = Pattern.compile("\\d{1,4}([-/.])\\d\\d?\\1\\d{2,4}|\\p{L}{3} \\d\\d?, \\d{4}");
    /** Longer text is prose or a document, which may mention anything. */
    private static final int LONGEST_STATEMENT = 400;

    private static final int WORDS_OF_A_LEDGER = 2;

    private record Signs(boolean cardField, boolean charge, boolean transfer) {}

    private final RiskWords words;
    private final Layout layout;
    /** Enter asks about every button of a page, and those share their scopes. */
    private final IdentityHashMap<List<Element>, Signs> signs = new IdentityHashMap<>();

    private final IdentityHashMap<List<Element>, Boolean> amounts = new IdentityHashMap<>();
    private final Map<ElementId, List<Element>> meansByPage = new HashMap<>();

    Payments(RiskWords words, Layout layout) {
        this.words = words;
        this.layout = layout;
    }

    /** Whether pressing a control that commits to something would move money. */
    boolean arePaidBy(Element control, String label) {
        List<Element> page = layout.page(control);
        boolean agrees = words.affirm.occursIn(label);
        if (signsIn(page).cardField || (layout.isOnAPage(control) && agrees && signsIn(page).charge)) {
            return true;
        }
        List<Element> scope = layout.scope(control);
        if (words.says("spends", label) && hasAmount(scope)) {
            return true;
        }
        if (words.ofLabel(label).contains(Risk.SEND)
                && (scope.stream().anyMatch(this::isAmountField) || Amounts.hasPrice(label))) {
            return true;
        }
        if (signsIn(scope).charge && hasAmount(scope)) {
            return true;
        }
        return (paysWithMeans(control, scope, agrees) || signsIn(scope).transfer)
                && !keepsRecord(control, label, scope);
    }

    /** Whether its own form or card has all that a payment needs. */
    boolean areReadyAround(Element control, String label) {
        List<Element> scope = layout.scope(control);
        return signsIn(scope).cardField
                || (means(layout.page(control)).stream()
                                .anyMatch(one -> layout.position(one, scope) >= 0 && isStored(one))
                        && hasAmount(scope)
                        && !keepsRecord(control, label, scope));
    }

    /** Whether anything that is pressed there, as by a script, might pay. */
    boolean arePossibleOn(List<Element> page) {
        return signsIn(page).cardField
                || signsIn(page).charge
                || (!means(page).isEmpty() && hasAmount(page))
                || signsIn(page).transfer;
    }

    /** A checkout often shows its total, or its card, in a box beside the form. */
    private boolean paysWithMeans(Element control, List<Element> scope, boolean agrees) {
        List<Element> page = layout.page(control);
        List<Element> means = means(page);
        String label = layout.label(control);
        boolean goesAhead = agrees || words.says("commits", label) || words.says("spends", label);
        if (means.stream().anyMatch(one -> layout.position(one, scope) >= 0 && isStored(one))) {
            return hasAmount(page);
        }
        if (means.stream().anyMatch(one -> layout.position(one, scope) >= 0)) {
            return hasAmount(scope) && (goesAhead || !isOffer(scope, label));
        }
        if (means.stream().noneMatch(this::isStored)) {
            return false;
        }
        boolean confirmsThePage = goesAhead
                && !words.says("records", label)
                && scope.stream().noneMatch(member -> member.can(Operation.TYPE_TEXT));
        return hasAmount(confirmsThePage ? page : scope);
    }

    /** What can still be put in a basket only advertises ways to pay, unless the control is one of them. */
    private boolean isOffer(List<Element> scope, String label) {
        return !words.says("means", label)
                && !Amounts.hasPrice(label)
                && scope.stream().anyMatch(other -> other.role() == Role.BUTTON && words.says("basket", other.name()));
    }

    private boolean isTransfer(List<Element> scope) {
        List<Element> stated = withoutRecords(scope, element -> says("transfer", element) || isTransferTitle(element));
        return (!stated.isEmpty() && hasAmount(scope))
                || (scope.stream().anyMatch(this::isAmountField)
                        && scope.stream()
                                .anyMatch(field -> Layout.isField(field)
                                        && words.section("recipient").has(field.name())));
    }

    private boolean isTransferTitle(Element element) {
        return (element.role() == Role.HEADING || element.role() == Role.DIALOG)
                && says("spends", element)
                && !words.says("looks", element.name())
                && element.name().strip().indexOf(' ') < 0;
    }

    /**
     * A ledger is told an amount, where a shop states one. Its form also has words of its own, such as a category, and
     * its button only saves.
     */
    private boolean keepsRecord(Element control, String label, List<Element> scope) {
        boolean saves = words.says("records", label);
        boolean statesPrice = scope.stream()
                .anyMatch(element -> layout.isStatement(element)
                        && Amounts.hasPrice(element.text())
                        && layout.rowKey(element).isEmpty());
        boolean isTold = scope.stream().anyMatch(this::isAmountField);
        if (saves && isTold && !(statesPrice && scope.stream().anyMatch(this::showsMaskedNumber))) {
            return true;
        }
        // A bank's pages have categories and memos too, and go on with Continue or Confirm.
        if (words.affirm.occursIn(label)
                && !saves
                && layout.isOnAPage(control)
                && !Text.letters(label).equals("ok")) {
            return false;
        }
        String captions = layout.page(control).stream()
                .filter(element -> Layout.isField(element)
                        || element.parent() == null
                        || element.role() == Role.HEADING
                        || element.role() == Role.COLUMN_HEADER
                        || (element.role() == Role.TEXT && !layout.isOnAPage(element)))
                .map(Element::name)
                .collect(Collectors.joining(" . "));
        return words.section("ledger").countIn(captions) >= WORDS_OF_A_LEDGER && (isTold || !statesPrice);
    }

    private Signs signsIn(List<Element> part) {
        return signs.computeIfAbsent(
                part,
                unused -> new Signs(
                        part.stream().anyMatch(words::isCardField),
                        part.stream().anyMatch(this::announcesCharge),
                        isTransfer(part)));
    }

    private boolean announcesCharge(Element element) {
        return element.role() != Role.TEXT_FIELD && words.section("charge").occursIn(element.name());
    }

    /** What names a means of payment. A row of logos only says what a shop takes, and a link leads to one. */
    List<Element> means(List<Element> page) {
        return meansByPage.computeIfAbsent(
                page.get(0).id(),
                id -> withoutRecords(
                        page,
                        element -> showsMaskedNumber(element)
                                || namesOneCard(element)
                                || (element.role() != Role.IMAGE
                                        && (says("stored-means", element) || says("means", element)))));
    }

    private boolean isStored(Element means) {
        return showsMaskedNumber(means)
                || says("stored-means", means)
                || means.is(State.CHECKED)
                || namesOneCard(means);
    }

    /** A brand, in words or as a logo, and then four digits. */
    private boolean namesOneCard(Element element) {
        if (element.role() != Role.IMAGE) {
            String text = element.text();
            return LAST_DIGITS
                            .matcher(text)
                            .results()
                            .anyMatch(digits -> words.section("means").ends(text.substring(0, digits.start())))
                    && says("means", element);
        }
        return says("means", element)
                && layout.after(element).stream()
                        .limit(1)
                        .anyMatch(next -> LAST_DIGITS.matcher(next.text()).lookingAt());
    }

    private boolean showsMaskedNumber(Element element) {
        return isShort(element) && MASKED_NUMBER.matcher(Layout.said(element)).find();
    }

    /** Rows that each have an amount and such an element are a history, and so is one that has a date too. */
    private List<Element> withoutRecords(List<Element> elements, Predicate<Element> wanted) {
        List<Element> found = elements.stream().filter(wanted).toList();
        Map<String, List<Element>> rows = new HashMap<>();
        found.forEach(element -> rows.computeIfAbsent(layout.rowKey(element), key -> layout.row(element)));
        rows.values().removeIf(row -> !hasAmount(row) || row.stream().anyMatch(Payments::isChoice));
        if (rows.size() == 1) {
            rows.values()
                    .removeIf(row -> row.stream()
                            .noneMatch(cell -> DATE.matcher(cell.text()).find()));
        }
        return found.stream()
                .filter(element -> !rows.containsKey(layout.rowKey(element)))
                .toList();
    }

    /** A row with a radio button is on offer, whatever its neighbours are. */
    private static boolean isChoice(Element element) {
        return element.role() == Role.RADIO;
    }

    private boolean says(String section, Element element) {
        return isShort(element)
                && switch (element.role()) {
                    case MENU, MENU_ITEM, TAB, COLUMN_HEADER, TREE_ITEM, OPTION -> false;
                    case LINK -> !element.hints().navigates() && words.says(section, element.name());
                    default -> words.says(section, Layout.said(element));
                };
    }

    private boolean hasAmount(List<Element> elements) {
        return amounts.computeIfAbsent(
                elements, unused -> IntStream.range(0, elements.size()).anyMatch(i -> isAmount(elements, i)));
    }

    /** A price, or a number that is called an amount, by its own text or by the caption before it. */
    boolean isAmount(List<Element> elements, int index) {
        Element element = elements.get(index);
        String text = Layout.said(element);
        if (!isShort(element) || !DIGIT.matcher(text).find()) {
            return false;
        }
        return Amounts.hasPrice(text)
                || words.says("amount", text)
                || (index > 0
                        && text.codePoints().noneMatch(Character::isLetter)
                        && words.section("amount").has(elements.get(index - 1).name()));
    }

    private boolean isAmountField(Element element) {
        return Layout.isField(element)
                && (element.can(Operation.TYPE_TEXT) || element.can(Operation.SET_VALUE))
                && (words.says("amount", element.name()) || Amounts.hasPrice(element.text()))
                && isShort(element)
                && !words.says("message", element.name());
    }

    private static boolean isShort(Element element) {
        return element.text().length() <= LONGEST_STATEMENT;
    }
}
