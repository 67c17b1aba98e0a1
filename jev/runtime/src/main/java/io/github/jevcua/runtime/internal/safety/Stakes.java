package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what a person must know to answer a question: the amount, the recipient, the item, or the text that is lost. */
public final class Stakes {
    private static final int MOST_OF_A_KIND = 3;
    private static final int LONGEST = 160;

    private final RiskWords words;
    private final Layout layout;
    private final MessageBoxes messages;
    private final Payments payments;
    private final List<String> lines = new ArrayList<>();

    private Stakes(RiskWords words, Snapshot masked) {
        this.words = words;
        this.layout = new Layout(masked);
        this.messages = new MessageBoxes(words, layout);
        this.payments = new Payments(words, layout);
    }

    /**
     * Lines such as {@code Amount: "Total 10 EUR"}. All the app's text is in quotes.
     *
     * @param subject the control that is pressed or typed into
     */
    public static List<String> of(RiskWords words, Snapshot masked, Element subject, Set<Risk> risks) {
        Stakes stakes = new Stakes(words, masked);
        stakes.describe(masked.find(subject.id()).orElse(subject), risks);
        return List.copyOf(stakes.lines);
    }

    private void describe(Element subject, Set<Risk> risks) {
        List<Element> scope = layout.scope(subject);
        // What a menu or a dialog acts on lies behind it.
        List<Element> page = layout.snapshot.elements();
        if (risks.contains(Risk.PURCHASE)) {
            List<String> own = amounts(scope);
            add("Amount", (own.isEmpty() ? amounts(page) : own).stream());
            add("Paid with", payments.means(page).stream().map(Layout::said));
        }
        if (risks.contains(Risk.PURCHASE) || risks.contains(Risk.SEND)) {
            add("To", page.stream().filter(messages::namesRecipient).map(Stakes::valueOrLine));
        }
        if (risks.contains(Risk.SEND)) {
            add("Message", scope.stream().filter(messages::isBox).map(Stakes::valueOrLine));
        }
        if (risks.contains(Risk.OVERWRITE)
                && subject.value() != null
                && !subject.text().isBlank()) {
            String text = subject.text();
            long count = text.lines().count();
            lines.add("Text lost (" + (subject.hints().cut() ? "over " : "") + count
                    + (count == 1 ? " line, " : " lines, ") + text.length() + " characters): " + quoted(text));
        }
        if (!risks.isEmpty()) {
            describeItem(subject, page, risks);
        }
    }

    private void describeItem(Element subject, List<Element> page, Set<Risk> risks) {
        add(
                "Item",
                Stream.of(joined(layout.row(subject).stream().filter(cell -> cell.role() != Role.BUTTON), subject)));
        if (risks.contains(Risk.DELETE)) {
            List<String> selected = page.stream()
                    .filter(item -> item.is(State.SELECTED) && Layout.ITEMS.contains(item.role()))
                    .map(item -> joined(layout.within(item).stream(), subject))
                    .toList();
            add("Selected", selected.stream());
        }
        if (layout.dialog(subject).isPresent()) {
            add(
                    "It asks",
                    Stream.of(joined(
                            layout.scope(subject).stream()
                                    .filter(text -> layout.isStatement(text) && text.role() != Role.IMAGE),
                            subject)));
        } else if (lines.isEmpty() || risks.contains(Risk.SEND)) {
            add(
                    "Under",
                    Stream.of(joined(
                            layout.leadIn(subject).stream().filter(text -> !messages.namesRecipient(text)), subject)));
        }
    }

    /** Totals first, and of those the last, as a bill ends with what is due. */
    private List<String> amounts(List<Element> elements) {
        return IntStream.range(0, elements.size())
                .map(i -> elements.size() - 1 - i)
                .filter(i -> payments.isAmount(elements, i))
                .mapToObj(i -> withCaption(elements, i))
                .sorted(Comparator.comparing(text -> !words.says("amount", text)))
                .toList();
    }

    private String withCaption(List<Element> elements, int index) {
        String text = Layout.said(elements.get(index));
        String before = index == 0 ? "" : elements.get(index - 1).name();
        return words.says("amount", before) && !words.says("amount", text) && !payments.isAmount(elements, index - 1)
                ? before + " " + text
                : text;
    }

    private void add(String caption, Stream<String> found) {
        List<String> texts = found.filter(text -> !text.isBlank()).distinct().toList();
        if (!texts.isEmpty()) {
            int more = texts.size() - MOST_OF_A_KIND;
            lines.add(caption + ": "
                    + texts.stream().limit(MOST_OF_A_KIND).map(Stakes::quoted).collect(Collectors.joining(", "))
                    + (more > 0 ? " and " + more + " more" : ""));
        }
    }

    private static String valueOrLine(Element element) {
        return Layout.isField(element) && element.value() == null ? "" : element.text();
    }

    private static String joined(Stream<Element> elements, Element subject) {
        return elements.map(Element::text)
                .filter(text -> !text.isBlank() && !text.equals(subject.name()))
                .distinct()
                .collect(Collectors.joining(" | "));
    }

    /** The app's own quotes could make its text pass for a line of ours. */
    private static String quoted(String text) {
        return '"' + Text.cut(Text.plain(text).strip(), LONGEST).replace('"', '\'') + '"';
    }
}
